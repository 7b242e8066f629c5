"""What an asker thought of an answer."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Executable, text

from youju.store.store import storable_text

LONGEST_NOTE = 1000
SCORES, _LEAST_HELPFUL = range(1, 6), 4
# The same on SQLite and on PostgreSQL.
_KEEP = text(
    "INSERT INTO feedback (turn, helpful, note, score) VALUES (:turn, :helpful, :note, :score)"
    " ON CONFLICT (turn) DO UPDATE SET helpful = :helpful, note = :note, score = :score"
)


@dataclass(frozen=True, slots=True)
class Feedback:
    helpful: bool
    note: str = ""
    score: int | None = None
    """From 1 to 5, where the asker gave one."""

    @classmethod
    def of(cls, verdict: bool | int, note: str = "") -> "Feedback":
        """From whether it helped, or from a score, of which 4 and 5 count as helpful."""
        note = storable_text(note).strip()
        return cls(verdict, note) if isinstance(verdict, bool) else cls(verdict >= _LEAST_HELPFUL, note, verdict)

    @classmethod
    def in_row(cls, row: Any) -> "Feedback | None":
        return None if row.helpful is None else cls(row.helpful, row.note, row.score)

    @property
    def audited(self) -> dict[str, Any]:
        """The audit keeps no note."""
        return {"helpful": self.helpful} | ({"score": self.score} if self.score else {})

    def kept_for(self, turn: str) -> Executable:
        return _KEEP.bindparams(turn=turn, helpful=self.helpful, note=self.note, score=self.score)
