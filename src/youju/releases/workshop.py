"""One app's releases, in one process: it follows the pointers, and takes changes through the gate."""

import logging
import threading
from collections.abc import Generator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import ColumnElement

from youju.actions.ledger import SYSTEM
from youju.actions.work import Office, Work
from youju.config import Config
from youju.errors import SetupError
from youju.models.settings import ModelConfig
from youju.releases.apart import apart
from youju.releases.candidates import candidates
from youju.releases.follower import Follower
from youju.releases.news import tell_of
from youju.releases.recipes import Recipes
from youju.releases.register import Entries, Register
from youju.releases.release import Release, Report
from youju.releases.spending import charged_to
from youju.releases.texts import path_of
from youju.routines import Routine
from youju.store.clock import seconds
from youju.store.store import Change, Overtaken
from youju.store.tables.releases import releases
from youju.vault.stored import Vault

if TYPE_CHECKING:
    from youju.releases.gate import Gate

_LOOK_EVERY, _LEASE = 1.0, 20.0
SECONDS_A_BUNDLE = 900
_log = logging.getLogger("youju")


class Workshop:
    """The office has what is live once this is made. Only `at_work` does anything in the background."""

    def __init__(self, office: Office, config: Config, cache: Path, *, reload: bool = False) -> None:
        self.office, self.config, self.cache = office, config, cache
        self.settings, self.register = config.apps[office.name], Register(office.store, office.name)
        self.follower = Follower(office, self.settings, cache, reload=reload)
        self.previewing = threading.Lock()
        self._turns: dict[str | None, int] = {}
        """In which order the tenants last had the gate."""
        self._watch, self._checking = Routine("releases", self._look, _LOOK_EVERY), threading.Thread()
        self.follower.follow()

    @contextmanager
    def at_work(self) -> Generator[None]:
        self._watch.start()
        try:
            yield
        finally:
            self._watch.close()
            if self._checking.is_alive():
                self._checking.join()

    def rouse(self) -> None:
        self._watch.rouse()

    def catch_up(self) -> None:
        """In this thread: checks what waits for the gate, and switches to what is live."""
        self.follower.follow()
        if self.follower.due:
            self.check_waiting()
            self.follower.follow()

    def check_waiting(self, only: str | None = None) -> None:
        while not self._watch.closing and (waiting := [one for one in self._waiting() if only in (None, one.id)]):
            # Tenants take turns, so that one's many slow changes hold up nobody else's for long.
            release = min(waiting, key=lambda one: self._turns.get(one.tenant, 0))
            self._turns[release.tenant] = max(self._turns.values(), default=0) + 1
            with suppress(Overtaken):
                self._lease(release.id, releases.c.leased_until <= seconds())
                self._check(release)

    def recipes(self) -> Recipes:
        """As the store has them now."""
        return Recipes(self.settings, self.register.current())

    def basis(self, tenant: str | None) -> str:
        return self.recipes().basis(tenant, self.follower.files())

    def gate_for(self, release: Release) -> "Gate":
        from youju.releases.gate import Gate

        recipes, tenant = self.recipes(), release.tenant
        basis, acting = recipes.basis(tenant, self.follower.files()), bool(self.office.backend or self.settings.backend)
        models = self._models_for(release)
        return Gate(
            release, recipes.reached_by(tenant), basis, self.settings, acting, models, self.cache, self.config.encoder
        )

    def _models_for(self, release: Release) -> list[ModelConfig]:
        """As the sample business would have them: it is another app, with other tenants."""
        office, change = self.office, release.change.files.get(path_of(("pack",)), "")
        live = office.tenants.get(release.tenant or "", office.bundle).manifest.named_models
        offered = candidates(Vault(office.store, self.config), office, release.tenant)
        used = [one for one in offered if not one.standby or one.name in live or one.name in change]
        # A tenant that has a model of its own sends nothing to a shared one, unless that is what it is changing to.
        if any(one.tenant for one in used):
            used = [one for one in used if one.tenant or one.name in change]
        return [one.model_copy(update={"app": None, "tenant": None}) for one in used]

    def _waiting(self) -> list[Release]:
        return self.register.waiting(seconds())

    def _check(self, release: Release) -> None:
        gate = self.gate_for(release)
        try:
            with charged_to(release.tenant, self.office, self.settings.budget) as tab:
                limit = SECONDS_A_BUNDLE * len(gate.recipes)
                report = apart(replace(gate, tab=tab), limit, partial(self._lease, release.id))
        except SetupError as error:
            _log.error("%s: the release %s could not be checked: %s", self.office.name, release.id, error)
            report = Report(gate.basis, [gate.without_paths(f"the change could not be checked: {error}")])
        self.office.transact(partial(self._settle, id=release.id, report=report))

    def _lease(self, id: str, *conditions: ColumnElement[bool]) -> None:
        """Raises Overtaken once the release no longer waits, or this process is stopping."""
        own = releases.update().where(*self.register.row(id), releases.c.due, *conditions)
        until = 0 if self._watch.closing else seconds() + _LEASE
        self.office.store.commit([Change(own.values(leased_until=until), compares=True)])
        if self._watch.closing:
            raise Overtaken("the process is stopping")

    def _settle(self, work: Work, id: str, report: Report) -> None:
        entries = Entries(work)
        (release,) = entries.find(releases.c.id == id)
        if not release.due:
            return
        if report.basis != self.basis(release.tenant):
            work.ledger.add(releases.update().where(*entries.row(id)).values(leased_until=0))
            return
        release = replace(release, due=False, lifts=tuple(report.lifts))
        checked = entries.put(judged(release, report), "checked", SYSTEM, report, faults=len(report.faults))
        if checked.state != release.state and checked.state in ("ready", "failed") and release.change.files:
            tell_of(work, checked)
        entries.keep_scores(release, (one.live for one in report.comparisons))
        work.afterwards.append(self.rouse)

    def _look(self) -> None:
        with _logged():
            self.follower.follow()
        if self.follower.due and not self._checking.is_alive():
            self._checking = threading.Thread(target=_logged()(self.check_waiting), name="gate", daemon=True)
            self._checking.start()


def judged(release: Release, report: Report) -> Release:
    """An approval outlasts another check, unless that finds something which the approver has not seen."""
    if report.faults or not set(report.failures) <= set(release.expected):
        return replace(release, state="failed", share=0, pilots=())
    if not release.change.files:
        return replace(release, state="evaluated")
    if release.state == "approved" and set(report.concessions) <= set(release.accepted):
        return replace(release, share=0 if report.whole else release.share)
    return replace(release, state="ready", share=0, pilots=())


@contextmanager
def _logged() -> Generator[None]:
    try:
        yield
    except Exception as error:
        _log.error("following the releases failed: %s", error, exc_info=not isinstance(error, SetupError))
