"""Running blocking turns from asyncio."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")


class Lanes:
    """Threads for one app, so that its slow database holds up no other.

    Threads that compute side by side only fight over the interpreter, at a third more CPU. So each piece of work
    waits for the one before it, but only for `patience` seconds: by then that one is waiting for a database.
    """

    def __init__(self, name: str, most: int, patience: float) -> None:
        self._threads = ThreadPoolExecutor(most, name)
        self._patience = patience
        self._turn = asyncio.Lock()

    async def run(self, work: Callable[[], Result]) -> Result:
        loop = asyncio.get_running_loop()
        await self._turn.acquire()
        passed = False

        def pass_on() -> None:
            nonlocal passed
            if not passed:
                passed = True
                timer.cancel()
                self._turn.release()

        timer = loop.call_later(self._patience, pass_on)
        try:
            return await loop.run_in_executor(self._threads, work)
        finally:
            pass_on()

    def close(self) -> None:
        self._threads.shutdown()
