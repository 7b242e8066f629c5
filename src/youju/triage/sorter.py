"""What the command line, the HTTP API and an embedding program call."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from youju.actions.views import view_for
from youju.actions.wording import ActionView
from youju.actions.work import Office, Work
from youju.business.accounts import Asker
from youju.business.guard import plain_text
from youju.errors import SetupError, TurnError
from youju.models.encoder import Encoder
from youju.pack.bundle import Bundle
from youju.store.store import storable_text
from youju.triage import reviews
from youju.triage.arrivals import MOST_RECORDS, Arrival, from_file, from_json, headings_of
from youju.triage.batches import Line, Progress, lines_of, progress_of, receive
from youju.triage.clerk import Clerk
from youju.triage.dry_run import Report, dry_run
from youju.triage.orders import may_dispatch
from youju.triage.outcomes import follow
from youju.triage.records import (
    Record,
    Tenant,
    labels_of,
    numbered,
    queries_of,
    reader_within,
    tenant_of,
    tenant_of_record,
)
from youju.triage.school import School
from youju.triage.status import Status, status_of
from youju.triage.views import RecordView, views_of


class Sorter:
    """Every method looks the subject up anew, blocks, may be called from any thread, and raises TurnError."""

    def __init__(self, office: Office, encoder: Callable[[], Encoder | None], cache: Path, background: bool) -> None:
        self.office, self.school = office, School(office, encoder, cache, background)
        self.clerk = Clerk(office, self.school, background)
        office.reviewers["triage"] = reviews.take_decision
        office.followers.append(partial(follow, self.clerk.rouse))

    def admit(self, subject: str) -> tuple[Asker, Bundle]:
        """Records are handed in by those who may dispatch them."""
        return self.office.serve(subject, _admitted)

    def hand_in(self, subject: str, records: Sequence[object]) -> str:
        """Gives the batch's id, once every record is stored. Each is a mapping, with its number as `id`."""
        if not 0 < len(records) <= MOST_RECORDS:
            raise TurnError("request_invalid", f"A batch has from 1 to {MOST_RECORDS:,} records.")
        batch = self.receive(subject, from_json(records, self.admit(subject)[1]))
        self.clerk.rouse()
        return batch

    def hand_in_file(self, subject: str, name: str, content: bytes) -> str:
        """As `hand_in`, for an upload."""
        suffix = "".join(filter(str.isalnum, PurePath(name).suffix))[:8]
        with TemporaryDirectory() as folder:
            (path := Path(folder, f"upload.{suffix}")).write_bytes(content)
            batch = self.receive(subject, self.read(subject, path, name))
        self.clerk.rouse()
        return batch

    def read(self, subject: str, path: Path, name: str | None = None) -> list[Arrival]:
        """An error calls the file by `name`."""
        bundle = self.admit(subject)[1]
        number = queries_of(bundle).rules.number
        try:
            return from_file(path, bundle, {number: headings_of(bundle)[number]})
        except SetupError as error:
            raise TurnError("request_invalid", str(error).replace(str(path), name or str(path))) from None

    def receive(self, subject: str, arrivals: Sequence[Arrival]) -> str:
        """As `hand_in`, but nothing is worked on until the clerk next looks."""
        return self.office.serve(subject, lambda work, asker: receive(work, _admitted(work, asker)[0], arrivals))

    def progress(self, subject: str, batch: str) -> Progress:
        return self.office.serve(subject, lambda work, asker: progress_of(work, batch, lines_of(work, asker, batch)))

    def results(self, subject: str, batch: str, offset: int = 0, limit: int = MOST_RECORDS) -> list[RecordView]:
        """In the order in which they were handed in."""

        def listed(work: Work, asker: Asker) -> list[RecordView]:
            return views_of(work, asker, lines_of(work, asker, batch)[offset : offset + limit])

        return self.office.serve(subject, listed)

    def record(self, subject: str, number: str) -> RecordView:
        def shown(work: Work, asker: Asker) -> RecordView:
            tenant, record = _find(work, _admitted(work, asker)[0], number)
            return views_of(work, asker, [Line("", record.number, tenant)])[0]

        return self.office.serve(subject, shown)

    def send_back(self, subject: str, number: str, label: str | None = None, note: str = "") -> ActionView:
        """`label` is the right one's name or value. Without it, a reviewer chooses."""

        def send_back(work: Work, asker: Asker) -> ActionView:
            tenant, record = _find(work, asker, number)
            reader = reader_within(work, asker, tenant)
            right = label and reviews.label_named(storable_text(label), labels_of(reader))
            if label and not right:
                raise reviews.no_such_label(reader.bundle, labels_of(reader))
            words = plain_text(storable_text(note))
            return view_for(work, asker, reviews.send_back(work, asker, tenant, record, right or None, words))

        return self.office.serve(subject, send_back)

    def learn(self, subject: str) -> tuple[int, float | None]:
        """Learns the subject's tenant's history now. Gives how many records that had, and the threshold."""
        asker, bundle = self._over_tenant(subject)
        model = self.school.learn(tenant_of(asker, bundle))
        return model.size, model.threshold(queries_of(bundle).rules.tiers)

    def status(self, subject: str) -> Status:
        asker, bundle = self._over_tenant(subject)
        with self.office.explaining(subject):
            model = self.school.model(tenant_of(asker, bundle))
        return self.office.serve(subject, lambda work, asker: status_of(work, asker, model))

    def dry_run(self, subject: str, *, share: float = 0.2, file: Path | None = None) -> Report:
        """Also raises SetupError, since it is for whoever has the configuration."""
        asker, _ = self._over_tenant(subject)
        with self.office.database.session() as session:
            return dry_run(Work(self.office, session, subject), asker, self.school.encoder(), share, file)

    def _over_tenant(self, subject: str) -> tuple[Asker, Bundle]:
        asker, bundle = self.admit(subject)
        if not is_over_tenant(asker, bundle):
            raise TurnError("action_not_allowed", "This needs an account whose scope is one whole tenant.")
        return asker, bundle


def is_over_tenant(asker: Asker, bundle: Bundle) -> bool:
    return list(asker.scope) == list(filter(None, [bundle.manifest.tenant]))


def _admitted(work: Work, asker: Asker) -> tuple[Asker, Bundle]:
    bundle = work.office.bundle_of(asker.tenant)
    if not (may_dispatch(asker, bundle) and all(asker.scope.values())):
        raise TurnError("action_not_allowed", bundle.say("triage_not_allowed"))
    return asker, bundle


def _find(work: Work, asker: Asker, number: str) -> tuple[Tenant, Record]:
    bundle, number = work.office.bundle_of(asker.tenant), storable_text(number)
    found = numbered(work.reader(asker, bundle), [number]).get(number, [])
    if len(found) != 1:
        raise TurnError("triage_not_found", bundle.say("triage_twins" if found else "triage_not_found"))
    return tenant_of_record(work, bundle, found[0]), found[0]
