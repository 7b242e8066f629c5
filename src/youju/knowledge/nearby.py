"""The sections that may bear on a question which none surely answers. They are offered by title, and never quoted.

A search goes by pairs of characters, and so misses 抽根烟 in a section on 吸烟. This goes by single ones.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import log

from youju.knowledge.query import Query
from youju.knowledge.revision import Entry
from youju.understand.text import normalize

_HAN = re.compile("[\u4e00-\u9fff]")
_IN_TITLE = 2
_ENOUGH, _AS_GOOD = 0.7, 0.8


def title_of(entry: Entry) -> str:
    """Empty for a passage under no heading but its document's."""
    return " ".join((entry.passage.question or "".join(entry.passage.headings[1:][-1:])).split())


def nearest(query: Query, bearing: Sequence[Entry], entries: Sequence[Entry]) -> list[Entry]:
    """`bearing` are those that a search found to speak of a part of the question."""
    found = [*bearing] or _by_characters(query, entries)
    return [] if query.codes or any(_is_of_a_sibling(query, entry) for entry in found) else found


def _by_characters(query: Query, entries: Sequence[Entry]) -> list[Entry]:
    asked = {character: word.weight for word in query.words for character in _HAN.findall(word.spellings[0])}
    held = [(asked.keys() & set(entry.wording), asked.keys() & set(normalize(title_of(entry)))) for entry in entries]
    holders = Counter(character for anywhere, _ in held for character in anywhere)
    weights = {one: weight * log(1 + len(entries) / max(holders[one], 1)) for one, weight in asked.items()}
    scores = [
        sum(weights[one] * (1 + _IN_TITLE * (one in titled)) for one in anywhere) / (sum(weights.values()) or 1)
        for anywhere, titled in held
    ]
    ranked = sorted(zip(scores, entries, strict=True), key=lambda pair: -pair[0])
    return [entry for score, entry in ranked if score >= max(_ENOUGH, _AS_GOOD * ranked[0][0])]


def _is_of_a_sibling(query: Query, entry: Entry) -> bool:
    """As 夜班补贴 is of 高温补贴, and 病假 of 婚假. The documents then know the kind, and lack this one of it."""
    nouns = [(one, after) for one, after in pairwise(query.words) if one.is_noun and after.is_noun]
    parts = [(one.spellings[0], after.spellings[0]) for one, after in nouns]
    parts += [(word[0], word[1]) for one in query.words if one.is_noun and len(word := one.spellings[0]) == 2]
    title = normalize(title_of(entry))
    return any(title.endswith(kind) and which not in entry.wording for which, kind in parts)
