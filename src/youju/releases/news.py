"""The gate takes minutes, so whoever has the next move on a release is told."""

from youju.actions.action import Notice
from youju.actions.grants import holders
from youju.actions.work import Work
from youju.releases.release import Release
from youju.store.store import new_id


def tell_of(work: Work, release: Release) -> None:
    """Of one that has just become `ready` or `failed`."""
    text = work.office.bundle.say(f"release_{release.state}", title=release.change.title)
    for subject in (release.state == "ready" and _approvers(work, release)) or sorted(release.authors):
        work.ledger.tell(subject, Notice(new_id(), work.now, text, "message", release.tenant))


def _approvers(work: Work, release: Release) -> list[str]:
    """The tenant's own, if it has any: the app's publishers would otherwise hear of every tenant's changes."""
    others = [one for one in holders(work, "publish", release.tenant) if one.subject not in release.authors]
    return [one.subject for one in others if one.tenant == release.tenant] or [one.subject for one in others]
