"""Sentences to learn from: a pack's examples with their marks filled in, and with the mistakes that people make."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import rjieba

from youju.understand.names.inventor import NAME_TAGS, Inventor
from youju.understand.names.spans import PERSON, PLACE, TAGS, Name, Style, occurrences, tagged

MARK = re.compile(f"([{PERSON}{PLACE}])")
_STYLES: dict[str, Style] = {PERSON: "person", PLACE: "place"}
_ME = re.compile("我(?!们)")


@dataclass(frozen=True, slots=True)
class Sample:
    """A text, each character's true tag, and each character's tag according to the names on record."""

    text: str
    tags: bytearray
    known: bytearray


class Sampler:
    def __init__(self, inventor: Inventor, suffixes: Sequence[str], random: Random) -> None:
        self._draw, self._mistyped, self._random = inventor.draw, inventor.mistyped, random
        self._name_characters = inventor.name_characters
        self._our_place = re.compile(f"[我咱]们?(?:{'|'.join(map(re.escape, suffixes))})" if suffixes else "我们")

    def marked(self, sentence: str) -> Sample:
        """One way that someone might have typed an example."""
        text = ""
        names: list[Name] = []
        known: dict[str, Style] = {}
        for piece in MARK.split(self._varied(sentence)):
            if (style := _STYLES.get(piece)) is None:
                text += self._noisy(piece)
            elif self._chance(0.2):
                text += self._draw(f"not_{style}")
            else:
                bare = style == "place" and self._chance(0.3)
                name, record = self._name("bare_place" if bare else style)
                names.append(Name(len(text), len(text) + len(name), style))
                known[record] = style
                text += name + (self._draw("pointer") if bare and self._chance(0.25) else "")
        tags = tagged(len(text), names)
        if self._chance(0.2):
            known.setdefault(self._coincidence(text, tags), self._random.choice(("person", "person", "place")))
        return Sample(text, tags, tagged(len(text), occurrences(text, known)))

    def misleading(self, sentence: str) -> Sample:
        """A sentence with no name, though a name on record is spelt within one of its phrases: 大海 in 石沉大海."""
        phrase = self._draw("phrase")
        at = self._random.randrange(len(phrase) - 1)
        text = MARK.sub(lambda _: phrase, sentence)
        known = occurrences(text, {phrase[at : at + 2]: self._random.choice(("person", "place"))})
        return Sample(text, bytearray(len(text)), tagged(len(text), known))

    def plain(self, sentence: str) -> Sample:
        """A sentence whose names are not marked. Whatever the dictionary takes for one is left unjudged."""
        tags = bytearray(TAGS if tag in NAME_TAGS else 0 for word, tag in rjieba.tag(sentence, True) for _ in word)
        return Sample(sentence, tags, bytearray(len(sentence)))

    def _name(self, kind: str) -> tuple[str, str]:
        """A name, and what of it is on record: all, a part (张伟, where 张伟强 is meant) or nothing."""
        if self._chance(0.3):
            name = self._draw(f"odd_{kind}" if self._chance(0.35) else kind)
            return name, name
        name = self._draw(kind)
        part = self._random.choice((name[:-1], name[:-1], name[1:], name[:2], name[-2:]))
        return name, part if 1 < len(part) < len(name) and self._chance(0.15) else ""

    def _coincidence(self, text: str, tags: Sequence[int]) -> str:
        """Two characters of ordinary text that happen to be somebody's name."""
        pairs = [text[at : at + 2] for at in range(len(text) - 1) if not tags[at] and not tags[at + 1]]
        likeness = [1 + 20 * self._name_characters.issuperset(pair) for pair in pairs]
        return self._random.choices(pairs, likeness)[0] if pairs else ""

    def _varied(self, sentence: str) -> str:
        if not MARK.search(sentence) and self._chance(0.3):
            sentence = self._about_another(sentence)
        for mark in _STYLES:
            if mark in sentence and self._chance(0.07):
                sentence = sentence.replace(mark, mark + self._random.choice([*"和和和跟与、、, ", ""]) + mark, 1)
        if self._chance(0.08):
            sentence = self._draw("aside") + self._random.choice(("", " ", ",")) + sentence
        if self._chance(0.04):
            sentence += self._random.choice(("", " ", ",")) + self._draw("aside")
        if self._chance(0.1):
            sentence += self._random.choice("??。!~")
        if self._chance(0.3):
            sentence = sentence.replace(" ", self._random.choice(("", ",")))
        return sentence

    def _about_another(self, sentence: str) -> str:
        """Whatever people ask with no name, they also ask with one. So a name may stand beside any word."""
        for pronoun, mark in ((self._our_place, PLACE), (_ME, PERSON)):
            if pronoun.search(sentence) and self._chance(0.7):
                return pronoun.sub(mark, sentence, count=1)
        words = rjieba.cut(sentence, False)
        at = 0 if self._chance(0.6) else self._random.randint(0, len(words))
        words.insert(at, self._random.choice((PERSON, PERSON, PLACE)) + "的" * self._chance(0.15))
        return "".join(words)

    def _noisy(self, piece: str) -> str:
        """Ordinary text, now and then with a typo or a word that the pack has never used."""
        if piece and self._chance(0.2):
            return self._mistyped(piece)
        if len(piece) > 1 and self._chance(0.35):
            words = rjieba.cut(piece, False)
            if long := [at for at, word in enumerate(words) if len(word) > 1]:
                words[self._random.choice(long)] = self._draw("word")
            return "".join(words)
        return piece

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability
