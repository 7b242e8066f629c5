CREATE TABLE accounts (
    id VARCHAR(40) PRIMARY KEY, name VARCHAR(40), role VARCHAR(20), team VARCHAR(20), shop_id INTEGER, customer_id INTEGER,
    on_duty INTEGER, reports_to VARCHAR(40), status VARCHAR(10)
);
CREATE TABLE customers (id INTEGER PRIMARY KEY, shop_id INTEGER, name VARCHAR(40), phone VARCHAR(20));
CREATE TABLE categories (id INTEGER PRIMARY KEY, shop_id INTEGER, name VARCHAR(20));
CREATE TABLE products (
    id INTEGER PRIMARY KEY, shop_id INTEGER, category_id INTEGER, name VARCHAR(60), short_name VARCHAR(20), kind VARCHAR(20),
    price_fen INTEGER, stock INTEGER, reorder_at INTEGER, listed INTEGER, returnable INTEGER, pitch VARCHAR(100),
    details VARCHAR(300)
);
CREATE TABLE product_keywords (id INTEGER PRIMARY KEY, shop_id INTEGER, product_id INTEGER, word VARCHAR(20));
CREATE TABLE product_sizes (
    id INTEGER PRIMARY KEY, shop_id INTEGER, product_id INTEGER, name VARCHAR(10), tallest_cm INTEGER, heaviest_jin INTEGER
);
CREATE TABLE outfit_pieces (
    id INTEGER PRIMARY KEY, shop_id INTEGER, outfit VARCHAR(20), product_id INTEGER, part VARCHAR(40)
);
CREATE TABLE interests (
    id INTEGER PRIMARY KEY, shop_id INTEGER, customer_id INTEGER, kind VARCHAR(10), product_id INTEGER, words VARCHAR(60),
    happened_on DATE
);
CREATE TABLE orders (
    id INTEGER PRIMARY KEY, shop_id INTEGER, customer_id INTEGER, category_id INTEGER, product_id INTEGER, campaign_id INTEGER,
    order_no VARCHAR(20), quantity INTEGER, unit_price_fen INTEGER, paid_fen INTEGER, refunded_fen INTEGER, status VARCHAR(10),
    ordered_on DATE, ships_by DATE, signed_on DATE, refunded_on DATE, protected_until DATE, is_test INTEGER
);
CREATE TABLE parcels (
    id INTEGER PRIMARY KEY, order_id INTEGER, carrier VARCHAR(20), tracking_no VARCHAR(30), last_event VARCHAR(100),
    last_event_at VARCHAR(19), expected_on DATE
);
CREATE TABLE refunds (id INTEGER PRIMARY KEY, order_id INTEGER, amount_fen INTEGER, reason VARCHAR(500), refunded_on DATE);
CREATE TABLE exchanges (id INTEGER PRIMARY KEY, order_id INTEGER, wanted VARCHAR(500), opened_on DATE);
CREATE TABLE complaints (id INTEGER PRIMARY KEY, shop_id INTEGER, customer_id INTEGER, grievance VARCHAR(500), status VARCHAR(10));
CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY, shop_id INTEGER, category_id INTEGER, product_id INTEGER, name VARCHAR(40), offer VARCHAR(100),
    gift VARCHAR(40), status VARCHAR(10), starts_on DATE, ends_on DATE, protection_days INTEGER
);
CREATE TABLE coupons (
    id INTEGER PRIMARY KEY, shop_id INTEGER, category_id INTEGER, name VARCHAR(40), threshold_fen INTEGER, face_fen INTEGER,
    stock INTEGER, status VARCHAR(10), starts_on DATE, ends_on DATE
);
CREATE TABLE coupon_claims (id INTEGER PRIMARY KEY, shop_id INTEGER, coupon_id INTEGER, customer_id INTEGER, claimed_on DATE);
CREATE TABLE channels (id INTEGER PRIMARY KEY, shop_id INTEGER, name VARCHAR(20), medium VARCHAR(10));
CREATE TABLE copies (
    id INTEGER PRIMARY KEY, shop_id INTEGER, channel_id INTEGER, body VARCHAR(200), hook VARCHAR(40), published_on DATE,
    withdrawn INTEGER, views INTEGER, clicks INTEGER, conversions INTEGER
);
CREATE INDEX orders_of_customer ON orders (shop_id, customer_id);
CREATE INDEX orders_by_day ON orders (shop_id, ordered_on);
CREATE INDEX parcels_of_order ON parcels (order_id);
CREATE INDEX keywords_of_product ON product_keywords (product_id);
CREATE INDEX claims_of_coupon ON coupon_claims (coupon_id);
CREATE INDEX interests_of_customer ON interests (shop_id, customer_id);
CREATE INDEX interests_by_day ON interests (shop_id, happened_on);
