"""The rows of the demo business, for schema.sql."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import cycle
from random import Random

from .faults import CLOSINGS, FAULTS, OPENINGS
from .makers import COMPANIES, CUSTOMERS, ENGINEERS, LINES, PRODUCTS, TEAMS, Tables, company_of, maker_rows, own
from .stories import STORIES, Ticket

HOURS_ALLOWED = {"normal": 72, "urgent": 24}
_HISTORY, _FIRST_STORY = {1: 400, 2: 240}, 401
_OLDEST_HOURS, _NEWEST_HOURS, _AUTOMATIC_FOR_HOURS = 200 * 24, 210, 100 * 24


def rows(now: datetime) -> Tables:
    """Every table's rows, dated up to `now`, which is naive local time. The same `now` gives the same rows."""
    tables = maker_rows(now.date()) | {name: [] for name in ("tickets", "ticket_events", "dispatches", "quotes")}
    for company in COMPANIES:
        stories = [one for one in STORIES if company_of(one.customer) == company]
        for serial, ticket in enumerate([*_history(company), *stories], _FIRST_STORY - _HISTORY[company]):
            _add(tables, ticket, serial, now.replace(second=0, microsecond=0))
    return tables


def _history(company: int) -> Iterator[Ticket]:
    """Closed tickets, the oldest first. Their words do not depend on the day, so a model learnt once stays good."""
    chance, count = Random(company), _HISTORY[company]
    machines = [
        (key, product) for key, one in CUSTOMERS.items() if company_of(key) == company for product in one.machines
    ]
    faults = [(fault, wording) for fault in FAULTS for wording in fault.wordings.split("|") * len(fault.fixes) ** 2]
    chance.shuffle(faults)
    ages = sorted((chance.uniform(_NEWEST_HOURS, _OLDEST_HOURS) for _ in range(count)), reverse=True)
    for hours_ago, (fault, wording) in zip(ages, cycle(faults), strict=False):
        customer, key = chance.choice([one for one in machines if PRODUCTS[one[1]].line in fault.lines])
        product = PRODUCTS[key]
        team, plain = chance.choice(list(fault.fixes)), len(fault.fixes) == 1
        called = chance.choice([LINES[product.line][-3:]] * 3 + [product.model, product.nickname or "", "设备", ""])
        words = [chance.choice(OPENINGS), called, wording, chance.choice(CLOSINGS)]
        others = [one for one in (TEAMS if plain else fault.fixes) if one != team]
        yield Ticket(
            customer,
            key,
            "".join(words),
            hours_ago,
            "closed",
            team,
            wrong_team=chance.choice(others) if chance.random() < (0.05 if plain else 0.4) else None,
            automatic=plain and hours_ago < _AUTOMATIC_FOR_HOURS and chance.random() < 0.85,
            urgent=chance.random() < 0.1,
            hours_taken=chance.uniform(6, 40) + 8 * product.line,
            resolution=fault.fixes[team],
        )


def _add(tables: Tables, ticket: Ticket, serial: int, now: datetime) -> None:
    company, key = company_of(ticket.customer), len(tables["tickets"]) + 1
    created = now - timedelta(minutes=round(ticket.hours_ago * 60))
    sent = created + timedelta(minutes=1 if ticket.automatic else 15 + serial % 50)
    closed = created + timedelta(minutes=round(ticket.hours_taken * 60)) if ticket.status == "closed" else None
    engineer = ENGINEERS[company][ticket.team] if ticket.team and ticket.status != "dispatched" else None
    priority, teams = "urgent" if ticket.urgent else "normal", [one for one in (ticket.wrong_team, ticket.team) if one]

    def add(table: str, **row: object) -> None:
        tables[table].append({"id": len(tables[table]) + 1, "ticket_id": key, **row})

    def note(at: datetime, text: str, internal: bool = False) -> None:
        add("ticket_events", happened_at=at, note=text, internal=int(internal))

    note(created, "收到报修")
    at = sent
    for team in teams:
        first, wrong = int(team == teams[0]), int(team == ticket.wrong_team)
        automatic = first * ticket.automatic
        add(
            "dispatches",
            team_id=own(company, team),
            dispatched_at=at,
            is_first=first,
            automatic=automatic,
            returned=wrong,
        )
        note(at, f"{'自动' * automatic}派给{TEAMS[team]}")
        at += timedelta(hours=2)
        if wrong:
            note(at, f"{TEAMS[team]}退回：不是本组的故障", internal=True)
    if engineer:
        note(at, f"{engineer}接单")
    if ticket.status == "parts":
        note(at + timedelta(days=1), "已上门检查，等压力开关到货")
    if closed:
        note(closed, f"处理完成：{ticket.resolution}")
    if engineer and (serial % 4 == 0 or serial >= _FIRST_STORY):
        add("quotes", item="维修报价", amount_fen=837_700 + serial * 100)
    tables["tickets"].append(
        {
            "id": key,
            "company_id": company,
            "number": f"T{created:%y%m}{serial:04}",
            "customer_id": ticket.customer,
            "description": ticket.description,
            "typed_model": PRODUCTS[ticket.product].model,
            "product_id": own(company, ticket.product),
            "line_id": own(company, PRODUCTS[ticket.product].line),
            "team_id": ticket.team and own(company, ticket.team),
            "priority": priority,
            "status": ticket.status,
            "returns": int(ticket.wrong_team is not None),
            "engineer": engineer,
            "resolution": ticket.resolution,
            "created_at": created,
            "due_at": created + timedelta(hours=HOURS_ALLOWED[priority]),
            "dispatched_at": sent if teams else None,
            "visit_on": None if ticket.visit_in_days is None else now.date() + timedelta(days=ticket.visit_in_days),
            "closed_at": closed,
        }
    )
