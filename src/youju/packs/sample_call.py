"""What a function in a pack's demo/backend.py is given. It bears its tool's name and takes one `SampleCall`."""

import json
import sqlite3
from dataclasses import dataclass
from datetime import datetime
from typing import Any


class Refusal(Exception):
    """The backend says no, for good. Whatever the function had changed is rolled back."""


@dataclass
class SampleCall:
    database: sqlite3.Connection
    tenant: Any
    actor: str
    inputs: dict[str, Any]
    now: datetime
    kept: Any = None
    """Set it to JSON that the undoing of this call will need."""

    def rows(self, sql: str, **values: object) -> list[sqlite3.Row]:
        """The statement may take `:tenant`, `:actor`, `:now`, `:today` and any input, which is NULL if not sent."""
        standing = {"tenant": self.tenant, "actor": self.actor, "now": str(self.now), "today": str(self.now.date())}
        return self.database.execute(sql, _OrNull(self.inputs | standing | values)).fetchall()

    def row(self, sql: str, otherwise: str, **values: object) -> sqlite3.Row:
        """Refuses with `otherwise` if there is none."""
        if not (rows := self.rows(sql, **values)):
            raise Refusal(otherwise)
        return rows[0]

    def take_back(self, tool: str) -> Any:
        """What the last call of `tool` with these same inputs kept. It can be taken back once."""
        earlier = self.row(
            "SELECT key, kept FROM backend_calls WHERE tool = :tool AND tenant IS :tenant AND inputs = :same"
            " AND NOT undone ORDER BY rowid DESC",
            "没有可以撤销的记录",
            tool=tool,
            same=json.dumps(self.inputs, sort_keys=True, ensure_ascii=False),
        )
        self.rows("UPDATE backend_calls SET undone = 1 WHERE key = :key", key=earlier["key"])
        return json.loads(earlier["kept"])


class _OrNull(dict[str, Any]):
    def __missing__(self, name: str) -> None:
        return None
