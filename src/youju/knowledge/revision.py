"""One revision of a document, and what ties its passages to records and to verified questions."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePath
from typing import Literal

from youju.knowledge.reading import Passage
from youju.pack.format import About
from youju.understand.text import bare, normalize

State = Literal["in_review", "published", "superseded", "rejected", "retired"]
ALL_TENANTS = ""


@dataclass(frozen=True, slots=True)
class Link:
    """A record that a document holds for, as it stood when the revision was made."""

    kind: str
    key: str
    name: str
    called: tuple[str, ...]
    """How a question may name it, normalised."""
    owners: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Conflict:
    """With another document's figures or, where there are no texts, with another revision that awaits review."""

    document: str
    revision: int
    ours: str = ""
    theirs: str = ""


@dataclass(frozen=True, slots=True)
class Revision:
    id: str
    tenant: str
    name: str
    """Revisions of one document share it."""
    file: str
    number: int
    about: About
    digest: str
    passages: int
    links: tuple[Link, ...] = ()
    state: State = "published"
    base: int | None = None
    """The revision that was published when this one was made."""
    author: str = ""
    at: datetime | None = None
    conflicts: tuple[Conflict, ...] = ()
    task: str | None = None

    @property
    def title(self) -> str:
        return self.about.title or PurePath(self.file).stem


@dataclass(frozen=True, slots=True)
class Entry:
    """A passage in its document."""

    revision: Revision
    passage: Passage
    questions: tuple[str, ...]
    """Those that it is known to answer: its row's own, and the verified ones."""

    @property
    def topic(self) -> str:
        """What it is about, normalised."""
        return normalize(" ".join([*self.passage.headings, *self.questions]))

    @property
    def wording(self) -> str:
        """What is searched. The topic counts twice."""
        return f"{self.topic} {self.topic} {normalize(self.passage.text)}"


def entries_of(revision: Revision, passages: list[Passage]) -> list[Entry]:
    wanted: Mapping[str, str] = {ask: plain(words) for ask, words in revision.about.questions.items()}

    def questions(passage: Passage) -> tuple[str, ...]:
        text = plain(passage.text) if wanted else ""
        return *filter(None, [passage.question]), *(ask for ask, words in wanted.items() if words in text)

    return [Entry(revision, passage, questions(passage)) for passage in passages]


def plain(text: str) -> str:
    """For comparing texts whatever their spacing, punctuation and script."""
    return bare(normalize(text))
