"""An inverted index of character bigrams and of Latin and digit words, and BM25 over several such indexes."""

from collections.abc import Mapping, Sequence
from math import log

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
_K1, _B = 1.2, 0.6
_AT_ONCE = 1000
"""Texts that are turned into terms together. More would only take more memory."""
_MIXERS = np.cumprod(np.full(32, 2654435761, np.uint32), dtype=np.uint32)


def terms_of(texts: Sequence[str]) -> list[list[int]]:
    """Those of each normalised text."""
    terms, owners = _occurrences(texts)
    found: list[list[int]] = [[] for _ in texts]
    for term, owner in zip(terms.tolist(), owners.tolist(), strict=True):
        found[owner].append(term)
    return found


def _occurrences(texts: Sequence[str]) -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """Each term as a number, and which text it is in. No loop runs in Python, so other threads go on meanwhile."""
    codes = np.frombuffer(" ".join([*texts, ""]).encode("utf-32-le"), np.uint32)
    owners = np.repeat(np.arange(len(texts), dtype=np.uint32), [len(text) + 1 for text in texts])
    wide = codes >= 0x3040
    pairs = np.flatnonzero(wide[:-1] & wide[1:])
    letters = np.flatnonzero(
        ((codes >= 0x30) & (codes <= 0x39)) | ((codes >= 0x61) & (codes <= 0x7A)) | ((codes >= 0xDF) & (codes < 0x2000))
    )
    opens = np.diff(letters, prepend=-2) > 1
    starts = np.flatnonzero(opens)
    places = np.arange(len(letters)) - starts[np.cumsum(opens) - 1]
    words = np.add.reduceat(codes[letters] * _MIXERS[places % len(_MIXERS)], starts, dtype=np.uint32)
    bigrams = (codes[pairs] << 16) ^ codes[pairs + 1]
    return np.concatenate([bigrams, words], dtype=np.uint32), np.concatenate([owners[pairs], owners[letters[starts]]])


class Postings:
    """For each term, the texts that have it and how often. It holds no weight, so it never has to change."""

    def __init__(self, texts: Sequence[str]) -> None:
        parts, lengths = [np.empty(0, np.uint64)], [np.empty(0, np.intp)]
        for start in range(0, len(texts), _AT_ONCE):
            some = texts[start : start + _AT_ONCE]
            terms, owners = _occurrences(some)
            parts.append(terms.astype(np.uint64) << np.uint64(32) | (owners + np.uint32(start)))
            lengths.append(np.bincount(owners, minlength=len(some)))
        keys = np.concatenate(parts)
        parts.clear()
        keys.sort()
        firsts = _run_starts(keys)
        self.lengths = np.concatenate(lengths).astype(np.float32)
        self._counts = np.minimum(np.diff(firsts), 255).astype(np.uint8)
        keys = keys[firsts[:-1]]
        self._texts = keys.astype(np.uint32)
        terms = (keys >> np.uint64(32)).astype(np.uint32)
        self._starts = _run_starts(terms)
        self._terms = terms[self._starts[:-1]]

    def having(self, term: int, allowed: Mask) -> tuple[NDArray[np.uint32], NDArray[np.uint8]]:
        at = int(self._terms.searchsorted(np.uint32(term)))
        found = at < len(self._terms) and self._terms[at] == term
        span = slice(self._starts[at], self._starts[at + 1]) if found else slice(0)
        kept = allowed[self._texts[span]]
        return self._texts[span][kept], self._counts[span][kept]


def _run_starts(ordered: NDArray[np.uint32] | NDArray[np.uint64]) -> NDArray[np.intp]:
    """Where each run of equal values starts, and last where they all end."""
    edges = np.ones(len(ordered) + 1, np.bool_)
    edges[1:-1] = ordered[1:] != ordered[:-1]
    return np.flatnonzero(edges)


class Scores:
    """BM25 of the allowed texts. The rest count for nothing, not even towards how rare a term is."""

    def __init__(self, terms: Mapping[int, float], among: Sequence[tuple[Postings, Mask]]) -> None:
        self.total = sum(int(np.count_nonzero(allowed)) for _, allowed in among)
        self.holders: dict[int, int] = {}
        """How many texts have each term."""
        self._scores = [np.zeros(len(allowed), np.float32) for _, allowed in among]
        self.length = sum(float(index.lengths[allowed].sum()) for index, allowed in among)
        usual = self.length / (self.total or 1) or 1
        for term, weight in terms.items():
            found = [index.having(term, allowed) for index, allowed in among]
            self.holders[term] = holders = sum(len(texts) for texts, _ in found)
            weight *= self.rarity(holders)
            for (index, _), scores, (texts, counts) in zip(among, self._scores, found, strict=True):
                if len(texts):
                    scores[texts] += weight * counts / (counts + _K1 * (1 - _B + _B * index.lengths[texts] / usual))

    def rarity(self, holders: int) -> float:
        return log(1 + (self.total - holders + 0.5) / (holders + 0.5))

    def best(self, most: int) -> list[tuple[float, int, int]]:
        """Each with its score, which index it is in, and its place there."""
        found: list[tuple[float, int, int]] = []
        for index, scores in enumerate(self._scores):
            places = np.flatnonzero(scores > 0)
            if len(places) > most:
                places = places[np.argpartition(-scores[places], most)[:most]]
            found += [(float(scores[place]), index, place) for place in places.tolist()]
        return sorted(found, key=lambda one: (-one[0], *one[1:]))[:most]
