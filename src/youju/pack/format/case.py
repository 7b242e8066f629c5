"""cases/*.yaml: conversations with expected results."""

from typing import Literal

from pydantic import Field, JsonValue

from youju.pack.format.base import Duration, Name, Part, Words
from youju.pack.format.contract import State

Outcome = Literal[
    "answered", "clarify", "confirm", "submitted", "done", "cancelled", "handed_off", "refused", "unsupported"
]


class Step(Part):
    speaker: str | None = Field(default=None, alias="as")
    """Another account than the case's, in a conversation of its own."""
    change: str | None = None
    """SQL that is run on the sample data before the turn."""
    after: Duration | None = None
    """Time that passes before the turn."""
    say: str | None = None
    """`{reference}` stands for that of the case's last snapshot, and `{first_reference}` for its first."""
    pick: str | None = None
    """In place of `say`: presses the one option whose label holds this text."""
    context: dict[str, JsonValue] = {}
    """As in a message: the page, and what it shows."""
    outcome: Outcome = "answered"
    agent: Name | None = None
    skill: Name | None = None
    code: str | None = None
    has: list[Words] = []
    """Texts that the reply's `text` must hold."""
    lacks: list[Words] = []
    """Texts that must be nowhere in the reply, its options or its evidence."""
    options: list[Words] | None = None
    """One text for each option, in any order."""
    state: State | None = None
    """That of the reply's action."""
    sent: dict[Name, dict[str, JsonValue]] = {}
    """All that the backend did during the turn: each tool, with inputs that it must have had. `absent` is none."""
    skills: list[Name] | None = None
    """For a message with several requests: all the skills that serve it. Only `youju eval --model` checks this."""
    tools: list[Name] | None = None
    """The skills, or `ask_back`, that a model must call in the turn, and no others. The same holds."""


class Case(Part):
    subject: Words = Field(alias="as")
    needs_model: bool = False
    """It cannot pass without a language model, so only `youju eval --model` runs it."""
    turns: list[Step] = Field(min_length=1)
