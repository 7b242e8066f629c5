"""What each tool does to the sample business. Like a real backend, it checks the tenant and its own rules again."""

import sqlite3
from datetime import date, datetime, timedelta
from typing import Any

from youju.packs.sample_call import Refusal, SampleCall

_HOURS = "enterprise_id = :tenant AND store_id = :store_id AND work_date = :work_date"


def accept_hours(call: SampleCall) -> None:
    waiting = f"{_HOURS} AND hours_accepted = 0 AND (:worker_id IS NULL OR worker_id = :worker_id)"
    call.row(f"SELECT 1 FROM attendance WHERE {waiting}", "没有待验收的工时")
    _keep(call, "attendance", waiting)
    call.rows(f"UPDATE attendance SET hours_accepted = 1 WHERE {waiting}")


def revoke_hours(call: SampleCall) -> None:
    _restore(call, "accept_hours")


def signing_reminder(call: SampleCall) -> None:
    for worker in call.inputs["worker_ids"]:
        _worker(call, worker)
        call.rows("UPDATE contracts SET sent_on = :today WHERE worker_id = :id AND status = 'unsigned'", id=worker)


def shift_edit(call: SampleCall) -> None:
    if "worker_id" in call.inputs:
        _worker(call, call.inputs["worker_id"])
    if call.inputs["operation"] == "create":
        call.row(
            "INSERT INTO shifts (enterprise_id, company_id, store_id, worker_id, work_date, starts_at, ends_at, status)"
            " SELECT enterprise_id, company_id, id, :worker_id, :work_date, :starts_at, :ends_at, 'published'"
            " FROM stores WHERE id = :store_id AND enterprise_id = :tenant RETURNING id",
            "没有这家门店",
        )
    elif call.inputs["operation"] == "cancel":
        call.rows("UPDATE shifts SET status = 'cancelled' WHERE id = :id", id=_shift(call)["id"])
    elif _shift(call)["worker_id"] is None:
        call.rows("UPDATE shifts SET worker_id = :worker_id WHERE id = :shift_id")
    else:
        raise Refusal("这个班已经排了人")


def punch_correction(call: SampleCall) -> None:
    worker, day = _worker(call, call.inputs["worker_id"]), "worker_id = :worker_id AND work_date = :work_date"
    place = next(iter(call.rows(f"SELECT * FROM shifts WHERE {day} AND status = 'published'")), worker)
    at = datetime.fromisoformat(f"{call.inputs['work_date']} {call.inputs['time']}")
    start = datetime.fromisoformat(place["starts_at"]) if place is not worker else at.replace(hour=0, minute=0)
    overnight = place is not worker and not place["ends_at"].startswith(call.inputs["work_date"])
    added = call.row(
        "INSERT INTO punches (enterprise_id, company_id, store_id, worker_id, punched_at, kind, accepted)"
        " VALUES (:tenant, :company, :store, :worker_id, :at, :kind, 1) RETURNING id",
        "补卡没有写入",
        company=place["company_id"],
        store=place["store_id"],
        at=str(at + timedelta(days=overnight and call.inputs["kind"] == "out" and at < start)),
    )
    _keep(call, "attendance", f"{day} AND status = 'missing_punch'")
    call.kept.append(["punches", added["id"], None])
    punches = call.rows(
        "SELECT * FROM punches WHERE worker_id = :worker_id AND accepted"
        " AND punched_at BETWEEN DATETIME(:start, '-3 hours') AND DATETIME(:start, '+20 hours')",
        start=str(start),
    )
    ins, outs = (
        [datetime.fromisoformat(one["punched_at"]) for one in punches if one["kind"] == kind] for kind in ("in", "out")
    )
    if ins and outs and max(outs) > min(ins):
        call.rows(
            f"UPDATE attendance SET status = 'normal', minutes = :minutes WHERE {day} AND status = 'missing_punch'",
            minutes=(max(outs) - min(ins)) // timedelta(minutes=1),
        )


def revoke_punch_correction(call: SampleCall) -> None:
    _restore(call, "punch_correction")


def shift_change(call: SampleCall) -> None:
    """A swap trades the two workers' shifts. If the other has none that day, they take this one."""
    shift = _shift(call)
    if "with_worker_id" not in call.inputs:
        _keep(call, "shifts", "id = :shift_id")
        later = date.fromisoformat(call.inputs["to_date"]) - date.fromisoformat(shift["work_date"])
        call.rows(
            "UPDATE shifts SET work_date = :to_date, starts_at = DATETIME(starts_at, :by),"
            " ends_at = DATETIME(ends_at, :by) WHERE id = :shift_id",
            by=f"{later.days} days",
        )
        return
    _worker(call, call.inputs["with_worker_id"])
    both = "id = :shift_id OR (worker_id = :with_worker_id AND work_date = :to_date AND status = 'published')"
    _keep(call, "shifts", both)
    call.rows(
        f"UPDATE shifts SET worker_id = CASE WHEN id = :shift_id THEN :with_worker_id ELSE :own END WHERE {both}",
        own=shift["worker_id"],
    )


def revoke_shift_change(call: SampleCall) -> None:
    _restore(call, "shift_change")


def leave_request(call: SampleCall) -> None:
    """The shifts to come are left unfilled, and a day that was missed becomes a day of leave."""
    _worker(call, call.inputs["worker_id"])
    days = "worker_id = :worker_id AND work_date BETWEEN :from_date AND :to_date"
    _keep(call, "shifts", f"{days} AND starts_at > :now")
    _keep(call, "attendance", f"{days} AND status = 'absent'")
    call.rows(f"UPDATE shifts SET worker_id = NULL WHERE {days} AND starts_at > :now")
    call.rows(f"UPDATE attendance SET status = 'on_leave' WHERE {days} AND status = 'absent'")


def revoke_leave_request(call: SampleCall) -> None:
    _restore(call, "leave_request")


def change_phone(call: SampleCall) -> None:
    _worker(call, call.inputs["worker_id"])
    if call.rows("SELECT 1 FROM workers WHERE enterprise_id = :tenant AND phone = :phone AND id <> :worker_id"):
        raise Refusal("这个号码已经绑定了别的账号")
    call.rows("UPDATE workers SET phone = :phone WHERE id = :worker_id")


def pay_dispute(call: SampleCall) -> None:
    call.row("SELECT 1 FROM payslips WHERE id = :payslip_id AND enterprise_id = :tenant", "没有这张工资条")
    call.rows("CREATE TABLE IF NOT EXISTS pay_disputes (payslip_id INTEGER, reason TEXT, lodged_at TIMESTAMP)")
    call.rows("INSERT INTO pay_disputes VALUES (:payslip_id, :reason, :now)")


def _worker(call: SampleCall, id: Any) -> sqlite3.Row:
    return call.row("SELECT * FROM workers WHERE id = :id AND enterprise_id = :tenant", "没有这个员工", id=id)


def _shift(call: SampleCall) -> sqlite3.Row:
    standing = "id = :shift_id AND enterprise_id = :tenant AND status = 'published'"
    return call.row(f"SELECT * FROM shifts WHERE {standing}", "这个班不存在或已经取消")


def _keep(call: SampleCall, table: str, where: str) -> None:
    """The rows as they are now, for an undoing."""
    rows = call.rows(f"SELECT * FROM {table} WHERE {where}")
    call.kept = [*(call.kept or []), *([table, row["id"], list(row)] for row in rows)]


def _restore(call: SampleCall, tool: str) -> None:
    for table, id, values in call.take_back(tool):
        call.rows(f"DELETE FROM {table} WHERE id = :id", id=id)
        if values:
            call.database.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values)
