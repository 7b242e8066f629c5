"""Real `youju serve` processes on one store, with the real clock and queue."""

import threading
from contextlib import ExitStack
from functools import partial

import httpx
import pytest
from actions.club import BOOKING, at_once, eventually
from support.processes import serving

from youju.tokens import Tokens

pytestmark = pytest.mark.usefixtures("either_store")


@pytest.fixture
def serve(club):
    with ExitStack() as stack:

        def serve():
            config = club.config_file()
            served = stack.enter_context(serving("serve", "--config", config, config=config))
            client, tokens = stack.enter_context(httpx.Client(timeout=60)), Tokens(club.folder / "state")

            def call(subject, path, body=None):
                headers = {"Authorization": f"Bearer {tokens.issue('club', subject)}"}
                method = "GET" if body is None else "POST"
                return client.request(method, f"{served.url}/v1/{path}", json=body, headers=headers).json()

            return served.process, call

        yield serve


def ask(call, contract, **inputs):
    id = call("ann", "actions", {"contract": contract, "inputs": inputs})["id"]
    call("ann", f"actions/{id}/confirm", {})
    return id


def approve_everything_in_both(one, other):
    for subject in ("lead", "finance"):
        paths = [f"tasks/{task['id']}/decision" for task in other(subject, "tasks")["tasks"]]
        calls = [partial(call, subject, path, {"decision": "approve"}) for path in paths for call in (one, other)]
        assert [answer.get("decisions") for answer in at_once(*calls)] == [[]] * len(calls) != []


def test_two_processes_write_once_and_one_takes_over_when_the_other_is_killed(club, backend, serve):
    """It is one story because starting a process is slow."""
    club.edit(tools={"book": {"timeout": "5m"}})
    killed = threading.Event()
    backend.remembers_keys = False
    backend.cue(lambda request, act: (act(), killed.wait(300), None)[-1])

    # The first process is still waiting for the answer to its write when the second starts.
    process, one = serve()
    booking = ask(one, "book", **BOOKING)
    eventually(lambda: backend.writes)
    _, other = serve()

    # The balance covers only one of these.
    refunds = [ask(one, "refund", purchase_id=10, amount=amount) for amount in (6000, 6001, 6002)]
    approve_everything_in_both(one, other)

    def states():
        return sorted(other("ann", f"actions/{id}")["state"] for id in refunds)

    eventually(lambda: set(states()) <= {"done", "failed"})
    assert states() == ["done", "failed", "failed"]
    assert other("ann", f"actions/{booking}")["receipt"] is None

    process.kill()
    process.wait()
    killed.set()
    assert eventually(lambda: other("ann", f"actions/{booking}")["receipt"]) == "R-1"
    assert [request.method for request in backend.sent] == ["PUT", "POST"]
