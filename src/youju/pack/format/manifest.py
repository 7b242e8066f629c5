"""pack.yaml, terms.yaml and demo/demo.yaml."""

import re
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import Field, NaiveDatetime

from youju.pack.format.base import Name, Part, Words

Capability = Literal["query", "diagnose", "analytics", "action", "handoff"]


class Role(Part):
    label: Words
    scope: list[Name] | Literal["unrestricted"] = Field(min_length=1)
    """The owners that a row must share with the account, all of them."""
    reach: str = ""
    """How a reply names everything that the role sees."""
    domains: list[Name] | None = None
    """The domains that the role may ask about; all when left out."""
    capabilities: list[Capability] | None = None
    """The kinds of skill that the role may use; all when left out."""


class Account(Part):
    """Who is asking. These are the only queries that name tables and are not scoped."""

    sql: Words
    """Takes `:subject`. Gives one row (`name`, `role`, and a column for each owner) or none."""
    sets: dict[Name, Words] = {}
    """For each owner that an account has several of, a query that takes `:subject` and gives their ids."""


class Agent(Part):
    label: Words
    skills: list[Name]


class Evaluation(Part):
    now: NaiveDatetime | None = None
    """The local time at which the demo data is built and the cases are asked; the present when left out."""
    gate: float = Field(default=1.0, ge=0, le=1)
    """The share of cases that must pass."""


class Manifest(Part):
    """pack.yaml"""

    name: Name
    title: Words
    extends: str | None = None
    """Makes this folder an overlay on a built-in pack or on another folder."""
    language: Literal["zh"] = "zh"
    timezone: ZoneInfo
    currency: str = "元"
    tenant: Name | None = None
    """The owner that separates one customer from another. Every restricted scope must hold it."""
    domains: dict[Name, Words]
    """Each domain's label."""
    roles: dict[Name, Role]
    account: Account
    agents: dict[Name, Agent] = {}
    settings: dict[Name, int | float | str] = {}
    """Thresholds that queries read as `:name` and wording as `{{ name }}`."""
    eval: Evaluation = Evaluation()


class Terms(Part):
    """terms.yaml"""

    others: list[re.Pattern[str]] = []
    """Patterns for some other person who is not named, such as a colleague."""
    groups: list[re.Pattern[str]] = []
    """Patterns for many people at once."""
    here: list[re.Pattern[str]] = []
    """Patterns for the asker's own organisation. They end a conversation's focus on one person."""
    qualifiers: list[re.Pattern[str]] = []
    """Patterns that narrow a question. Where no slot takes one, the answer says that it was not applied."""
    glossary: dict[Words, Words] = {}
    """What the trade's or the customer's own words mean. A language model is given those that a message has."""
    forbidden: list[re.Pattern[str]] = []
    """Patterns that a model's explanation must not have."""
    aliases: dict[Name, dict[Words, Words]] = {}
    """For each entity, what people say and the name that the database holds."""


class Persona(Part):
    subject: Words
    label: Words
    questions: list[Words] = []


class Demo(Part):
    """demo/demo.yaml"""

    personas: list[Persona] = []
    admins: list[Words] = []
    systems: list[Words] = []
    """As in an app's configuration."""
