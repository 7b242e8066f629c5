"""From folders to a bundle, or to every fault at once."""

from collections.abc import Sequence
from pathlib import Path

from youju.pack.bundle import Bundle
from youju.pack.catalog import Catalog
from youju.pack.checks.examples import check_cases, check_examples
from youju.pack.checks.manifest import check_manifest, check_phrases
from youju.pack.checks.ontology import check_objects, entity_is_sound, sound_objects
from youju.pack.checks.skills import SkillCheck, check_views, standing_parameters
from youju.pack.faults import Faults, PackError
from youju.pack.lookups import Lookup, lookups
from youju.pack.source import read_source
from youju.pack.sql.query import Analyst
from youju.pack.templates import Templates
from youju.pack.validation import validate


def load_pack(folder: Path, overlays: Sequence[Path] = (), *, thorough: bool = False) -> Bundle:
    """Raises PackError. `thorough` also reads the cases and rehearses all wording, which a server's start is spared."""
    source = read_source(folder, overlays, cases=thorough)
    faults = Faults(source.places)
    faults.found += source.faults
    faults.broken.update(str(address[-1]) for address in source.unreadable)
    content = validate(source.tree, faults, source.unreadable)
    if content is None:
        raise PackError(faults.found)

    templates = Templates()
    catalog = Catalog(content.pack, sound_objects(content.ontology, faults))
    analyst = Analyst(catalog)
    check_manifest(content, faults)
    check_phrases(content, templates, faults)
    check_objects(catalog, faults)
    check_examples(content, source.examples, faults)
    check_cases(content, source.examples, faults)

    finders: dict[str, dict[str, list[Lookup]]] = {}
    for kind, entity in catalog.entities.items():
        if entity_is_sound(catalog, kind, entity, faults):
            with faults.at("ontology", "entities", kind, "details"):
                templates.check(entity.details, catalog.fields[entity.objects[0]])
                finders[kind] = lookups(catalog, analyst, kind, templates.variables(entity.details))
    views = check_views(
        ("ontology", "views"), content.ontology.views, {}, standing_parameters(catalog), analyst, faults, thorough
    )
    queries = {
        name: SkillCheck(name, skill, catalog, templates, faults, thorough).run(analyst, views)
        for name, skill in content.skills.items()
    }

    if faults.found and not thorough:
        return load_pack(folder, overlays, thorough=True)  # which raises, and places the faults better
    if faults.found:
        raise PackError(faults.found)
    examples, folders = tuple(source.examples), tuple(source.folders)
    return Bundle(content, source.tree, examples, folders, source.places, catalog, queries, finders, templates)
