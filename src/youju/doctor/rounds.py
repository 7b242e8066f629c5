"""All the checks, in order. One that fails stops only those that could tell nothing without it."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from sqlalchemy import URL, inspect, select

from youju.access.issuers import Issuers
from youju.access.oidc import providers_of
from youju.actions.work import Office
from youju.config import Config
from youju.doctor import apps
from youju.doctor.finding import Finding, Findings
from youju.doctor.indexes import check_indexes
from youju.doctor.servers import check_servers
from youju.engines import database_url, shown_address
from youju.errors import SetupError
from youju.models.probe import try_out
from youju.models.providers import Provider
from youju.offices import open_office
from youju.outgoing import NoAnswer, Received, Request
from youju.store.policies import gaps
from youju.store.schema import inspecting, migrations_due
from youju.store.store import Store
from youju.store.tables.releases import releases
from youju.tokens import signing_key


def examine(path: Path) -> Iterator[tuple[str, Finding]]:
    """Each finding, with the part of the installation that it is about."""
    try:
        config = Config.load(path)
    except SetupError as error:
        remedy = "Correct it. Nothing else can be checked until then."
        yield from (("configuration", Finding("fault", line, remedy)) for line in str(error).splitlines())
        return
    yield "configuration", Finding("ok", f"{path} has no faults")
    parts = {"store": _store(config), **{f"app {name}": _app(name, config) for name in config.apps}}
    for part, findings in (parts | {"sign-in": _sign_in(config), "models": _models(config)}).items():
        yield from ((part, finding) for finding in _or_fault(findings))


def _or_fault(findings: Findings, remedy: str = "Correct that, and run this again.") -> Findings:
    try:
        yield from findings
    except (SetupError, OSError) as error:
        yield Finding("fault", str(error), remedy)


def _store_url(config: Config) -> URL:
    return database_url(config.store or f"sqlite:///{config.home / 'youju.db'}")


def _is_unmade(url: URL) -> bool:
    return url.get_backend_name() == "sqlite" and not Path(url.database or "").exists()


def _store(config: Config) -> Findings:
    home = config.home
    nearest = next(folder for folder in (home, *home.parents) if folder.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        yield Finding("fault", f"{nearest} is no folder that this user can write to", "Give `home` one that is.")
    elif nearest == home and os.name == "posix" and home.stat().st_mode & 0o077:
        yield Finding("warning", f"other users can enter {home}, which holds the signing key", f"chmod 700 {home}")
    url = _store_url(config)
    address = shown_address(url)
    if _is_unmade(url):
        yield Finding("ok", f"the first start will make {address}")
        return
    try:
        due = migrations_due(url)
    except SetupError as error:
        yield Finding("fault", str(error), "Start it, or correct `store`. Restore a damaged file from a backup.")
        return
    if due < 0:
        yield Finding("fault", f"{address} was written by a newer Youju", "Upgrade Youju.")
    else:
        yield Finding(
            "ok", f"{address} {f'will have {due} migration(s) at the next start' if due else 'is up to date'}"
        )
        if url.get_backend_name() == "postgresql":
            yield from _wall(url, due)


def _wall(url: URL, migrations: int) -> Findings:
    with inspecting(url) as connection:
        found = gaps(connection)
    yield from (Finding("warning", f"the wall between tenants is down: {gap}", remedy) for gap, remedy in found)
    if not (found or migrations):
        yield Finding("ok", "row-level security keeps tenants' rows apart")


def _app(name: str, config: Config) -> Findings:
    app = config.apps[name]
    # A start records what it will run under. That goes to a store which is thrown away.
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        store = stack.enter_context(closing(Store(database_url(f"sqlite:///{scratch}/youju.db"))))
        try:
            office = open_office(name, app, store, Path(scratch), stack)
        except SetupError as error:
            remedy = "Correct the pack. The rest of this app cannot be checked until then."
            yield from (Finding("fault", line, remedy) for line in str(error).splitlines())
            return
        yield from _or_fault(_releases(office, config, Path(scratch)))
        yield from apps.check_pack(office)
        yield from apps.check_settings(office, app, config.models)
        yield (connection := apps.check_connection(office, app))
        if connection.level == "ok":
            yield from _or_fault(apps.check_tables(office, app))
            yield from apps.check_money(office)
            yield from _or_fault(apps.check_accounts(office))
            yield from _or_fault(check_indexes(office.bundles, database_url(app.database), office.database.dialect))
            yield from _or_fault(apps.check_privileges(office, app))
            yield from _or_fault(_channels(office, config, stack))
        yield from check_servers(office, app)


def _releases(office: Office, config: Config, cache: Path) -> Findings:
    url, any_release = _store_url(config), select(releases.c.id).filter_by(app=office.name).limit(1)
    try:
        if _is_unmade(url):
            return
        with inspecting(url) as connection:
            if not (inspect(connection).has_table(releases.name) and connection.scalar(any_release)):
                return
    except SetupError:
        return  # the store has a check of its own
    if migrations_due(url):
        yield Finding("warning", "the releases were not checked", "Run this again once the store is up to date.")
        return
    with closing(Store(url)) as store:
        yield from apps.take_releases(office, config.apps[office.name], store, cache)


def _sign_in(config: Config) -> Findings:
    """Only what would stop the start. No issuer or provider is called."""

    async def unsent(request: Request) -> Received:
        raise NoAnswer("not asked", may_have_arrived=False)

    signing_key(config.home)
    ways_in = {name: app.sign_in for name, app in config.apps.items()}
    Issuers(ways_in, unsent)
    if providers_of(ways_in, config.public_url, unsent) or any(own.issuers for own in ways_in.values()):
        yield Finding("ok", "the issuers and providers have their keys and secrets")


def _channels(office: Office, config: Config, stack: ExitStack) -> Findings:
    names, url = [name for name, one in config.channels.items() if one.app == office.name], _store_url(config)
    if not names:
        return
    from youju.channels.admin import probe

    # The real store says which connections a server holds, and trying one of those would put it out.
    if not _is_unmade(url):
        if migrations_due(url):
            yield Finding("warning", "the channels were not tried", "Run this again once the store is up to date.")
            return
        office = replace(office, store=stack.enter_context(closing(Store(url))))
    for name in names:
        try:
            probe(config, name, office)
        except SetupError as error:
            yield Finding("fault", str(error), "Compare that section with the app's page at the vendor.")
        else:
            yield Finding("ok", f"the vendor takes the credentials of the channel {name}")


def _models(config: Config) -> Findings:
    for model in config.models:
        for role in model.use:
            trial = try_out(Provider(model), role)
            if trial.problem:
                remedy = (
                    f"Check `base_url`, `model` and `api_key_env` in its [[models]], or take `{role}` out of `use`."
                )
                yield Finding("fault", f"{model.name} as {role}: {trial.problem}", remedy)
            else:
                yield Finding("ok", f"{model.name} as {role}: answered in {trial.seconds * 1000:.0f} ms")
