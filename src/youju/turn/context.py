"""What every step of one turn may use."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.business.directory import Directory
from youju.business.reader import Reader
from youju.knowledge.library import Library
from youju.knowledge.search import Inquiry
from youju.models.providers import Choice
from youju.models.settings import Role
from youju.pack.bundle import Bundle
from youju.triage.school import School
from youju.understand.intent import Intent
from youju.understand.languages import Understanding


@dataclass(frozen=True, slots=True)
class Earlier:
    said: str
    answered: str
    """Empty where the reply was no answer, or the asker's rights no longer cover it."""
    skill: str | None
    id: str
    ratable: bool
    """It answered a request, or failed to, and so was no courtesy and no command."""


@dataclass(frozen=True, slots=True)
class Variant:
    """One of a model's: its text, or why it was dropped."""

    text: str = ""
    fault: str = ""


@dataclass(frozen=True, slots=True)
class Context:
    bundle: Bundle
    understander: Understanding
    asker: Asker
    reader: Reader
    directory: Directory
    work: Work
    library: Library
    school: School
    reasoning: Literal["never", "auto", "always"]
    model_for: Callable[[Role, str | None], Choice | None]
    """Takes a role and an agent."""
    conversation: str = ""
    earlier: Callable[[], list[Earlier]] = list
    """The conversation's last few turns."""
    agent: str | None = None
    """The one that has the request, once it is routed."""
    aside: bool = False
    """The turn has stepped aside, and may take its time."""
    written: tuple[Variant, ...] | None = None
    """None until a model has been asked for variants in this turn."""
    intents: dict[object, Intent] = field(default_factory=dict[object, Intent])
    """A turn that is taken again does not read its message again, unless what it is read against has changed."""
    inquiries: dict[object, Inquiry] = field(default_factory=dict[object, Inquiry])
    """A search that was tried in order to route the message is not made again for the answer."""
