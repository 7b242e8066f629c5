"""How an audit row is hashed. Stored chains depend on every line of this, so it never changes.

The account and the personal part of the detail each enter a link as a salted digest. Erasing one keeps the digest and
drops the salt: the link still holds, and the value cannot be guessed from it.
"""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, Literal, Self

from pydantic_core import from_json
from sqlalchemy import Text, cast, type_coerce
from sqlalchemy.types import NullType

from youju.store.tables import audit

Part = Literal["subject", "detail"]
PARTS: tuple[Part, ...] = ("subject", "detail")
IMPERSONAL = frozenset(
    {"role", "skill", "agent", "outcome", "code", "helpful", "score", "column", "passed", "grant", "format"}
    | {"contract", "charter", "state", "step", "kind", "task", "decision", "undo", "reference", "erased", "parts"}
)
"""The keys of a detail that outlast an erasure. They hold names from a pack, ids and states."""

ENTRY = (
    *(audit.c[name] for name in ("id", "app", "tenant", "subject", "event", "turn", "action")),
    type_coerce(audit.c.at, NullType()).label("stored_at"),
    cast(audit.c.detail, Text).label("stored_detail"),
)
"""What `Entry.read` takes. The time and the detail come unread, since a forged row may hold anything."""
_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":"), default=repr).encode


@dataclass(slots=True)
class Entry:
    id: int
    app: str
    tenant: str | None
    subject: str
    event: str
    turn: str | None
    action: str | None
    at: datetime
    detail: dict[str, Any]

    @classmethod
    def read(cls, row: Any) -> Self:
        id, app, tenant, subject, event, turn, action, at, detail = row[: len(ENTRY)]
        return cls(id, app, tenant, subject, event, turn, action, _moment(at), _detail(detail))

    @property
    def impersonal(self) -> dict[str, Any]:
        return {key: value for key, value in self.detail.items() if key in IMPERSONAL}

    @property
    def copied(self) -> tuple[object, ...]:
        """What its seal repeats, in order to be searched."""
        return self.at.timestamp(), self.app, self.tenant, self.subject, self.event, self.turn

    def part(self, part: Part) -> object:
        """Empty once it is erased."""
        if part == "subject":
            return self.subject
        return {key: value for key, value in self.detail.items() if key not in IMPERSONAL}

    def digest(self, part: Part, salt: bytes) -> bytes:
        return sha256(salt + _canonical(self.part(part)).encode()).digest()

    def link(self, previous: bytes, digests: list[bytes]) -> bytes:
        fixed = [self.id, self.at.isoformat(), self.app, self.tenant, self.event, self.turn, self.action]
        content = _canonical([*fixed, self.impersonal, *(one.hex() for one in digests)])
        return sha256(previous + content.encode()).digest()


def _moment(stored: Any) -> datetime:
    try:
        at = stored if isinstance(stored, datetime) else datetime.fromisoformat(str(stored))
    except ValueError:
        return datetime.fromtimestamp(0, UTC)
    return at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)


def _detail(stored: str) -> dict[str, Any]:
    try:
        detail = from_json(stored)
    except ValueError:
        detail = None
    return detail if isinstance(detail, dict) else {"unreadable": stored}
