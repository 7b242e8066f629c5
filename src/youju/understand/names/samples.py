"""Sentences to learn from: a pack's examples with their marks filled in, and with the mistakes that people make."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import rjieba

from youju.understand.names.inventor import NAME_TAGS, Inventor
from youju.understand.names.spans import PERSON, PLACE, TAGS, Name, Style, occurrences, tagged

_MARKS = re.compile(f"([{PERSON}{PLACE}])")
_ADDED = 0.4


@dataclass(frozen=True, slots=True)
class Sample:
    text: str
    tags: bytes
    known: bytes


class Sampler:
    def __init__(self, inventor: Inventor, random: Random) -> None:
        self._invent, self._random = inventor, random

    def marked(self, sentence: str) -> Sample:
        """One way that someone might have typed an example."""
        text = ""
        names: list[Name] = []
        known: dict[str, Style] = {}
        with_records = self._chance(0.4)
        for piece in _MARKS.split(self._varied(sentence)):
            if piece not in (PERSON, PLACE):
                text += self._noisy(piece)
            elif self._chance(0.2):
                text += self._invent.not_person() if piece == PERSON else self._invent.not_place()
            else:
                style: Style = "person" if piece == PERSON else "place"
                name, after, record = self._person(with_records) if piece == PERSON else self._place(with_records)
                names.append(Name(len(text), len(text) + len(name), style))
                known[record] = style
                text += name + after
        tags = tagged(len(text), names)
        if self._chance(0.12):
            known[self._coincidence(text, tags)] = self._random.choice(("person", "person", "place"))
        return Sample(text, bytes(tags), bytes(tagged(len(text), occurrences(text, known))))

    def plain(self, sentence: str) -> Sample:
        """A sentence whose names are not marked. Whatever the dictionary takes for one is left unjudged."""
        tags = b"".join(bytes([TAGS * (tag in NAME_TAGS)]) * len(word) for word, tag in rjieba.tag(sentence, True))
        return Sample(sentence, tags, bytes(len(sentence)))

    def _varied(self, sentence: str) -> str:
        if not _MARKS.search(sentence) and self._chance(_ADDED):
            sentence = self._about_another(sentence)
        for mark in (PERSON, PLACE):
            if mark in sentence and self._chance(0.07):
                sentence = sentence.replace(mark, mark + self._random.choice("和和和跟与、、, ") + mark, 1)
        if self._chance(0.08):
            sentence = self._invent.aside() + self._random.choice(("", " ", ",")) + sentence
        if self._chance(0.04):
            sentence += self._random.choice(("", " ", ",")) + self._invent.aside()
        if self._chance(0.1):
            sentence += self._random.choice("??。!~")
        if self._chance(0.3):
            sentence = sentence.replace(" ", self._random.choice(("", ",")))
        return sentence

    def _about_another(self, sentence: str) -> str:
        """Whatever people ask with no name, they also ask with one. So a name may stand beside any word."""
        mark = self._random.choice((PERSON, PERSON, PLACE))
        if "我" in sentence and self._chance(0.7):
            return re.sub("我们?", mark, sentence, count=1)
        words = rjieba.cut(sentence, False)
        words.insert(0 if self._chance(0.5) else self._random.randint(0, len(words)), mark + "的" * self._chance(0.15))
        return "".join(words)

    def _noisy(self, piece: str) -> str:
        """Ordinary text, now and then with a typo or a word that the pack has never used."""
        if piece and self._chance(0.15):
            return self._invent.mistyped(piece)
        if len(piece) > 1 and self._chance(0.2):
            words = rjieba.cut(piece, False)
            if long := [at for at, word in enumerate(words) if len(word) > 1]:
                words[self._random.choice(long)] = self._invent.word()
            return "".join(words)
        return piece

    def _person(self, with_records: bool) -> tuple[str, str, str]:
        """A name, what follows it, and the record that the asker may see, if any."""
        if not with_records:
            name = self._invent.person()
            # 张伟 is on record, but the question is about 张伟强.
            shorter = self._random.choice((name[:-1], name[:-1], name[1:])) if len(name) > 2 else ""
            return name, "", shorter if self._chance(0.15) else ""
        name = self._invent.odd_person() if self._chance(0.25) else self._invent.person()
        return name, "", name

    def _place(self, with_records: bool) -> tuple[str, str, str]:
        if self._chance(0.3):
            name = self._invent.odd() if with_records and self._chance(0.2) else self._invent.bare_place()
            return name, self._invent.pointer() if self._chance(0.25) else "", name if with_records else ""
        name = self._invent.place()
        if with_records:
            return name, "", name
        shorter = self._random.choice((name[:2], name[:-1], name[1:], name[2:])) if len(name) > 2 else ""
        return name, "", shorter if len(shorter) > 1 and self._chance(0.2) else ""

    def _coincidence(self, text: str, tags: Sequence[int]) -> str:
        """Two characters of ordinary text that happen to be somebody's name."""
        pairs = [text[at : at + 2] for at in range(len(text) - 1) if not tags[at] and not tags[at + 1]]
        return self._random.choice(pairs) if pairs else ""

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability


def frames(shapes: Sequence[str]) -> Iterator[str]:
    """The lexicon's sentences, with marks."""
    for shape in shapes:
        for mark in (PERSON, PLACE):
            yield re.sub("(?<=地的)人|(?<=个)人", "\0", shape).translate(
                {ord("某"): mark, ord("人"): PERSON, ord("地"): PLACE, 0: "人"}
            )
