"""What was learnt from examples, kept on disk so that the serving process never has to train.

Training libraries take a second to import and a hundred megabytes that are never given back. So a child process
learns and writes plain arrays, and the server only reads them.
"""

import hashlib
import importlib
import inspect
import json
import os
import subprocess
import sys
import threading
import zipfile
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from youju.caches import forget_unused, mark_used
from youju.errors import SetupError

Arrays: TypeAlias = dict[str, NDArray[Any]]

# NumPy reads a header with `ast`, which in Python 3.11 can fail when two threads are in it.
_loading = threading.Lock()


def learnt(folder: Path | None, function: Callable[[Any], Arrays], inputs: Any) -> Arrays:
    """`function(inputs)`, computed once for each version of the inputs and of the function's code.

    `function` stands at the top level of an importable module and imports its heavy libraries when it is called.
    It gets `inputs` as JSON gives them back (lists for tuples), and returns arrays of numbers or strings.
    With no folder it runs in this process and nothing is kept.
    """
    request = json.dumps(inputs, sort_keys=True)
    if folder is None:
        return function(json.loads(request))
    key = hashlib.sha256(_code(sys.modules[function.__module__]) + request.encode()).hexdigest()[:32]
    path = folder / f"{function.__name__}-{key}.npz"
    if (arrays := _read(path)) is not None:
        return arrays

    from filelock import FileLock

    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Processes that start together wait for the first one rather than all train at once.
        with FileLock(path.with_suffix(".lock")):
            if (arrays := _read(path)) is not None:
                return arrays
            _learn_in_child(function, request, path)
            forget_unused(folder)
            return _load(path)
    except OSError as error:
        raise SetupError(f"{folder}: cannot keep the trained models here: {error.strerror}") from error


def _code(root: ModuleType) -> bytes:
    """The source of a module and of all that it imports from its own folder, so that no one has to bump a version."""
    modules = [root]
    for module in modules:
        for value in list(vars(module).values()):
            home = inspect.getmodule(value) if callable(value) or inspect.ismodule(value) else None
            if home and root.__package__ and home.__package__ == root.__package__ and home not in modules:
                modules.append(home)
    return b"".join(Path(inspect.getfile(module)).read_bytes() for module in modules)


def _load(path: Path) -> Arrays:
    with _loading, path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
        return dict(archive)


def _read(path: Path) -> Arrays | None:
    """None where the file is missing or damaged; the archive's checksums catch a flipped bit."""
    try:
        arrays = _load(path)
    except (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile):
        return None
    mark_used(path)
    return arrays


def _learn_in_child(function: Callable[[Any], Arrays], request: str, path: Path) -> None:
    # Not multiprocessing: it would run the embedding script again, or fork a server's threads.
    program = f"from {__name__} import learn_and_write; learn_and_write()"
    child = subprocess.run(
        [sys.executable, "-c", program, function.__module__, function.__name__, str(path)],
        input=request,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONIOENCODING": "utf-8"},
        check=False,
    )
    if child.returncode:
        cause = child.stderr.strip().rpartition("\n")[2] or f"stopped with status {child.returncode}; out of memory?"
        raise SetupError(f"Training ({function.__name__}) failed: {cause}")


def learn_and_write() -> None:
    """The child process. A reader sees the whole file or none of it."""
    module, name, target = sys.argv[1:]
    arrays: dict[str, Any] = getattr(importlib.import_module(module), name)(json.load(sys.stdin))
    partial = Path(f"{target}.{os.getpid()}.partial")
    with partial.open("wb") as file:
        np.savez(file, **arrays)
    partial.replace(target)
