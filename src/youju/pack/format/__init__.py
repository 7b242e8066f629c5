"""What a pack's files may hold."""

from youju.pack.format.backend import Backend, Operation
from youju.pack.format.base import Name, Part, Template, holds
from youju.pack.format.case import Case, Outcome, Step
from youju.pack.format.codes import Cause
from youju.pack.format.contract import Contract, Deed, Input, Precondition, Stage, State
from youju.pack.format.document import About, Shipped
from youju.pack.format.freeze import Freeze
from youju.pack.format.identity import Identity
from youju.pack.format.interface import Interface
from youju.pack.format.manifest import Demo, Manifest, Role, Terms
from youju.pack.format.memory import Memories
from youju.pack.format.metrics import Measure, Metric, Metrics, Plan, Threshold
from youju.pack.format.ontology import Access, Entity, Field, Object, Ontology, Shape
from youju.pack.format.people import Assignment, People
from youju.pack.format.scenario import BackendMishap, Mishap, Plot, Scenario, Scenarios, Upset
from youju.pack.format.schedule import Schedule
from youju.pack.format.skill import Fill, Skill, Slot, Tool
from youju.pack.format.team import Agent, Link
from youju.pack.format.triage import Triage

__all__ = [
    "About",
    "Access",
    "Agent",
    "Assignment",
    "Backend",
    "BackendMishap",
    "Case",
    "Cause",
    "Content",
    "Contract",
    "Deed",
    "Demo",
    "Entity",
    "Field",
    "Fill",
    "Freeze",
    "Identity",
    "Input",
    "Interface",
    "Link",
    "Manifest",
    "Measure",
    "Memories",
    "Metric",
    "Metrics",
    "Mishap",
    "Object",
    "Ontology",
    "Operation",
    "Outcome",
    "People",
    "Plan",
    "Plot",
    "Precondition",
    "Role",
    "Scenario",
    "Scenarios",
    "Schedule",
    "Shape",
    "Shipped",
    "Skill",
    "Slot",
    "Stage",
    "State",
    "Step",
    "Terms",
    "Threshold",
    "Tool",
    "Triage",
    "Upset",
    "holds",
]


class Content(Part):
    """All the YAML of a pack, with its overlays applied."""

    pack: Manifest
    ontology: Ontology
    metrics: Metrics = Metrics()
    metric_versions: dict[Name, dict[str, str]] = {}
    memory: Memories = Memories()
    schedules: dict[Name, Schedule] = {}
    terms: Terms = Terms()
    phrases: dict[Name, Template]
    skills: dict[Name, Skill] = {}
    actions: dict[Name, Contract] = {}
    backend: Backend = Backend()
    people: People = People()
    identity: dict[Name, Identity] = {}
    triage: Triage | None = None
    interfaces: dict[Name, Interface] = {}
    knowledge: dict[str, Shipped] = {}
    cases: dict[str, list[Case]] = {}
    demo: Demo = Demo()
