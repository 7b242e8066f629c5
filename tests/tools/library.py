"""An installation of the pack beside this file."""

import sqlite3
import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
import yaml
from support.business import NOW, ZONE, write

import youju.pack
from youju.config import Config
from youju.errors import TurnError
from youju.runtime import Runtime
from youju.turn.message import Message

PACK = Path(__file__).parent / "pack"
SCHEMA = Path(youju.pack.__file__).parent / "starter" / "demo" / "schema.sql"
ENVIRONMENT = {"MAIN_KEY": "main-secret", "CATALOG_KEY": "catalog-secret", "CARDS_KEY": "cards-secret"}


def overlay(folder, extends=True, **files):
    """Each key is a YAML file, but for `skills`, which maps names to front matter."""
    skills = files.pop("skills", {})
    files |= {"pack": {"extends": str(PACK)}} if extends else {}
    texts = {f"{name}.yaml": yaml.safe_dump(content, sort_keys=False) for name, content in files.items()}
    texts |= {f"skills/{name}/SKILL.md": f"---\n{yaml.safe_dump(front)}---\n" for name, front in skills.items()}
    return write(Path(tempfile.mkdtemp(dir=folder)), texts)


class Library:
    def __init__(self, folder, cache, mcp, api):
        self.folder, self.now, self._cache, self._runtime = folder, NOW.replace(tzinfo=ZONE), cache, None
        with closing(sqlite3.connect(folder / "library.db")) as database:
            database.executescript(
                SCHEMA.read_text() + "INSERT INTO accounts VALUES ('auditor', '钱七', 'auditor', NULL, NULL);"
            )
        self.models = []
        self.app = {
            "pack": str(PACK),
            "database": f"sqlite:///{folder}/library.db",
            "backend": f"{api}/main",
            "secrets": {"token": "MAIN_KEY"},
            "autonomy": "act",
            "servers": {
                "catalog": {"url": mcp, "secrets": {"token": "CATALOG_KEY"}},
                "cards": {"url": api, "secrets": {"token": "CARDS_KEY"}},
            },
        }

    @property
    def runtime(self):
        if self._runtime is None:
            config = Config(home=self.folder / "state", apps={"library": self.app}, models=self.models)
            self._runtime = Runtime(config, clock=lambda: self.now, cache=self._cache, background=False)
        return self._runtime

    @property
    def chat(self):
        return self.runtime.apps["library"]

    @property
    def desk(self):
        return self.runtime.desks["library"]

    def close(self):
        if self._runtime:
            self._runtime.close()
        self._runtime = None

    def configure(self, **app):
        self.close()
        self.app |= app

    def edit(self, **tools):
        self.configure(pack=str(overlay(self.folder, backend={"tools": tools})))

    def say(self, subject, text):
        return self.chat.turn(subject, Message(text))

    def error(self, subject, text):
        with pytest.raises(TurnError) as raised:
            self.say(subject, text)
        return raised.value.code

    def waive(self, reason="住院"):
        """Asks for it and approves it. Gives a function that says how it stands."""
        action = self.desk.propose("librarian", "waive_fine", {"loan_id": 2, "reason": reason})
        self.desk.confirm("librarian", action.id)
        (task,) = self.desk.tasks("head").tasks
        self.desk.decide("head", task.id, "approve")
        return lambda: self.desk.action("librarian", action.id)

    def keep_trying(self):
        for _ in range(3):
            self.now += timedelta(minutes=6)
            self.runtime.catch_up()
