"""One spelling for what people type in many ways."""

import re
import unicodedata
from functools import lru_cache

from opencc import OpenCC

_SIMPLIFIED = OpenCC("t2s")
_PUNCTUATION = re.compile(r"[^\w\ue000-\uf8ff]+")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\u200b-\u200f\u2060\ufeff\ud800-\udfff]")


@lru_cache(maxsize=1024)
def normalize(text: str) -> str:
    """Half-width, lower-case, simplified characters and single spaces. Every reader takes this form."""
    plain = " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).lower().split())
    return plain if plain.isascii() else _SIMPLIFIED.convert(plain)


def bare(text: str) -> str:
    """Without spaces and punctuation, but with the marks that stand for names."""
    return _PUNCTUATION.sub("", text)
