"""How close passages are to a question in meaning. Each passage's vector is computed once, and kept in the store."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import select

from youju.knowledge.revision import Entry
from youju.models.encoder import Encoder
from youju.store.store import Change, Overtaken, Store
from youju.store.tables.knowledge import vectors

_AT_ONCE = 100


class Meanings:
    def __init__(self, encoder: Encoder, store: Store) -> None:
        self._encoder, self._store = encoder, store

    def closeness(self, question: str, entries: Sequence[Entry]) -> list[float]:
        return (self._vectors(entries) @ self._encoder.encode([question])[0]).tolist()

    def prepare(self, entries: Sequence[Entry]) -> None:
        for start in range(0, len(entries), _AT_ONCE):
            self._vectors(entries[start : start + _AT_ONCE])

    def _vectors(self, entries: Sequence[Entry]) -> NDArray[np.float32]:
        texts = [" ".join([*one.passage.headings[-1:], *one.questions[:1], one.passage.text]) for one in entries]
        keys = [hashlib.sha256(f"{self._encoder.fingerprint}{text}".encode()).hexdigest()[:32] for text in texts]
        kept: dict[str, bytes] = dict(self._store.select(select(vectors).where(vectors.c.key.in_(keys))))
        if missing := {key: text for key, text in zip(keys, texts, strict=True) if key not in kept}:
            encoded = self._encoder.encode(list(missing.values())).astype("<f2")
            kept |= {key: vector.tobytes() for key, vector in zip(missing, encoded, strict=True)}
            with suppress(Overtaken):  # by someone who has just kept the same
                self._store.commit([Change(vectors.insert().values([(key, kept[key]) for key in missing]))])
        return np.array([np.frombuffer(kept[key], "<f2") for key in keys], np.float32)
