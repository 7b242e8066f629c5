"""Settlement batches, payslips and their lines, worked out from attendance."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from random import Random

from .clock import MONTHS_BACK, Clock
from .organisation import COMPANIES, Company, Row, Tables
from .person import Item, Person
from .work import Shift

_PAYDAY = 10
# What an ordinary person may find on a payslip: kind, reason, chance, least and most yuan.
_ORDINARY_ITEMS = (
    ("commission", "会员卡推广提成", 0.7, 60, 400),
    ("commission", "新品销售提成", 0.4, 30, 240),
    ("bonus", "顾客好评奖金", 0.25, 50, 200),
    ("deduction", "物料损耗赔偿", 0.15, 10, 60),
)


def pay_rows(people: list[Person], shifts: Iterable[Shift], clock: Clock) -> Tables:
    worked: dict[tuple[int, int], list[Shift]] = {}
    for shift in shifts:
        if shift.minutes and shift.has_attendance(clock):
            worked.setdefault((shift.person.id, shift.month), []).append(shift)

    batches: list[Row] = []
    payslips: list[Row] = []
    lines: list[Row] = []
    for month in range(-MONTHS_BACK, 0):
        for company in COMPANIES:
            status = _batch_status(company, month, clock)
            dates = _dates(month, clock, paid=status == "paid")
            total_fen = 0
            for person in people:
                if person.store_in(month).company != company or not (own := worked.get((person.id, month))):
                    continue
                items = list(_items(person, month, clock))
                amounts = _amounts(sum(shift.minutes for shift in own), person.rate_in(month), items)
                ids: Row = {"id": len(payslips) + 1, "batch_id": len(batches) + 1, "worker_id": person.id}
                transfer = _transfer(person, month, clock, batch_paid=status == "paid")
                payslips.append({**ids, **person.store_in(month).keys, **amounts, **transfer})
                lines += _lines(len(payslips), items, own)
                total_fen += amounts["net_fen"]
            batches.append(
                dates
                | {"id": len(batches) + 1, "enterprise_id": company.enterprise_id, "company_id": company.id}
                | {"batch_no": f"JS{clock.month(month):%Y%m}{company.id:03d}", "status": status, "total_fen": total_fen}
            )
    return {"settlement_batches": batches, "payslips": payslips, "pay_items": lines}


def _payday(month: int, clock: Clock) -> date:
    return clock.month(month + 1).replace(day=_PAYDAY)


def _dates(month: int, clock: Clock, *, paid: bool) -> Row:
    payday = _payday(month, clock)
    return {"period": f"{clock.month(month):%Y-%m}", "planned_pay_on": payday, "paid_on": payday if paid else None}


def _batch_status(company: Company, month: int, clock: Clock) -> str:
    if clock.today < _payday(month, clock):
        return "calculating"
    # A batch stays stuck until the next one is overdue, so there is an overdue one on every day of the month.
    if company.stuck_at and clock.today <= _payday(month + 1, clock):
        return company.stuck_at
    return "paid"


def _transfer(person: Person, month: int, clock: Clock, *, batch_paid: bool) -> Row:
    failure = person.transfer_failure if batch_paid and clock.today < _payday(month + 1, clock) else None
    status = "failed" if failure else "paid" if batch_paid else "pending"
    return _dates(month, clock, paid=status == "paid") | {"pay_status": status, "fail_reason": failure}


def _items(person: Person, month: int, clock: Clock) -> Iterator[Item]:
    yield from (item for item in person.items if item.month == month)
    if person.ordinary:
        random = Random(f"pay {person.id} {clock.month(month)}")
        for kind, reason, chance, least, most in _ORDINARY_ITEMS:
            if random.random() < chance:
                yield Item(month, kind, random.randrange(least, most + 1, 5), reason)


def _amounts(minutes: int, rate: int, items: Iterable[Item]) -> dict[str, int]:
    fen = Counter(base=minutes * rate * 100 // 60)
    for item in items:
        fen[item.kind] += item.yuan * 100
    fen["net"] = fen["base"] + fen["commission"] + fen["bonus"] - fen["deduction"]
    parts = ("base", "commission", "bonus", "deduction", "net")
    return {"minutes": minutes} | {f"{part}_fen": fen[part] for part in parts}


def _lines(payslip_id: int, items: list[Item], worked: list[Shift]) -> Iterator[Row]:
    for n, item in enumerate(items, 1):
        yield {
            "payslip_id": payslip_id,
            "kind": item.kind,
            "amount_fen": item.yuan * 100,
            "reason": item.reason,
            "occurred_on": worked[n * len(worked) // (len(items) + 1)].day,
        }
