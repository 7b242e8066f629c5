"""The vocabulary in which a worker's story is written. With every default, nothing is wrong.

Days and months are offsets from the present: day -1 is yesterday and month -1 is last month.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .organisation import WEST_LAKE, Store


@dataclass(frozen=True)
class Cover:
    """A contract or an insurance policy."""

    status: str
    ends: int | None = None  # far ahead, unless given


@dataclass(frozen=True)
class Rejection:
    """A punch that was refused yesterday. No punch has been accepted since."""

    kind: str = "in"
    minutes_off: int = -5  # from the shift's start for "in", from its end for "out"
    distance_m: int = 30
    face_matched: int = 1


@dataclass(frozen=True)
class Item:
    """A line of a payslip."""

    month: int
    kind: str
    yuan: int
    reason: str


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    store: Store = WEST_LAKE
    nickname: str | None = None
    accounts: tuple[str, ...] = ()  # besides w<id>
    ordinary: bool = False  # only ordinary people get random lateness, absence, commission and so on

    hired: int = -400
    left: int | None = None
    step: str = "done"
    realname: str = "verified"
    login: str = "normal"

    service: Cover | None = Cover("signed")
    confidentiality: Cover | None = Cover("signed")
    insurance: Cover | None = Cover("active")
    certificates: Mapping[str, int] = field(default_factory=dict[str, int])  # kind to the day it expires

    starts: int = 9  # the hour at which a shift starts
    shifts: int = 18  # a month
    shifts_in: Mapping[int, int] = field(default_factory=dict[int, int])  # the months that differ
    on: tuple[int, ...] = ()  # days that are certain to have a shift
    off: tuple[int, ...] = ()  # days that are certain to have none
    rejection: Rejection | None = None
    missing_today: bool = False
    lent_to: Store | None = None  # for every third shift
    moved_from: Store | None = None  # at the start of last month

    rate: int = 24  # yuan an hour
    earlier_rate: int | None = None  # before last month
    items: tuple[Item, ...] = ()
    transfer_failure: str | None = None  # of the latest pay that has fallen due

    @property
    def onboarding(self) -> bool:
        return self.step != "done"

    def store_in(self, month: int) -> Store:
        return self.moved_from if self.moved_from and month < -1 else self.store

    def rate_in(self, month: int) -> int:
        return self.earlier_rate if self.earlier_rate and month < -1 else self.rate
