"""A document's verified questions and counter-examples, put as its own readers would put them."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from youju.knowledge.audience import Standpoint
from youju.knowledge.revision import Revision, plain
from youju.knowledge.search import Disagreement, Hit, Inquiry, Stacks

_QUOTED = 40


@dataclass(frozen=True, slots=True)
class Failure:
    question: str
    reason: str


def failures_of(revision: Revision, stacks: Stacks, today: date | None) -> Iterator[Failure]:
    about = revision.about
    day = min(max(today or date.min, about.valid_from or date.min), about.valid_until or date.max)
    home = {link.kind: frozenset([link.key]) for link in revision.links}
    standpoint = Standpoint(
        next(iter(about.roles), ""),
        day,
        next(iter(about.agents), None),
        frozenset(about.collections[:1]),
        {"": frozenset()},  # a scope that is over no record
        lambda: home,
    )
    product = " ".join(f"{stacks.labels.get(name, name)} {values[0]}" for name, values in about.facets.items())

    def cited(question: str) -> list[Hit]:
        found = Inquiry(stacks, standpoint, [product, question]).answer()
        return [] if isinstance(found, Disagreement) else found

    for question, words in about.questions.items():
        hits = cited(question)
        if not any(plain(words) in plain(hit.entry.passage.text) for hit in hits):
            found = f"`{hits[0].entry.passage.text[:_QUOTED]}` of {hits[0].entry.revision.name}" if hits else "nothing"
            yield Failure(question, f"`{question}` must find a passage with `{words}`, and finds {found}")
    for question in about.counter_examples:
        if own := [hit.entry.passage for hit in cited(question) if hit.entry.revision.id == revision.id]:
            yield Failure(question, f"the counter-example `{question}` finds `{own[0].text[:_QUOTED]}`")
