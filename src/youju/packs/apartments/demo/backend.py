"""What each tool does to the sample business. Like a real backend, it checks the tenant and its own rules again."""

import sqlite3
from calendar import monthrange
from datetime import date, timedelta

from youju.packs.sample_call import Refusal, SampleCall


def open_ticket(call: SampleCall) -> None:
    _open_ticket(call, urgent=False)


def open_urgent_ticket(call: SampleCall) -> None:
    _open_ticket(call, urgent=True)


def cancel_ticket(call: SampleCall) -> None:
    call.row(
        "UPDATE tickets SET status = 'cancelled' WHERE id = :id AND status <> 'fixed' RETURNING id",
        "这张工单已经修好了",
        id=call.take_back("open_ticket"),
    )


def page_on_duty(call: SampleCall) -> None:
    call.row(
        "INSERT INTO pages (operator_id, account_id, message) SELECT :tenant, id, :message FROM accounts"
        " WHERE id = :recipient AND (operator_id = :tenant OR role = 'platform') RETURNING id",
        "没有这位值班人",
    )


def pay_compensation(call: SampleCall) -> None:
    lease = _lease(call, "active", "leaving")
    if call.inputs["amount"] > lease["rent_fen"]:
        raise Refusal("补偿超过了一个月的房租")
    call.row(
        "UPDATE tickets SET compensation_fen = :amount WHERE id = (SELECT MAX(id) FROM tickets"
        " WHERE resident_id = :resident AND description = :description AND compensation_fen = 0) RETURNING id",
        "没有可以补偿的工单",
        resident=lease["resident_id"],
    )


def verify_identity(call: SampleCall) -> None:
    _resident(call)
    call.rows(
        "UPDATE residents SET verification = 'verified', document = :document, checked_on = :today, failure = NULL"
        " WHERE id = :resident_id"
    )


def sign_lease(call: SampleCall) -> None:
    lease = _lease(call, "unsigned")
    verified = "SELECT 1 FROM residents WHERE id = :id AND verification = 'verified'"
    call.row(verified, "租客还没有通过身份核验", id=lease["resident_id"])
    call.rows("UPDATE leases SET status = 'active', signed_on = :today WHERE id = :lease_id")
    _mark_room(call, lease, "let")


def revoke_signature(call: SampleCall) -> None:
    lease = _lease(call, "active")
    call.take_back("sign_lease")
    call.rows("UPDATE leases SET status = 'unsigned', signed_on = NULL WHERE id = :lease_id")
    _mark_room(call, lease, "reserved")


def renew_lease(call: SampleCall) -> None:
    call.kept = _lease(call, "active")["ends_on"]
    plan = call.row("SELECT months FROM plans WHERE operator_id = :tenant AND term = :term", "没有这种租期")
    start = date.fromisoformat(call.kept) + timedelta(days=1)
    year, month = divmod(start.year * 12 + start.month - 1 + plan["months"], 12)
    end = date(year, month + 1, 1) + timedelta(days=min(start.day - 1, monthrange(year, month + 1)[1]) - 1)
    call.rows("UPDATE leases SET ends_on = :end WHERE id = :lease_id", end=str(end))


def revoke_renewal(call: SampleCall) -> None:
    _lease(call, "active")
    call.rows("UPDATE leases SET ends_on = :end WHERE id = :lease_id", end=call.take_back("renew_lease"))


def give_notice(call: SampleCall) -> None:
    _lease(call, "active")
    call.rows("UPDATE leases SET status = 'leaving', leaves_on = :leaves_on WHERE id = :lease_id")


def refund_deposit(call: SampleCall) -> None:
    """Unpaid bills are settled out of the deposit."""
    lease = _lease(call, "leaving")
    (owed,) = call.rows("SELECT COALESCE(SUM(total_fen - paid_fen), 0) FROM bills WHERE lease_id = :lease_id")[0]
    penalty = lease["penalty_fen"] if lease["leaves_on"] < lease["ends_on"] else 0
    if call.inputs["amount"] != lease["deposit_fen"] - owed - penalty - lease["damage_fen"]:
        raise Refusal("金额与结算结果不一致")
    call.rows("UPDATE bills SET paid_fen = total_fen, paid_on = :today WHERE lease_id = :lease_id AND paid_on IS NULL")
    call.rows(
        "UPDATE leases SET status = 'ended', inspected_on = COALESCE(inspected_on, :today), refunded_fen = :amount,"
        " refunded_on = :today WHERE id = :lease_id"
    )
    _mark_room(call, lease, "vacant")


def file_complaint(call: SampleCall) -> None:
    _resident(call)
    call.kept = call.row(
        "INSERT INTO complaints (operator_id, resident_id, grievance, status)"
        " VALUES (:tenant, :resident_id, :grievance, 'open') RETURNING id",
        "投诉没有写入",
    )["id"]


def withdraw_complaint(call: SampleCall) -> None:
    call.rows("UPDATE complaints SET status = 'withdrawn' WHERE id = :id", id=call.take_back("file_complaint"))


def export_personal_data(call: SampleCall) -> None:
    _record_privacy_request(call, "export")


def erase_personal_data(call: SampleCall) -> None:
    _record_privacy_request(call, "erase")
    if call.rows("SELECT 1 FROM leases WHERE resident_id = :resident_id AND status <> 'ended'"):
        raise Refusal("还有没了结的租约")
    call.rows(
        "UPDATE residents SET phone = NULL, verification = 'none', document = NULL, checked_on = NULL, failure = NULL"
        " WHERE id = :resident_id"
    )


def _resident(call: SampleCall) -> sqlite3.Row:
    return call.row("SELECT * FROM residents WHERE id = :resident_id AND operator_id = :tenant", "没有这位租客")


def _lease(call: SampleCall, *statuses: str) -> sqlite3.Row:
    lease = call.row("SELECT * FROM leases WHERE id = :lease_id AND operator_id = :tenant", "没有这份租约")
    if lease["status"] not in statuses:
        raise Refusal("租约现在的状态不能办理这件事")
    return lease


def _mark_room(call: SampleCall, lease: sqlite3.Row, status: str) -> None:
    call.rows("UPDATE rooms SET status = :status WHERE id = :room", status=status, room=lease["room_id"])


def _open_ticket(call: SampleCall, *, urgent: bool) -> None:
    _lease(call, "active", "leaving")
    call.kept = call.row(
        "INSERT INTO tickets (operator_id, building_id, room_id, resident_id, description, urgent, status, reported_on,"
        " compensation_fen) SELECT operator_id, building_id, room_id, resident_id, :description, :urgent, 'open',"
        " :today, 0 FROM leases WHERE id = :lease_id RETURNING id",
        "工单没有写入",
        urgent=urgent,
    )["id"]


def _record_privacy_request(call: SampleCall, kind: str) -> None:
    _resident(call)
    call.rows(
        "INSERT INTO privacy_requests (operator_id, resident_id, kind, done_on)"
        " VALUES (:tenant, :resident_id, :kind, :today)",
        kind=kind,
    )
