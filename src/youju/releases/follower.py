"""Keeps one process's bundles as the store's pointers say. All is loaded and learnt before anything is switched."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from youju.actions.lineup import Lineup, Trial
from youju.actions.work import Office
from youju.config import AppConfig
from youju.errors import SetupError
from youju.pack.bundle import Bundle
from youju.pack.checks.tenants import check_tenant_overlay
from youju.releases.recipes import Layer, Recipe, Recipes, digest_of
from youju.releases.register import Register
from youju.releases.rights import denials

_RETRY_AFTER = 10
_log = logging.getLogger("youju")
Live = Mapping[str | None, Recipe]


class Follower:
    """It starts from an office that has the files' bundles. With `reload` it follows the files too."""

    def __init__(self, office: Office, config: AppConfig, cache: Path, *, reload: bool = False) -> None:
        self._office, self._config, self._cache, self._reload = office, config, cache, reload
        self._register = Register(office.store, office.name)
        self.recipes = Recipes(config, [])
        """What is served."""
        self.due = False
        """Whether a release waits for the gate."""
        self._prepare: Callable[[Bundle], None] | None = None
        self._head, self._files, self._retry_at = 0, "", 0.0
        self._made: dict[Recipe, Bundle] = {}
        self._fixed = {tenant: set_at_the_start(office.bundle_of(tenant)) for tenant in (None, *office.tenants)}
        self._following = threading.Lock()

    def files(self) -> str:
        return digest_of([*self._office.bundle.folders, *self._config.tenants.values()])

    def serve_with(self, prepare: Callable[[Bundle], None]) -> None:
        """`prepare` makes a new bundle ready to take turns, or raises SetupError. Trials begin only now."""
        self._prepare = prepare
        if _trials(self.recipes):
            with self._following:
                self._switch(self.recipes)

    def follow(self) -> None:
        """One small read, unless there is something to do."""
        with self._following:
            head, recipes = self._register.head(), self.recipes
            if head != self._head:
                recipes = Recipes(self._config, self._register.current())
                self.due = any(release.due for release in recipes.releases)
            if (
                (recipes is not self.recipes and _pointers(recipes) != _pointers(self.recipes))
                or (self._office.lineup.closed and time.monotonic() > self._retry_at)
                or (self._reload and self._prepare and self.files() != self._files)
            ):
                self._switch(recipes)
            self._head, self.recipes = head, recipes

    def _switch(self, recipes: Recipes) -> None:
        office, old = self._office, self._office.lineup
        served = {**self.recipes.reached_by(None), **self.recipes.pilots()}
        if (files := self.files()) != self._files:
            self._made = {}
        made: dict[Recipe, Bundle] = {}
        bundles: dict[str | None, Bundle] = {}
        closed: set[str | None] = set()
        for tenant, recipe in recipes.reached_by(None).items():
            last = old.tenants.get(tenant or "", old.bundle)
            try:
                bundles[tenant] = made[recipe] = self._make(recipe, bundles.get(None) if None not in closed else None)
            except SetupError as error:
                bundles[tenant] = last
                # Otherwise there are newer rules than its last version has, and they may be narrower.
                if served.get(tenant) == recipe and tenant not in old.closed and bundles[None].hash == old.bundle.hash:
                    _log.error("%s\n%s keeps its last good version, %s.", error, self._name(tenant), last.hash)
                    continue
                closed.add(tenant)
                advice = "Mend the files, or roll the release back with `youju releases roll-back`."
                _log.error("%s\n%s is closed, since its releases do not load. %s", error, self._name(tenant), advice)
            if self._prepare and bundles[tenant].hash != last.hash:
                _log.info("%s now serves %s.", self._name(tenant), bundles[tenant].hash)

        tenants = {tenant: bundle for tenant, bundle in bundles.items() if tenant is not None}
        tenants |= self._piloted(recipes.pilots(), made)
        lineup = Lineup(bundles[None], tenants, (), frozenset(closed))
        wanted = _trials(recipes) if self._prepare else []
        # A rollback or a restriction does not wait while a new trial is being learnt.
        ready = [one for one in wanted if self._made.keys() >= set(one[2].values())]
        for trials in (ready, wanted):
            running = tuple(Trial(id, share, self._tried(each, lineup, made)) for id, share, each in trials)
            office.switch_to(Lineup(lineup.bundle, lineup.tenants, running, lineup.closed))
        self._made, self._files, self._retry_at = made, files, time.monotonic() + _RETRY_AFTER

    def _piloted(self, recipes: Mapping[str, Recipe], made: dict[Recipe, Bundle]) -> dict[str, Bundle]:
        """The tenant's own releases are checked without it, so one of them may put it out."""
        for tenant, recipe in recipes.items():
            try:
                made[recipe] = self._make(recipe, None)
            except SetupError as error:
                _log.error("%s\n%s leaves out the pilot of %s.", error, self._name(tenant), recipe.layers[-1].id)
        return {tenant: made[recipe] for tenant, recipe in recipes.items() if recipe in made}

    def _tried(self, recipes: Live, lineup: Lineup, made: dict[Recipe, Bundle]) -> dict[str | None, Bundle]:
        bundles: dict[str | None, Bundle] = {}
        for tenant, recipe in recipes.items():
            try:
                made[recipe] = bundle = self._make(recipe, None)
                if not denials(bundle.tree) >= denials(lineup.tenants.get(tenant or "", lineup.bundle).tree):
                    raise SetupError("it would show what the live version does not")
                bundles[tenant] = bundle
            except SetupError as error:
                _log.error("%s\n%s leaves out the trial of %s.", error, self._name(tenant), recipe.layers[-1].id)
        return bundles

    def _make(self, recipe: Recipe, base: Bundle | None) -> Bundle:
        if bundle := self._made.get(recipe):
            return bundle
        bundle = recipe.load(self._cache)
        if base and recipe.folder:
            check_tenant_overlay(base, bundle, recipe.folder)
        started = self._fixed.get(recipe.tenant, self._fixed[None])
        if changed := [what for what, value in set_at_the_start(bundle).items() if value != started[what]]:
            raise SetupError(f"{recipe.pack}: a change of {changed[0]} needs a restart")
        if self._prepare:
            self._prepare(bundle)
        self._made[recipe] = bundle
        return bundle

    def _name(self, tenant: str | None) -> str:
        return f"The app `{self._office.name}`" if tenant is None else f"The tenant `{tenant}` of `{self._office.name}`"


def _trials(recipes: Recipes) -> list[tuple[str, int, Live]]:
    """A tenant's own come first, and then the oldest. A pilot tenant has only its pilot's version, so is in none."""
    tried = (one for one in reversed(recipes.releases) if one.state == "approved" and one.share)
    pilots = recipes.pilots()
    return [
        (one.id, one.share, {key: live.plus(Layer.of(one)) for key, live in reached.items() if key not in pilots})
        for one in sorted(tried, key=lambda one: one.tenant is None)
        for reached in [recipes.reached_by(one.tenant)]
    ]


def _pointers(recipes: Recipes) -> object:
    return recipes.reached_by(None), recipes.pilots(), _trials(recipes)


def set_at_the_start(bundle: Bundle) -> dict[str, object]:
    content = bundle.content
    return {
        "`timezone`": content.pack.timezone,
        "the backend's `secrets`": content.backend.secrets,
        "the schedules' names or times": {name: schedule.at for name, schedule in content.schedules.items()},
        "whether there is triage": content.triage is None,
        "whether there are skills": not content.skills,
    }
