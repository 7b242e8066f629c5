"""Who is asking: looked up on every request, never claimed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from youju.business.database import Database, DatabaseError
from youju.pack.bundle import Bundle
from youju.pack.sql.dialects import render
from youju.pack.sql.parse import parse_reading

MOST_IN_A_SET = 10_000


@dataclass(frozen=True, slots=True)
class Asker:
    subject: str
    name: str
    role: str
    tenant: str | None
    scope: Mapping[str, tuple[Any, ...]]
    """For each owner in the role's scope, the ids that the account holds. Empty for an unrestricted role."""
    identity: Mapping[str, Any]
    """For each entity that is a person, the record that this account is."""

    @property
    def rights(self) -> dict[str, Any]:
        """What is saved with a turn."""
        return {"role": self.role, "scope": {owner: sorted(map(str, ids)) for owner, ids in self.scope.items()}}

    def covers(self, rights: Mapping[str, Any]) -> bool:
        """Whether all that could be seen with those rights can be seen with the present ones."""
        held = self.rights["scope"]
        return rights["role"] == self.role and all(
            owner in rights["scope"] and set(rights["scope"][owner]) <= set(ids) for owner, ids in held.items()
        )


class Accounts:
    def __init__(self, bundle: Bundle, database: Database) -> None:
        self._bundle, self._database = bundle, database
        account = bundle.manifest.account
        lookup = parse_reading(account.sql)
        self._columns = lookup.named_selects
        self._lookup = render(lookup, database.dialect)
        self._sets = {owner: render(parse_reading(text), database.dialect) for owner, text in account.sets.items()}
        self._people = [kind for kind, entity in bundle.catalog.entities.items() if entity.style == "person"]

    def look_up(self, subject: str) -> Asker:
        manifest = self._bundle.manifest
        rows = self._read(None, subject)
        if len(rows) > 1:
            raise DatabaseError("database_mismatch", f"the account lookup gives {len(rows)} rows for `{subject}`")
        account = dict(zip(self._columns, rows[0], strict=True)) if rows else {}
        role = manifest.roles.get(account.get("role", ""))
        if role is None:
            raise self._bundle.error("account_unknown")

        scope: dict[str, tuple[Any, ...]] = {}
        for owner in [] if role.scope == "unrestricted" else role.scope:
            ids = [row[0] for row in self._read(owner, subject)] if owner in self._sets else [account[owner]]
            if len(ids) > MOST_IN_A_SET:
                raise self._bundle.error("scope_too_large", limit=MOST_IN_A_SET)
            scope[owner] = tuple(key for key in ids if key is not None)
        tenant = scope.get(manifest.tenant or "")
        identity = {kind: account[kind] for kind in self._people if account.get(kind) is not None}
        return Asker(
            subject, str(account["name"]), account["role"], str(tenant[0]) if tenant else None, scope, identity
        )

    def probe(self) -> None:
        """Runs every account query, so that a wrong mapping shows at the start."""
        for owner in (None, *self._sets):
            self._read(owner, None)

    def _read(self, owner: str | None, subject: str | None) -> list[tuple[Any, ...]]:
        statement = self._sets[owner] if owner else self._lookup
        return self._database.read(statement.sql, [subject] * len(statement.parameters))
