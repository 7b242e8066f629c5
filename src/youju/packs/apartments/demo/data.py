"""The rows of the demo business, for schema.sql."""

from datetime import date, datetime, timedelta

from .estate import Row, Tables, account, deposit_months, estate_rows
from .stories import RESIDENTS, TICKETS, UNPAID_LANDLORDS, UPKEEP, Resident

_BILLED_MONTHS = range(-3, 1)
_FEE_PERCENT = 8
_ROOM_STATUS = {"unsigned": "reserved", "active": "let", "leaving": "let", "ended": "vacant"}


def rows(now: datetime) -> Tables:
    """Every table's rows, dated up to `now`, which is naive local time. The same `now` gives the same rows."""
    today, by_id = now.date(), {one.id: one for one in RESIDENTS}
    tables = estate_rows({one.room_id: _ROOM_STATUS[one.status] for one in RESIDENTS})
    billed = [(one, month) for one in RESIDENTS if one.status in ("active", "leaving") for month in _BILLED_MONTHS]
    tables["accounts"] += [
        account(one.account or f"r{one.id}", "student", one.building.operator, one.name, resident_id=one.id)
        for one in RESIDENTS
    ]
    tables["residents"] = [_resident(one, today) for one in RESIDENTS]
    tables["leases"] = [_lease(one, today) for one in RESIDENTS]
    tables["bills"] = [_bill(one, month, today) for one, month in billed]
    tables["bill_lines"] = [
        {"bill_id": bill, "kind": kind, "amount_fen": fen}
        for bill, (one, month) in enumerate(billed, 1)
        for kind, fen in _charges(one, month).items()
    ]
    tables["statements"] = [_statement(one, month, today) for one, month in billed if month < 0]
    tables["tickets"] = [
        _whose(by_id[resident])
        | {"description": fault, "urgent": int(urgent), "status": status, "compensation_fen": 0}
        | {"reported_on": _day(today, reported), "visit_on": _day(today, visit)}
        for resident, fault, urgent, status, reported, visit in TICKETS
    ]
    for table in ("plans", "bills", "bill_lines", "statements", "tickets"):
        for number, row in enumerate(tables[table], 1):
            row["id"] = number
    return tables


def _day(today: date, offset: int | None) -> date | None:
    return None if offset is None else today + timedelta(days=offset)


def _first_of(today: date, offset: int) -> date:
    year, month = divmod(today.year * 12 + today.month - 1 + offset, 12)
    return date(year, month + 1, 1)


def _where(one: Resident) -> Row:
    return {"operator_id": one.building.operator, "building_id": one.building_id, "room_id": one.room_id}


def _whose(one: Resident) -> Row:
    return _where(one) | {"resident_id": one.id}


def _resident(one: Resident, today: date) -> Row:
    checked = one.verification != "none"
    return {
        "id": one.id,
        "operator_id": one.building.operator,
        "building_id": one.building_id,
        "name": one.name,
        "phone": f"1380000{one.id:04}",
        "verification": one.verification,
        "document": "id_card" if checked else None,
        "checked_on": _day(today, min(one.starts - 7, -2)) if checked else None,
        "failure": "blurred" if one.verification == "failed" else None,
    }


def _lease(one: Resident, today: date) -> Row:
    deposit, ended = one.rent * 100 * deposit_months(one.building.operator), one.status == "ended"
    return _whose(one) | {
        "id": one.id,
        "status": one.status,
        "signed_on": None if one.status == "unsigned" else _day(today, one.starts - 5),
        "starts_on": _day(today, one.starts),
        "ends_on": _day(today, one.ends),
        "rent_fen": one.rent * 100,
        "deposit_fen": deposit,
        "penalty_fen": one.rent * 50,
        "leaves_on": _day(today, one.leaves),
        "inspected_on": None if one.damage is None else _day(today, one.leaves),
        "damage_fen": (one.damage or 0) * 100,
        "refunded_fen": deposit if ended else None,
        "refunded_on": _day(today, one.ends + 4) if ended else None,
    }


def _charges(one: Resident, month: int) -> dict[str, int]:
    return {
        "rent": one.rent * 100,
        "service": one.building.service_fee * 100,
        "water": 2000 + 50 * one.id,
        "power": 9000 + 100 * one.id - 1500 * month,
    }


def _bill(one: Resident, month: int, today: date) -> Row:
    first, total, unpaid = _first_of(today, month), sum(_charges(one, month).values()), month in one.unpaid
    return _whose(one) | {
        "lease_id": one.id,
        "month": f"{first:%Y-%m}",
        "total_fen": total,
        "paid_fen": one.paid_on_account * 100 if unpaid else total,
        "due_on": _first_of(today, month + 1) - timedelta(days=1),
        "paid_on": None if unpaid else min(first.replace(day=3), today),
    }


def _statement(one: Resident, month: int, today: date) -> Row:
    landlord, due = one.building.landlord(one.room), _first_of(today, month + 1).replace(day=15)
    collected = 0 if month in one.unpaid else one.rent * 100
    return _where(one) | {
        "landlord_id": landlord,
        "month": f"{_first_of(today, month):%Y-%m}",
        "collected_fen": collected,
        "fee_fen": collected * _FEE_PERCENT // 100,
        "upkeep_fen": UPKEEP.get((one.id, month), 0) * 100,
        "due_on": due,
        "paid_on": None if month == -1 and landlord in UNPAID_LANDLORDS else min(due, today),
    }
