"""The rows of the demo business, for schema.sql."""

from datetime import datetime

from .clock import Clock
from .organisation import Tables, organisation_rows
from .pay import pay_rows
from .people import cast, person_rows
from .work import shifts_of, work_rows

# Nothing refers to a row of these tables, so they are numbered last.
_NUMBERED = ("job_posts", "certificates", "contracts", "insurance", "shifts", "punches", "attendance", "pay_items")


def rows(now: datetime) -> dict[str, list[dict[str, object]]]:
    """Every table's rows, dated up to `now`, which is naive local time. The same `now` gives the same rows."""
    clock = Clock(now)
    people = cast(clock)
    shifts = [shift for person in people for shift in shifts_of(person, clock)]
    parts = (
        organisation_rows(),
        *(person_rows(person, clock) for person in people),
        work_rows(people, shifts, clock),
        pay_rows(people, shifts, clock),
    )
    tables: Tables = {}
    for part in parts:
        for table, more in part.items():
            tables.setdefault(table, []).extend(more)
    for table in _NUMBERED:
        for number, row in enumerate(tables[table], 1):
            row["id"] = number
    return tables
