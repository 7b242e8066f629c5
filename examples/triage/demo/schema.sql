CREATE TABLE accounts (
    id VARCHAR(60) PRIMARY KEY, name TEXT, role TEXT, company_id INTEGER, region TEXT, customer_id INTEGER
);
CREATE TABLE customers (id INTEGER PRIMARY KEY, company_id INTEGER, region TEXT, name TEXT, phone TEXT);
CREATE TABLE products (id INTEGER PRIMARY KEY, company_id INTEGER, model TEXT, line TEXT);
CREATE TABLE teams (id INTEGER PRIMARY KEY, company_id INTEGER, name TEXT, active INTEGER);
CREATE TABLE requests (
    id INTEGER PRIMARY KEY, number VARCHAR(60), customer_id INTEGER, model TEXT, product_id INTEGER, description TEXT,
    team_id INTEGER, status TEXT, resolution TEXT, created_at TIMESTAMP, dispatched_at TIMESTAMP
);
CREATE INDEX requests_by_number ON requests (number);
CREATE INDEX requests_of_customer ON requests (customer_id);

INSERT INTO accounts VALUES
    ('erp', '业务系统', 'integration', NULL, NULL, NULL),
    ('dispatcher', '王五', 'dispatcher', 1, NULL, NULL),
    ('north', '赵六', 'regional', 1, 'north', NULL),
    ('customer', '张三', 'customer', 1, NULL, 1),
    ('other', '李四', 'dispatcher', 2, NULL, NULL);
INSERT INTO customers VALUES
    (1, 1, 'south', '青禾食品有限公司', '13900000001'), (2, 1, 'north', '北辰纺织有限公司', '13900000002'),
    (3, 1, 'south', '远山机械', '13900000003'), (4, 1, 'north', '远山机械', '13900000004'),
    (5, 2, 'south', '白鹭印刷有限公司', '13900000005');
INSERT INTO products VALUES
    (1, 1, 'KY-75A', '空压机'), (2, 1, 'KY-7.5A', '空压机'), (3, 1, 'LG-20', '冷干机'), (4, 2, 'KY-75B', '空压机');
INSERT INTO teams VALUES
    (1, 1, '电气组', 1), (2, 1, '机械组', 1), (3, 1, '软件组', 1), (4, 2, '一组', 1), (5, 2, '二组', 1);
