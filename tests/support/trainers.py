"""Children that train one model after another, and so import the libraries once."""

import io
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from unittest.mock import patch

from support.forks import FORKS
from youju.understand import cache


def _learn(module, name, path, request):
    sys.argv[1:], sys.stdin = [module, name, str(path)], io.StringIO(request)
    cache.learn_and_write()


@contextmanager
def lasting_trainers():
    """What fails there, and a test's own function, go to a fresh child as ever."""
    in_a_fresh_child = cache._learn_in_child

    def learn(function, request, path):
        own = function.__module__.startswith("youju.")
        if not own or children.submit(_learn, function.__module__, function.__name__, path, request).exception():
            in_a_fresh_child(function, request, path)

    with (
        ProcessPoolExecutor(2, FORKS) as children,
        patch.object(cache, "_learn_in_child", learn),
    ):
        yield
