"""cases/*.yaml: conversations with expected results."""

from typing import Literal

from pydantic import Field

from youju.pack.format.base import Name, Part, Words

Outcome = Literal[
    "answered", "clarify", "confirm", "submitted", "done", "cancelled", "handed_off", "refused", "unsupported"
]


class Step(Part):
    say: str | None = None
    pick: str | None = None
    """In place of `say`: presses the one option whose label holds this text."""
    outcome: Outcome = "answered"
    skill: Name | None = None
    has: list[Words] = []
    """Texts that the reply's `text` must hold."""
    lacks: list[Words] = []
    """Texts that must be nowhere in the reply, its options or its evidence."""
    options: list[Words] | None = None
    """One text for each option, in any order."""


class Case(Part):
    subject: Words = Field(alias="as")
    turns: list[Step] = Field(min_length=1)
