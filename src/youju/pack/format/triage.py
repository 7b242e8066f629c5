"""triage.yaml: which records get a label from their labelled history, and what is then done with them."""

import re
from datetime import timedelta
from typing import Literal, get_args

from pydantic import Field

from youju.pack.format.base import Duration, Name, Names, Part, Words

Clutter = Literal["markup", "quoted", "signature", "greetings", "contacts"]


class Cleaning(Part):
    """What the classifier and a reviewer do not see of a text. The record keeps it as it was typed."""

    drop: list[Clutter] = list(get_args(Clutter))
    """`quoted` is earlier mail, and `contacts` are phone numbers, mail addresses and links."""
    patterns: list[re.Pattern[str]] = []
    """Whatever else is to go, such as a form's fixed words. They see lower-case, half-width, simplified text."""
    longest: int = Field(default=300, ge=20, le=2000)
    """Of a longer text, the start and the end are kept."""


class LookUp(Part):
    """Turns what somebody typed into the key of a record. A contract's input of the same name is given that key."""

    entity: Name
    """Its names, numbers and suffixes count, and its `aliases` in terms.yaml."""
    from_: Name = Field(alias="from")
    """The column of what is handed in, and the record's field of that name if it has one."""
    in_text: bool = False
    """Where that is empty, a code or an alias is looked for in the text."""
    review: bool = True
    """If what was typed fits no record, or several, a person decides."""


class Tiers(Part):
    """At or above the threshold a record is dispatched. Below it a person gets suggestions."""

    accuracy: float = Field(default=0.96, ge=0.5, lt=1)
    """The threshold is the lowest at which this share of held-out history is dispatched rightly."""
    threshold: float | None = Field(default=None, gt=0, le=1)
    """A fixed one in its place, chosen from a dry run's curve."""
    suggest: float = Field(default=0.03, ge=0, lt=1)
    """A label that is less likely than this is not suggested."""
    least_history: int = Field(default=100, ge=10)
    """With fewer labelled records, every record goes to a person."""


class Triage(Part):
    """triage.yaml"""

    role: Name
    """History is learnt with this role's rights, so its scope is the tenant and nothing narrower."""
    object: Name
    number: Name
    """The field that people and files call a record by. No two records of a tenant share one."""
    text: Names = Field(min_length=1)
    """The fields that are classified."""
    label: Name
    """The field that holds the label, and is empty until the record is dispatched."""
    labels: Words
    """A query for the labels that may be chosen now: the value, and then the name."""
    history: Words | None = None
    """A condition on the labelled records that are learnt from; all when left out."""
    confirmed: Words | None = None
    """A condition that shows one of the classifier's own dispatches to be right. Until then it is not learnt from."""
    arrived_at: Name
    """The field that orders the history."""
    labelled_at: Name | None = None
    """With it, a dry run knows how long people took."""
    group: Name | None = None
    """The field that a dry run reports by."""
    shows: Names = []
    """Further fields that a similar case is given with."""
    clean: Cleaning = Cleaning()
    lookups: dict[Name, LookUp] = {}
    tiers: Tiers = Tiers()
    relearn: Duration = timedelta(hours=6)
    """How old what was learnt may be before the history is read again."""
    intake: Name | None = None
    """The contract that files a new record. It has an input named as `number`, and a `read` step that selects it."""
    dispatch: Name
    """The contract that gives a record its label. It takes the record, and an input named as `label`."""
    send_back: Name
    """The contract that takes the label away, or replaces it with its optional input named as `label`."""

    @property
    def contracts(self) -> list[str]:
        return [name for name in (self.intake, self.dispatch, self.send_back) if name]


class Advising(Part):
    """What triage makes of the record whose number is in the message, or else of the message's own words."""

    give: Literal["suggestions", "similar"]
    stock: re.Pattern[str] | None = None
    """Words that only ask the question, and are no part of what is classified."""
