"""Made-up names, words that could be taken for names, and typos."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, product
from random import Random

import rjieba
import yaml

Lexicon = Mapping[str, Sequence[str]]

NAME_TAGS = ("nr", "nrt", "nrfg", "ns", "nt", "nz")
# The first level of GB 2312: the 3,755 characters in everyday use.
_EVERYDAY = b"".join(bytes([0xB0 + number // 94, 0xA1 + number % 94]) for number in range(3755)).decode("gb2312")
# A word or character that the pack uses this often is its own, and is not drawn for a name.
_OWN_WORD, _OWN_CHARACTER = 3, 10


def read_lexicon(text: str) -> Lexicon:
    def weighted(entry: str) -> list[str]:
        word, _, weight = entry.partition("*")
        return [word] * int(weight or 1)

    return {key: [*chain(*map(weighted, entries.split()))] for key, entries in yaml.safe_load(text).items()}


class Inventor:
    """Draws from the lexicon's lists, and from lists made of the pack's and the dictionary's words."""

    def __init__(
        self, lexicon: Lexicon, suffixes: Sequence[str], sounds: Mapping[str, str], text: str, random: Random
    ) -> None:
        """`text` is the pack's own, and `sounds` gives each character's pinyin."""
        self._random, self._sounds = random, sounds
        characters = Counter(character for character in text if character in sounds)
        self._homophones: defaultdict[str, list[str]] = defaultdict(list)
        for character in [*_EVERYDAY, *list(characters) * 3]:
            self._homophones[sounds[character]].append(character)

        words = Counter(word for word in rjieba.cut(text, False) if len(word) > 1 and word[0] in sounds)
        own = {word: None for word, count in words.items() if count >= _OWN_WORD}
        tags = _dictionary_words([*characters, *lexicon["place_character"], *_EVERYDAY[::8]], random)
        ordinary = [word for word, tag in tags.items() if tag not in NAME_TAGS and rjieba.suggest_freq(word) > 8]
        given = [*lexicon["usual_character"], *lexicon["given_character"]]
        first = dict.fromkeys([*lexicon["common_surname"], *lexicon["rare_surname"], *"小老"])
        self.name_characters = {*first, *given}
        lists = {
            **lexicon,
            # People mostly type the shortest suffix.
            "suffix": [suffix for suffix in suffixes for _ in range(12 if len(suffix) == 1 else 1)] or [""],
            "long_suffix": [suffix for suffix in suffixes if len(suffix) > 1] or [""],
            "head": [f"{suffix}长" for suffix in suffixes if len(suffix) == 1] or lexicon["title"],
            "own_word": list(own),
            "phrase": [word for word in [*words, *[*lexicon["lookalike"]] * 5, *lexicon["time"]] if len(word) > 2],
            "own_character": [each for each, count in characters.items() for _ in range(int(count**0.5))],
            "rare_character": [each for each in _EVERYDAY if characters[each] < _OWN_CHARACTER],
            "dictionary_word": ordinary,
            "common_word": [word for word in ordinary if rjieba.suggest_freq(word) > 200],
            "noun": [word for word in ordinary if tags[word] in ("n", "a") and word not in own],
            "town": [word for word, tag in tags.items() if tag == "ns" and word not in own],
            # 高兴, 江南 and 小米 are words, and names too.
            "pun": [word for word in _words(first, given) if word not in own],
            "given_pun": [word for word in _words(given, given) if word not in own and rjieba.suggest_freq(word) < 100],
        }
        if not suffixes:
            lists["place_in_general"] = lexicon["somewhere"]
        self._lists = lists

    def draw(self, key: str) -> str:
        """An entry of a list, with each `{key}` in it drawn in turn."""
        entry = self._pick(self._lists[key])
        return entry.format_map(self) if "{" in entry else entry

    def __getitem__(self, field: str) -> str:
        key, _, change = field.partition("|")
        text = self.draw(key)
        match change:
            case "twice":
                return text * 2
            case "mistyped":
                return self.mistyped(text)
            case "spelt":
                return "".join(self._sounds.get(character, "") for character in text)
            case _:
                return text

    def mistyped(self, text: str) -> str:
        """The text with one character replaced by another of the same sound."""
        at = self._random.randrange(len(text))
        return text[:at] + self._pick(self._homophones.get(self._sounds.get(text[at], "")) or text[at]) + text[at + 1 :]

    def _pick(self, options: Sequence[str]) -> str:
        return options[int(self._random.random() * len(options))]


def _words(firsts: Iterable[str], seconds: Iterable[str]) -> Iterator[str]:
    return filter(rjieba.has_word, map("".join, product(firsts, seconds)))


def _dictionary_words(characters: Sequence[str], random: Random) -> dict[str, str]:
    """Thousands of words, with their parts of speech. The dictionary cannot be listed, but random text finds them."""
    found = {word for word in rjieba.cut("".join(random.choices(characters, k=600_000)), False) if len(word) > 1}
    return {word: rjieba.tag(word, False)[0][1] for word in sorted(found)}
