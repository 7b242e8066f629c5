"""One run: read the records, match them, and store all that follows in one transaction."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from youju.actions.ledger import SYSTEM
from youju.actions.work import Office, Work
from youju.business.records import all_records
from youju.errors import SetupError
from youju.identity.book import Book, tenants_in
from youju.identity.log import Outcome, groups_of, standing
from youju.identity.matching import Matches
from youju.identity.records import Records
from youju.identity.reviews import drop, refill
from youju.pack.sql.dialects import LONGEST_ID

MOST_RECORDS = 1_000_000
_SECONDS_TO_READ = 300
Rows = dict[str, Sequence[object]]


def resolve(office: Office, names: Sequence[str], tenant: str | None, by: str) -> list[Outcome]:
    """Matching depends on the records alone, so a run that another overtakes only does its last step again."""
    found = {name: match(office, name, tenant) for name in names}

    def store(work: Work) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for name, tenants in found.items():
            homes = {id: one for one, matches in tenants.items() for id in matches.records.ids}
            outcomes += [_store(Book(work, name, one), matches, homes) for one, matches in tenants.items()]
        return outcomes

    return office.transact(store, by)


def match(office: Office, name: str, tenant: str | None, least: float = 1) -> dict[str, Matches]:
    """For each tenant, or the one given. Scores are kept down to the lower of the rules' threshold and `least`."""
    found: dict[str, Matches] = {}
    for one, rows in sorted(_read(office, name, tenant).items()):
        if rules := office.bundle_of(one).content.identity.get(name):
            found[one] = Matches(Records(rules, rows), min(least, rules.propose))
    return found


def _read(office: Office, name: str, tenant: str | None) -> dict[str, Rows]:
    """A tenant with an overlay is read through its own mapping. One whose records have all gone has none."""
    tenants = defaultdict[str, Rows](dict, {one: {} for one in tenants_in(office, name, tenant)})
    with office.database.patient_session(_SECONDS_TO_READ) as session:
        for reading in [None, *office.tenants] if tenant is None else [tenant]:
            bundle = office.bundle_of(reading)
            if not (rules := bundle.content.identity.get(name)) or bundle.catalog.objects[name].absent:
                continue
            records = all_records(bundle.catalog, name, rules.fields, reading, MOST_RECORDS + 1, session)
            if len(records) > MOST_RECORDS:
                raise SetupError(f"`{name}` has more than {MOST_RECORDS:,} records; resolve one tenant at a time")
            seen: set[str] = set()
            for record in (one for one in records if reading is not None or one.tenant not in office.tenants):
                if record.id in seen:
                    raise SetupError(f"two records of `{name}` have the key `{record.id}`; give each system's a prefix")
                if len(record.id.encode()) > LONGEST_ID:
                    raise SetupError(f"`{name}` has a key of more than {LONGEST_ID} bytes: `{record.id[:LONGEST_ID]}…`")
                seen.add(record.id)
                tenants[record.tenant][record.id] = record.values
    return tenants


def _store(book: Book, matches: Matches, homes: Mapping[str, str]) -> Outcome:
    """`homes` gives each record's tenant."""
    records, live = matches.records, standing(book.entries, "merged")
    moved = {one for one in live if any(id not in records.places and id in homes for id in one.pair)}
    disproved = [one for one in live if one.score is None and matches.disproved(one.pair)]
    book.undo("lapsed", sorted(moved, key=lambda one: one.id), "a record has gone to another tenant", SYSTEM)
    book.undo("lapsed", disproved, "the keys now differ", SYSTEM)

    groups = groups_of(book.entries)
    book.write("merged", merges := matches.merge(groups), SYSTEM)
    wanted = {link.pair: link for link in matches.proposals(groups, records.rules.propose, book.tasks)}
    new = len(wanted.keys() - book.proposals.keys())
    # An open review stays as its reviewer has read it, unless the records now compare otherwise.
    stale = [
        pair
        for pair, link in book.proposals.items()
        if pair not in wanted or (wanted[pair].reason != link.reason if pair in book.tasks else wanted[pair] != link)
    ]
    drop(book, stale)
    book.propose([link for pair, link in wanted.items() if pair not in book.proposals])
    refill(book)

    counts = {"merged": len(merges), "lapsed": len(moved) + len(disproved), "proposed": new}
    if any(counts.values()):
        book.work.ledger.record("identity_resolved", book.tenant or None, object=book.name, **counts)
    people, reviews = len({*map(groups.of, records.ids)}), len(book.tasks)
    return Outcome(
        book.name,
        book.tenant or None,
        len(records),
        people,
        **counts,
        open_reviews=reviews,
        waiting=len(book.proposals) - reviews,
    )
