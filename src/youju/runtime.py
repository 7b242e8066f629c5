"""Builds and wires everything. This is the entry point for embedding Youju."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, nullcontext
from functools import partial
from pathlib import Path
from typing import Self, TypeVar
from weakref import WeakValueDictionary

from youju.actions.backend import Backend
from youju.actions.desk import Desk
from youju.actions.work import Clock, Office
from youju.actions.worker import Worker
from youju.business.database import POOL_SIZE
from youju.config import Config
from youju.errors import TurnError
from youju.lanes import Lanes
from youju.models.encoder import Encoder
from youju.offices import connect, open_office, open_store, real_time
from youju.tokens import Tokens
from youju.turn.app import App
from youju.turn.message import Message, Reply
from youju.turn.steps import OnUnderstood
from youju.understand.learner import Learner
from youju.understand.understander import Understander

Result = TypeVar("Result")
Entry = TypeVar("Entry", App, Desk)
_MOST_WAITING = 64
_log = logging.getLogger("youju")


class Runtime:
    """Raises SetupError unless every app can answer.

    `apps` take turns, and `desks` offer the same actions with no chat. With `chat=False` there are only desks, and
    nothing is trained. `backends` replace the HTTP backend of the apps named. With `background=False` nothing runs
    but in the caller's thread: an action when it is confirmed or approved, and what falls due later in `catch_up`.
    """

    def __init__(
        self,
        config: Config,
        *,
        clock: Clock = real_time,
        cache: Path | None = None,
        chat: bool = True,
        background: bool = True,
        backends: Mapping[str, Backend] = {},
    ) -> None:
        self.tokens = Tokens(config.home)
        self._queues: WeakValueDictionary[tuple[str, str, str], asyncio.Lock] = WeakValueDictionary()
        cache = cache or config.home / "cache"
        if config.models:
            _log.warning("This version calls no language model.")
        with ExitStack() as stack:
            self.store = open_store(config, stack)
            offices = {
                name: open_office(name, app, self.store, cache, stack, clock) for name, app in config.apps.items()
            }
            for name, office in offices.items():
                connect(office, config.apps[name], backends.get(name))
            self.desks = {name: Desk(office) for name, office in offices.items()}
            self.apps = _with_chat(offices, config, cache) if chat else {}
            self._lanes = {name: self._lanes_for(office, stack) for name, office in offices.items()}
            self._waiting = stack.enter_context(ThreadPoolExecutor(_MOST_WAITING, "waiting"))
            self._worker = stack.enter_context(closing(Worker(offices, self.store, config.home, background=background)))
            self._stack = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._stack.close()

    def catch_up(self) -> None:
        """Does all that is due by the clock: retries, deadlines, escalations."""
        self._worker.catch_up()

    async def turn(self, app: str, subject: str, message: Message, tell: OnUnderstood | None = None) -> Reply:
        """Turns of one conversation run in the order in which they came."""
        conversation = message.conversation
        queue = (
            nullcontext()
            if conversation is None
            else self._queues.setdefault((app, subject, conversation), asyncio.Lock())
        )
        async with queue:
            recorded = await self.call(app, lambda app: app.begin(subject, message, tell))
            return await self.wait(partial(self.apps[app].finish, recorded)) if recorded.awaited else recorded.reply

    async def call(self, app: str, work: Callable[[App], Result]) -> Result:
        return await self._run(app, self.apps, work)

    async def at_desk(self, app: str, work: Callable[[Desk], Result]) -> Result:
        return await self._run(app, self.desks, work)

    async def wait(self, work: Callable[[], Result]) -> Result:
        """For work that waits for a backend, and so must not hold up an app's turns."""
        return await asyncio.get_running_loop().run_in_executor(self._waiting, work)

    async def _run(self, app: str, among: Mapping[str, Entry], work: Callable[[Entry], Result]) -> Result:
        if app not in among:
            raise TurnError("token_invalid", "The token is for an app that this server does not have.")
        return await self._lanes[app].run(partial(work, among[app]))

    def _lanes_for(self, office: Office, stack: ExitStack) -> Lanes:
        # A turn that goes over the network is mostly waiting, from its first query on.
        in_process = office.database.dialect == self.store.engine.name == "sqlite"
        return stack.enter_context(closing(Lanes(office.name, POOL_SIZE, patience=0.05 if in_process else 0.002)))


def _with_chat(offices: Mapping[str, Office], config: Config, cache: Path) -> dict[str, App]:
    learner = Learner(cache, Encoder.load(config.encoder, cache) if config.encoder else None)
    return {
        name: App(office, {bundle: Understander(bundle, learner.learn(bundle)) for bundle in office.bundles})
        for name, office in offices.items()
        if office.bundle.skills
    }
