"""The documents in a pack's knowledge/ folder."""

from pathlib import Path

from youju.knowledge.edition import Edition
from youju.knowledge.query import Vocabulary
from youju.knowledge.reading import Unreadable, read_passages
from youju.knowledge.revision import ALL_TENANTS, Entry, Revision, entries_of
from youju.knowledge.search import Stacks
from youju.knowledge.trial import failures_of
from youju.pack.bundle import Bundle
from youju.pack.faults import Faults, PackError
from youju.understand.text import normalize


def path_of(file: str, bundle: Bundle) -> Path:
    """The topmost layer's."""
    return next(path for folder in reversed(bundle.folders) if (path := folder / "knowledge" / file).is_file())


def shipped_stacks(bundle: Bundle) -> Stacks:
    """Raises PackError for a file that cannot be read."""
    faults, contents = Faults(bundle.places), dict[str, list[Entry]]()
    for file, about in bundle.content.knowledge.items():
        try:
            passages = read_passages(file, path_of(file, bundle).read_bytes())
        except Unreadable as error:
            faults.add(("knowledge", file, "digest"), str(error))
            continue
        id = f"{bundle.hash}{len(contents)}"
        revision = Revision(id, ALL_TENANTS, file, file, about.revision, about, about.digest, len(passages))
        contents[id] = entries_of(revision, passages)
    if faults.found:
        raise PackError(faults.found)
    edition = Edition().revised([entries[0].revision for entries in contents.values()], lambda _: contents)
    terms = bundle.content.terms
    aliases = {normalize(said): name for some in terms.aliases.values() for said, name in some.items()}
    return Stacks([edition], Vocabulary(terms.synonyms, terms.common), bundle.manifest.facets, aliases=aliases)


def check_shipped(bundle: Bundle) -> None:
    """Raises PackError unless each file can be read, and passes its own tests."""
    stacks, faults = shipped_stacks(bundle), Faults(bundle.places)
    for revision in stacks.editions[0].revisions:
        for failure in failures_of(revision, stacks, revision.about.valid_from):
            faults.add(("knowledge", revision.file, "questions", failure.question), failure.reason)
    if faults.found:
        raise PackError(faults.found)
