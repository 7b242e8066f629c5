"""Children that are forked from one process which has imported Youju. Importing is two thirds of a server's start."""

import multiprocessing
import os
import sys
from contextlib import contextmanager
from unittest.mock import patch

from support import processes
from youju.cli import main

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["youju.cli", "youju.samples", "youju.server.app", "alembic.command", "dbos", "uvicorn"])


class Forked(FORKS.Process):
    """The `youju` command, with as much of Popen's manner as the tests use."""

    def __init__(self, arguments):
        super().__init__()
        self._arguments, self._environment = arguments, dict(os.environ)
        self.start()

    def run(self):
        os.environ.clear()
        os.environ.update(self._environment)
        sys.argv = ["youju", *self._arguments]
        main()

    def poll(self):
        return self.exitcode

    def wait(self):
        self.join()
        return self.exitcode


@contextmanager
def forked_servers():
    """The demo, a server with workers and one with options for Popen still start from nothing, as a user's does."""
    from_nothing = processes.launch

    def launch(arguments, **options):
        cold = options or arguments[0] == "demo" or "--workers" in arguments
        return from_nothing(arguments, **options) if cold else Forked(arguments)

    with patch.object(processes, "launch", launch):
        yield
