"""A question as it is searched for, and how much of it a passage speaks of."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import log

from youju.knowledge.postings import Scores, terms_of
from youju.knowledge.words import ASKING, EMPTY, GENERAL, asks_something
from youju.lazy import lazy
from youju.understand.text import bare, normalize

_LONGEST, _DECISIVE = 200, 4
_CODE = re.compile(
    "([a-z]+-?[0-9][a-z0-9]*)|(?:代码|[误障]码?|编号|报错|error)[ :是为]?([0-9]{2,})(?![0-9元块天次个分小秒])"
)
_GRAMMAR = ("r", "u", "y", "e", "p", "c", "d", "f", "m", "q", "o")
_SLIGHT, _SYNONYM, _EARLIER, _PARTLY = 0.15, 0.7, 0.4, 0.8


class Vocabulary:
    """What a pack says of its trade's words."""

    def __init__(self, synonyms: Mapping[str, list[str]], common: Collection[str]) -> None:
        self.common = frozenset(map(normalize, common))
        self.spellings: dict[str, tuple[str, ...]] = {}
        for word, others in synonyms.items():
            group = tuple(map(normalize, (word, *others)))
            self.spellings |= {one: tuple(dict.fromkeys((one, *self.spellings.get(one, ()), *group))) for one in group}
        # One character may be part of any word, so it counts only where it stands alone.
        self.pattern = re.compile(f"({any_of([word for word in (*self.spellings, *self.common) if word[1:]])})")


def any_of(words: Collection[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


@dataclass(frozen=True, slots=True)
class Word:
    spellings: tuple[str, ...]
    """As it was typed, then its synonyms."""
    terms: list[int]
    weight: float
    is_noun: bool
    is_name: bool
    is_verb: bool

    def found_in(self, text: str) -> float:
        if any(spelling in text for spelling in self.spellings):
            return 1
        word = self.spellings[0]
        # A verb and its object take a word between them: 冒烟 is in 冒白烟.
        if len(word) == 2 and self.is_verb and re.search(f"{re.escape(word[0])}\\w{re.escape(word[1])}", text):
            return _PARTLY
        paired = {at + side for at in range(len(word) - 1) if word[at : at + 2] in text for side in (0, 1)}
        return 0 if word.isascii() or self.is_name else _PARTLY * len(paired) / len(word)


class Query:
    """The last of the normalised `messages` that asks something. The earlier ones only help to rank.

    So do the names that are `aside`: a passage need not have them.
    """

    def __init__(self, messages: Sequence[str], vocabulary: Vocabulary, aside: Collection[str] = ()) -> None:
        self._vocabulary, names = vocabulary, re.compile(any_of(aside))
        last = max((at for at, text in enumerate(messages) if asks_something(names.sub("", text))), default=-1)
        self.text = messages[last][-_LONGEST:] if messages else ""
        parts = vocabulary.pattern.split(self.text)
        topic = "".join(part if at % 2 else ASKING.sub(" ", part) for at, part in enumerate(parts))
        self._topic = names.sub(" ", topic)
        codes = (re.sub("(?<=[a-z])-?(?=[0-9])", "[- ]?", "".join(found)) for found in _CODE.findall(self._topic))
        self.codes = [re.compile(f"(?<![a-z0-9]){code}(?![0-9])") for code in codes]
        weighted = [(text[-_LONGEST:], _EARLIER ** (last - at)) for at, text in enumerate(messages[: max(last, 0)])]
        synonyms = " ".join(other for part in parts[1::2] for other in vocabulary.spellings.get(part, ()))
        weighted += [(self.text, _SLIGHT), (synonyms, _SYNONYM), (" ".join([topic, *messages[last:][1:]]), 1)]
        found = terms_of([text for text, _ in weighted])
        self.terms = {term: weight for terms, (_, weight) in zip(found, weighted, strict=True) for term in terms}

    @lazy
    def words(self) -> list[Word]:
        """In order. Those that say nothing have no weight."""
        import rjieba  # its dictionary takes a moment and 50 MB

        vocabulary, tagged = self._vocabulary, list[tuple[str, str]]()
        for at, part in enumerate(vocabulary.pattern.split(self._topic)):
            tagged += [(part, "n")] if at % 2 else rjieba.tag(part, True)
        # What the dictionary lacks is guessed to be a word, even where it is a character and a particle.
        tagged = [(word if word[2:] or rjieba.has_word(word) else EMPTY.sub("", word), tag) for word, tag in tagged]
        return [
            Word(
                vocabulary.spellings.get(word, (word,)),
                terms,
                _SLIGHT if word in vocabulary.common else _weight(word, tag),
                tag.startswith("n"),
                tag.startswith(("nr", "ns", "nt", "nz")),
                tag.startswith("v"),
            )
            for (word, tag), terms in zip(tagged, terms_of([word for word, _ in tagged]), strict=True)
        ]

    @property
    def substance(self) -> float:
        """About how many things it names. A code is as telling as two words."""
        return len(self._things) + len(self.codes)

    @property
    def _things(self) -> list[Word]:
        return [word for word in self.words if word.weight > 0.5]

    def is_all_in(self, text: str) -> bool:
        return all(word.found_in(text) for word in self._things)

    def meets_only(self, title: str, passage: str) -> bool:
        """Whether it asks of something beyond a document's title, and the passage has none of that."""
        beyond = [word for word in self._things if not word.found_in(title)]
        return bool(beyond) and not (self.codes or any(word.found_in(passage) for word in beyond))

    def names(self, heading: str) -> bool:
        """Whether it has nearly all of a normalised heading."""
        (terms,) = terms_of([heading])
        return sum(term in self.terms for term in terms) >= 0.8 * len(terms) > 0

    def support(self, passage: str, topic: str, scores: Scores) -> float:
        """From 0 to 1: the share of the question's weight that is in a passage, and doubly if in its topic.

        A score cannot say this, for it grows with the library and with the question. This holds for a single row too.
        """
        if not all(code.search(passage) for code in self.codes):
            return 0
        shares = [word.found_in(passage) if word.weight else 0 for word in self.words]
        had = lacked = 0.0
        for word, share, after in zip(self.words, shares, [*shares[1:], 0], strict=False):
            holders = min((scores.holders.get(term, 0) for term in word.terms), default=scores.total / 8)
            weight = word.weight * log(1 + (scores.total + 1) / max(holders, 1))
            had += weight * (share + word.found_in(topic))
            # A passage on 夜班补贴 is no answer about 高温补贴, nor one on 杭州 about 上海.
            # And a question opens with its topic.
            decisive = word.is_name or (word.is_noun and (after == 1 or not had))
            lacked += weight * (1 - share) * (_DECISIVE if decisive else 1)
        return had / (had + lacked or 1)


def _weight(word: str, tag: str) -> float:
    if EMPTY.fullmatch(word) or not bare(word):
        return 0
    if (tag.startswith(_GRAMMAR) and tag != "eng") or word.isdecimal() or GENERAL.fullmatch(word):
        return _SLIGHT
    return 0.4 if len(word) == 1 else 1 if tag.startswith(("n", "vn", "eng", "j")) else 0.7
