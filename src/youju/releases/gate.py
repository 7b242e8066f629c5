"""All that a change must pass: `pack check`, its limits, the mapping, and then the cases. It runs `apart`."""

import time
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from youju.business.database import Database, DatabaseError
from youju.business.mapping import check_mapping
from youju.config import AppConfig
from youju.engines import database_url
from youju.errors import SetupError, YoujuError
from youju.knowledge.shipped import check_shipped
from youju.models.probe import try_out
from youju.models.providers import Provider
from youju.models.settings import ModelConfig
from youju.pack.bundle import Bundle
from youju.pack.checks.tenants import check_tenant_overlay
from youju.pack.faults import Faults, PackError
from youju.pack.metrics.versions import check_succession
from youju.pack.source import read_source
from youju.pack.sql.lineage import fields_computed_with
from youju.releases.apart import Opener
from youju.releases.effects import bears_on_models, holds_for_all_or_none, laid_over
from youju.releases.follower import set_at_the_start
from youju.releases.lengths import LONGEST, longest_text
from youju.releases.recipes import Layer, Recipe
from youju.releases.regression import cases_of, compare, run_all, score
from youju.releases.release import Comparison, Difference, Release, Report, Score
from youju.releases.rights import denials, in_words, lost
from youju.releases.spending import Tab
from youju.releases.stage import Stage
from youju.releases.texts import Texts, as_yaml
from youju.releases.trees import differences, value_at

_MAY_NAME_OTHERS = (("metrics", "overrides"), ("terms", "aliases"))
"""The app's values there may be about any tenant, so a tenant is shown only what it puts in their place."""
SECONDS_TO_LOAD = 20
"""Of CPU, more than the live version takes. Every server process loads each release, at each start too."""


@dataclass(frozen=True)
class Pair:
    recipe: Recipe
    live: Bundle
    changed: Bundle


@dataclass(frozen=True)
class Gate:
    release: Release
    recipes: Mapping[str | None, Recipe]
    """The live ones that it reaches, its own first."""
    basis: str
    config: AppConfig
    acting: bool
    models: Sequence[ModelConfig]
    """Those that serve its tenant."""
    cache: Path
    encoder: str | None
    tab: Tab | None = None

    def __call__(self, opener: Opener) -> Report:
        report, pairs = Report(self.basis), list[Pair]()
        for tenant, recipe in self.recipes.items():
            with self._noting(report, tenant):
                pairs.append(self._load(recipe, report))
            if not pairs:
                break  # every tenant would have the same faults
        if not report.faults:
            tried = self.models if bears_on_models(self.release.touched) else []
            report.models = [model.name for model in tried]
            for pair in pairs:
                # A tenant's own wording and questions are not for the app's models: it may use none of them.
                stage = Stage(opener, self.cache, self.encoder, tried if pair is pairs[0] else [])
                with self._noting(report, pair.recipe.tenant):
                    self._compare(pair, stage, report)
                report.remapped |= stage.remapped
        report.faults = list(map(self.without_paths, report.faults))
        report.untested = self.without_paths(report.untested)
        report.findings = [replace(one, place=self.without_paths(one.place)) for one in report.findings]
        return report

    def without_paths(self, text: str) -> str:
        """A publisher is shown a pack's files by their names in it, and nothing of the server's folders."""
        folders = [*self.config.tenants.values(), Path(self.config.pack)]
        with suppress(SetupError):
            folders += read_source(Path(self.config.pack)).folders
        for folder in sorted(folders, key=lambda one: -len(str(one))):
            text = text.replace(str(folder), folder.name)
        return text.replace(f"{self.release.id}/", "")

    @contextmanager
    def _noting(self, report: Report, tenant: str | None) -> Generator[None]:
        try:
            yield
        except DatabaseError as error:  # whose message has the database's address
            report.faults.append(f"the mapping could not be checked against the database: {error.cause}")
        except YoujuError as error:
            whose = f"for the tenant {tenant}: " if tenant != self.release.tenant else ""
            report.faults += [whose + line for line in str(error).split("\n")]

    def _load(self, recipe: Recipe, report: Report) -> Pair:
        release, (live, usual) = self.release, self._timed_load(recipe)
        if own := recipe.tenant == release.tenant:
            tree = laid_over(live, Texts(release.change.files, release.id), release.tenant)
            report.gives = sorted(lost(live.tree, tree))
            if release.tenant is None and report.gives:
                report.lifts = sorted(denials(read_source(recipe.pack).tree).intersection(report.gives))
        changed, took = self._timed_load(self._plus(recipe, report)) if release.change.files else (live, usual)
        if took - usual > SECONDS_TO_LOAD:
            raise SetupError(f"the change adds over {SECONDS_TO_LOAD} seconds to loading the pack; simplify its SQL")
        if own:
            self._describe(live, changed, report)
        elif any(_text(value_at(changed.tree, *one.keys)) != one.after for one in report.differences):
            report.shadowed.append(recipe.tenant or "")
        self._check(recipe, live, changed, report)
        return Pair(recipe, live, changed)

    def _timed_load(self, recipe: Recipe) -> tuple[Bundle, float]:
        started = time.thread_time()
        return recipe.load(self.cache, thorough=True), time.thread_time() - started

    def _plus(self, recipe: Recipe, report: Report) -> Recipe:
        return recipe.plus(Layer.of(replace(self.release, lifts=tuple(report.lifts))))

    def _describe(self, live: Bundle, changed: Bundle, report: Report) -> None:
        report.takes = sorted(lost(changed.tree, live.tree))
        report.whole = changed.hash == live.hash or holds_for_all_or_none(live.tree, changed.tree)
        for keys, before, after in differences(dict(live.tree), dict(changed.tree)):
            unshown = self.release.tenant is not None and keys[:2] in _MAY_NAME_OTHERS
            if keys[0] != "cases" and not (unshown and after is None):
                report.differences.append(Difference(keys, "" if unshown else _text(before), _text(after)))

    def _check(self, recipe: Recipe, live: Bundle, changed: Bundle, report: Report) -> None:
        faults = Faults(changed.places)
        check_succession(live.content, live.metrics, changed.content, changed.metrics, faults)
        if recipe.tenant == self.release.tenant:
            self._check_models(live, changed, faults)
        if self.release.tenant is not None:
            for denial in denials(changed.tree).intersection(report.gives):
                faults.add(denial[0], f"a tenant cannot give what the app denies: {in_words(denial)}")
            for of, name in sorted({probe[:2] for probe in _probes(changed) - _probes(live)}):
                if live.catalog.fields[of][name].mask:
                    at = "ontology", "objects", of, "fields", name
                    faults.add(at, f"a tenant's query may list the masked `{of}.{name}`, and not compute with it")
            for name, charter in live.charters.items():
                if [one.tree for one in charter.queries] != [one.tree for one in changed.charters[name].queries]:
                    faults.add(("metrics",), f"a tenant cannot change a metric that the contract `{name}` reads")
        if faults.found:
            raise PackError(faults.found)
        for what, value in set_at_the_start(live).items():
            if set_at_the_start(changed)[what] != value:  # no server would load it
                raise SetupError(f"only the pack's files can change {what}")
        if not _with_long_texts(changed) <= _with_long_texts(live):
            raise SetupError(f"a query could build a text of over {LONGEST:,} characters; use fewer REPLACE and ||")
        if recipe.folder and self.release.tenant is None:
            check_tenant_overlay(self._plus(self.recipes[None], report).load(self.cache), changed, recipe.folder)
        check_shipped(changed)
        url, zone = database_url(self.config.database), changed.manifest.timezone.key
        database = Database(url, timeout=self.config.statement_timeout, timezone=zone)
        with closing(database), database.session() as session:
            check_mapping(changed, session, acting=self.acting)

    def _check_models(self, live: Bundle, changed: Bundle, faults: Faults) -> None:
        """A turn goes on without a model that fails, so the cases alone would pass a stored one that cannot answer."""
        for role, names in changed.manifest.models.items():
            at, able = ("pack", "models", role), {model.name: model for model in self.models if role in model.use}
            new = [name for name in names if name not in live.manifest.models.get(role, ())]
            faults.require(at, f"model for {role}", new, able)
            for model in (able[name] for name in new if name in able and able[name].standby):
                if problem := try_out(Provider(model), role).problem:
                    faults.add(at, f"`{model.name}` cannot do the work of `{role}`: {problem}")

    def _compare(self, pair: Pair, stage: Stage, report: Report) -> None:
        live, changed, tenant = pair.live, pair.changed, pair.recipe.tenant
        tab = self.tab if stage.models else None
        old, new = (cases_of(bundle, with_models=bool(stage.models)) for bundle in (live, changed))
        try:
            if not (changed.skills and (old or new)):
                raise SetupError("the pack has no cases")
            with stage.playing(pair.recipe, live) as sandbox:
                before = after = run_all(old, sandbox, tab)
        except SetupError as error:
            report.untested = str(error)
            report.comparisons.append(Comparison(tenant, Score(live.hash), Score(changed.hash)))
            return
        if changed is not live:
            with stage.playing(self._plus(pair.recipe, report), changed) as sandbox:
                after = run_all({**old, **new}, sandbox, tab)
        report.findings += compare(before, after, new, changed, tenant)
        kept = {name: after[name] for name in new}
        report.comparisons.append(Comparison(tenant, score(live, before), score(changed, kept)))


def _probes(bundle: Bundle) -> set[tuple[str, str, str]]:
    """Each object, its masked field, and a query that computes with that, and so could spell out what is hidden."""
    computed = ((of, name, tree) for tree in bundle.trees for of, name in fields_computed_with(tree))
    return {(of, name, tree.sql()) for of, name, tree in computed if bundle.catalog.fields[of][name].mask}


def _with_long_texts(bundle: Bundle) -> set[str]:
    return {tree.sql() for tree in bundle.trees if longest_text(tree) > LONGEST}


def _text(value: object) -> str:
    return "" if value is None else as_yaml(value).strip()
