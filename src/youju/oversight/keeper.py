"""The background thread that seals and counts, and those of slower chores, such as retention."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from datetime import datetime

from youju.oversight.upkeep import advance
from youju.store.store import Store

Chore = tuple[Callable[[], object], float]
"""A job, and the seconds between its runs."""
_EVERY, _FIRST_CHORES = 1.0, 60
_log = logging.getLogger("youju")


class Keeper:
    """Without `background`, nothing is done but in `catch_up`, and by whoever reads the chain or the tallies."""

    def __init__(
        self, store: Store, chores: Sequence[Chore], clock: Callable[[], datetime], *, background: bool
    ) -> None:
        self._store, self._clock, self._chores = store, clock, dict.fromkeys(chores, 0.0)
        """With when each is next due."""
        self._closing, self._due = threading.Event(), time.monotonic() + _EVERY
        jobs = [(self._advance, _EVERY, _EVERY), *((job, _FIRST_CHORES, every) for job, every in chores)]
        self._threads = [threading.Thread(target=self._repeat, args=job, daemon=True) for job in jobs if background]
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        """A chore is not waited for: each of its batches stands alone, and the next run goes on."""
        self._closing.set()
        for thread in self._threads[:1]:
            thread.join()
            self._try(lambda: advance(self._store))

    def catch_up(self) -> None:
        """Works no more often than the threads would, since a program may call this every second."""
        if time.monotonic() >= self._due:
            self._advance()
            self._due = time.monotonic() + _EVERY
        for (job, every), due in self._chores.items():
            if (now := self._clock().timestamp()) >= due:
                self._chores[job, every] = now + every
                job()

    def _advance(self) -> None:
        # The pause lets other writers at a SQLite file during a long backlog.
        while advance(self._store) and not self._closing.wait(0.05):
            pass

    def _repeat(self, job: Callable[[], object], wait: float, every: float) -> None:
        while not self._closing.wait(wait):
            self._try(job)
            wait = every

    def _try(self, job: Callable[[], object]) -> None:
        try:
            job()
        except Exception as error:
            _log.error("background work failed: %s", error)
