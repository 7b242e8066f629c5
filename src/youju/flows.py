"""Work that waits, written once for blocking callers and for asyncio.

A flow is a generator. Between its yields it blocks as any function does. What it yields is something to wait for, and
under asyncio no thread is held meanwhile, so a thousand turns can wait for a model at once. In whatever thread a flow
goes on, it has context variables of its own, and an error in a wait is raised where it yielded.
"""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable, Generator
from contextvars import Context, copy_context
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from youju import outgoing
from youju.errors import YoujuError
from youju.outgoing import NoAnswer, Received, Request, Send

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Pause:
    seconds: float


@dataclass(frozen=True, slots=True)
class Blocked:
    """A call that does nothing but wait."""

    call: Callable[[], None]


@dataclass(frozen=True, slots=True)
class StepAside:
    """What follows may take long, so it goes on in threads that quick work does not need."""


Wait = Request | Pause | Blocked | StepAside
Flow = Generator[Wait, Any, Result]
"""A request is answered with what was `Received`, or with `NoAnswer`."""
InThread = Callable[[Callable[[], Any]], Awaitable[Any]]


class _Thread(threading.local):
    give_way: Callable[[], bool] | None = None


thread = _Thread()
"""Whoever lends a thread to some work says here how that work can let the next begin."""


def give_way() -> bool:
    """For work that will do little more but wait. True if other work was queued behind it."""
    return bool(thread.give_way and thread.give_way())


def run(flow: Flow[Result], send: Callable[[Request], Received] = outgoing.send) -> Result:
    context, answer = copy_context(), None
    while True:
        wait, result = _advance(flow, answer, context)
        answer = None
        try:
            match wait:
                case None:
                    return result
                case Pause():
                    time.sleep(wait.seconds)
                case Blocked():
                    context.run(wait.call)
                case StepAside():
                    pass
                case Request():
                    answer = send(wait)
        except YoujuError as error:
            answer = error


async def run_async(flow: Flow[Result], working: InThread, aside: InThread, waiting: InThread, send: Send) -> Result:
    context, answer = copy_context(), None
    while True:
        wait, result = await working(partial(_advance, flow, answer, context))
        answer = None
        try:
            match wait:
                case Pause():
                    await asyncio.sleep(wait.seconds)
                case Blocked():
                    await waiting(partial(context.run, wait.call))
                case StepAside():
                    working = aside
                case Request():
                    answer = await send(wait)
                case _:
                    return result
        except YoujuError as error:
            answer = error


def _advance(flow: Flow[Any], answer: Received | YoujuError | None, context: Context) -> tuple[Wait | None, Any]:
    """To its next wait, or else to its result."""
    try:
        if isinstance(answer, YoujuError) and not isinstance(answer, NoAnswer):
            return context.run(flow.throw, answer), None
        return context.run(flow.send, answer), None
    except StopIteration as stop:
        return None, stop.value
