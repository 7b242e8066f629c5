import ast
import gc
import importlib
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from youju.errors import SetupError
from youju.understand.cache import learnt

METHOD = """
import os
import numpy as np
from lesson.scale import scaled

def learn(inputs):
    if not inputs:
        raise ValueError("nothing to learn from")
    return {"values": np.array([scaled(len(word)) for word in inputs]), "pid": np.array(os.getpid())}
"""


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    package = tmp_path / "lesson"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "method.py").write_text(METHOD)
    (package / "scale.py").write_text("def scaled(n): return n * 2")
    monkeypatch.syspath_prepend(tmp_path)
    yield importlib.import_module("lesson.method").learn
    for name in ("lesson", "lesson.method", "lesson.scale"):
        del sys.modules[name]


def test_without_a_folder_it_learns_in_this_process(lesson):
    assert learnt(None, lesson, ["你好"])["pid"] == os.getpid()


def test_threads_read_together_whenever_a_collection_interrupts_them(lesson, tmp_path):
    def read(depth):  # the parser fails only if the threads' stacks differ
        return read(depth - 1) if depth else learnt(tmp_path / "cache", lesson, ["你好"])["values"].tolist()

    def pause_the_parser(*_):
        if sys._getframe(1).f_code is ast.parse.__code__:
            time.sleep(0.001)

    read(0)
    threshold = gc.get_threshold()
    gc.callbacks.append(pause_the_parser)
    gc.set_threshold(1, 1_000_000, 1_000_000)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(read, range(24))) == [[4]] * 24
    finally:
        gc.set_threshold(*threshold)
        gc.callbacks.pop()


def test_a_child_learns_once_however_many_ask(lesson, tmp_path):
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda _: learnt(tmp_path / "cache", lesson, ["你好"]), range(3)))
    assert results[0]["values"].tolist() == [4]
    assert len({int(result["pid"]) for result in results} - {os.getpid()}) == 1


def test_other_inputs_or_other_code_are_learnt_anew(lesson, tmp_path):
    assert learnt(tmp_path, lesson, ["a"])["values"] == [2]
    assert learnt(tmp_path, lesson, ["abc"])["values"] == [6]
    (tmp_path / "lesson/scale.py").write_text("def scaled(n): return n * 100")
    assert learnt(tmp_path, lesson, ["abc"])["values"] == [300]


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:-40], lambda data: data.replace(b"\x06" + b"\0" * 7, b"\x07" + b"\0" * 7)],
    ids=["emptied", "cut short", "one bit"],
)
def test_a_damaged_file_is_rebuilt(lesson, tmp_path, damage):
    first = learnt(tmp_path, lesson, ["abc"])
    (path,) = tmp_path.glob("*.npz")
    path.write_bytes(damage(path.read_bytes()))
    second = learnt(tmp_path, lesson, ["abc"])
    assert second["values"] == [6]
    assert second["pid"] != first["pid"]


def test_files_unused_for_long_are_removed(lesson, tmp_path):
    learnt(tmp_path, lesson, ["old"])
    (old,) = tmp_path.glob("*.npz")
    os.utime(old, (0, 0))
    learnt(tmp_path, lesson, ["new"])
    assert not old.exists()


def test_failures_name_their_cause(lesson, tmp_path):
    with pytest.raises(SetupError, match="nothing to learn from"):
        learnt(tmp_path, lesson, [])
    with pytest.raises(SetupError, match="cannot keep the trained models here"):
        learnt(tmp_path / "lesson/scale.py", lesson, ["a"])


def test_a_script_needs_no_main_guard(lesson, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from pathlib import Path\nfrom lesson.method import learn\nfrom youju.understand.cache import learnt\n"
        "print(learnt(Path('cache'), learn, ['abc'])['values'])"
    )
    assert subprocess.check_output([sys.executable, script], cwd=tmp_path, text=True).strip() == "[6]"
