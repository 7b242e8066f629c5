"""What a pack's files may hold."""

from youju.pack.format.base import Name, Part, Template
from youju.pack.format.case import Case, Outcome, Step
from youju.pack.format.manifest import Demo, Manifest, Role, Terms
from youju.pack.format.ontology import Access, Entity, Field, Object, Ontology, Shape
from youju.pack.format.skill import Skill, Slot, Tool

__all__ = [
    "Access",
    "Case",
    "Content",
    "Demo",
    "Entity",
    "Field",
    "Manifest",
    "Object",
    "Ontology",
    "Outcome",
    "Role",
    "Shape",
    "Skill",
    "Slot",
    "Step",
    "Terms",
    "Tool",
]


class Content(Part):
    """All the YAML of a pack, with its overlays applied."""

    pack: Manifest
    ontology: Ontology
    terms: Terms = Terms()
    phrases: dict[Name, Template]
    skills: dict[Name, Skill] = {}
    cases: dict[str, list[Case]] = {}
    demo: Demo = Demo()
