"""Proposals as review tasks: a few at a time, the likeliest first."""

from collections.abc import Sequence

from youju.actions.action import Task
from youju.actions.reviews import open_review
from youju.actions.tasks import close
from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.business.organisation import owners_of
from youju.business.records import one_record
from youju.identity.book import Book, book_of
from youju.identity.groups import Link, Pair
from youju.identity.log import groups_of


def take_decision(work: Work, reviewer: Asker, task: Task, note: str) -> None:
    assert task.matter
    book = book_of(work, task.matter[1], task.tenant or "")
    for pair in [pair for pair, id in book.tasks.items() if id == task.id]:
        book.write("merged" if task.decision == "approve" else "rejected", [book.proposals[pair]], reviewer.subject)
        book.withdraw([pair])
    refill(book)


def refill(book: Book) -> None:
    """Keeps as many reviews open as the rules allow.

    Those that are open can all be approved, in any order, and none settles another. So nobody is asked what other
    answers will show, and no approval can join records that someone has kept apart.
    """
    settled, if_approved = groups_of(book.entries), groups_of(book.entries)
    drop(book, [pair for pair in book.proposals if not settled.in_question(*pair)])
    room, gone = book.rules.open_reviews if book.rules else 0, list[Pair]()
    for link in sorted(
        book.proposals.values(), key=lambda one: (one.pair not in book.tasks, -(one.score or 0), one.pair)
    ):
        if not (room and if_approved.in_question(*link.pair)):
            if link.pair in book.tasks:
                _close(book, link.pair)
                book.set_task(link.pair, None)
        elif link.pair in book.tasks or _open(book, link):
            if_approved.join(*link.pair)
            room -= 1
        else:
            gone.append(link.pair)
    drop(book, gone)


def drop(book: Book, pairs: Sequence[Pair]) -> None:
    for pair in pairs:
        _close(book, pair)
    book.withdraw(pairs)


def _close(book: Book, pair: Pair) -> None:
    if pair in book.tasks and (task := book.work.ledger.task(book.tasks[pair])) and task.open:
        close(book.work, task)


def _open(book: Book, link: Link) -> bool:
    """False if either record has gone from the tenant."""
    from youju.identity.summary import summarise  # which loads the matcher

    assert book.rules
    work, catalog, name = book.work, book.bundle.catalog, book.name
    read = (one_record(catalog, name, book.rules.fields, id, work.session) for id in link.pair)
    records = [record for record in read if record and record.tenant == book.tenant]
    if len(records) < 2:
        return False
    title, summary = summarise(book.bundle, name, link, records)
    owners = owners_of(catalog, name, records[0].key, work.session)
    plain = {owner: id if isinstance(id, int | None) else str(id) for owner, id in owners.items()}
    seen = tuple((name, id) for id in link.pair)
    book.set_task(
        link.pair, open_review(work, book.tenant or None, ("identity", name), title, summary, None, plain, seen).id
    )
    return True
