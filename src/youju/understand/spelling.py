"""A pack's longer words, mended where a keyboard has given one character for another of its sound: 复够率."""

import re
from collections.abc import Iterable

from youju.understand.sounds import Sounds
from youju.understand.text import normalize

_SHORTEST = 3  # among shorter words, the other spelling is often a word too
_COUNTS = re.compile("[0-9a-z一二两三四五六七八九十]")  # 上个月 is no slip for 三个月
_MEANT = "那个"  # 那个 is no slip for 哪个, nor 第二个 for 第二各


class Spelling:
    def __init__(self, words: Iterable[str], sounds: Sounds) -> None:
        self._sounds = sounds
        self._words = {word for word in map(normalize, words) if len(word) >= _SHORTEST and not _COUNTS.search(word)}
        self._by_sound = {self._heard(word): word for word in sorted(self._words)}
        self._openings = {heard[:_SHORTEST] for heard in self._by_sound}
        self._lengths = sorted({*map(len, self._words)}, reverse=True)

    def mended(self, text: str) -> str:
        heard = self._heard(text)
        for start in (start for start in range(len(text)) if heard[start : start + _SHORTEST] in self._openings):
            for end in (start + length for length in self._lengths):
                typed, word = text[start:end], self._by_sound.get(heard[start:end])
                slips = [a for a, b in zip(typed, word, strict=True) if a != b] if word else []
                if word and typed not in self._words and len(slips) == 1 and slips[0] not in _MEANT:
                    text = text[:start] + word + text[end:]
        return text

    def _heard(self, text: str) -> tuple[str, ...]:
        return tuple(map(self._sounds.spell, text))
