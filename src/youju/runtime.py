"""Builds and wires everything. This is the entry point for embedding Youju."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import ExitStack, closing, nullcontext
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Self, TypeVar
from weakref import WeakValueDictionary

from youju.business.accounts import Accounts
from youju.business.database import POOL_SIZE, Database
from youju.business.mapping import check_mapping, missing_tenants
from youju.config import AppConfig, Config
from youju.engines import database_url
from youju.errors import SetupError, TurnError
from youju.lanes import Lanes
from youju.models.encoder import Encoder
from youju.pack.bundle import Bundle
from youju.pack.loader import load_pack
from youju.store.store import Store
from youju.tokens import Tokens
from youju.turn.app import App, Clock, Edition
from youju.turn.message import Message, Reply
from youju.turn.steps import OnUnderstood
from youju.understand.learner import Learner
from youju.understand.understander import Understander

Result = TypeVar("Result")
_log = logging.getLogger("youju")


class Runtime:
    """Raises SetupError unless every app can answer."""

    def __init__(self, config: Config, *, clock: Clock = lambda: datetime.now(UTC), cache: Path | None = None) -> None:
        self.tokens = Tokens(config.home)
        self._clock = clock
        self._queues: WeakValueDictionary[tuple[str, str, str], asyncio.Lock] = WeakValueDictionary()
        self._cache = cache = cache or config.home / "cache"
        self._learner = Learner(cache, Encoder.load(config.encoder, cache) if config.encoder else None)
        if config.models or any(app.backend for app in config.apps.values()):
            _log.warning("This version only reads: it calls no backend and no language model.")
        with ExitStack() as stack:
            self.store = Store(database_url(config.store or f"sqlite:///{config.home / 'youju.db'}"))
            stack.callback(self.store.close)
            self.apps = {name: self._open(name, app, stack) for name, app in config.apps.items()}
            self._lanes = {name: self._lanes_for(app, stack) for name, app in self.apps.items()}
            self._stack = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._stack.close()

    async def turn(self, app: str, subject: str, message: Message, tell: OnUnderstood | None = None) -> Reply:
        """Turns of one conversation run in the order in which they came."""
        conversation = message.conversation
        queue = (
            nullcontext()
            if conversation is None
            else self._queues.setdefault((app, subject, conversation), asyncio.Lock())
        )
        async with queue:
            return await self.call(app, lambda app: app.turn(subject, message, tell))

    async def call(self, app: str, work: Callable[[App], Result]) -> Result:
        if app not in self.apps:
            raise TurnError("token_invalid", "The token is for an app that this server does not have.")
        return await self._lanes[app].run(partial(work, self.apps[app]))

    def _open(self, name: str, config: AppConfig, stack: ExitStack) -> App:
        bundle = load_pack(Path(config.pack), cache=self._cache)
        overlaid = {
            tenant: load_pack(Path(config.pack), [overlay], cache=self._cache)
            for tenant, overlay in config.tenants.items()
        }
        for tenant, own in overlaid.items():
            _check_tenant_overlay(bundle, own, config.tenants[tenant])

        url = database_url(config.database)
        database = Database(url, timeout=config.statement_timeout, timezone=bundle.manifest.timezone.key)
        stack.callback(database.close)
        accounts = Accounts(bundle, database.dialect)
        with database.session() as session:
            for mapped in (bundle, *overlaid.values()):
                check_mapping(mapped, session)
            accounts.probe(session)
            if strangers := missing_tenants(bundle, session, overlaid):
                raise SetupError(f"[apps.{name}.tenants]: the database has no tenant `{strangers[0]}`")

        tenants = {tenant: self._edition(own) for tenant, own in overlaid.items()}
        return App(name, self._edition(bundle), tenants, database, accounts, self.store, self._clock)

    def _lanes_for(self, app: App, stack: ExitStack) -> Lanes:
        # A turn that goes over the network is mostly waiting, from its first query on.
        in_process = app.database.dialect == self.store.engine.name == "sqlite"
        return stack.enter_context(closing(Lanes(app.name, POOL_SIZE, patience=0.05 if in_process else 0.002)))

    def _edition(self, bundle: Bundle) -> Edition:
        self.store.keep_bundle(bundle.hash, bundle.document, self._clock())
        return Edition(bundle, Understander(bundle, self._learner.learn(bundle)))


def _check_tenant_overlay(base: Bundle, own: Bundle, folder: Path) -> None:
    """The account is looked up before the tenant is known, so a tenant has no say in how."""

    def fixed(bundle: Bundle) -> object:
        manifest = bundle.manifest
        return manifest.account, manifest.tenant, manifest.timezone, {key: r.scope for key, r in manifest.roles.items()}

    if fixed(base) != fixed(own):
        raise SetupError(f"{folder}: a tenant's overlay cannot change `account`, `tenant`, `timezone` or a `scope`")
    for name, thing in own.catalog.objects.items():
        before = base.catalog.objects.get(name)
        if thing.shared and not (before and before.shared):
            raise SetupError(f"{folder}: a tenant's overlay cannot make `{name}` shared")
