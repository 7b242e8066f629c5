"""The front matter of SKILL.md."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from youju.pack.format.base import Name, Names, Part, Template, When, WordList, Words, holds
from youju.pack.format.codes import Cause, Code, Refusing
from youju.pack.format.document import Searching
from youju.pack.format.freeze import Freeze
from youju.pack.format.manifest import Capability
from youju.pack.format.metrics import Measure
from youju.pack.format.ontology import Columns
from youju.pack.format.triage import Advising
from youju.pack.format.variants import Variants

Risk = Literal["L0", "L1", "L2", "L3"]
MOST_LISTED = 1000


class Slot(Part):
    """Something that a sentence may say besides whom it is about."""

    type: Literal["period", "amount", "range", "choice", "text", "snapshot", "day", "time", "phone", "name", "words"]
    """A `range` is an amount that sets a limit, as 超过一千二 does. A `text` is the message itself, in lower case.

    A `snapshot` is the reference of what a tool has frozen. The rest are for actions: a second `day`, a clock
    `time`, a new `phone` number, the `name` of a second person, and the asker's own `words`, as typed.
    """
    default: str | None = None
    """What is taken when the sentence is silent: words for a period, a number, or a choice's key."""
    remembered: Name | None = None
    """A topic of memory.yaml whose words are read for it when the sentence is silent, before any default."""
    defaults: dict[str, When] = {}
    """Other defaults, each for when its entities and other slots are like this. They come before `latest`."""
    ask: str | None = None
    """Makes the slot required: the question to ask when it is missing. A choice's values are offered."""
    latest: str | None = None
    """For a period: a query for one day or month, such as the newest record's, that is tried before `default`."""
    grain: Literal["time", "day", "month"] = "day"
    """A period is widened to whole days or months."""
    vague: bool = False
    """A period may come from words such as 最近 or 刚才, which are otherwise passed over."""
    upcoming: bool = False
    """三个月内 runs from today onwards, even in a skill that looks back."""
    cues: WordList = []
    """The slot takes only a value that one of these words stands beside, such as 上限 or 比. `^` is the start."""
    needs_cue: bool = False
    """A `day` is never simply the later of two dates."""
    stock: re.Pattern[str] | None = None
    """For `words`: those that only make the request. A message with nothing else in it leaves the slot empty."""
    pattern: re.Pattern[str] | None = None
    """For `words`: finds them in the message as typed, by the first group that takes part. An empty one clears them.

    In a Chinese skill with no contracts, a `text` is then only its first group, and an `amount` that starts a match
    needs no cue or unit.
    """
    grows: bool = False
    """For `words`: what the asker goes on to say before confirming is added to them.

    For a `text`: so is a message that the skill's `leads_to` sends back to the skill itself.
    """
    units: WordList = []
    """The units that an amount may be typed with; the first is shown."""
    scale: int = Field(default=1, ge=1)
    """Queries get an amount multiplied by this."""
    choices: dict[str, Annotated[WordList, Field(min_length=1)]] = {}
    """For each value, the words that choose it; the first is shown. A word that two share gets a question."""
    metrics: list[Name] = []
    """Makes it a choice among these metrics, by their own words and any under `choices`."""
    single: bool = False
    """A required choice is asked for again if the sentence has several of its values."""
    duration: bool = False
    """A range of days. 30到90天 and 最近两个月 are then lengths of time, and no dates."""
    of: Name | None = None
    """For a snapshot: the object whose keys it must hold."""


class Tool(Part):
    """One query over the ontology or one call of a read tool, and the wording of its rows."""

    label: Words
    when: When = {}
    """Runs only if each entity, slot or earlier tool named here is present (true), absent (false) or has this value."""
    sql: Words | None = None
    call: Name | None = None
    """A read tool of backend.yaml, in place of `sql`."""
    with_: dict[Name, str] = Field(default={}, alias="with")
    """What each of its inputs is sent, if not what has the same name.

    An entity, a slot or a part of one (`period.first_day`), a setting, `today`, `now`, or `scope.OWNER`.
    """
    measure: Measure | None = None
    """Metrics, in place of `sql`."""
    search: Searching | None = None
    """The passages of documents that answer the message, in place of `sql`. They need no wording."""
    triage: Advising | None = None
    """Suggested labels or similar cases, in place of `sql`."""
    chart: Literal["line", "bar"] | None = None
    """Draws what `measure` finds."""
    columns: Columns = {}
    """The label, or the whole shape, of each column that is not simply a field."""
    limit: int = Field(default=20, ge=1, le=MOST_LISTED)
    """How many rows it lists. For a tool that a schedule watches, the default is the most."""
    say: Template = ""
    """Said once when there are rows. It sees the first row's columns."""
    each: Template = ""
    """One list line for each row."""
    then: Template = ""
    """Said after the list: a next step."""
    empty: Template = ""
    """Said when there is no row."""
    expected: bool = False
    """Finding no row means that the data is at fault, so a person takes over."""
    refuse: Refusing | None = None
    freeze: Freeze | None = None


class Fill(Part):
    """Where one of a contract's inputs comes from in a conversation."""

    from_: Name | None = Field(default=None, alias="from")
    """The slot or the entity that gives it, and that an answer to the contract's question goes to."""
    part: Literal["day", "first", "last"] = "day"
    """Of a period: the one day that it must be, or its first or last."""
    find: str | None = None
    """Run when `from` gives no single value. It takes slots, named entities and earlier inputs.

    Its first column is the value. One row is taken, and several are offered, unless the input takes `many`.
    """
    when: When = {}
    """`find` is run only if the slots, entities and earlier inputs are like this."""
    suggested: bool = False
    """In place of `find`: the labels that triage suggests for the record in the first input."""
    offer: bool = False
    """Even a single row is only offered."""
    none: Template = ""
    """Said, in place of the question, when `find` gives no row."""
    code: Code | None = None
    """The reply's code then."""
    variants: Variants | None = None
    """The input is a text, picked from variants that are drafted from what `from` gives."""


def _source_alone(value: object) -> object:
    return {"from": value} if isinstance(value, str) else value


class Skill(Part):
    """SKILL.md"""

    title: Words
    domain: Name
    capability: Capability
    risk: Risk = "L0"
    """Only for an action that has no contract yet."""
    contracts: Names = []
    """What an action proposes: the first of these whose `when` the inputs meet."""
    inputs: dict[Name, Annotated[Fill, BeforeValidator(_source_alone, json_schema_input_type=Fill | str)]] = {}
    """An input that is not listed comes from the slot of its own name."""
    tasks: bool = False
    """The skill lists and decides the asker's tasks, and says how their own requests stand."""
    unattended: bool = False
    """Only schedules and chains run it, so it has no examples."""
    enabled: bool = True
    roles: list[Name] | None = None
    """Roles that may use the skill; all when left out."""
    sample: str = ""
    """A question to suggest."""
    rules: list[re.Pattern[str]] = []
    """Patterns that choose this skill outright when they match a whole message."""
    leads_to: dict[Name, re.Pattern[str]] = {}
    """Other skills, each with a pattern for a whole next message, such as 为什么, that asks it of the same matter."""
    followed_by: dict[Name, When] = {}
    """Skills that take the snapshot which this one has just made, in the same reply, if the slots are like this."""
    about: list[Name] = []
    """The entities that a question may be narrowed to."""
    ignores: list[Name] = []
    """Entities whose mention does not change the answer. Any other mention is turned down."""
    compares: Name | None = None
    """An entity of `about` whose names do not narrow what is measured: they pick out members of its dimension."""
    lists: Name | None = None
    """The entity that 第二个 means after an answer's list; the person in `about` when left out."""
    keeps: Name | None = None
    """An entity of `about` with `typed`. A message that names nothing else is about the one last spoken of."""
    ask_whom: str | None = None
    """Asked when the sentence does not say whom it is about; otherwise the whole scope is meant."""
    requires: dict[Name, Words] = {}
    """Entities of `about` that a request must name, each with its question. The asker's own are the options."""
    one_person: bool = False
    """The skill has no answer for many people at once."""
    ahead: bool = False
    """A date with no year or month is the next one, not the latest."""
    past_words: WordList = []
    """Words that make a sentence look back after all."""
    slots: dict[Name, Slot] = {}
    views: dict[Name, Words] = {}
    """Queries that the tools share, used as objects are."""
    tools: dict[Name, Tool] = {}
    checks: dict[Name, Tool] = {}
    """A diagnosis's checks, in order. Each row that one finds is evidence of a cause."""
    found: Template = ""
    """Said before the causes. It sees `count`, how many there are."""
    empty: Template = ""
    """Said when no check finds a cause or, in a skill with no checks, when no tool says anything."""
    otherwise: dict[Name, Tool] = {}
    """Tools that run only then."""
    codes: dict[Cause, Code] = {}
    """In place of the pack's."""
    explanation: bool = False
    """A language model may add its own checked words. They are never shown beside one person's money."""
    related: list[Name] | None = None
    """The other skills that a model may look things up with; those of the same domain when left out."""
    guidance: str = ""
    """The body of SKILL.md, for a language model. Its first paragraph says when the skill is to be used."""

    def is_for(self, role: str) -> bool:
        return self.roles is None or role in self.roles

    @property
    def freezes(self) -> bool:
        return any(tool.freeze for tool in self.steps.values())

    @property
    def drafts(self) -> bool:
        return any(fill.variants for fill in self.inputs.values())

    @property
    def snapshot_slots(self) -> list[str]:
        """Of two, the first takes the one whose data is older."""
        return [name for name, slot in self.slots.items() if slot.type == "snapshot"]

    @property
    def snapshot_slot(self) -> str | None:
        return next(iter(self.snapshot_slots), None)

    def sequel(self, slots: Mapping[str, object]) -> str | None:
        return next((name for name, when in self.followed_by.items() if holds(when, slots)), None)

    def fill(self, name: str) -> Fill:
        return self.inputs.get(name) or Fill.model_validate({"from": name} if name in self.slots else {})

    @property
    def only_searches(self) -> bool:
        return bool(self.steps) and all(tool.search for tool in self.steps.values())

    @property
    def steps(self) -> dict[str, Tool]:
        return self.tools | self.checks | self.otherwise
