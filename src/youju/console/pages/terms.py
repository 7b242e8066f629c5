"""The business's own words: what they mean, which stand for one another, and what its records are also called."""

from collections.abc import Iterable, Iterator
from typing import Any

from fastapi import HTTPException, Response

from youju.business.places import borne
from youju.console.changes import Seen, live, submit
from youju.console.fields import Fields, words_in
from youju.console.page import Page, Viewing
from youju.console.paging import PageNumber, Words, has, part_of
from youju.console.pending import pending
from youju.console.section import Section
from youju.pack.bundle import Bundle
from youju.pack.source import WHOLE
from youju.releases.texts import files_for
from youju.releases.trees import Keys

section = Section("terms", "content", "tag", order=20, grant="publish")
_LONGEST = 500


@section.get()
def show(page: Viewing, tab: str = "glossary", words: Words = "", number: PageNumber = 1) -> Response:
    now = live(page)
    entries = _entries(page, now.bundle, _place(now.bundle, tab))
    found = [(word, " ".join(value.split())) for word, value in entries.items() if has(words, word, value)]
    return page.render(
        "terms.html",
        live=now,
        tab=tab,
        words=words,
        part=part_of(page, found, number),
        searchable=len(entries) > 10,
        pending=pending(page, "terms"),
    )


@section.post()
def save(page: Viewing, seen: Seen, tab: str = "glossary") -> Response:
    """Only the rows that were edited count, so the rest of a list need not be on the page."""
    bundle, fields = live(page).bundle, Fields(page)
    place = _place(bundle, tab)
    taken, gone, given = {*_entries(page, bundle, place)}, set[str](), dict[str, str]()
    for was, word, value in _edited(fields):
        gone |= {was} & taken
        if word in given:
            raise fields.wrong("twice", words=word)
        given |= {word: value} if word else {}
    if twice := given.keys() & (taken - gone):
        raise fields.wrong("twice", words=min(twice))
    if place[1] == "aliases" and (strangers := _unseen(page, bundle, place[2], given.values())):
        raise fields.wrong("no_record", words=min(strangers), label=bundle.catalog.entities[place[2]].label)

    wanted: dict[Keys, Any] = {(*place, word): None for word in gone}
    wanted |= {(*place, word): words_in(value) if tab == "synonyms" else value for word, value in given.items()}
    if "common" in fields and fields.words("common") != bundle.content.terms.common:
        wanted["terms", "common"] = fields.words("common")
    changed = page.t("comma").join([keys[-1] for keys in wanted if keys[2:]][:5]) or page.t("common")
    return submit(page, page.t(f"titles.{place[1]}", words=changed[:100]), files_for(bundle.tree, wanted), seen)


def _place(bundle: Bundle, name: str) -> Keys:
    places = {"glossary", "synonyms", *(f"aliases.{kind}" for kind in bundle.catalog.entities)}
    if name not in places:
        raise HTTPException(404)
    return "terms", *name.split(".")


def _entries(page: Page, bundle: Bundle, place: Keys) -> dict[str, str]:
    terms = bundle.content.terms
    if place[1] == "glossary":
        return terms.glossary
    if place[1] == "synonyms":
        return {word: page.t("comma").join(others) for word, others in terms.synonyms.items()}
    aliases = terms.aliases.get(place[2], {})
    if page.tenant is None:
        return aliases
    # The app's list is every tenant's, and so names their records.
    shared = page.office.bundle.content.terms.aliases.get(place[2], {})
    unseen = _unseen(page, bundle, place[2], shared.values())
    return {alias: name for alias, name in aliases.items() if shared.get(alias) != name or name not in unseen}


def _unseen(page: Page, bundle: Bundle, kind: str, names: Iterable[str]) -> set[str]:
    """The names that no record within the viewer's sight has."""
    distinct = set(names)
    return page.serve(lambda work, asker: distinct - borne(work.reader(asker, bundle), kind, distinct, page.tenant))


def _edited(fields: Fields) -> Iterator[tuple[str, str, str]]:
    """What each row's word was, and its word and value now. One whose word is cleared is deleted."""
    for word, value, was in fields.rows("word", "value", "was"):
        old_word, _, old_value = was.partition("\n")
        if (word, value) == (old_word, old_value):
            continue
        if (word and not words_in(value)) or (value and not word and not old_word):
            raise fields.wrong("half_a_row", words=word or value)
        if word == WHOLE or max(len(word), len(value)) > _LONGEST:
            raise fields.wrong("unfit", words=word[:20], most=_LONGEST)
        yield old_word, word, value
