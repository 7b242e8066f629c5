"""The starter pack's library, with a team."""

import sqlite3
import tempfile
from contextlib import ExitStack, closing
from copy import deepcopy
from pathlib import Path

import pytest
import yaml
from support.backend import ENVIRONMENT, MockBackend
from support.business import NOW, ZONE, write

from youju.config import AppConfig, Config
from youju.pack.source import STARTER
from youju.runtime import Runtime
from youju.turn.message import Message

TEAM = {
    "extends": str(STARTER),
    "domains": {"renewing": "续借"},
    "agents": {
        "desk": {"label": "借阅台", "skills": ["loans", "my_tasks"], "tools": []},
        "rules": {"label": "续借专员", "skills": ["renewal_diagnosis", "loans"], "tools": []},
        "fines": {"label": "罚款专员", "skills": ["waive_fine"], "consults": ["rules"], "escalates_to": "head"},
        "duty": {"label": "值班", "skills": []},
    },
    "routing": {"duty": "duty", "announce": True},
}


@pytest.fixture
def overlay(tmp_path):
    def overlay(agents={}, files={}, **routing):  # noqa: B006
        team = deepcopy(TEAM)
        team["routing"] |= routing
        for name, changes in agents.items():
            team["agents"][name] = team["agents"].get(name, {}) | changes
        texts = {"pack.yaml": yaml.safe_dump(team, sort_keys=False), "people.yaml": "handoff: {to: librarian}"}
        return write(Path(tempfile.mkdtemp(dir=tmp_path)), texts | files)

    return overlay


class Talk:
    def __init__(self, runtime, subject):
        self.runtime, self.app, self.subject, self.last = runtime, runtime.apps["library"], subject, None

    def say(self, text, **context):
        self.last = self.app.turn(self.subject, Message(text, self.last and self.last.conversation, context=context))
        return self.last

    @property
    def route(self):
        return self.app.stored_turn(self.subject, self.last.turn).trace["route"]


@pytest.fixture
def talk(overlay, models, tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "library.db")) as database:
        database.executescript((STARTER / "demo" / "schema.sql").read_text())
    for name, value in ENVIRONMENT.items():
        monkeypatch.setenv(name, value)
    with ExitStack() as stack:
        backend = stack.enter_context(MockBackend())

        def talk(subject="librarian", with_models=(), reasoning="auto", database=None, **team):
            database, pack = database or f"sqlite:///{tmp_path}/library.db", str(overlay(**team))
            app = AppConfig(pack=pack, database=database, backend=backend.address, autonomy="act", reasoning=reasoning)
            config = Config(home=Path(tempfile.mkdtemp(dir=tmp_path)), apps={"library": app}, models=list(with_models))
            runtime = Runtime(config, clock=lambda: NOW.replace(tzinfo=ZONE), cache=models, background=False)
            return Talk(stack.enter_context(runtime), subject)

        yield talk
