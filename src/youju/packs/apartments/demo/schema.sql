-- The business database that the `apartments` pack reads. It belongs to the customer: Youju never writes to it.
-- Many operators share these tables. Money is in fen (1/100 yuan). Dates are local (Asia/Shanghai).

-- An operator runs buildings, and is the tenant. The students who rent from it are residents.
CREATE TABLE operators (id INTEGER PRIMARY KEY, name VARCHAR(80) NOT NULL);

CREATE TABLE buildings (
    id INTEGER PRIMARY KEY, operator_id INTEGER NOT NULL, name VARCHAR(80) NOT NULL, city VARCHAR(40) NOT NULL,
    service_fee_fen INTEGER NOT NULL        -- for each room and month
);

CREATE TABLE landlords (id INTEGER PRIMARY KEY, operator_id INTEGER NOT NULL, name VARCHAR(40) NOT NULL);

CREATE TABLE rooms (
    id INTEGER PRIMARY KEY, operator_id INTEGER NOT NULL, building_id INTEGER NOT NULL, landlord_id INTEGER NOT NULL,
    number INTEGER NOT NULL, name VARCHAR(20) NOT NULL,
    layout VARCHAR(20) NOT NULL,            -- single | studio | twin | flat
    area INTEGER NOT NULL, rent_fen INTEGER NOT NULL,
    status VARCHAR(20) NOT NULL             -- vacant | reserved | let
);

-- The terms that an operator lets for.
CREATE TABLE plans (
    id INTEGER PRIMARY KEY, operator_id INTEGER NOT NULL,
    term VARCHAR(20) NOT NULL,              -- quarter | semester | half_year | year
    months INTEGER NOT NULL,
    percent INTEGER NOT NULL,               -- of the room's list rent
    deposit_months INTEGER NOT NULL
);

-- Applicants and former residents too.
CREATE TABLE residents (
    id INTEGER PRIMARY KEY, operator_id INTEGER NOT NULL, building_id INTEGER NOT NULL, name VARCHAR(40) NOT NULL,
    phone VARCHAR(20),                      -- NULL once erased
    verification VARCHAR(20) NOT NULL,      -- none | failed | verified
    document VARCHAR(20),                   -- id_card | passport | permit
    checked_on DATE,
    failure VARCHAR(20)                     -- blurred | expired | mismatch
);

CREATE TABLE leases (
    id INTEGER PRIMARY KEY, operator_id INTEGER NOT NULL, building_id INTEGER NOT NULL, room_id INTEGER NOT NULL,
    resident_id INTEGER NOT NULL,
    status VARCHAR(20) NOT NULL,            -- unsigned | active | leaving | ended (the deposit is settled)
    signed_on DATE, starts_on DATE NOT NULL, ends_on DATE NOT NULL,
    rent_fen INTEGER NOT NULL, deposit_fen INTEGER NOT NULL,
    penalty_fen INTEGER NOT NULL,           -- for leaving before ends_on
    leaves_on DATE, inspected_on DATE, damage_fen INTEGER NOT NULL, refunded_fen INTEGER, refunded_on DATE
);

CREATE TABLE bills (
    id INTEGER PRIMARY KEY, operator_id INTEGER NOT NULL, building_id INTEGER NOT NULL, room_id INTEGER NOT NULL,
    resident_id INTEGER NOT NULL, lease_id INTEGER NOT NULL,
    month VARCHAR(7) NOT NULL,              -- 2026-03
    total_fen INTEGER NOT NULL, paid_fen INTEGER NOT NULL, due_on DATE NOT NULL,
    paid_on DATE                            -- when it was paid in full
);

CREATE TABLE bill_lines (
    id INTEGER PRIMARY KEY, bill_id INTEGER NOT NULL,
    kind VARCHAR(20) NOT NULL,              -- rent | service | water | power
    amount_fen INTEGER NOT NULL
);

CREATE TABLE tickets (
    id INTEGER PRIMARY KEY, operator_id INTEGER NOT NULL, building_id INTEGER NOT NULL, room_id INTEGER NOT NULL,
    resident_id INTEGER NOT NULL, description VARCHAR(500) NOT NULL, urgent INTEGER NOT NULL,
    status VARCHAR(20) NOT NULL,            -- open | assigned | fixed | cancelled
    reported_on DATE NOT NULL, visit_on DATE, compensation_fen INTEGER NOT NULL
);

-- What a landlord is owed for one room and month.
CREATE TABLE statements (
    id INTEGER PRIMARY KEY, operator_id INTEGER NOT NULL, building_id INTEGER NOT NULL, room_id INTEGER NOT NULL,
    landlord_id INTEGER NOT NULL, month VARCHAR(7) NOT NULL,
    collected_fen INTEGER NOT NULL, fee_fen INTEGER NOT NULL, upkeep_fen INTEGER NOT NULL,
    due_on DATE NOT NULL, paid_on DATE
);

-- Who may sign in. A token's subject is accounts.id, and the tenant, role and scope are looked up from here.
CREATE TABLE accounts (
    id VARCHAR(64) PRIMARY KEY,
    role VARCHAR(20) NOT NULL,              -- student | housekeeper | manager | finance | landlord | platform | system
    operator_id INTEGER,                    -- NULL for platform and system
    resident_id INTEGER, landlord_id INTEGER, name VARCHAR(40) NOT NULL,
    status VARCHAR(20) NOT NULL,            -- active | disabled
    on_duty INTEGER NOT NULL,
    reports_to VARCHAR(64)                  -- the account that overdue tasks escalate to
);
CREATE TABLE account_buildings (account_id VARCHAR(64) NOT NULL, building_id INTEGER NOT NULL, PRIMARY KEY (account_id, building_id));

-- Only the sample backend uses the rest.
CREATE TABLE pages (id INTEGER PRIMARY KEY, operator_id INTEGER NOT NULL, account_id VARCHAR(64) NOT NULL, message TEXT NOT NULL);
CREATE TABLE complaints (
    id INTEGER PRIMARY KEY, operator_id INTEGER NOT NULL, resident_id INTEGER NOT NULL, grievance TEXT NOT NULL,
    status VARCHAR(20) NOT NULL             -- open | withdrawn
);
CREATE TABLE privacy_requests (
    id INTEGER PRIMARY KEY, operator_id INTEGER NOT NULL, resident_id INTEGER NOT NULL,
    kind VARCHAR(20) NOT NULL,              -- export | erase
    done_on DATE NOT NULL
);
