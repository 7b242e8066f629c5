"""The background thread that seals and counts, and those of slower chores, such as retention."""

import time
from collections.abc import Callable, Sequence
from datetime import datetime

from youju.oversight.upkeep import advance
from youju.routines import Routine, run_logged
from youju.store.store import Store

Chore = tuple[Callable[[], object], float]
"""A job, and the seconds between its runs."""
_EVERY, _FIRST_CHORES = 1.0, 60


class Keeper:
    """Without `background`, nothing is done but in `catch_up`, and by whoever reads the chain or the tallies."""

    def __init__(
        self, store: Store, chores: Sequence[Chore], clock: Callable[[], datetime], *, background: bool
    ) -> None:
        self._store, self._clock, self._chores = store, clock, dict.fromkeys(chores, 0.0)
        """With when each is next due."""
        self._due, self._background = time.monotonic() + _EVERY, background
        self._sealing = Routine("sealing", self._advance, _EVERY)
        self._routines = [Routine("chore", job, every, first=_FIRST_CHORES) for job, every in chores]
        for routine in (self._sealing, *self._routines) if background else ():
            routine.start()

    def close(self) -> None:
        """A chore is not waited for: each of its batches stands alone, and the next run goes on."""
        for routine in self._routines:
            routine.close(wait=False)
        self._sealing.close()
        if self._background:
            run_logged(lambda: advance(self._store))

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
        while advance(self._store) and not self._sealing.closing:
            time.sleep(0.05)  # which lets other writers at a SQLite file during a long backlog
