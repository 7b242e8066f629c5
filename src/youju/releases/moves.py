"""What becomes of a release, once it is known that whoever moves it may."""

from dataclasses import dataclass, replace
from functools import cached_property

from youju.actions.grants import holders
from youju.actions.ledger import SYSTEM
from youju.actions.work import Work
from youju.errors import SetupError, TurnError
from youju.releases.news import tell_of
from youju.releases.recipes import Recipe, Recipes
from youju.releases.register import Entries
from youju.releases.release import OPEN, Release, Report, State
from youju.releases.rights import lost
from youju.releases.trees import overlap
from youju.releases.workshop import Workshop, judged

MOST_TRIALS, MOST_PILOTS = 5, 20


@dataclass
class Moves:
    workshop: Workshop
    work: Work
    entries: Entries
    by: str

    @cached_property
    def recipes(self) -> Recipes:
        return Recipes(self.workshop.settings, self.entries.current())

    def submit(self, release: Release) -> Release:
        seen = release.change.seen
        since = [one for one in self.recipes.releases if seen is not None and one.place > seen]
        if rival := next((one for one in since if _collide(one, release)), None):
            raise TurnError(
                "release_conflict", f"“{rival.change.title}” has changed the same thing since. Start again."
            )
        return self.entries.put(release, "submitted", self.by, title=release.change.title)

    def expect_failures(self, release: Release) -> Release:
        report = self._report(release, "failed")
        if report.faults:
            raise TurnError("release_not_now", "A fault cannot be expected. Submit the change again without it.")
        release = judged(replace(release, expected=tuple(report.failures)), report)
        release = self.entries.put(release, "expected", self.by, cases=release.expected)
        tell_of(self.work, release)
        return release

    def check_again(self, release: Release) -> Release:
        _require(release, "failed", "ready", "approved")
        return self.entries.put(replace(release, due=True), "asked_again", self.by)

    def approve(self, release: Release, accepted: tuple[str, ...], share: int) -> Release:
        report = self._report(release, "ready")
        if (alone := self.by in release.authors) and self.others(release):
            raise TurnError("release_own", "Someone else with the `publish` grant must approve this.")
        if unseen := [one for one in report.concessions if one not in accepted]:
            raise TurnError("release_unaccepted", f"The approval must accept each of: {', '.join(unseen)}.")
        release = replace(release, state="approved", accepted=tuple(report.concessions))
        release = self._shared(release, 0 if report.whole else share)
        return self.entries.put(release, "approved", self.by, share=release.share, accepted=accepted, alone=alone)

    def set_share(self, release: Release, share: int) -> Release:
        _require(release, "approved")
        if share and (report := self.entries.report(release.id)) and report.whole:
            raise TurnError("release_not_now", "This change cannot hold for only some conversations. Promote it.")
        return self.entries.put(self._shared(release, share), "shared", self.by, share=share)

    def set_pilots(self, release: Release, tenants: tuple[str, ...]) -> Release:
        report = self._report(release, "approved")
        if release.tenant is not None:
            raise TurnError("release_not_now", "Only a change for all tenants has pilot tenants.")
        if len(tenants) > MOST_PILOTS:
            raise TurnError("request_invalid", f"A release has at most {MOST_PILOTS} pilot tenants.")
        for other in self.recipes.releases:
            if other.id != release.id and (taken := set(other.pilots).intersection(tenants)):
                raise TurnError("release_not_now", f"The tenant {min(taken)} is trying “{other.change.title}” already.")
        self.entries.keep_scores(release, (one.changed for one in report.comparisons))
        return self.entries.put(replace(self._ended(release), pilots=tenants), "piloted", self.by, pilots=tenants)

    def promote(self, release: Release) -> Release:
        report = self._report(release, "approved")
        self.entries.keep_scores(release, (one.changed for one in report.comparisons))
        return self._take_effect(replace(self._ended(release), state="live"), "promoted")

    def roll_back(self, release: Release) -> Release:
        _require(release, "approved", "live")
        ended = replace(self._ended(release), state="rolled_back")
        if release.state == "approved":
            return self.entries.put(ended, "rolled_back", self.by)
        later = (one for one in self.recipes.in_force if one.state == "live" and one.place > release.place)
        if rival := next((one for one in later if _collide(one, release)), None):
            problem = f"“{rival.change.title}” ({rival.id}) has changed the same thing since. Roll that back first."
            raise TurnError("release_conflict", problem)
        without = replace(self.recipes, releases=[one for one in self.recipes.releases if one.id != release.id])
        for tenant, recipe in self.recipes.reached_by(release.tenant).items():
            if not self._loads(without.of(tenant)) and self._loads(recipe):
                whose = "A later release" + (f" of the tenant {tenant}" if tenant != release.tenant else "")
                raise TurnError("release_conflict", f"{whose} builds on this one. Roll that back first.")
        keeps = lost(self.recipes.of(release.tenant).tree(), without.of(release.tenant).tree())
        return self._take_effect(replace(ended, keeps=tuple(sorted(keeps))), "rolled_back")

    def withdraw(self, release: Release) -> Release:
        _require(release, *OPEN)
        return self.entries.put(replace(self._ended(release), state="withdrawn"), "withdrawn", self.by)

    def is_stale(self, release: Release) -> bool:
        report = self.entries.report(release.id)
        return bool(report and report.basis != self.recipes.basis(release.tenant, self.workshop.follower.files()))

    def others(self, release: Release) -> list[str]:
        """Who could approve it, besides its authors."""
        return [one.name for one in holders(self.work, "publish", release.tenant) if one.subject not in release.authors]

    def _take_effect(self, release: Release, event: str) -> Release:
        """Changes in flight were checked on what is no longer live. One of the app's notices a tenant's when moved."""
        for other in self.entries.open():
            if other.id == release.id:
                continue
            if _collide(other, release):
                self.entries.put(
                    replace(self._ended(other), state="conflicted", rival=release.id), "conflicted", SYSTEM
                )
            elif other.state in ("ready", "approved") and not other.due and release.tenant in (None, other.tenant):
                self.entries.put(replace(other, due=True), "asked_again", SYSTEM)
        release = replace(release, place=self.recipes.last_place(release.tenant) + 1)
        return self.entries.put(release, event, self.by)

    def _shared(self, release: Release, share: int) -> Release:
        if not 0 <= share <= 100:
            raise TurnError("request_invalid", "A share is a percentage, from 0 to 100.")
        trials = [one for one in self.recipes.releases if one.share and one.tenant == release.tenant]
        if share and not release.share and len(trials) >= MOST_TRIALS:
            raise TurnError("release_not_now", f"{MOST_TRIALS} releases are on trial already. End one first.")
        trial = (release.trial[0] if release.trial else self.work.now.timestamp(), None) if share else release.trial
        return replace(release, share=share, trial=trial, pilots=() if share else release.pilots)

    def _ended(self, release: Release) -> Release:
        trial = release.trial and (release.trial[0], release.trial[1] or self.work.now.timestamp())
        return replace(release, share=0, pilots=(), due=False, trial=trial)

    def _report(self, release: Release, state: State) -> Report:
        _require(release, state)
        report = self.entries.report(release.id)
        if release.due or report is None:
            problem = "What is live has changed, so this release is being checked again."
            raise TurnError("release_not_now", problem, "release_stale")
        return report

    def _loads(self, recipe: Recipe) -> bool:
        try:
            recipe.load(self.workshop.cache)
        except SetupError:
            return False
        return True


def _require(release: Release, *states: State) -> None:
    if release.state not in states:
        wanted = " or ".join(f"`{state}`" for state in states)
        raise TurnError("release_not_now", f"The release is `{release.state}`, and this needs it to be {wanted}.")


def _collide(one: Release, other: Release) -> bool:
    """A tenant's own value is meant to stand in place of the app's, so those two never do."""
    return one.tenant == other.tenant and any(overlap(a, b) for a in one.touched for b in other.touched)
