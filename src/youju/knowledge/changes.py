"""What a revision would change, for its reviewer."""

from dataclasses import dataclass

from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.knowledge.librarian import may_read
from youju.knowledge.library import Library
from youju.knowledge.revision import Entry, Revision

_MOST_COMPARED = 5000


@dataclass(frozen=True, slots=True)
class Changes:
    revision: Revision
    base: Revision | None
    """The one that it would replace, if the reviewer may read that."""
    added: list[Entry]
    removed: list[Entry]
    compared: bool = True
    """Not if either is too long to be read for each look at it."""


def changes_in(library: Library, work: Work, reviewer: Asker, id: str) -> Changes | None:
    revision = library.shelves.revision(id)
    if revision is None or not may_read(revision, work, reviewer):
        return None
    history = library.shelves.history(revision.tenant, revision.name)
    base = next((one for one in history if one.number == revision.base and may_read(one, work, reviewer)), None)
    both = [revision, *filter(None, [base])]
    if any(one.passages > _MOST_COMPARED for one in both):
        return Changes(revision, base, [], [], compared=False)
    entries = library.shelves.entries(both)
    new, old = entries[revision.id], entries[base.id] if base else []
    return Changes(revision, base, _beyond(new, old), _beyond(old, new))


def _beyond(entries: list[Entry], others: list[Entry]) -> list[Entry]:
    """A passage that has only moved to another page or row is the same."""

    def gist(entry: Entry) -> object:
        return entry.passage.text, entry.passage.question, entry.passage.headings

    known = set(map(gist, others))
    return [entry for entry in entries if gist(entry) not in known]
