"""The process dies just before or just after each of the engine's commits in turn, and another takes over."""

import threading
from contextlib import suppress
from itertools import count

import pytest
from actions.club import eventually
from support.backend import hangs_up


class Crash(BaseException):
    pass


def crash_at(store, point):
    """Points 0 and 1 lie on either side of the next commit of this thread, and so on."""
    commit, points, thread = type(store).commit, count(), threading.current_thread()

    def commit_or_crash(changes):
        counts = changes and threading.current_thread() is thread
        if counts and next(points) == point:
            raise Crash
        commit(store, changes)
        if counts and next(points) == point:
            raise Crash

    store.commit = commit_or_crash


def see_through(club, action):
    """What the people do, whatever has been done already. The lead settles a doubt by looking in the backend."""
    action.confirm()
    for _ in range(6):
        if action.state == "done":
            return
        for task in club.tasks("lead"):
            if task.kind == "approval":
                club.desk.decide("lead", task.id, "approve")
            elif receipt := next((one for key, one in club.backend.receipts.items() if key in task.summary.split()), 0):
                club.desk.decide("lead", task.id, "approve", receipt=receipt)
            else:
                club.desk.decide("lead", task.id, "retry")
        club.pass_time(seconds=5)


@pytest.mark.parametrize("idempotent", [True, False])
def test_each_write_is_made_once_and_has_its_receipt_wherever_it_dies(club, backend, idempotent):
    if not idempotent:
        blind = {"idempotent": False, "lookup": "none"}
        club.edit(tools={"open_ticket": blind, "compensate": blind}, phrases={"need_receipt": "{{ label }} {{ key }}"})
        backend.remembers_keys = False
    for point in count():
        club.change("INSERT INTO purchases VALUES (:id, 1, '书架', 'open', 10000)", id=1000 + point)
        action = club.propose("ann", "repair", purchase_id=1000 + point, amount=6000)
        backend.writes.clear()
        crash_at(club.runtime.store, point)
        survived = False
        with suppress(Crash):
            survived = action.confirm().approve("lead").state == "done"
        # Nothing but the store outlives an attempt, so the same runtime serves as the next process.
        del club.runtime.store.commit
        see_through(club, action)

        assert (point, action.state, backend.written) == (point, "done", ["open_ticket", "compensate"])
        assert [step.receipt for step in action.steps if step.kind == "write"] == ["R-1", "R-2"]
        assert club.tasks("lead") == [] and "已报修并退款，回执号 R-2" in club.told("ann")[-1]
        if survived:
            break
    assert point > 12


def test_a_dead_attempt_holds_things_up_only_until_its_lease_ends(club, backend):
    action = club.propose("ann", "close", purchase_id=10)
    crash_at(club.runtime.store, 6)
    with pytest.raises(Crash):
        action.confirm()
    club.shut_down()
    club.runtime.catch_up()
    assert (action.state, action.receipt, backend.written) == ("running", None, ["close"])
    club.pass_time(seconds=5)
    assert (action.state, action.receipt, len(backend.sent)) == ("done", "R-1", 1)


def test_work_waits_while_the_business_database_is_away(club, backend):
    backend.cue(hangs_up)
    action = club.close()
    club.change("ALTER TABLE accounts RENAME TO away")
    club.keep_trying(2)
    assert len(backend.sent) == 1
    club.change("ALTER TABLE away RENAME TO accounts")
    club.keep_trying(1)
    assert (action.state, backend.written) == ("done", ["close"])


def test_catching_up_on_a_closed_runtime_returns(club):
    club.propose("ann", "close", purchase_id=10)
    runtime, start, readings = club.runtime, club.now, count()

    def clock():
        if next(readings) > 100:
            raise Crash
        return start.replace(hour=23)

    runtime.desks["club"].office.clock = clock
    club.shut_down()
    with suppress(Crash):
        runtime.catch_up()
    assert next(readings) < 100


@pytest.mark.usefixtures("either_store")
def test_the_background_worker_retries_and_keeps_deadlines_unasked(club, backend):
    club.run_with(background=True)
    backend.cue(hangs_up)
    waiting, action = club.refund(purchase_id=11), club.close()
    eventually(lambda: action.state == "unconfirmed")
    club.now = club.now.replace(day=21, hour=14)
    eventually(lambda: action.state == "done")
    club.now = club.now.replace(hour=16)
    eventually(lambda: waiting.owner == "宗总监")
    assert backend.written == ["close"]
