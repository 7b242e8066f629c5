CREATE TABLE companies (id INTEGER PRIMARY KEY, name TEXT NOT NULL);

-- role: contact (has customer_id), technician (has team_id), dispatcher, supervisor, system
CREATE TABLE accounts (
    id VARCHAR(40) PRIMARY KEY, name TEXT NOT NULL, role TEXT NOT NULL, company_id INTEGER, customer_id INTEGER,
    team_id INTEGER, on_duty INTEGER NOT NULL, status TEXT NOT NULL
);

CREATE TABLE teams (id INTEGER PRIMARY KEY, company_id INTEGER NOT NULL, name TEXT NOT NULL, active INTEGER NOT NULL);

CREATE TABLE product_lines (id INTEGER PRIMARY KEY, company_id INTEGER NOT NULL, name TEXT NOT NULL);

CREATE TABLE products (
    id INTEGER PRIMARY KEY, company_id INTEGER NOT NULL, line_id INTEGER NOT NULL, model TEXT NOT NULL,
    name TEXT NOT NULL, nickname TEXT, discontinued INTEGER NOT NULL
);

CREATE TABLE customers (
    id INTEGER PRIMARY KEY, company_id INTEGER NOT NULL, name TEXT NOT NULL, short_name TEXT, level TEXT NOT NULL,
    industry TEXT, address TEXT, contact TEXT, phone TEXT
);

CREATE TABLE machines (
    id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL, product_id INTEGER NOT NULL, serial TEXT NOT NULL,
    installed_on DATE NOT NULL, warranty_ends_on DATE NOT NULL
);
CREATE INDEX machines_of_customer ON machines (customer_id);

-- status: new (no team), dispatched, working, parts, closed. typed_model is as the customer wrote it.
CREATE TABLE tickets (
    id INTEGER PRIMARY KEY, company_id INTEGER NOT NULL, number VARCHAR(60) NOT NULL, customer_id INTEGER NOT NULL,
    description TEXT NOT NULL, typed_model TEXT, product_id INTEGER, line_id INTEGER, team_id INTEGER,
    priority TEXT NOT NULL, status TEXT NOT NULL, returns INTEGER NOT NULL, engineer TEXT, resolution TEXT,
    created_at TIMESTAMP NOT NULL, due_at TIMESTAMP NOT NULL, dispatched_at TIMESTAMP, visit_on DATE, closed_at TIMESTAMP
);
CREATE UNIQUE INDEX tickets_by_number ON tickets (company_id, number);
CREATE INDEX tickets_of_customer ON tickets (customer_id);
CREATE INDEX tickets_of_team ON tickets (team_id);

CREATE TABLE ticket_events (
    id INTEGER PRIMARY KEY, ticket_id INTEGER NOT NULL, happened_at TIMESTAMP NOT NULL, note TEXT NOT NULL,
    internal INTEGER NOT NULL
);
CREATE INDEX events_of_ticket ON ticket_events (ticket_id);

CREATE TABLE dispatches (
    id INTEGER PRIMARY KEY, ticket_id INTEGER NOT NULL, team_id INTEGER NOT NULL, dispatched_at TIMESTAMP NOT NULL,
    is_first INTEGER NOT NULL, automatic INTEGER NOT NULL, returned INTEGER NOT NULL
);
CREATE INDEX dispatches_of_ticket ON dispatches (ticket_id);

CREATE TABLE quotes (id INTEGER PRIMARY KEY, ticket_id INTEGER NOT NULL, item TEXT NOT NULL, amount_fen INTEGER NOT NULL);
