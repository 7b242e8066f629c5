"""Skills as things to browse, turn on, and carry to another installation. What it changes, it changes by a release."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any
from weakref import WeakKeyDictionary

from youju.actions.work import Work
from youju.errors import TurnError
from youju.oversight.figures import split
from youju.pack.bundle import Bundle
from youju.pack.format import Skill
from youju.releases.archive import Label, Parcel, examples_path, unpacked
from youju.releases.limits import names_in
from youju.releases.publisher import Live, Publisher
from youju.releases.release import Change, Release
from youju.releases.texts import ASKED, files_for
from youju.releases.trees import Keys, Tree, mapping_at, value_at

RECENTLY = timedelta(days=30)
_cases: WeakKeyDictionary[Bundle, Tree] = WeakKeyDictionary()
"""A bundle that serves is loaded without them."""


@dataclass(frozen=True, slots=True)
class Listing:
    name: str
    skill: Skill
    version: str
    """Of its definition, its examples and its contracts."""
    risk: str
    examples: int
    cases: int
    uses: int
    """Turns, `RECENTLY`."""
    own: bool
    """Only this tenant has it."""


@dataclass(frozen=True)
class Market:
    publisher: Publisher

    def listings(self, tenant: str | None = None) -> list[Listing]:
        live = self.publisher.live(tenant)
        bundle, cases, shared = live.bundle, self._cases_of(live), self.publisher.workshop.office.bundle
        uses = self.publisher.within_reach(lambda moves, _: _uses(moves.work, live.tenant))
        examples, tested = _examples(bundle), Counter(name for case in cases for name in _skills_in(case))
        return [
            Listing(
                name,
                skill,
                _version(bundle, name, examples[name]),
                max([skill.risk, *(bundle.content.actions[contract].risk for contract in skill.contracts)]),
                len(examples[name]),
                tested[name],
                uses.get(name, 0),
                name not in shared.skills,
            )
            for name, skill in bundle.skills.items()
        ]

    def enable(self, name: str, enabled: bool, tenant: str | None = None, title: str = "") -> Release:
        live = self.publisher.live(tenant)
        changed = skill_in(live, name).enabled != enabled
        files = files_for(live.bundle.tree, {("skills", name, "enabled"): enabled}) if changed else {}
        title = title or f"{'Enable' if enabled else 'Disable'} {name}"
        return self.publisher.submit(Change(title, files, live.tenant, seen=live.seen))

    def export(self, name: str, tenant: str | None = None) -> bytes:
        """The app's version, with none of a tenant's changes, unless the skill is that tenant's alone.

        Askers' own sentences stay behind: they were reviewed for use here, and not for anyone else to read.
        """
        live, shared = self.publisher.live(tenant), self.publisher.workshop.office.bundle
        skill_in(live, name)
        live = Live(None, shared, 0) if name in shared.skills else live
        bundle, skill = live.bundle, live.bundle.skills[name]
        documents: dict[Keys, Any] = {("actions", one): bundle.tree["actions"][one] for one in skill.contracts}
        documents["skills", name] = {
            key: value for key, value in bundle.tree["skills"][name].items() if key != "enabled"
        }
        used = names_in(list(documents.values()))
        examples = [one.text for one in bundle.examples if one.label == name and one.file.stem != ASKED]
        if cases := [case for case in self._cases_of(live, asked=False) if name in _skills_in(case)]:
            documents["cases", name] = cases
        label = Label(
            format=1,
            name=name,
            version=_version(bundle, name, examples),
            pack=bundle.manifest.name,
            domains={skill.domain: bundle.manifest.domains[skill.domain]},
            settings={key: value for key, value in bundle.manifest.settings.items() if key in used},
        )
        return Parcel(label, documents, examples).packed()

    def install(self, content: bytes, tenant: str | None = None, *, enabled: bool = True, title: str = "") -> Release:
        """A skill or a contract of the same name is replaced. `title` is put before the skill's name."""
        live, parcel = self.publisher.live(tenant), unpacked(content)
        tree, label, name = live.bundle.tree, parcel.label, parcel.label.name
        known, wanted = {name, *live.bundle.skills}, dict(parcel.documents)
        wanted["skills", name] = _fitted(wanted["skills", name], known, enabled)
        cases, present = wanted.pop(("cases", name), None), self._cases_of(live)
        if isinstance(cases, list) and (
            new := [one for one in cases if _skills_in(one) <= known and one not in present]
        ):
            wanted["cases", f"{name}-{_digest(new)}"] = new
        for part, values in (("domains", label.domains), ("settings", label.settings)):
            wanted |= {("pack", part, key): values[key] for key in values if key not in mapping_at(tree, "pack", part)}
        files = with_examples(files_for(tree, wanted), live.bundle, name, parcel.examples)
        note = f"{label.pack} {label.version}".strip()[:200]
        return self.publisher.submit(Change(f"{title or 'Install'} {name}", files, live.tenant, note, live.seen))

    def offer_to_all(self, name: str, tenant: str | None, title: str = "") -> Release:
        """Makes a skill that is one tenant's own the app's, as it would be exported."""
        if self.publisher.live().tenant is not None:
            raise TurnError("not_an_admin", "Only a publisher for the whole app may offer a skill to all tenants.")
        return self.install(self.export(name, tenant), title=title)

    def _cases_of(self, live: Live, *, asked: bool = True) -> list[Any]:
        if live.bundle not in _cases:
            tree = self.publisher.workshop.follower.recipes.of(live.tenant).tree(cases=True)
            _cases[live.bundle] = mapping_at(tree, "cases")
        files = (cases for file, cases in _cases[live.bundle].items() if asked or not file.startswith(f"{ASKED}_"))
        return [case for cases in files if isinstance(cases, list) for case in cases]


def skill_in(live: Live, name: str) -> Skill:
    if name not in live.bundle.skills:
        raise TurnError("skill_not_found", "There is no such skill.")
    return live.bundle.skills[name]


def with_examples(files: Mapping[str, str], bundle: Bundle, skill: str, examples: list[str]) -> dict[str, str]:
    """Those that the skill has already are left out."""
    present = {"", *(one.text for one in bundle.examples if one.label == skill)}
    new = [line for line in dict.fromkeys(line.strip() for line in examples) if line not in present]
    return {**files, examples_path(skill): "\n".join(new) + "\n"} if new else dict(files)


def _fitted(skill: Tree, known: set[str], enabled: bool) -> Tree:
    """Without its pointers to skills that stayed behind."""
    fitted = dict(skill) if enabled else skill | {"enabled": False}
    if isinstance(related := skill.get("related"), list):
        fitted["related"] = [name for name in related if str(name) in known]
    if leads := mapping_at(skill, "leads_to"):
        fitted["leads_to"] = {name: pattern for name, pattern in leads.items() if name in known}
    return fitted


def _examples(bundle: Bundle) -> dict[str, list[str]]:
    examples: dict[str, list[str]] = {name: [] for name in bundle.skills}
    for example in bundle.examples:
        examples.get(example.label, []).append(example.text)
    return examples


def _skills_in(case: Any) -> set[str]:
    steps = value_at(case, "turns")
    return {str(name) for step in (steps if isinstance(steps, list) else ()) if (name := value_at(step, "skill"))}


def _version(bundle: Bundle, name: str, examples: list[str]) -> str:
    definition = {key: value for key, value in bundle.tree["skills"][name].items() if key != "enabled"}
    return _digest([definition, examples, [bundle.tree["actions"][one] for one in bundle.skills[name].contracts]])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]


def _uses(work: Work, tenant: str | None) -> dict[str, int]:
    counted = split(work.office.store, work.office.name, (work.now - RECENTLY).date(), date.max, tenant, "skill")
    return {skill: figures.turns for (skill,), figures in counted.items()}
