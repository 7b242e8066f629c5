"""From folders to a bundle, or to every fault at once."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from youju.pack.analysis import Kept, analyse
from youju.pack.bundle import Bundle
from youju.pack.catalog import Catalog
from youju.pack.checks.contracts import check_contracts
from youju.pack.checks.examples import check_cases, check_examples
from youju.pack.checks.identity import check_identity
from youju.pack.checks.language import check_language
from youju.pack.checks.manifest import check_manifest, check_phrases
from youju.pack.checks.memory import check_memory
from youju.pack.checks.ontology import check_objects, sound_objects
from youju.pack.checks.schedules import check_schedules, with_whole_watches
from youju.pack.checks.snapshots import check_snapshots
from youju.pack.checks.team import TeamCheck
from youju.pack.facts import LANGUAGES
from youju.pack.faults import Faults, PackError
from youju.pack.interfaces import check_interfaces
from youju.pack.metrics.measurement import with_metric_words
from youju.pack.metrics.versions import check_versions
from youju.pack.search import check_documents
from youju.pack.source import BUILT_IN, Overlay, read_source
from youju.pack.templates import Templates
from youju.pack.validation import validate

_built_in: dict[tuple[Path, bool], Bundle] = {}
"""They are part of the program, so a process reads each once."""


def load_pack(
    folder: Path, overlays: Sequence[Overlay] = (), *, thorough: bool = False, cache: Path | None = None
) -> Bundle:
    """Raises PackError. `thorough` also reads the cases and rehearses all wording, which a server's start is spared."""
    if overlays or folder.parent != BUILT_IN:
        return _load(folder, overlays, thorough, cache)
    bundle = _built_in.get((folder, True)) or _built_in.get((folder, thorough))
    if bundle is None:
        bundle = _built_in[folder, thorough] = _load(folder, (), thorough, cache)
    return replace(bundle)  # which compiles its own queries, and lets go of them


def _load(folder: Path, overlays: Sequence[Overlay], thorough: bool, cache: Path | None) -> Bundle:
    source = read_source(folder, overlays, cases=thorough)
    faults = Faults(source.places)
    faults.found += source.faults
    faults.broken.update(str(address[-1]) for address in source.unreadable)
    content = validate(source.tree, faults, source.unreadable)
    if content is None:
        raise PackError(faults.found)

    content, templates = with_whole_watches(with_metric_words(content)), Templates(LANGUAGES[content.pack.language].gap)
    catalog = Catalog(content.pack, sound_objects(content.ontology, faults))
    check_manifest(content, faults)
    check_language(content, faults)
    check_phrases(content, templates, faults)
    check_objects(catalog, faults)
    check_identity(content, catalog, faults)
    check_interfaces(content, faults)
    check_documents(content, faults)
    check_memory(content, faults)
    check_schedules(content, faults)
    check_examples(content, source.examples, faults)
    check_cases(content, source.examples, faults)
    kept = Kept(cache, source.tree, thorough) if cache else None
    earlier = kept.read() if kept else None
    analysis = earlier or analyse(content, catalog, templates, faults, thorough)
    check_versions(content, analysis.metrics, faults)
    check_snapshots(content, analysis.queries, faults)
    TeamCheck(content, analysis.queries, analysis.charters, analysis.metrics, templates, faults).run()
    check_contracts(content, catalog, analysis.charters, templates, faults)

    if faults.found and not thorough:
        _load(folder, overlays, True, None)  # thoroughly, which raises too and places the faults better
    if faults.found:
        raise PackError(faults.found)
    if kept and not earlier:
        kept.write(analysis)
    return Bundle(
        content,
        source.tree,
        tuple(source.examples),
        tuple(source.folders),
        source.places,
        catalog,
        analysis.queries,
        analysis.lookups,
        analysis.charters,
        analysis.views,
        analysis.metrics,
        templates,
        analysis.triage,
        analysis.trees,
        frozenset(source.fenced),
    )
