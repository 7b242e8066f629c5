"""scenarios/*.yaml: what `youju eval` cannot work out from the cases, and failures that were kept."""

from typing import Literal

from pydantic import Field, JsonValue

from youju.pack.format.base import Duration, Name, Names, Part, When, Words
from youju.pack.format.case import Step

BackendMishap = Literal[
    "backend_down",
    "backend_error",
    "receipt_lost",
    "receipt_late",
    "empty_200_done",
    "empty_200_not_done",
    "keys_ignored",
    "backend_refuses",
]
Mishap = Literal[
    BackendMishap,
    "rival_request",
    "state_changed",
    "duplicates",
    "strangers",
    "vague_model",
    "lying_model",
]


class Plot(Part):
    """One request that can be carried out on the sample data."""

    subject: Words = Field(alias="as")
    contract: Name
    inputs: dict[Name, JsonValue]
    lead: list[Step] = []
    """What is said first, to make the snapshot for which `{reference}` stands among the inputs."""
    turns: list[Step] = []
    """The `say`s and `pick`s that lead to its proposal. With none, it is proposed without chat."""
    sent: dict[Name, dict[str, JsonValue]] = {}
    """As in a case: for a tool, inputs that it must be sent."""
    change: str | None = None
    """SQL that is run first."""
    after: Duration | None = None
    """Time that passes first."""
    meanwhile: list[str] = []
    """SQL that gives a waiting `read` step its row."""


class Upset(Part):
    """A change of the business's state, after which an action must not run."""

    sql: Words
    """One statement. It may take `:asker`, `:now` and the action's inputs; a list is JSON."""
    contracts: Names = []
    """Those that it stops; all when left out."""
    when: When = {}


class Scenario(Part):
    """It holds all that it needs, and so outlives edits to the cases."""

    plot: Plot
    faults: list[Mishap] = []
    seed: int
    """Decides everything else: what people do, by which route, and when each fault strikes."""
    upset: Upset | None = None
    """The change, for `state_changed`."""
    others: list[Words] = []
    """Accounts from which strangers and rivals are taken."""


class Scenarios(Part):
    """scenarios/NAME.yaml"""

    plots: list[Plot] = []
    """For requests that no case makes."""
    upsets: dict[Name, Upset] = {}
    kept: dict[str, Scenario] = {}
    """Played in every run. `youju eval --keep` writes these."""
