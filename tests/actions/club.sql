CREATE TABLE orgs (id INTEGER PRIMARY KEY, name TEXT);
INSERT INTO orgs VALUES (1, '甲社'), (2, '乙社');

CREATE TABLE members (id INTEGER PRIMARY KEY, org_id INTEGER, branch_id INTEGER, name TEXT);
INSERT INTO members VALUES
    (1, 1, 1, '安然'), (2, 1, 1, '包青'), (3, 1, 1, '林主管'), (4, 1, 1, '钱财务'), (5, 1, 2, '蔡东'),
    (9, 2, 3, '邹远'), (99, NULL, NULL, '无主');

-- A purchase's first digits are its member's id.
CREATE TABLE purchases (id INTEGER PRIMARY KEY, member_id INTEGER, item TEXT, status TEXT, balance_fen INTEGER);
INSERT INTO purchases SELECT id * 10, id, '台灯', 'open', 10000 FROM members;
INSERT INTO purchases VALUES (11, 1, '水壶', 'open', 10000), (12, 1, '雨伞', 'closed', 0);

CREATE TABLE tickets (id INTEGER PRIMARY KEY, purchase_id INTEGER, receipt TEXT, counter TEXT);

CREATE TABLE accounts (
    id TEXT PRIMARY KEY, name TEXT, role TEXT, org_id INTEGER, branch_id INTEGER, member_id INTEGER, reports_to TEXT,
    active INTEGER DEFAULT 1, on_duty INTEGER DEFAULT 1
);
INSERT INTO accounts (id, name, role, org_id, branch_id, member_id, reports_to) VALUES
    ('ann', '安然', 'member', 1, 1, 1, NULL),
    ('bob', '包青', 'member', 1, 1, 2, NULL),
    ('lead', '林主管', 'lead', 1, 1, 3, 'chief'),
    ('lead-deputy', '傅副手', 'lead', 1, 1, NULL, 'chief'),
    ('lead-east', '董主管', 'lead', 1, 2, NULL, 'chief'),
    ('finance', '钱财务', 'finance', 1, NULL, 4, 'chief'),
    ('chief', '宗总监', 'director', 1, NULL, NULL, 'owner'),
    ('owner', '劳老板', 'director', 1, NULL, NULL, NULL),
    ('admin', '管一', 'director', 1, NULL, NULL, NULL),
    ('erp', '订单系统', 'director', 1, NULL, NULL, NULL),
    ('zoe', '邹远', 'member', 2, 3, 9, NULL),
    ('lead2', '乙主管', 'lead', 2, 3, NULL, NULL),
    ('finance2', '乙财务', 'finance', 2, NULL, NULL, NULL),
    ('admin2', '管二', 'director', 2, NULL, NULL, NULL),
    ('operator', '平台运营', 'operator', NULL, NULL, NULL, NULL),
    ('platform', '平台系统', 'operator', NULL, NULL, NULL, NULL);
UPDATE accounts SET on_duty = 0 WHERE id = 'lead-deputy';
