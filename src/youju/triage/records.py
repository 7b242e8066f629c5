"""Records and labels, as one reader sees them."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.business.organisation import owners_of
from youju.business.reader import Reader, Result
from youju.pack.bundle import Bundle
from youju.pack.facts import Fact
from youju.pack.fetch import Fetch
from youju.pack.format import Triage
from youju.pack.sql.query import Query
from youju.pack.triage import KEY, MOST_AT_ONCE, TriageQueries
from youju.triage.cleaning import cleaned, readable

Tenant = int | str | None
"""Its key, as the database has it."""
Labels = Mapping[str, str]
"""The name of each value."""
_LIKE_A_NUMBER = re.compile("[A-Za-z0-9](?:[A-Za-z0-9_/.-]{0,60}[A-Za-z0-9])?")
_MOST_IN_A_MESSAGE = 20


@dataclass(frozen=True, slots=True)
class Record:
    rules: Triage
    facts: Mapping[str, Fact]

    @property
    def key(self) -> str:
        return self.facts[KEY].value

    @property
    def number(self) -> str:
        return self.facts[self.rules.number].value or ""

    @property
    def label(self) -> str | None:
        return self.facts[self.rules.label].value or None

    @property
    def fields(self) -> dict[str, str]:
        """Those that are not empty."""
        return {name: str(fact) for name, fact in self.facts.items() if fact.value not in (None, "")}

    @property
    def text(self) -> str:
        return text_of(self.fields, self.rules)

    @property
    def as_typed(self) -> str:
        """Its text for a person to read."""
        return readable((self.fields.get(name, "") for name in self.rules.text), self.rules.clean)

    def moment(self, name: str | None) -> datetime | None:
        value = self.facts[name].value if name else None
        return datetime.combine(value, time()) if type(value) is date else value


def text_of(fields: Mapping[str, str], rules: Triage) -> str:
    return cleaned((fields.get(name, "") for name in rules.text), rules.clean)


def queries_of(bundle: Bundle) -> TriageQueries:
    if bundle.triage is None:
        raise bundle.error("no_triage")
    return bundle.triage


def name_of(tenant: Tenant) -> str | None:
    return None if tenant is None else str(tenant)


def tenant_among(owners: Mapping[str, Any], bundle: Bundle) -> Tenant:
    key = owners.get(bundle.manifest.tenant or "")
    return key if isinstance(key, int | None) else str(key)


def tenant_of(asker: Asker, bundle: Bundle) -> Tenant:
    return tenant_among({owner: ids[0] for owner, ids in asker.scope.items() if ids}, bundle)


def tenant_of_record(work: Work, bundle: Bundle, record: Record) -> Tenant:
    return tenant_among(owners_of(bundle.catalog, record.rules.object, record.key, work.session), bundle)


def tenant_reader(work: Work, tenant: Tenant) -> Reader:
    """It sees one tenant with the rights of triage's role. Nothing that it reads is shown to anyone."""
    bundle = work.office.bundle_of(name_of(tenant))
    scope = dict.fromkeys(filter(None, [bundle.manifest.tenant]), (tenant,))
    return work.reader(Asker("", "", queries_of(bundle).rules.role, name_of(tenant), scope, {}), bundle)


def reader_within(work: Work, asker: Asker, tenant: Tenant) -> Reader:
    """The asker's own, and of this tenant alone: numbers and names repeat among tenants."""
    bundle = work.office.bundle_of(name_of(tenant))
    if asker.scope or not bundle.manifest.tenant:
        return work.reader(asker, bundle)
    return _Narrowed(work, asker, tenant_reader(work, tenant))


class _Narrowed(Reader):
    """For someone who is over all tenants. It serves queries whose first column is a key."""

    def __init__(self, work: Work, asker: Asker, tenants: Reader) -> None:
        super().__init__(tenants.bundle, work.session, asker, tenants.now, work.office.servers, work.office.held)
        self._tenants = tenants

    def run(self, query: Query | Fetch, *arguments: Any, **options: Any) -> Result:
        own, theirs = super().run(query, *arguments, **options), self._tenants.run(query, *arguments, **options)
        keys = {row.first for row in theirs.rows}
        rows = [row for row in own.rows if row.first in keys]
        return Result(own.columns, rows, len(rows) + own.cut)


def read(reader: Reader, query: Query, values: Mapping[str, object] = {}) -> list[Record]:
    rules = queries_of(reader.bundle).rules
    return [Record(rules, row.facts) for row in reader.run(query, values).rows] if reader.may_run(query) else []


def numbered(reader: Reader, numbers: Collection[str]) -> dict[str, list[Record]]:
    """Each number that the reader sees has one record, unless the reader is over several tenants."""
    wanted, found = sorted(set(numbers)), dict[str, list[Record]]()
    for start in range(0, len(wanted), step := MOST_AT_ONCE // 10):
        for record in read(reader, queries_of(reader.bundle).records, {"numbers": wanted[start : start + step]}):
            found.setdefault(record.number, []).append(record)
    return found


def mentioned(reader: Reader, text: str) -> list[Record]:
    """Those whose number is in a message."""
    runs = _LIKE_A_NUMBER.findall(unicodedata.normalize("NFKC", text))
    # A shorter one is a place in a list, or a count.
    runs = [run for run in runs if len(run) > 2 and any(map(str.isdigit, run))][:_MOST_IN_A_MESSAGE]
    found = numbered(reader, [form for run in runs for form in (run, run.upper(), run.lower())])
    return [record for records in found.values() for record in records]


def labels_of(reader: Reader) -> Labels:
    """Those that may be chosen now."""
    query = queries_of(reader.bundle).labels
    rows = (
        [[fact.value for fact in row.facts.values()] for row in reader.run(query).rows] if reader.may_run(query) else []
    )
    return {value: " ".join((name or value).split()) for value, name in rows if value}
