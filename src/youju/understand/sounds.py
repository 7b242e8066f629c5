"""How characters sound, as loosely as people confuse them."""

import re
from pathlib import Path

import numpy as np

from youju.understand.cache import Arrays, learnt

_BLURRED = re.compile("(?<=[zcs])h|(?<=n)g$")


class Sounds:
    def __init__(self, cache: Path | None) -> None:
        table = learnt(cache, syllables, None)
        self._syllables = dict(zip(table["characters"].tolist(), table["syllables"].tolist(), strict=True))

    def spell(self, text: str) -> str:
        return text.translate(self._syllables)


def syllables(_: None) -> Arrays:
    from pypinyin import lazy_pinyin

    characters = range(0x4E00, 0xA000)
    spelt = [_BLURRED.sub("", lazy_pinyin(chr(character))[0]) for character in characters]
    return {"characters": np.array(characters), "syllables": np.array(spelt)}
