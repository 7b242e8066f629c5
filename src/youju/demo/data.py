"""A pack's sample business, in a SQLite file."""

import importlib.machinery
import importlib.util
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import date, datetime
from pathlib import Path
from types import ModuleType
from typing import Any

from youju.errors import SetupError
from youju.files import read_text
from youju.pack.bundle import Bundle

Tables = dict[str, list[dict[str, Any]]]


def demo_folder(bundle: Bundle) -> Path:
    """The topmost layer's that has one."""
    for folder in reversed(bundle.folders):
        if (folder / "demo" / "schema.sql").is_file():
            return folder / "demo"
    raise SetupError(f"{bundle.folders[-1]}: the pack has no demo/schema.sql to build sample data from")


def demo_rows(folder: Path, now: datetime) -> Tables:
    """What `rows(now)` in the folder's data.py gives."""
    return pack_module(folder, "data").rows(now) if (folder / "data.py").is_file() else {}


def pack_module(folder: Path, name: str) -> ModuleType:
    """A file of the demo folder, which holds the only Python of a pack's that Youju runs."""
    package = f"youju_demo_{abs(hash(folder.resolve()))}"
    spec = importlib.machinery.ModuleSpec(package, None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    sys.modules.setdefault(package, importlib.util.module_from_spec(spec))
    return importlib.import_module(f"{package}.{name}")


def build_demo_database(folder: Path, path: Path, now: datetime) -> None:
    """The file appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        with closing(sqlite3.connect(draft)) as connection, connection:
            try:
                connection.executescript(read_text(folder / "schema.sql"))
                connection.execute("PRAGMA journal_mode = DELETE")  # with a log, a sandbox would not see its changes
                for table, rows in demo_rows(folder, now).items():
                    if rows:
                        insert = f"INSERT INTO {table} ({', '.join(rows[0])}) VALUES ({', '.join('?' * len(rows[0]))})"
                        connection.executemany(insert, ([_stored(row[key]) for key in rows[0]] for row in rows))
            except sqlite3.Error as error:
                raise SetupError(f"{folder}: the sample data cannot be built: {error}") from None
        draft.replace(path)


def _stored(value: object) -> object:
    return str(value) if isinstance(value, date) else value
