"""One app: its pack, and its database."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from youju.actions.lineup import Lineup
from youju.actions.work import Office
from youju.business.database import DatabaseError, Session
from youju.business.mapping import check_mapping
from youju.business.privileges import may_write
from youju.config import AppConfig
from youju.doctor.finding import Finding, Findings
from youju.engines import database_url, shown_address
from youju.errors import SetupError, TurnError
from youju.models.settings import ModelConfig
from youju.offices import connect
from youju.pack.catalog import Catalog
from youju.pack.faults import PackError
from youju.pack.reviews import open_reviews
from youju.pack.sql.dialects import render
from youju.pack.sql.scope import Rows
from youju.releases.recipes import Recipes
from youju.releases.register import Register
from youju.store.store import Store
from youju.written import as_number

_MOST_NAMED, _AMOUNTS_TRIED = 3, 1000


def check_pack(office: Office) -> Findings:
    bundle = office.bundle
    yield Finding("ok", "the pack has no faults")
    if reviews := list(dict.fromkeys(review for one in office.bundles for review in open_reviews(one))):
        locked = bundle.manifest.account.review is not None
        cost = "nobody can sign in" if locked else "what they are about is off"
        what = f"{len(reviews)} `review` line(s) are open, so {cost}; the first is at {reviews[0].place}"
        remedy = f"Settle and delete each. `youju pack check {bundle.folders[-1]}` lists them."
        yield Finding("fault" if locked else "warning", what, remedy)


def take_releases(office: Office, config: AppConfig, store: Store, cache: Path) -> Findings:
    """Gives the office what is live in the store, so that the other checks are of what a server would serve."""
    recipes = Recipes(config, Register(store, office.name).current())
    try:
        live = {tenant: recipe.load(cache) for tenant, recipe in recipes.reached_by(None).items()}
    except SetupError as error:
        remedy = "Mend the files, or `youju releases roll-back`. The other checks are of the files alone."
        yield from (Finding("fault", f"with its releases, {line}", remedy) for line in str(error).splitlines())
        return
    office.switch_to(Lineup(live[None], {tenant: bundle for tenant, bundle in live.items() if tenant is not None}))
    yield Finding("ok", f"the {len(recipes.in_force)} release(s) in force load, and are checked with the pack")


def check_connection(office: Office, config: AppConfig) -> Finding:
    url = database_url(config.database)
    try:
        with office.database.session() as session:
            session.read("SELECT COUNT(*) FROM sqlite_master" if session.dialect == "sqlite" else "SELECT 1")
    except DatabaseError as error:
        return Finding("fault", str(error), f"Start the database, or correct `database` in [apps.{office.name}].")
    return Finding("ok", f"the database answers at {shown_address(url)}")


def check_settings(office: Office, config: AppConfig, models: Sequence[ModelConfig]) -> Findings:
    """Whatever else would stop the server's start. It leaves the office with its servers."""
    try:
        connect(office, config, models, None)
    except (PackError, DatabaseError):
        return  # these have checks of their own
    except SetupError as error:
        yield Finding("fault", str(error), "Correct that in the configuration, or in the server's environment.")


def check_tables(office: Office, config: AppConfig) -> Findings:
    faults: dict[str, None] = {}
    with office.database.session() as session:
        for bundle in office.bundles:
            try:
                check_mapping(bundle, session, acting=bool(config.backend or office.backend))
            except PackError as error:
                faults |= dict.fromkeys(map(str, error.faults))
    remedy = "Use the names that the database has (for a built-in pack, in an overlay), or mark it `absent`."
    yield from (Finding("fault", fault, remedy) for fault in faults)
    if not faults:
        count = sum(not thing.absent for thing in office.bundle.catalog.objects.values())
        yield Finding("ok", f"every table and column of the {count} object(s) in use can be read")


def check_money(office: Office) -> Findings:
    """Money with no `scale` is taken to be in hundredths, and a fraction shows that it is not."""
    with office.database.session() as session:
        doubted = [name for bundle in office.bundles for name in _with_fractions(bundle.catalog, session)]
    for name in dict.fromkeys(doubted):
        what = f"`{name}` is read as hundredths and holds fractions, so its figures may be 100 times too small"
        yield Finding("warning", what, "Give it `scale: 1` if it is in whole units, and otherwise `scale: 100`.")


def _with_fractions(catalog: Catalog, session: Session) -> Iterator[str]:
    for name, thing in catalog.objects.items():
        for key, field in thing.fields.items():
            if field.type == "money" and not (field.scale or field.from_ or field.absent or thing.absent):
                rows = Rows(catalog, name, "t")
                first = render(rows.select(rows.field(key)).limit(_AMOUNTS_TRIED), session.dialect)
                with suppress(DatabaseError):  # the mapping has a check of its own
                    if any(round(float(as_number(str(amount)) or 0), 2) % 1 for (amount,) in session.read(first.sql)):
                        yield f"{name}.{key}"


def check_accounts(office: Office) -> Findings:
    if office.bundle.manifest.account.review:
        return
    with office.database.session() as session:
        try:
            office.accounts.probe(session)
        except DatabaseError as error:
            what = f"{office.bundle.places['pack', 'account']}: the account lookup fails ({str(error).splitlines()[0]})"
            yield Finding("fault", what, "Correct `account` in pack.yaml, or in an overlay's.")
            return
        yield Finding("ok", "the account lookup runs")
        for subject in dict.fromkeys([*office.admins, *office.systems]):
            try:
                office.accounts.look_up(subject, session)
            except (TurnError, DatabaseError):
                remedy = f"Correct `admins` or `systems` in [apps.{office.name}]."
                yield Finding("warning", f"the account lookup does not admit `{subject}`", remedy)


def check_privileges(office: Office, config: AppConfig) -> Findings:
    if office.database.dialect == "sqlite":
        yield Finding("ok", "the file is opened read-only")
        return
    with office.database.session() as session:
        writable = may_write(session)
    if not writable:
        yield Finding("ok", "the database user cannot write")
        return
    more = f" and {len(writable) - _MOST_NAMED} more" if writable[_MOST_NAMED:] else ""
    name = database_url(config.database).database
    grant = (
        "CREATE ROLE youju LOGIN PASSWORD '…'; GRANT SELECT ON ALL TABLES IN SCHEMA public TO youju;"
        if office.database.dialect == "postgres"
        else f"CREATE USER youju IDENTIFIED BY '…'; GRANT SELECT ON `{name}`.* TO youju;"
    )
    what = f"the database user can write to {', '.join(writable[:_MOST_NAMED])}{more}; only its session stops it"
    yield Finding("warning", what, f"Connect as a user that can only read: {grant}")
