"""Builds and wires everything. This is the entry point for embedding Youju."""

import asyncio
import time
from collections.abc import Callable, Collection, Generator, Mapping
from contextlib import ExitStack, closing, contextmanager, nullcontext
from functools import cache as once
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar
from weakref import WeakValueDictionary

from youju import flows
from youju.access.door import Door
from youju.actions.backend import Backend
from youju.actions.desk import Desk
from youju.actions.work import Clock, Office
from youju.actions.worker import Worker
from youju.config import AppConfig, Config
from youju.errors import SetupError, TurnError
from youju.knowledge.library import Library
from youju.knowledge.publishing import reviewed
from youju.models.encoder import Encoder
from youju.models.providers import Providers
from youju.offices import admit, connect, open_office, open_store, real_time
from youju.outgoing import Received, Request, new_session, send_on
from youju.oversight.erasure import apply_retention
from youju.oversight.keeper import Chore, Keeper
from youju.oversight.quotas import warn_of_quotas
from youju.pack.bundle import Bundle
from youju.releases.workshop import Workshop
from youju.schedules.running import run_due
from youju.schedules.timetable import Timetable
from youju.store.tables.schedules import subscriptions
from youju.telemetry import logs, metrics, traces
from youju.tokens import Tokens
from youju.traffic.traffic import Traffic
from youju.triage.sorter import Sorter
from youju.turn.app import App
from youju.turn.message import Message, Reply, Tell, unheard
from youju.understand.languages import Understanders, understander_for, understanders_for
from youju.understand.learner import Learner
from youju.vault.stored import Vault

if TYPE_CHECKING:
    from aiohttp import ClientSession

Result = TypeVar("Result")
Entry = TypeVar("Entry", App, Desk)


class Runtime:
    """Raises SetupError unless every app can answer.

    `apps` take turns, and `desks` offer the same actions with no chat. With `chat=False` there are only desks, and
    nothing is trained. `backends` replace the HTTP backend of the apps named. With `background=False` nothing runs
    but in the caller's thread: an action when it is confirmed or approved, and what falls due later in `catch_up`.
    `bundles` stand in for the packs of the apps named. With `reload`, edits of a pack's files are taken up.
    The apps in `later` learn from their examples when they are first asked, and not at the start.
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
        bundles: Mapping[str, Bundle] = {},
        reload: bool = False,
        later: Collection[str] = (),
    ) -> None:
        self.config, self.tokens = config, Tokens(config.home)
        self._queues: WeakValueDictionary[tuple[str, str, str], asyncio.Lock] = WeakValueDictionary()
        self.cache = cache = cache or config.home / "cache"
        self._session: ClientSession | None = None
        with ExitStack() as stack:
            self.store = open_store(config, stack)
            ways_in = {name: app.sign_in for name, app in config.apps.items()}
            self.door = Door(ways_in, config.public_url, self.tokens.read, self.store, clock, self.at_desk, self._send)
            offices = {
                name: open_office(name, app, self.store, cache, stack, clock, bundles.get(name))
                for name, app in config.apps.items()
            }
            self.workshops = {name: Workshop(office, config, cache, reload=reload) for name, office in offices.items()}
            for name, office in offices.items():
                if None in office.lineup.closed:
                    raise SetupError(f"`{name}` cannot start until its releases load")
                connect(office, config.apps[name], config.models, backends.get(name))
            self.desks = {name: Desk(office) for name, office in offices.items()}
            load_encoder = once(lambda: Encoder.load(config.encoder, cache) if config.encoder else None)
            encoder = load_encoder() if chat else None
            self.sorters = {name: Sorter(office, load_encoder, cache, background) for name, office in offices.items()}
            self.libraries = {name: Library(office, encoder) for name, office in offices.items()}
            for library in self.libraries.values():
                library.office.reviewers["knowledge"] = partial(reviewed, library)
            learner, self.vault = Learner(cache, encoder), Vault(self.store, config)
            self.providers = Providers(config.models if chat else [], self.vault.providers)
            self.apps = _with_chat(self.libraries, self.sorters, config, learner, self.providers, later) if chat else {}
            for name, workshop in self.workshops.items():
                workshop.follower.serve_with(partial(self._prepare, name, learner, bool(config.models)))
            limits = {name: app.rate_limits for name, app in config.apps.items()}
            traffic = Traffic(config.server, offices, limits, self.store, self.tokens.digest)
            self.traffic = stack.enter_context(closing(traffic))
            self.timetables = {name: _timetable(app, config.apps[name]) for name, app in self.apps.items()}
            duties = {
                name: {subscriptions: partial(run_due, app, self.timetables[name])}
                for name, app in self.apps.items()
                if any(bundle.content.schedules for bundle in app.office.bundles)
            }
            worker = Worker(offices, duties, self.store, config.home, background=background)
            self._worker = stack.enter_context(closing(worker))
            for sorter in self.sorters.values():
                stack.enter_context(sorter.clerk.at_work())
            chores = [chore for name, app in config.apps.items() for chore in _chores(offices[name], app)]
            self._keeper = stack.enter_context(closing(Keeper(self.store, chores, clock, background=background)))
            for workshop in self.workshops.values() if background else ():
                stack.enter_context(workshop.at_work())
            self._stack = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._stack.close()

    def catch_up(self) -> None:
        """Does all that is due: retries, deadlines, escalations, schedules, triage, retention and releases."""
        for workshop in self.workshops.values():
            workshop.catch_up()
        self._worker.catch_up()
        for sorter in self.sorters.values():
            sorter.clerk.catch_up()
        self._keeper.catch_up()

    async def aclose(self) -> None:
        """Under asyncio, this also closes the connections to models."""
        if self._session:
            await self._session.close()
        self.close()

    async def turn(self, app: str, subject: str, message: Message, tell: Tell = unheard) -> Reply:
        """Turns of one conversation run in the order in which they came, and a repeat waits for its original."""
        flow = self._entry(app, self.apps).conduct(subject, message, tell)
        key, traffic = message.conversation or message.message_id, self.traffic
        with _observed(app) as attributes, closing(await traffic.admit(app, subject, limited=False)):
            async with self._queues.setdefault((app, subject, key), asyncio.Lock()) if key else nullcontext():
                working, aside = partial(traffic.work, app), partial(traffic.aside, app)
                reply = await flows.run_async(flow, working, aside, traffic.wait, self._send)
            attributes |= {"youju.turn": reply.turn, "youju.skill": reply.skill, "youju.outcome": reply.outcome}
            return reply

    async def call(self, app: str, work: Callable[[App], Result]) -> Result:
        return await self.traffic.work(app, partial(work, self._entry(app, self.apps)))

    async def at_desk(self, app: str, work: Callable[[Desk], Result]) -> Result:
        return await self.traffic.work(app, partial(work, self._entry(app, self.desks)))

    async def wait(self, work: Callable[[], Result]) -> Result:
        """For work that waits for a backend, and so must not hold up an app's turns."""
        return await self.traffic.wait(work)

    async def _send(self, request: Request) -> Received:
        self._session = self._session or new_session()
        return await send_on(self._session, request)

    def _prepare(self, app: str, learner: Learner, with_models: bool, bundle: Bundle) -> None:
        admit(self.desks[app].office, bundle)
        self.libraries[app].shipped_with(bundle)
        if app in self.apps:
            self.apps[app].understanders[bundle] = understander_for(bundle, learner, with_models)

    def _entry(self, app: str, among: Mapping[str, Entry]) -> Entry:
        if app not in among:
            raise TurnError("token_invalid", "The token is for an app that this server does not have.")
        return among[app]


@contextmanager
def _observed(app: str) -> Generator[traces.Attributes]:
    began = time.monotonic()
    with traces.root("turn", "SERVER", traces.incoming.get()) as attributes:
        attributes |= {"youju.app": app, "youju.request": logs.request_id.get()}
        try:
            yield attributes
        except TurnError as error:
            attributes["youju.outcome"] = error.kind
            raise
        finally:
            metrics.TURNS.add(1, app, str(attributes.get("youju.outcome", "internal_error")))
            metrics.TURN_SECONDS.add(time.monotonic() - began, app)


def _chores(office: Office, config: AppConfig) -> Generator[Chore]:
    yield partial(warn_of_quotas, office, config.budget), 60
    if kept := config.retention:
        yield partial(apply_retention, office, kept.days, kept.audit_days or kept.days), 6 * 3600


def _timetable(app: App, config: AppConfig) -> Timetable:
    app.office.reviewers["schedule"] = lambda work, asker, task, note: None  # its tasks are only ticked off
    timetable = Timetable(app.office, config.timezones)
    timetable.configure(config.schedules)
    return timetable


def _with_chat(
    libraries: Mapping[str, Library],
    sorters: Mapping[str, Sorter],
    config: Config,
    learner: Learner,
    providers: Providers,
    later: Collection[str],
) -> dict[str, App]:
    offices = [library.office for name, library in libraries.items() if name not in later]
    ready = understanders_for([one.bundle for one in offices if one.bundle.skills], learner, bool(config.models))

    def understanders(office: Office) -> Understanders:
        own = Understanders(lambda bundle: understander_for(bundle, learner, bool(config.models)))
        for bundle in () if office.name in later else office.bundles:
            own[bundle] = ready.get(bundle) or own[bundle]
        return own

    return {
        name: App(
            office,
            library,
            sorters[name].school,
            understanders(office),
            providers,
            app.reasoning,
            app.budget,
        )
        for name, library in libraries.items()
        for office, app in [(library.office, config.apps[name])]
        if office.bundle.skills
    }
