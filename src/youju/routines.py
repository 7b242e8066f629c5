"""Work that is done again and again in the background."""

import logging
import threading
from collections.abc import Callable

_log = logging.getLogger("youju")


class Routine:
    """A job on a thread of its own, with so many seconds between its runs. A run that fails does not end it."""

    def __init__(self, name: str, job: Callable[[], object], every: float, *, first: float | None = None) -> None:
        self.closing, self._roused = False, threading.Event()
        waits = every if first is None else first, every
        self._thread = threading.Thread(target=self._repeat, args=(job, *waits), name=name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def rouse(self) -> None:
        """The next run begins at once."""
        self._roused.set()

    def close(self, *, wait: bool = True) -> None:
        self.closing = True
        self.rouse()
        if wait and self._thread.is_alive():
            self._thread.join()

    def _repeat(self, job: Callable[[], object], wait: float, every: float) -> None:
        while True:
            self._roused.wait(wait)
            self._roused.clear()
            if self.closing:
                return
            run_logged(job)
            wait = every


def run_logged(job: Callable[[], object]) -> None:
    try:
        job()
    except Exception as error:
        _log.error("background work failed: %s", error)
