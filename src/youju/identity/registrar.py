"""What the command line, the HTTP API and an embedding program call."""

from collections.abc import Generator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from sqlalchemy import or_, select

from youju.actions.grants import reach
from youju.actions.work import Office, Work
from youju.business.guard import plain_text
from youju.errors import TurnError
from youju.identity.book import book_of, read_log, rows_of
from youju.identity.log import Entry, Event, Outcome, Person, entry_of, person_of, standing
from youju.identity.report import THRESHOLDS, Report, against_truth, from_reviews
from youju.identity.reviews import refill
from youju.store.store import storable_text
from youju.store.tables.identity import identity_log, identity_proposals
from youju.store.wall import behind

_LARGEST_ID = 2**31 - 1
UNDOABLE: tuple[Event, ...] = ("merged", "rejected", "split")


@dataclass(frozen=True)
class Registrar:
    """For whoever has the configuration, on one tenant or on all. `object` may be left out where there is one."""

    office: Office
    by: str
    tenant: str | None = None

    @classmethod
    def for_admin(cls, office: Office, subject: str) -> Self:
        """An admin who belongs to a tenant reaches that tenant, and no other."""
        return office.serve(subject, lambda work, asker: cls(office, asker.subject, reach(work, asker)))

    @contextmanager
    def serving(self) -> Generator[Self]:
        """Inside it the store shows only the tenant's rows, and any failure is a TurnError."""
        with self.office.explaining(self.by), behind(self.office.wall_around(self.tenant, self.by)):
            yield self

    def resolve(self, object: str | None = None) -> list[Outcome]:
        from youju.identity.resolve import resolve  # which loads the matcher

        return resolve(self.office, self._objects(object), self.tenant, self.by)

    def show(self, id: str, object: str | None = None, at: datetime | None = None) -> Person:
        """Whose record it is, or was `at` that time. A record that no entry names is a person by itself."""
        office, name, id, log = self.office, self._object(object), storable_text(id), identity_log.c
        naming = select(log.tenant).where(*rows_of(identity_log, office, name, self.tenant))
        found = office.store.select(
            naming.where(or_(log.first == id, log.second == id)).order_by(log.id.desc()).limit(1)
        )
        entries = read_log(office, name, found[0].tenant) if found else []
        until = at and at.replace(tzinfo=at.tzinfo or office.bundle.manifest.timezone)
        return person_of(id, [entry for entry in entries if until is None or entry.at <= until])

    def latest(self, most: int, object: str | None = None) -> list[Entry]:
        """The newest first."""
        office, name = self.office, self._object(object)
        rows = select(identity_log).where(*rows_of(identity_log, office, name, self.tenant))
        newest = office.store.select(rows.order_by(identity_log.c.id.desc()).limit(most))
        return [entry_of(row, office.bundle.manifest.timezone) for row in newest]

    def undo(self, entry: int, note: str = "") -> list[Person]:
        """Splits a merge for good, or lifts a rejection or a split so that the next run may take the pair up again.

        Gives the people that the two records now are. Undoing an entry again changes nothing.
        """
        log = identity_log.c
        wanted = select(identity_log).where(log.app == self.office.name, log.id == min(max(entry, 0), _LARGEST_ID))
        row = next((row for row in self.office.store.select(wanted) if self.tenant in (None, row.tenant)), None)
        if row is None:
            raise TurnError("entry_not_found", f"The identity log has no entry {entry}.")
        if row.event not in UNDOABLE:
            raise TurnError("request_invalid", f"Entry {entry} is `{row.event}`, which holds nothing to undo.")

        def undo(work: Work) -> None:
            book = book_of(work, row.object, row.tenant)
            if found := [one for one in standing(book.entries, row.event) if one.id == entry]:
                book.undo(
                    "split" if row.event == "merged" else "lifted", found, plain_text(storable_text(note)), self.by
                )
                work.ledger.record("identity_undone", row.tenant or None, object=row.object, entry=entry)
                refill(book)

        self.office.transact(undo, self.by)
        entries = read_log(self.office, row.object, row.tenant)
        return [person_of(id, entries) for id in (row.first, row.second)]

    def report(self, object: str | None = None, truth: Mapping[str, str] | None = None) -> Report:
        """From the reviews so far, or against `truth`, which names the person of each record. It changes nothing."""
        office, name = self.office, self._object(object)
        if truth is not None:
            from youju.identity.resolve import match

            return against_truth(list(match(office, name, self.tenant, THRESHOLDS[0]).values()), truth)
        entries = read_log(office, name, self.tenant)
        split = {entry.undoes for entry in entries if entry.event == "split"}
        automatic = [entry.id for entry in entries if entry.event == "merged" and entry.score is None]
        decided = [
            (entry.score, entry.event == "merged" and entry.id not in split)
            for entry in [*(one for one in entries if one.event == "merged"), *standing(entries, "rejected")]
            if entry.score is not None
        ]
        waiting = select(identity_proposals.c.score).where(*rows_of(identity_proposals, office, name, self.tenant))
        undecided = [score for (score,) in office.store.select(waiting)]
        own = [rules.propose for rules in [office.bundle_of(self.tenant).content.identity.get(name)] if rules]
        return from_reviews(len(automatic), len(split.intersection(automatic)), decided, undecided, own)

    def _objects(self, name: str | None) -> list[str]:
        bundles = self.office.bundles if self.tenant is None else [self.office.bundle_of(self.tenant)]
        known = sorted({one for bundle in bundles for one in bundle.content.identity})
        if not known:
            raise TurnError("request_invalid", "The app's pack has no identity.yaml.")
        if name is not None and name not in known:
            raise TurnError("request_invalid", f"identity.yaml names only {', '.join(known)}.")
        return known if name is None else [name]

    def _object(self, name: str | None) -> str:
        if len(names := self._objects(name)) > 1:
            raise TurnError("request_invalid", f"Say which object is meant: {', '.join(names)}.")
        return names[0]
