"""Made-up names, words that could be taken for names, and typos."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from random import Random
from typing import TypeVar

import rjieba

T = TypeVar("T")
Lexicon = Mapping[str, Sequence[str]]

# The first level of GB 2312: the 3,755 characters in everyday use.
EVERYDAY = b"".join(bytes([0xB0 + number // 94, 0xA1 + number % 94]) for number in range(3755)).decode("gb2312")
NAME_TAGS = ("nr", "nrt", "nrfg", "ns", "nt", "nz")


class Inventor:
    def __init__(
        self, lexicon: Lexicon, suffixes: Sequence[str], sounds: Mapping[str, str], text: str, random: Random
    ) -> None:
        """`text` is the pack's own, and `sounds` gives each character's pinyin."""
        self._lexicon, self._sounds, self._random = lexicon, sounds, random
        # People mostly type the shortest suffix.
        self._suffixes = [suffix for suffix in suffixes for _ in range(12 if len(suffix) == 1 else 1)] or [""]
        self._heads = [f"{suffix}长" for suffix in suffixes if len(suffix) == 1]
        self._titles = [*lexicon["titles"], *self._heads * 3]
        self._homophones: dict[str, list[str]] = defaultdict(list)
        common = {character for character in text if character in sounds}
        for character in [*EVERYDAY, *sorted(common) * 3]:
            self._homophones[sounds[character]].append(character)

        self._pack_words = sorted({word for word in rjieba.cut(text, False) if len(word) == 2 and word[0] in sounds})
        # The dictionary cannot be listed, but random text turns its words up.
        letters = sorted(common.union(lexicon["place_characters"], lexicon["common_surnames"], EVERYDAY[::8]))
        found = {word for word in rjieba.cut("".join(random.choices(letters, k=500_000)), False) if len(word) > 1}
        tags = {word: rjieba.tag(word, False)[0][1] for word in sorted(found)}
        self._towns = [word for word, tag in tags.items() if tag == "ns"]
        self._words = [word for word, tag in tags.items() if tag not in NAME_TAGS and rjieba.suggest_freq(word) > 20]
        self._nouns = [word for word in self._words if tags[word] in ("n", "a")]
        # 高兴, 江南 and 小米 are words and names too. Those that the pack itself keeps using are best left as words.
        pairs = product([*lexicon["common_surnames"], *lexicon["rare_surnames"], *"小老"], lexicon["given_characters"])
        self._puns = [word for word in map("".join, pairs) if rjieba.has_word(word) and text.count(word) < 3]

    def person(self) -> str:
        return self._either(
            (50, self.full_name),
            (4, lambda: self.mistyped(self.full_name())),
            (8, lambda: self._given(2)),
            (7, lambda: self._pick(self._puns)),
            (30, self._nickname),
            (4, lambda: self._any("nicknames")),
            (4, lambda: self._any("latin_names")),
            (0.5, lambda: f"{self._any('latin_names')}{self._either((1, self._surname), (1, self._title))}"),
            (0.7, lambda: "".join(self._sounds[character] for character in self.full_name())),
            (2, lambda: f"{self._any('transcribed_names')}{self._pick('····.•')}{self._any('transcribed_names')}"),
            (2, lambda: self._any("transcribed_names")),
            (0.5, lambda: self._any("transcribed_names") + self._any("transcribed_names")),
        )

    def full_name(self) -> str:
        return self._surname() + self._either(
            (32, lambda: self._given(1)),
            (55, lambda: self._given(2)),
            (5, lambda: self._given(1) * 2),
            (7, lambda: self._any("familiar_given_names")),
            (1, lambda: self._surname() + self._given(2)),
        )

    def place(self) -> str:
        """A place's name with its suffix, where the pack has any."""
        suffix = self._pick(self._suffixes)
        if len(suffix) > 1 and self._random.random() < 0.5:
            town = self._any("districts") if self._random.random() < 0.25 else ""
            return town + self._firm() + suffix
        return (
            self._either((12, self.bare_place), (1.5, self._numbered), (1.5, self.odd), (1, self._whimsical)) + suffix
        )

    def bare_place(self) -> str:
        return self._either(
            (30, lambda: self._any("districts")),
            (8, lambda: self._any("landmarks")),
            (8, lambda: self._pick(self._towns)),
            (10, self._coined),
            (2, lambda: self.mistyped(self._any("districts"))),
            (10, self._firm),
            (8, lambda: self._coined() + self._any("landmark_endings")),
            (8, lambda: self._any("districts") + self._any("landmark_endings")),
            (5, lambda: self._any("landmarks") + self._any("landmark_endings")),
            (6, lambda: self._any("districts") + self._any("landmarks")),
            (3, lambda: self._any("districts") + self._any("districts")),
            (2, lambda: self._any("districts") + self._coined() + self._any("landmark_endings")),
        )

    def odd(self) -> str:
        """An ordinary word, as some names are."""
        return self._pick(self._nouns)

    def odd_person(self) -> str:
        """A name that only a record could reveal."""
        return self._either(
            (4, self.odd),
            (1, lambda: self._pick(self._pack_words)),
            (2, lambda: self._surname() + self.odd()),
            (2, lambda: self._any("times")[:2] + self._given(1)),
            (1, lambda: self._any("lookalikes")[:2]),
            (1, lambda: "".join(self._random.choices(EVERYDAY, k=self._pick([2, 3, 4])))),
        )

    def not_person(self) -> str:
        return self._either(
            (12, lambda: self._any("not_people")),
            (1, lambda: self._pick(self._heads or self._titles)),
            (3, lambda: self._any("times")),
            (2, lambda: self._any("lookalikes")),
            (1, str),
        )

    def not_place(self) -> str:
        suffix = self._pick(self._suffixes)
        return self._either(
            (10 * bool(suffix), lambda: self._any("not_place_shapes").replace("某", suffix)),
            (2 * bool(suffix), lambda: self._any("kinds_of_place") + suffix),
            (3, lambda: self._any("not_places")),
            (2, lambda: self._any("times")),
            (1, str),
        )

    def word(self) -> str:
        """Any word that is no name."""
        return self._either(
            (6, lambda: self._pick(self._words)), (2, lambda: self._any("lookalikes")), (1, lambda: self._any("times"))
        )

    def aside(self) -> str:
        return self._any("asides")

    def pointer(self) -> str:
        """What follows a place's bare name to point at it, as in 滨江那家店."""
        return self._pick(["那家", "那个", "这家", "那边的", "的"]) + self._pick(self._suffixes)

    def mistyped(self, text: str) -> str:
        """The text with one character replaced by another of the same sound."""
        at = self._random.randrange(len(text))
        return text[:at] + self._pick(self._homophones.get(self._sounds.get(text[at], "")) or text[at]) + text[at + 1 :]

    def _surname(self) -> str:
        return self._either(
            (25, lambda: self._pick(self._lexicon["common_surnames"][:10])),
            (47, lambda: self._any("common_surnames")),
            (24, lambda: self._any("rare_surnames")),
            (4, lambda: self._any("compound_surnames")),
        )

    def _given(self, length: int) -> str:
        usual = self._lexicon["given_characters"]
        return "".join(self._pick(self._pick([usual[:150]] * 5 + [usual] * 10 + [EVERYDAY])) for _ in range(length))

    def _title(self) -> str:
        return self._pick(self._titles)

    def _nickname(self) -> str:
        parts = {"某": self._surname, "名": lambda: self._given(1), "叠": lambda: self._given(1) * 2, "称": self._title}
        return "".join(parts[each]() if each in parts else each for each in self._any("nickname_shapes"))

    def _coined(self) -> str:
        return self._any("place_characters") + self._either(
            (4, lambda: self._any("place_characters")), (1, lambda: self._given(1))
        )

    def _firm(self) -> str:
        brand = self._either((4, self._coined), (1, lambda: self._given(2)), (1, self.odd))
        return brand + self._any("trades")

    def _whimsical(self) -> str:
        return self._either(
            (1, lambda: "".join(self._random.choices(EVERYDAY, k=self._pick([2, 2, 3])))),
            (1, lambda: self._coined() + self._any("place_characters")),
            (2, lambda: self._either((2, self.odd), (1, self._number)) + self._any("landmark_endings")),
        )

    def _number(self) -> str:
        digit = self._pick("一二三四五六七八九")
        return self._pick([digit, digit, f"十{digit}", f"{digit}一", str(self._random.randint(1, 30))])

    def _numbered(self) -> str:
        number = self._number()
        return self._pick([f"{number}号", f"{number}号", f"第{number}", self._any("districts") + number])

    def _any(self, key: str) -> str:
        return self._pick(self._lexicon[key])

    def _pick(self, options: Sequence[T]) -> T:
        return options[int(self._random.random() * len(options))]

    def _either(self, *options: tuple[float, Callable[[], str]]) -> str:
        weights, makers = zip(*options, strict=True)
        return self._random.choices(makers, weights)[0]()
