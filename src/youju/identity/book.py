"""One tenant's log and proposals for one object, as one piece of work has left them so far."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Table, bindparam, select

from youju.actions.work import Office, Work
from youju.identity.groups import Link, Pair
from youju.identity.log import Entry, Event, entry_of
from youju.store.store import new_id
from youju.store.tables.identity import identity_heads, identity_log, identity_proposals

_NEXT_IN_LINE = 1000


def book_of(work: Work, name: str, tenant: str) -> "Book":
    """With only the proposals that are next in line. Several decisions in one turn must each see the one before."""
    key = "identity", name, tenant
    if key not in work.ledger.drafts:
        work.ledger.drafts[key] = Book(work, name, tenant, _NEXT_IN_LINE)
    return work.ledger.drafts[key]


def rows_of(table: Table, office: Office, name: str, tenant: str | None) -> list[ColumnElement[bool]]:
    """With no tenant, those of all."""
    own = [table.c.app == office.name, table.c.object == name]
    return own if tenant is None else [*own, table.c.tenant == tenant]


def tenants_in(office: Office, name: str, tenant: str | None) -> list[str]:
    """Those that have anything stored."""
    heads = select(identity_heads.c.tenant).where(*rows_of(identity_heads, office, name, tenant))
    return [one for (one,) in office.store.select(heads)]


def read_log(office: Office, name: str, tenant: str | None) -> list[Entry]:
    rows = select(identity_log).where(*rows_of(identity_log, office, name, tenant)).order_by(identity_log.c.id)
    zone = office.bundle.manifest.timezone
    return [entry_of(row, zone) for row in office.store.select(rows)]


class Book:
    """Its changes are made with the ledger's, and only if nobody else has changed it since it was read."""

    def __init__(self, work: Work, name: str, tenant: str, most_proposals: int | None = None) -> None:
        self.work, self.name, self.tenant = work, name, tenant
        self.bundle = work.office.bundle_of(tenant)
        self.rules = self.bundle.content.identity.get(name)
        self._key = {"app": work.office.name, "object": name, "tenant": tenant}
        # The revision is read first, so it is never newer than the rest.
        self._revision = work.ledger.select(select(identity_heads.c.revision).where(*self._own(identity_heads)))
        self._claimed = False
        self.entries = read_log(work.office, name, tenant)
        one = identity_proposals.c
        queue = select(one.first, one.second, one.reason, one.score, one.task).where(*self._own(identity_proposals))
        rows = work.ledger.select(queue.order_by(one.task.is_(None), one.score.desc()).limit(most_proposals))
        self.proposals = {(first, second): Link(first, second, *rest) for first, second, *rest, _ in rows}
        self.tasks: dict[Pair, str] = {(first, second): task for first, second, _, _, task in rows if task}
        """The review of each proposal that has one."""

    def write(self, event: Event, links: Iterable[Link], by: str) -> None:
        self._append(event, [(link, None) for link in links], by)

    def undo(self, event: Event, entries: Iterable[Entry], reason: str, by: str) -> None:
        self._append(event, [(Link(*entry.pair, reason), entry.id) for entry in entries], by)

    def propose(self, links: Sequence[Link]) -> None:
        self.proposals |= {link.pair: link for link in links}
        self._change(identity_proposals.insert(), [self._row(link) for link in links])

    def withdraw(self, pairs: Sequence[Pair]) -> None:
        """The caller closes their reviews."""
        for pair in pairs:
            del self.proposals[pair]
            self.tasks.pop(pair, None)
        self._change(identity_proposals.delete().where(*self._one()), [{"one": a, "other": b} for a, b in pairs])

    def set_task(self, pair: Pair, task: str | None) -> None:
        self.tasks.pop(pair, None)
        self.tasks |= {pair: task} if task else {}
        update = identity_proposals.update().where(*self._one()).values(task=task)
        self._change(update, [{"one": pair[0], "other": pair[1]}])

    def _append(self, event: Event, links: list[tuple[Link, int | None]], by: str) -> None:
        """The store numbers entries, so until the changes are made a new one has the id 0."""
        version, now = self.rules.version if self.rules else 0, self.work.now
        self.entries += [Entry(0, event, *one.pair, one.reason, one.score, version, by, now, id) for one, id in links]
        stamp = {"event": event, "rules": version, "subject": by, "at": now.timestamp()}
        self._change(identity_log.insert(), [self._row(link) | stamp | {"undoes": id} for link, id in links])

    def _change(self, statement: Any, rows: list[dict[str, Any]]) -> None:
        if not rows:
            return
        ledger, heads = self.work.ledger, identity_heads
        if not self._claimed and self._revision:
            unchanged = heads.update().where(*self._own(heads), heads.c.revision == self._revision[0][0])
            ledger.add(unchanged.values(revision=new_id()), compares=True)
        elif not self._claimed:
            ledger.add(heads.insert().values(**self._key, revision=new_id()))
        self._claimed = True
        ledger.add(statement, rows=rows)

    def _row(self, link: Link) -> dict[str, Any]:
        return self._key | {"first": link.first, "second": link.second, "reason": link.reason, "score": link.score}

    def _own(self, table: Table) -> list[ColumnElement[bool]]:
        return rows_of(table, self.work.office, self.name, self.tenant)

    def _one(self) -> list[ColumnElement[bool]]:
        first, second = identity_proposals.c.first, identity_proposals.c.second
        return [*self._own(identity_proposals), first == bindparam("one"), second == bindparam("other")]
