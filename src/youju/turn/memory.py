"""What a conversation has settled, and what it is waiting for."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Any

from youju.actions.action import Inputs
from youju.period import Period
from youju.understand.commands import Command
from youju.understand.intent import Mention
from youju.understand.names import Style
from youju.understand.references import Reference
from youju.understand.slots import Slots

MOST_PARTS = 6
"""How many subjects, times periods, one question may name."""


@dataclass(frozen=True, slots=True)
class Subject:
    """Someone or something that a question is about. It has a key only once one record is surely meant."""

    mention: Mention
    kind: str | None = None
    key: int | str | None = None
    has_namesake: bool = False

    @property
    def style(self) -> Style:
        return self.mention.style

    @property
    def sort(self) -> str:
        """What it stands in place of: a name may be of any entity with its style, unless its look tells which."""
        return self.mention.kind or self.style


@dataclass(frozen=True, slots=True)
class Draft:
    """A question as far as it has been put together. It holds keys and never rights: it is resolved anew each turn."""

    skill: str | None = None
    subjects: tuple[Subject, ...] = ()
    references: tuple[Reference, ...] = ()
    slots: Slots = field(default_factory=dict[str, Any])
    unheeded: tuple[str, ...] = ()
    reveal: tuple[str, str] | None = None
    """The tool and the masked column of it to show in full."""
    inputs: Inputs = field(default_factory=Inputs)
    """Those of an action's that were picked from options."""
    proposal: str | None = None
    """The action that this draft last became, which a correction replaces."""
    words: tuple[str, ...] = ()
    """For a search: the question as it was typed, then whatever the asker has added to it."""


@dataclass(frozen=True, slots=True)
class Offer:
    """An option is the question that would be asked, or the command that would be given, by picking it."""

    label: str
    draft: Draft
    id: str = ""
    command: Command | None = None


@dataclass(frozen=True, slots=True)
class Matters:
    """Ids only. How each stands is always read from the ledger."""

    actions: tuple[str, ...] = ()
    """The one that was last spoken of comes last."""
    handoff: str | None = None
    listed: tuple[str, ...] = ()
    """The tasks or actions in the last list, for 第二个."""
    confirming: bool = False
    """The last reply asked for a yes or a no."""
    misses: int = 0
    snapshot: str | None = None
    """The reference that a request takes if it gives none."""
    last_snapshots: tuple[str, ...] = ()
    """The last two that were made or used, for a request that compares."""
    agent: str | None = None
    """The last that took a request."""
    skill: str | None = None
    """The last that was used. A question in between, or a confirmation, does not end its pull."""
    bounces: int = 0
    """How many times in a row the asker was passed to another agent and not served."""
    page: str = ""
    exchange: tuple[int, int] = (0, 0)
    """Checksums of the last message and of its reply."""


@dataclass(frozen=True, slots=True)
class Memory:
    topic: Draft | None = None
    waiting: bool = False
    """The topic was met with a question, which the next message may answer."""
    asked: str | None = None
    """The slot that the question was about, or `whom`."""
    offers: tuple[Offer, ...] = ()
    recent: dict[str, Subject] = field(default_factory=dict[str, Subject])
    """By `sort`, whom 他 and 那边 stand for."""
    listed: tuple[Subject | None, ...] = ()
    """Whom each line of the last list was about."""
    ranked: dict[str, int] = field(default_factory=dict[str, int])
    """If that list was a ranking: the place of the one that is `most`, `least`, `best`, `worst` or was `asked` for."""
    filed: Draft | None = None
    """The request that the last message confirmed."""
    period: Period | None = None
    stretch: Period | None = None
    """That period, with those next to it that were asked about just before: what 加起来 is of."""
    matters: Matters = Matters()

    def among(self, skills: Container[str]) -> "Memory":
        """A rollback may have taken away a skill that the conversation was about, or had been offered."""
        drafts = (self.topic, self.filed, *(offer.draft for offer in self.offers))
        if all(draft is None or draft.skill is None or draft.skill in skills for draft in drafts):
            return self
        return replace(self, topic=None, filed=None, waiting=False, asked=None, offers=())


def ending_with(earlier: tuple[str, ...], latest: tuple[str, ...]) -> tuple[str, ...]:
    return (*(one for one in earlier if one not in latest), *latest)
