"""Binding a pack to a customer's systems, as the configuration says."""

import os
from collections.abc import Generator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import URL

from youju.access.settings import EVERY_TENANT
from youju.actions.backend import Backend, Backends, HttpBackend
from youju.actions.lineup import Lineup
from youju.actions.work import Clock, Office
from youju.business.accounts import Accounts
from youju.business.database import Database, DatabaseError
from youju.business.mapping import check_mapping, missing_tenants
from youju.config import AppConfig, Config
from youju.engines import database_url
from youju.errors import SetupError
from youju.identity.canonical import CanonicalIds
from youju.identity.reviews import take_decision
from youju.models.budget import counts_money
from youju.models.settings import ModelConfig
from youju.pack.bundle import Bundle
from youju.pack.checks.tenants import check_tenant_overlay
from youju.pack.format.backend import MAIN_SERVER
from youju.pack.loader import load_pack
from youju.releases.workshop import Workshop
from youju.store.clock import seconds
from youju.store.store import Store
from youju.tokens import make_home
from youju.tools.server import Server

_REPLICA_LAG = 2


def real_time() -> datetime:
    """The store's, which all machines share."""
    return datetime.fromtimestamp(seconds(), UTC)


def store_url(config: Config) -> URL:
    return database_url(config.store or f"sqlite:///{make_home(config.home) / 'youju.db'}")


def open_store(config: Config, stack: ExitStack) -> Store:
    return stack.enter_context(closing(Store(store_url(config))))


def open_office(
    name: str,
    config: AppConfig,
    store: Store,
    cache: Path,
    stack: ExitStack,
    clock: Clock = real_time,
    bundle: Bundle | None = None,
) -> Office:
    """It has no backend and no releases yet, and the customer's database is not touched."""
    bundle = bundle or load_pack(Path(config.pack), cache=cache)
    overlaid = {
        tenant: load_pack(Path(config.pack), [folder], cache=cache) for tenant, folder in config.tenants.items()
    }
    for tenant, own in overlaid.items():
        check_tenant_overlay(bundle, own, config.tenants[tenant])
    url = database_url(config.database)
    database = Database(url, timeout=config.statement_timeout, timezone=bundle.manifest.timezone.key)
    stack.callback(database.close)
    # A SQLite file is no replica. Anything else may be one.
    lag = config.replica_lag if config.replica_lag is not None else _REPLICA_LAG * (database.dialect != "sqlite")
    office = Office(
        name,
        Lineup(bundle, overlaid),
        database,
        Accounts(bundle, database.dialect),
        store,
        clock,
        config.autonomy,
        tuple(config.admins),
        tuple(config.systems),
        timedelta(seconds=lag),
    )
    office.held["canonical"] = CanonicalIds(office)
    office.reviewers["identity"] = take_decision
    return office


@contextmanager
def office_in(config: Path, name: str) -> Generator[Office]:
    """One app of a configuration file, for a command. It is not checked against the database, which may be down."""
    with workshop_in(config, name) as workshop:
        yield workshop.office


@contextmanager
def workshop_in(config: Path, name: str) -> Generator[Workshop]:
    settings = Config.load(config)
    with ExitStack() as stack:
        cache = settings.home / "cache"
        yield Workshop(
            open_office(name, settings.app(name), open_store(settings, stack), cache, stack), settings, cache
        )


def connect(office: Office, config: AppConfig, models: Sequence[ModelConfig], backend: Backend | None) -> None:
    """Gives it its backend, checks that the database has what is mapped, and keeps what it will run under."""
    _connect_servers(office, config, backend)
    own = [model for model in models if model.app == office.name]
    for model in own:
        if model.agent and model.agent not in office.bundle_of(model.tenant).manifest.agents:
            raise SetupError(f"[[models]]: `{model.name}` is for the agent `{model.agent}`, and the pack has none")
    free = [
        model.name
        for model in models
        if model.app in (None, office.name)
        and not model.has_price
        and counts_money(office.store, office.name, config.budget, model.tenant)
    ]
    if free:
        raise SetupError(f"[apps.{office.name}.budget]: a quota in yuan needs the `price` of `{free[0]}`")
    # Left unsaid, one tenant's own system could sign in anyone of any other.
    for voucher in config.sign_in.vouchers:
        if office.bundle.manifest.tenant and voucher.tenant is None:
            raise SetupError(
                f"[apps.{office.name}.sign_in]: name the `tenant` that `{voucher.issuer}` speaks for,"
                f' or "{EVERY_TENANT}" if it is your own and speaks for all'
            )
    with office.database.session() as session:
        for bundle in office.bundles:
            check_mapping(bundle, session, acting=office.backend is not None)
        office.accounts.probe(session)
        # A misspelt tenant would have the shared rules, quota or model, and nobody would notice.
        for section, tenants in {
            f"[apps.{office.name}.tenants]": list(office.tenants),
            f"[apps.{office.name}.budget.tenants]": list(config.budget.tenants),
            f"[apps.{office.name}.rate_limits.tenants]": list(config.rate_limits.tenants),
            f"[apps.{office.name}.timezones]": list(config.timezones),
            f"[apps.{office.name}.sign_in]": [one.held_to for one in config.sign_in.vouchers if one.held_to],
            "[[models]]": [model.tenant for model in own if model.tenant],
        }.items():
            if strangers := missing_tenants(office.bundle, session, tenants):
                raise SetupError(f"{section}: the database has no tenant `{strangers[0]}`")
    office.keep_versions(*office.bundles)


def admit(office: Office, bundle: Bundle) -> None:
    """As `connect`, for a bundle that comes later. A database that is down must not hold up a rollback."""
    try:
        with office.database.session() as session:
            check_mapping(bundle, session, acting=office.backend is not None)
            Accounts(bundle, session.dialect).probe(session)
    except DatabaseError as error:
        if error.cause == "database_mismatch":
            raise
    office.keep_versions(bundle)


def _connect_servers(office: Office, config: AppConfig, own: Backend | None) -> None:
    declared, section = office.bundle.content.backend.secrets, f"apps.{office.name}"
    secrets = _secrets(f"[{section}.secrets]", config.secrets, ["callback", *declared])
    office.callback_secret = secrets.pop("callback", None)
    places = {MAIN_SERVER: (config.backend, secrets)} if config.backend else {}
    tools = [tool for bundle in office.bundles for tool in bundle.content.backend.tools.values()]
    named = sorted({tool.server for tool in tools} - {MAIN_SERVER})
    for name, server in config.servers.items():
        if name == MAIN_SERVER:
            raise SetupError(f"[{section}.servers]: give this one as `backend` and `secrets` in [{section}]")
        if name not in named:
            raise SetupError(f"[{section}.servers]: no tool is on `{name}`; the pack has {', '.join(named) or 'none'}")
        known = list(dict.fromkeys(["token", *declared]))
        places[name] = server.url, _secrets(f"[{section}.servers.{name}]", server.secrets, known)
    office.servers = {name: Server(*place) for name, place in places.items()}

    written = {MAIN_SERVER, *(tool.server for tool in tools if tool.access == "write")}
    backends: dict[str, Backend] = {name: HttpBackend(*place) for name, place in places.items() if name in written}
    backends |= {MAIN_SERVER: own} if own else {}
    office.backend = Backends(backends) if backends else None
    office.writes_to = frozenset(backends)


def _secrets(section: str, variables: Mapping[str, str], known: list[str]) -> dict[str, str]:
    for secret, variable in variables.items():
        if secret not in known:
            raise SetupError(f"{section}: the pack uses no `{secret}`; it has {', '.join(known)}")
        # The value is not repeated, in case it is the secret itself.
        if not os.environ.get(variable):
            raise SetupError(f"{section}: `{secret}` must name an environment variable that is set")
    return {secret: os.environ[variable] for secret, variable in variables.items()}
