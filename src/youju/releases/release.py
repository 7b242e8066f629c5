"""A change, and what becomes of it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from youju.releases.rights import Denial
from youju.releases.trees import Keys

State = Literal[
    "checking", "failed", "ready", "approved", "live", "rolled_back", "withdrawn", "conflicted", "evaluated"
]
OPEN: tuple[State, ...] = ("checking", "failed", "ready", "approved")
UNTESTED, GIVES = "untested", "gives"


@dataclass(frozen=True, slots=True)
class Change:
    title: str
    files: dict[str, str]
    """An overlay on what is live: texts by their paths in a pack."""
    tenant: str | None = None
    """None is the whole app or, for a publisher of one tenant, that tenant."""
    note: str = ""
    seen: int | None = None
    """From `Publisher.live`, if the files were made from that. What has gone live since is then not undone."""


@dataclass(frozen=True, slots=True)
class Move:
    event: str
    by: str
    at: datetime


@dataclass(frozen=True, slots=True)
class Release:
    id: str
    change: Change
    touched: tuple[Keys, ...]
    history: tuple[Move, ...]
    state: State = "checking"
    due: bool = True
    """It waits for the gate: for the first time, or because what is live has changed."""
    share: int = 0
    """The percentage of conversations that it has while it is `approved`."""
    place: int = 0
    """Among its tenant's, or the app's, releases: when it went live, or was rolled back after that."""
    expected: tuple[str, ...] = ()
    """The cases that it is meant to break."""
    accepted: tuple[str, ...] = ()
    """The concessions that its approver saw."""
    lifts: tuple[Denial, ...] = ()
    """What the pack's files deny, and it was approved to give."""
    keeps: tuple[Denial, ...] = ()
    """What it took away, which stays so after its rollback."""
    rival: str | None = None
    """The release that it conflicts with."""
    trial: tuple[float, float | None] | None = None
    """When its trial began and ended, in seconds since 1970."""
    pilots: tuple[str, ...] = ()
    """The tenants that have all of it while it is `approved`."""

    @property
    def tenant(self) -> str | None:
        return self.change.tenant

    @property
    def authors(self) -> set[str]:
        return {move.by for move in self.history if move.event in ("submitted", "expected")}


@dataclass(frozen=True, slots=True)
class Difference:
    keys: Keys
    before: str
    after: str
    """Both are YAML, and empty for no value."""


@dataclass(frozen=True, slots=True)
class Finding:
    """A case that does not simply pass on both versions.

    One that passes on the live version is `broken`, or `turned_off` with its skill. One that the change brings is
    `new`, and one that it deletes or alters is `withdrawn`. One that fails on the live version is `old`, or `mended`.
    """

    kind: Literal["broken", "new", "withdrawn", "turned_off", "old", "mended"]
    case: str
    tenant: str | None
    place: str
    said: str
    problems: tuple[str, ...]
    reply: str


@dataclass(frozen=True, slots=True)
class Score:
    bundle: str
    passed: int = 0
    cases: int = 0
    proven: tuple[str, ...] = ()
    """The contracts that a case carries to its receipt, and on which none fails, if the pack's `eval.gate` is met."""


@dataclass(frozen=True, slots=True)
class Comparison:
    tenant: str | None
    live: Score
    changed: Score


@dataclass(slots=True)
class Report:
    basis: str
    """Names the files and the releases that it was checked on."""
    faults: list[str] = field(default_factory=list[str])
    differences: list[Difference] = field(default_factory=list[Difference])
    takes: list[Denial] = field(default_factory=list[Denial])
    gives: list[Denial] = field(default_factory=list[Denial])
    lifts: list[Denial] = field(default_factory=list[Denial])
    whole: bool = False
    """It cannot hold for only some conversations, so only pilot tenants can try it."""
    shadowed: list[str] = field(default_factory=list[str])
    """The tenants that have their own value for something that it sets."""
    untested: str = ""
    """Why no case could be run."""
    remapped: bool = False
    """The cases ran with the sample data's mapping, since the app's does not fit that."""
    models: list[str] = field(default_factory=list[str])
    """Those that the cases ran with."""
    comparisons: list[Comparison] = field(default_factory=list[Comparison])
    findings: list[Finding] = field(default_factory=list[Finding])

    @property
    def failures(self) -> list[str]:
        """The cases that stop it, unless they are expected."""
        return list(dict.fromkeys(one.case for one in self.findings if one.kind in ("broken", "new")))

    @property
    def concessions(self) -> list[str]:
        """What its approver must accept by name."""
        cases = dict.fromkeys(one.case for one in self.findings if one.kind not in ("old", "mended"))
        return [*([UNTESTED] if self.untested else []), *([GIVES] if self.gives else []), *cases]
