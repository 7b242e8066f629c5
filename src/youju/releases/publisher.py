"""Releases, as one holder of the `publish` grant may see and move them."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from youju.actions.grants import Grant, reach
from youju.actions.work import Work
from youju.business.mapping import missing_tenants
from youju.errors import TurnError
from youju.pack.bundle import Bundle
from youju.pack.faults import PackError
from youju.releases.effects import laid_over
from youju.releases.figures import Figures, figures_of
from youju.releases.moves import MOST_PILOTS, Moves
from youju.releases.register import Entries
from youju.releases.release import Change, Release, Report
from youju.releases.texts import Texts
from youju.releases.workshop import Workshop
from youju.store.store import storable_text
from youju.store.tables.releases import releases

Result = TypeVar("Result")
USUAL_SHARE, MOST_OPEN, LONGEST_TITLE, LONGEST_NOTE = 5, 50, 200, 4000


@dataclass(frozen=True, slots=True)
class Live:
    tenant: str | None
    bundle: Bundle
    seen: int
    """For the `Change` that is made from it."""


@dataclass(frozen=True, slots=True)
class Shown:
    release: Release
    report: Report | None
    awaits: list[str]
    """The names of those who may approve it, if the viewer is its author and so may not."""


@dataclass(frozen=True)
class Publisher:
    """Every method looks `by` up anew, blocks, may be called from any thread, and raises TurnError.

    An `owner` is no account: it is the shell, or a part of Youju that drafts changes. It reaches every tenant.
    """

    workshop: Workshop
    by: str
    owner: bool = False

    def live(self, tenant: str | None = None) -> Live:
        """What this process serves."""

        def live(moves: Moves, own: str | None) -> Live:
            meant = _meant(moves.work, own, tenant)
            seen = self.workshop.follower.recipes.last_place(meant)  # first, since it is set after the switch
            return Live(meant, moves.work.office.bundle_of(meant), seen)

        return self.within_reach(live)

    def submit(self, change: Change) -> Release:
        """Stores it, to be checked in the background. What is plainly wrong raises `change_invalid` at once."""
        if not change.files:
            raise TurnError("change_invalid", "Nothing is changed.", "nothing_changed")
        return self._submit(change, "publish")

    def evaluate(self, tenant: str | None = None) -> Release:
        """Runs the live version's cases, for an admin who wants to raise a contract's autonomy."""
        return self._submit(Change("evaluation", {}, tenant), "admin")

    def releases(self, most: int = 50, before: str | None = None, tenant: str | None = None) -> list[Release]:
        """The newest first. The app's own are not a tenant's to see: their reports name other tenants."""

        def listed(moves: Moves, own: str | None) -> list[Release]:
            conditions = [releases.c.tenant == storable_text(one) for one in (own, tenant) if one is not None]
            conditions += [moves.entries.older_than(_found(moves, own, before).id)] if before else []
            return moves.entries.find(*conditions, most=most)

        return self.within_reach(listed)

    def show(self, id: str) -> Shown:
        def show(moves: Moves, release: Release) -> Shown:
            waits = release.state == "ready" and self.by in release.authors
            return Shown(release, moves.entries.report(release.id), moves.others(release) if waits else [])

        return self._on(id, show)

    def figures(self, id: str) -> Figures | None:
        """Of its trial, if it has had one."""
        return self._on(id, lambda moves, release: figures_of(moves.work, release, moves.entries.report(release.id)))

    def expect_failures(self, id: str) -> Release:
        """Says that the cases which stopped it are meant to fail. Its approver is shown each."""
        return self._on(id, Moves.expect_failures)

    def check_again(self, id: str) -> Release:
        return self._on(id, Moves.check_again)

    def approve(self, id: str, accepted: Iterable[str] = (), share: int = USUAL_SHARE) -> Release:
        """`accepted` must have each of the report's `concessions`. Its trial begins, if it can have one."""
        self._refresh(id)
        names = tuple(map(storable_text, accepted))
        return self._on(id, lambda moves, release: moves.approve(release, names, share))

    def set_share(self, id: str, share: int) -> Release:
        return self._on(id, lambda moves, release: moves.set_share(release, share))

    def set_pilots(self, id: str, tenants: Iterable[str]) -> Release:
        """Gives these tenants, and no others, all of an approved change for the app. It ends a trial by share."""
        self._refresh(id)
        names = tuple(dict.fromkeys(tenants))

        def pilot(moves: Moves, own: str | None) -> Release:
            release = _found(moves, own, id)
            for tenant in names[:MOST_PILOTS]:
                _meant(moves.work, own, tenant)
            return moves.set_pilots(release, names)

        return self.within_reach(pilot)

    def promote(self, id: str) -> Release:
        self._refresh(id)
        return self._on(id, Moves.promote)

    def roll_back(self, id: str) -> Release:
        """Takes out this release alone. What it took away from a role stays away: see `Release.keeps`."""
        return self._on(id, Moves.roll_back)

    def withdraw(self, id: str) -> Release:
        return self._on(id, Moves.withdraw)

    def within_reach(self, job: Callable[[Moves, str | None], Result], grant: Grant = "publish") -> Result:
        """The job is given the tenant for which the grant is held, or None for all."""

        def run(work: Work, own: str | None) -> Result:
            work.afterwards.append(self.workshop.rouse)
            return job(Moves(self.workshop, work, Entries(work), self.by), own)

        if self.owner:
            return self.workshop.office.transact(lambda work: run(work, None), self.by)
        return self.workshop.office.serve(self.by, lambda work, asker: run(work, reach(work, asker, grant)))

    def _on(self, id: str, job: Callable[[Moves, Release], Result]) -> Result:
        return self.within_reach(lambda moves, own: job(moves, _found(moves, own, id)))

    def _refresh(self, id: str) -> None:
        """The pack's files may have changed since it was checked."""

        def refresh(moves: Moves, release: Release) -> None:
            if release.state in ("ready", "approved") and not release.due and moves.is_stale(release):
                moves.check_again(release)

        self._on(id, refresh)

    def _submit(self, change: Change, grant: Grant) -> Release:
        def submit(moves: Moves, own: str | None) -> Release:
            title, note = storable_text(change.title).strip(), storable_text(change.note).strip()
            if not 0 < len(title) <= LONGEST_TITLE or len(note) > LONGEST_NOTE:
                limits = f"a title of 1 to {LONGEST_TITLE} characters, and a note of at most {LONGEST_NOTE:,}"
                raise TurnError("change_invalid", f"A change has {limits}.")
            tenant = _meant(moves.work, own, change.tenant)
            if len(moves.entries.open(releases.c.tenant == (tenant or ""))) >= MOST_OPEN:
                raise TurnError("release_not_now", f"{MOST_OPEN} changes are open already. Withdraw some first.")
            try:
                texts = Texts(change.files)
                laid_over(moves.work.office.bundle_of(tenant), texts, tenant)
            except PackError as error:
                lines = (fault.message if fault.place.file.is_absolute() else str(fault) for fault in error.faults)
                raise TurnError("change_invalid", "\n".join(lines)) from None
            meant = replace(change, title=title, note=note, tenant=tenant)
            return moves.submit(Release(secrets.token_hex(5), meant, tuple(texts.touched), ()))

        return self.within_reach(submit, grant)


def _meant(work: Work, own: str | None, tenant: str | None) -> str | None:
    if own is not None and tenant not in (None, own):
        raise TurnError("not_an_admin", "The grant is for another tenant.")
    if own is None and tenant is not None:
        bundle = work.office.bundle
        known = bundle.manifest.tenant and 0 < len(tenant) <= LONGEST_TITLE and tenant == storable_text(tenant)
        if not known or missing_tenants(bundle, work.session, [tenant]):
            raise TurnError("request_invalid", f"There is no tenant `{storable_text(tenant)[:LONGEST_TITLE]}`.")
    return own or tenant


def _found(moves: Moves, own: str | None, id: str) -> Release:
    for release in moves.entries.find(releases.c.id == storable_text(id)):
        if own in (None, release.tenant):
            return release
    raise TurnError("release_not_found", "There is no such release.")
