"""Shifts, the punches and attendance that follow from them, and the revenue that the hours bring."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from random import Random

from .clock import DAYS_AHEAD, MONTHS_BACK, Clock
from .organisation import STORES, Row, Store, Tables
from .person import Person

_SHIFT = timedelta(hours=8)
_MINUTE = timedelta(minutes=1)
_LINGER_MINUTES = 10  # people punch up to this long before and after a shift
_UNACCEPTED_DAYS = 3
_FATES = {"normal": 86, "late": 5, "left_early": 2, "missing_punch": 2, "absent": 1, "on_leave": 2, "cancelled": 2}
_LOST_MINUTES = (6, 9, 12, 15, 24, 30, 45)  # multiples of three, so that pay comes to whole fen


@dataclass(frozen=True)
class Shift:
    person: Person
    store: Store
    month: int
    starts_at: datetime
    fate: str  # an attendance status, or "cancelled"
    punched_in: datetime | None  # these two may lie ahead
    punched_out: datetime | None

    @property
    def day(self) -> date:
        return self.starts_at.date()

    @property
    def minutes(self) -> int:
        if not (self.punched_in and self.punched_out):
            return 0
        return (min(self.punched_out, self.starts_at + _SHIFT) - max(self.punched_in, self.starts_at)) // _MINUTE

    def has_attendance(self, clock: Clock) -> bool:
        """Last night's shift may still be going on."""
        over = self.starts_at + _SHIFT + _LINGER_MINUTES * _MINUTE <= clock.now
        return over and self.day < clock.today and self.fate != "cancelled"


def shifts_of(person: Person, clock: Clock) -> Iterator[Shift]:
    if person.onboarding:
        return
    last_day = clock.day(DAYS_AHEAD if person.left is None else person.left - 1)
    for month in range(-MONTHS_BACK, 2):
        random = Random(f"work {person.id} {clock.month(month)}")
        for n, day in enumerate(_rota(person, month, clock, random)):
            if clock.day(person.hired) <= day <= last_day:
                store = person.lent_to if person.lent_to and n % 3 == 0 else person.store_in(month)
                yield _shift(person, store, month, day, clock, random)


def _rota(person: Person, month: int, clock: Clock, random: Random) -> list[date]:
    """An exact number of days, evenly spread, so that a planted person's hours differ only where their story says."""
    count = person.shifts_in.get(month, person.shifts) + (random.randint(-2, 1) if person.ordinary else 0)
    on = {clock.day(offset) for offset in person.on}
    off = {clock.day(offset) for offset in person.off} | ({clock.today} if person.rejection else set[date]())
    fixed = [day for day in clock.days_of(month) if day in on]
    free = [day for day in clock.days_of(month) if day not in on | off]
    count -= len(fixed)
    return sorted(fixed + [free[(n * len(free) // count + person.id) % len(free)] for n in range(count)])


def _shift(person: Person, store: Store, month: int, day: date, clock: Clock, random: Random) -> Shift:
    hour = person.starts
    fate = random.choices(list(_FATES), list(_FATES.values()))[0] if person.ordinary else "normal"
    if person.missing_today and day == clock.today:
        hour, fate = min(hour, clock.now.hour), "absent"  # begun already, however early the demo is built

    starts_at = datetime.combine(day, time(hour))
    lost = random.choice(_LOST_MINUTES)
    arrives = starts_at + (lost if fate == "late" else -random.randint(1, _LINGER_MINUTES)) * _MINUTE
    leaves = starts_at + _SHIFT + (-lost if fate == "left_early" else random.randint(0, _LINGER_MINUTES)) * _MINUTE
    if person.rejection and day == clock.day(-1):
        fate, punches = "missing_punch", (arrives if person.rejection.kind == "out" else None, None)
    elif fate == "missing_punch":
        punches = (arrives, None)
    elif fate in ("absent", "on_leave", "cancelled"):
        punches = (None, None)
    else:
        punches = (arrives, leaves)
    return Shift(person, store, month, starts_at, fate, *punches)


def work_rows(people: Iterable[Person], shifts: list[Shift], clock: Clock) -> Tables:
    shifts = sorted(shifts, key=lambda shift: shift.starts_at)
    past = [shift for shift in shifts if shift.has_attendance(clock)]
    return {
        "shifts": [
            *(_shift_row(s.store, s.person.id, s.starts_at, cancelled=s.fate == "cancelled") for s in shifts),
            *_unfilled_shifts(clock),
        ],
        "punches": [*_accepted_punches(shifts, clock), *_rejected_punches(people, clock)],
        "attendance": [_attendance_row(shift, clock) for shift in past],
        "store_days": list(_store_days(past, clock)),
    }


def _shift_row(store: Store, worker_id: int | None, starts_at: datetime, *, cancelled: bool = False) -> Row:
    return store.keys | {
        "worker_id": worker_id,
        "work_date": starts_at.date(),
        "starts_at": starts_at,
        "ends_at": starts_at + _SHIFT,
        "status": "cancelled" if cancelled else "published",
    }


def _unfilled_shifts(clock: Clock) -> Iterator[Row]:
    for store in STORES:
        for offset in range(store.id % 4 - 12, DAYS_AHEAD + 1, 4):
            yield _shift_row(store, None, datetime.combine(clock.day(offset), time(14)))


def _accepted_punches(shifts: Iterable[Shift], clock: Clock) -> Iterator[Row]:
    random = Random("distances")
    for shift in shifts:
        for kind, at in (("in", shift.punched_in), ("out", shift.punched_out)):
            if at and at <= clock.now:
                punch: Row = {"worker_id": shift.person.id, "punched_at": at, "kind": kind, "accepted": 1}
                yield shift.store.keys | punch | {"distance_m": random.randint(3, 80), "face_matched": 1}


def _rejected_punches(people: Iterable[Person], clock: Clock) -> Iterator[Row]:
    for person in people:
        if rejection := person.rejection:
            starts_at = datetime.combine(clock.day(-1), time(person.starts))
            due = starts_at if rejection.kind == "in" else starts_at + _SHIFT
            yield person.store.keys | {
                "worker_id": person.id,
                "punched_at": due + rejection.minutes_off * _MINUTE,
                "kind": rejection.kind,
                "accepted": 0,
                "distance_m": rejection.distance_m,
                "face_matched": rejection.face_matched,
            }


def _attendance_row(shift: Shift, clock: Clock) -> Row:
    return shift.store.keys | {
        "worker_id": shift.person.id,
        "work_date": shift.day,
        "status": shift.fate,
        "minutes": shift.minutes,
        "hours_accepted": int(shift.day < clock.day(-_UNACCEPTED_DAYS)),
    }


def _store_days(past: Iterable[Shift], clock: Clock) -> Iterator[Row]:
    minutes = Counter[tuple[int, date]]()
    for shift in past:
        minutes[shift.store.id, shift.day] += shift.minutes
    days = [day for month in range(-MONTHS_BACK, 1) for day in clock.days_of(month) if day < clock.today]
    for store in STORES:
        for day in days:
            hours = (minutes[store.id, day] * _MINUTE + _SHIFT) / timedelta(hours=1)  # the manager works too
            trade = Random(f"trade {store.id} {day}").uniform(0.85, 1.1) * (1.2 if day.weekday() >= 5 else 1)
            yield store.keys | {"day": day, "revenue_fen": round(hours * store.yuan_per_hour * trade * 10) * 10}
