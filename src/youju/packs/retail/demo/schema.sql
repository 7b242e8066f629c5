-- The business database that the `retail` pack reads. It belongs to the customer: Youju never writes to it.
-- Several brands share these tables. Money is in fen (1/100 yuan). Dates are local (Asia/Shanghai).

-- A brand is the tenant.
CREATE TABLE brands (id INTEGER PRIMARY KEY, name VARCHAR(80) NOT NULL);

CREATE TABLE stores (
    id INTEGER PRIMARY KEY, brand_id INTEGER NOT NULL, name VARCHAR(80) NOT NULL, city VARCHAR(40) NOT NULL
);

CREATE TABLE accounts (
    id VARCHAR(40) PRIMARY KEY, brand_id INTEGER, name VARCHAR(40) NOT NULL,
    role VARCHAR(20) NOT NULL,              -- clerk | store_manager | specialist | head_office | platform
    status VARCHAR(20) NOT NULL,            -- active | disabled
    on_duty INTEGER NOT NULL, reports_to VARCHAR(40)
);
CREATE TABLE account_stores (account_id VARCHAR(40) NOT NULL, store_id INTEGER NOT NULL, PRIMARY KEY (account_id, store_id));

-- The old CRM. It takes no new members, but its cards still work at the till.
CREATE TABLE legacy_cards (
    card_no VARCHAR(20) PRIMARY KEY,        -- V and six digits, so never an id of the new CRM
    brand_id INTEGER NOT NULL, shop_id INTEGER NOT NULL, cust_name VARCHAR(40) NOT NULL, mobile VARCHAR(20),
    birthday DATE, wx_unionid VARCHAR(40),
    grade INTEGER NOT NULL,                 -- 1 | 2 | 3
    sms_ok CHAR(1),                         -- Y | N, or never asked
    opened DATE NOT NULL, cancelled INTEGER NOT NULL
);
CREATE INDEX legacy_cards_shop ON legacy_cards (shop_id);

-- The new CRM.
CREATE TABLE crm_members (
    id VARCHAR(20) PRIMARY KEY,             -- M and six digits
    brand_id INTEGER NOT NULL, store_id INTEGER NOT NULL, full_name VARCHAR(40) NOT NULL, phone VARCHAR(20),
    birth_date DATE,
    union_id VARCHAR(40),                   -- WeChat's id for one person: the only key that the two CRMs share
    tier VARCHAR(20) NOT NULL,              -- basic | silver | gold
    marketing VARCHAR(20) NOT NULL,         -- granted | refused | unknown
    marketing_on DATE, registered_on DATE NOT NULL,
    status VARCHAR(20) NOT NULL             -- active | closed
);
CREATE INDEX crm_members_store ON crm_members (store_id);

-- An order names a record of either CRM, or nobody.
CREATE TABLE pos_orders (
    id VARCHAR(20) PRIMARY KEY, brand_id INTEGER NOT NULL, store_id INTEGER NOT NULL,
    crm_member_id VARCHAR(20), card_no VARCHAR(20), sold_on DATE NOT NULL, goods VARCHAR(80) NOT NULL,
    paid_fen INTEGER NOT NULL, refunded_fen INTEGER NOT NULL, is_test INTEGER NOT NULL
);
CREATE INDEX pos_orders_store ON pos_orders (store_id, sold_on);

CREATE TABLE pos_refunds (
    id INTEGER PRIMARY KEY, order_id VARCHAR(20) NOT NULL, refunded_on DATE NOT NULL, amount_fen INTEGER NOT NULL
);

-- A member's code was scanned in the store: at the door, the service desk or the till.
CREATE TABLE visits (
    id INTEGER PRIMARY KEY, brand_id INTEGER NOT NULL, store_id INTEGER NOT NULL,
    crm_member_id VARCHAR(20), card_no VARCHAR(20), visited_on DATE NOT NULL
);
CREATE INDEX visits_store ON visits (store_id, visited_on);

-- A person gets one coupon of a campaign at most.
CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY, brand_id INTEGER NOT NULL, name VARCHAR(80) NOT NULL, version INTEGER NOT NULL,
    status VARCHAR(20) NOT NULL,            -- draft | published | paused
    starts_on DATE NOT NULL, ends_on DATE NOT NULL,
    basis VARCHAR(20) NOT NULL,             -- purchase | visit: what the idle days are counted from
    idle_min_days INTEGER NOT NULL, idle_max_days INTEGER NOT NULL,
    least_tier VARCHAR(20) NOT NULL,        -- basic | silver | gold
    face_fen INTEGER NOT NULL, threshold_fen INTEGER NOT NULL,
    cost_fen INTEGER NOT NULL,              -- what one coupon takes from the budget
    valid_days INTEGER NOT NULL
);

CREATE TABLE campaign_budgets (
    id INTEGER PRIMARY KEY, brand_id INTEGER NOT NULL, campaign_id INTEGER NOT NULL, store_id INTEGER NOT NULL,
    amount_fen INTEGER NOT NULL
);

CREATE TABLE coupons (
    id INTEGER PRIMARY KEY, brand_id INTEGER NOT NULL, campaign_id INTEGER NOT NULL, store_id INTEGER NOT NULL,
    member_id VARCHAR(20) NOT NULL,         -- of either CRM
    issued_on DATE NOT NULL, expires_on DATE NOT NULL, cost_fen INTEGER NOT NULL,
    status VARCHAR(20) NOT NULL             -- issued | redeemed | revoked
);
