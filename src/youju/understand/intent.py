"""What a message is taken to mean, before anything is looked up."""

from dataclasses import dataclass, field
from typing import Any, Literal

from youju.pack.format.ontology import Form
from youju.period import Period
from youju.understand.amending import Amendment
from youju.understand.names import Style
from youju.understand.references import Reference
from youju.understand.remarks import Remark
from youju.understand.slots import Slots, periods_in
from youju.understand.small_words import Courtesy

TurnType = Literal["request", "follow_up", "choice", "command", "decline", Courtesy]


@dataclass(frozen=True, slots=True)
class Mention:
    """A name or a number as it was typed. Whether any record bears it is not yet known."""

    style: Style
    text: str
    form: Form = "name"
    kind: str | None = None
    """The entity whose `typed` it matches."""


@dataclass(frozen=True, slots=True)
class Intent:
    turn_type: TurnType
    skill: str | None = None
    """None where no skill fits, where Youju would ask, and in a follow-up, which keeps the conversation's."""
    domain: str | None = None
    confidence: float = 1.0
    candidates: dict[str, Slots] = field(default_factory=dict[str, Slots])
    """The skills to offer when unsure, each with the slots as it would read them."""
    likeliest: tuple[str, ...] = ()
    """Set wherever it is unsure: the skills that a model may choose among."""
    mentions: tuple[Mention, ...] = ()
    references: tuple[Reference, ...] = ()
    ordinal: int | None = None
    slots: Slots = field(default_factory=dict[str, Any])
    snapshots: tuple[str, ...] = ()
    """The references in the message."""
    unheeded: tuple[str, ...] = ()
    """Conditions in the message that the skill has no slot for."""
    corrects: bool = False
    """It takes back something said before."""
    continues: bool = False
    """It leans on the last question, as 那…呢 does."""
    step: int = 0
    """How many periods before or after the last one it asks for."""
    amendment: Amendment | None = None
    """How it would change the days of the action in hand."""
    remark: Remark | None = None
    """It only reacts to the last reply."""
    words: str = field(default="", compare=False)
    """The message, or its part of one."""

    @property
    def period(self) -> Period | None:
        """The first that is asked about, or failing that the one that it is compared with."""
        return next((period for name in ("period", *self.slots) for period in periods_in(self.slots, name)), None)
