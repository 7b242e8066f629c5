"""What changes which revision is published: adding, a review's decision, a rollback and retirement."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from youju.actions.action import Notice, Task
from youju.actions.reviews import open_review
from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.errors import TurnError
from youju.knowledge.drafts import Upload, draft, examine
from youju.knowledge.library import Library
from youju.knowledge.reading import Passage
from youju.knowledge.revision import Conflict, Revision, entries_of
from youju.knowledge.shelves import keep, move, restamp
from youju.pack.bundle import Bundle
from youju.store.store import new_id

_MOST_SHOWN = 5


class Publishing:
    """One piece of work on one shelf. It is done again if anything is published there meanwhile."""

    def __init__(self, library: Library, work: Work, tenant: str) -> None:
        self._library, self._work, self._tenant = library, work, tenant
        self._seen = library.shelves.stamps(tenant).get(tenant, 0)
        self._bundle = work.office.bundle_of(tenant)

    def add(
        self, read: Sequence[tuple[Upload, list[Passage]]], by: Asker | str, despite_conflicts: bool
    ) -> list[Revision]:
        """An account's await review. Those of someone who is only named are published. All or none."""
        work, shelves, author = self._work, self._library.shelves, by if isinstance(by, Asker) else None
        histories = {upload.name: shelves.history(self._tenant, upload.name) for upload, _ in read}
        results: dict[str, Revision] = {}
        fresh: list[tuple[Revision, Upload, list[Passage]]] = []
        for upload, passages in read:
            new = draft(work, self._tenant, upload, passages, histories[upload.name])
            standing = (one for one in histories[upload.name] if _stands_for(one, new, waiting=author is not None))
            results[new.name] = next(standing, new)
            fresh += [(new, upload, passages)] if results[new.name] is new else []
        if not fresh:
            return list(results.values())

        work.session.release()
        drafts = [entries_of(new, passages) for new, _, passages in fresh]
        found = examine(drafts, self._library.stacks(self._tenant), work.now.date())
        if any(found) and not (author or despite_conflicts):
            lines = (
                f"{one[0].name}: {_in_english(each)}" for one, some in zip(fresh, found, strict=True) for each in some
            )
            raise TurnError("document_conflict", "\n".join(["Nothing was added, since figures conflict.", *lines]))
        for (new, upload, passages), conflicts in zip(fresh, found, strict=True):
            new = replace(new, conflicts=conflicts, author=by if isinstance(by, str) else by.subject)
            if author:
                new = self._sent_for_review(new, author, histories[new.name])
            else:
                self._displace(new, histories[new.name])
            keep(work.ledger, new, passages, upload.content)
            results[new.name] = new
        if not author:
            self._restamp()
        return list(results.values())

    def approve(self, revision: Revision) -> None:
        """The reviewer approved what they were shown, so it is tested again against what has been published since."""
        shelves, history = self._library.shelves, self._history(revision.name)
        entries, stacks = shelves.entries([revision])[revision.id], self._library.stacks(self._tenant)
        if max((one.number for one in history if one.state == "published"), default=None) != revision.base:
            raise self._overtaken("")
        try:
            (conflicts,) = examine([entries], stacks, self._work.now.date())
        except TurnError as error:
            raise self._overtaken(str(error).partition("\n")[2]) from None
        if unseen := [one for one in conflicts if one not in revision.conflicts]:
            raise self._overtaken(_said(unseen[0], self._bundle))
        self._displace(revision, history)
        move(self._work.ledger, revision, "published")
        self._restamp()

    def roll_back(self, name: str, to: int | None) -> Revision:
        """To a revision that was once published: by default the one before, or the last of a retired document."""
        history = self._history(name)
        newest = max((one.number for one in history if one.state == "published"), default=len(history) + 1)
        once = [one for one in history if one.state not in ("in_review", "rejected")]
        wanted = [one for one in once if (one.number == to if to is not None else one.number < newest)]
        if not wanted:
            which = "earlier revision" if to is None else f"revision {to}"
            raise TurnError("document_not_found", f"`{name}` has no {which} that was ever published.")
        for other in once:
            if other.state == "published" and other != wanted[-1]:
                move(self._work.ledger, other, "superseded")
        self._restamp()
        return move(self._work.ledger, wanted[-1], "published")

    def retire(self, name: str) -> list[Revision]:
        retired = [move(self._work.ledger, one, "retired") for one in self._history(name) if one.state == "published"]
        self._restamp()
        return retired

    def _history(self, name: str) -> list[Revision]:
        if not (history := self._library.shelves.history(self._tenant, name)):
            raise TurnError("document_not_found", f"There is no document `{name}`.")
        return history

    def _displace(self, new: Revision, history: Sequence[Revision]) -> None:
        """One that is not in force yet leaves those that begin before it published."""
        first = new.about.valid_from or date.min
        for old in history:
            stays = first > max(self._work.now.date(), old.about.valid_from or date.min) and old.number < new.number
            if old.state == "published" and not stays:
                move(self._work.ledger, old, "superseded")

    def _sent_for_review(self, new: Revision, author: Asker, history: Sequence[Revision]) -> Revision:
        bundle, about = self._bundle, new.about
        rivals = (
            Conflict(one.title, one.number) for one in history if (one.state, one.base) == ("in_review", new.base)
        )
        conflicts = (*rivals, *new.conflicts)
        heading = bundle.say(
            "revision_summary",
            author=author.name,
            document=new.title,
            revision=new.number,
            passages=new.passages,
            questions=len(about.questions) + len(about.counter_examples),
            conflicts=len(conflicts),
        )
        summary = "\n".join([heading, *(f"· {_said(one, bundle)}" for one in conflicts[:_MOST_SHOWN])])
        owners: dict[str, str] = {owner: key for link in new.links[:1] for owner, key in link.owners}
        owners |= {bundle.manifest.tenant: self._tenant} if bundle.manifest.tenant and self._tenant else {}
        title = bundle.say("revision_title")
        task = open_review(self._work, self._tenant or None, ("knowledge", new.id), title, summary, author, owners)
        return replace(new, state="in_review", conflicts=conflicts, task=task.id)

    def _restamp(self) -> None:
        restamp(self._work.ledger, self._tenant, self._seen)

    def _overtaken(self, reason: str) -> TurnError:
        return TurnError("document_conflict", self._bundle.say("revision_overtaken", reason=reason))


def reviewed(library: Library, work: Work, reviewer: Asker, task: Task, note: str) -> None:
    revision = library.shelves.revision(task.matter[1] if task.matter else "")
    assert revision is not None
    if approved := task.decision == "approve":
        Publishing(library, work, revision.tenant).approve(revision)
    else:
        move(work.ledger, revision, "rejected")
    names = {"document": revision.title, "revision": revision.number, "name": reviewer.name, "note": note}
    text = work.office.bundle_of(task.tenant).say("revision_published" if approved else "revision_rejected", **names)
    work.ledger.tell(task.asker, Notice(new_id(), work.now, text, "message", task.tenant))


def _stands_for(old: Revision, new: Revision, waiting: bool) -> bool:
    """Whether adding `new` would change nothing."""
    current = old.number == new.base or (waiting and (old.state, old.base) == ("in_review", new.base))
    return current and (old.digest, old.about.model_dump(), old.links) == (
        new.digest,
        new.about.model_dump(),
        new.links,
    )


def _said(conflict: Conflict, bundle: Bundle) -> str:
    texts = {"document": conflict.document, "ours": conflict.ours, "theirs": conflict.theirs}
    return bundle.say("revision_figures" if conflict.ours else "revision_rival", revision=conflict.revision, **texts)


def _in_english(conflict: Conflict) -> str:
    return f"`{conflict.ours}`, but revision {conflict.revision} of {conflict.document} has `{conflict.theirs}`"
