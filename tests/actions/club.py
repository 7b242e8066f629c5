"""An installation of the pack beside this file: two tenants, a mock backend, and a clock that moves when told to."""

import json
import os
import shutil
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest
import yaml
from support.backend import ENVIRONMENT, VARIABLES, MockBackend
from support.business import NOW, ZONE, write

from youju.actions.admin import switch_as_owner
from youju.actions.callbacks import Callback
from youju.config import Config
from youju.errors import TurnError
from youju.pack.loader import load_pack
from youju.runtime import Runtime

HERE = Path(__file__).parent
BOOKING = {"member_id": 1, "remark": "咨询", "day": "2026-03-21"}
_EFFECTS = {
    "close": "UPDATE purchases SET status = 'closed' WHERE id = :purchase_id",
    "reopen": "UPDATE purchases SET status = 'open' WHERE id = :purchase_id",
    "refund": "UPDATE purchases SET balance_fen = balance_fen - :amount WHERE id = :purchase_id",
    "recharge": "UPDATE purchases SET balance_fen = balance_fen + :amount WHERE id = :purchase_id",
    "open_ticket": "INSERT INTO tickets (purchase_id, receipt) VALUES (:purchase_id, :receipt)",
    "void_ticket": "DELETE FROM tickets WHERE receipt = :ticket",
}


_load_once = cache(load_pack)


def _load_pack(folder, *overlays, **options):
    """Compiling takes longer than most tests do, and a bundle never changes. An edited pack is read afresh."""
    return (_load_once if folder == HERE / "pack" and not overlays else load_pack)(folder, *overlays, **options)


class Club:
    """The runtime starts when it is first needed, so a test calls `configure` before that or to restart."""

    def __init__(self, folder, models):
        self.folder, self.database, self.now = folder, folder / "club.db", NOW.replace(tzinfo=ZONE)
        self._runtime, self._options, self._models = None, {"background": False}, models
        with self._connected() as database:
            database.executescript((HERE / "club.sql").read_text())
        (folder / "state").mkdir()
        self.backend = MockBackend(self._take_effect)
        self.store = None
        self.app = {
            "pack": str(HERE / "pack"),
            "database": f"sqlite:///{self.database}",
            "backend": self.backend.address,
            "secrets": VARIABLES,
            "autonomy": "act",
            "admins": ["admin2", "admin"],
            "systems": ["erp", "platform"],
        }

    def __enter__(self):
        with ExitStack() as stack:
            stack.enter_context(patch.dict(os.environ, ENVIRONMENT))
            stack.enter_context(patch("youju.offices.load_pack", _load_pack))
            stack.enter_context(self.backend)
            stack.callback(self.shut_down)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error):
        self._stack.close()

    @property
    def runtime(self):
        if self._runtime is None:
            config = Config(home=self.folder / "state", store=self.store, apps={"club": self.app})
            options = {"clock": lambda: self.now, **self._options}
            self._runtime = Runtime(config, chat=False, cache=self._models, **options)
        return self._runtime

    @property
    def desk(self):
        return self.runtime.desks["club"]

    def shut_down(self):
        if self._runtime:
            self._runtime.close()
        self._runtime = None

    def configure(self, **app):
        self.shut_down()
        self.app |= app

    def run_with(self, **options):
        self.shut_down()
        self._options |= options

    def overlay(self, name, files):
        """A folder with a YAML file for each entry."""
        shutil.rmtree(self.folder / name, ignore_errors=True)
        texts = {f"{path}.yaml": yaml.safe_dump(content, sort_keys=False) for path, content in files.items()}
        return write(self.folder / name, texts)

    def edit(self, contracts=(), tools=(), **files):
        """Restarts with these changes to the pack."""
        files |= {f"actions/{name}": changes for name, changes in dict(contracts).items()}
        files |= {"pack": {"extends": str(HERE / "pack")}} | ({"backend": {"tools": tools}} if tools else {})
        self.configure(pack=str(self.overlay("edited", files)))

    def remove(self, contract):
        copy = shutil.copytree(HERE / "pack", self.folder / "reduced")
        (copy / "actions" / f"{contract}.yaml").unlink()
        self.configure(pack=str(copy))

    def config_file(self):
        """The same installation, for the `youju` command."""
        app = {key: value for key, value in self.app.items() if key != "secrets"}
        sections = {"": {"store": self.store} if self.store else {}, "[apps.club]": app}
        sections["[apps.club.secrets]"] = VARIABLES
        lines = [
            line
            for heading, values in sections.items()
            for line in (heading, *(f"{key} = {json.dumps(value)}" for key, value in values.items()))
        ]
        return write(self.folder, {"youju.toml": "\n".join(lines)}) / "youju.toml"

    def change(self, sql, **values):
        with self._connected() as database, database:
            database.execute(sql, values)

    def change_account(self, subject, **columns):
        for column, value in columns.items():
            self.change(f"UPDATE accounts SET {column} = :value WHERE id = :id", value=value, id=subject)

    def pass_time(self, **length):
        self.now += timedelta(**length)
        self.runtime.catch_up()

    def keep_trying(self, times=4):
        """Each step is longer than the longest wait between two tries."""
        for _ in range(times):
            self.pass_time(minutes=6)

    def switch(self, setting, value, **where):
        switch_as_owner(self.desk.office, "shell:test", setting, value, **where)

    def call_back(self, key, **said):
        return self.desk.receive(Callback(key=key, **said))

    def propose(self, subject, contract, **inputs):
        return Matter(self, subject, self.desk.propose(subject, contract, inputs).id)

    def ask(self, subject, contract, **inputs):
        return self.propose(subject, contract, **inputs).confirm()

    def close(self, subject="ann", purchase_id=10):
        """One write, and no gate."""
        return self.ask(subject, "close", purchase_id=purchase_id)

    def refund(self, subject="ann", purchase_id=10, amount=6000):
        """One write, behind the lead and then finance."""
        return self.ask(subject, "refund", purchase_id=purchase_id, amount=amount)

    def tasks(self, subject):
        return self.desk.tasks(subject).tasks

    def told(self, subject):
        return [notice.text for notice in self.desk.notices(subject)]

    def rows(self, statement):
        return self.runtime.store.select(statement)

    def _take_effect(self, request, receipt):
        if request.tool in _EFFECTS:
            self.change(_EFFECTS[request.tool], **request.json["inputs"], receipt=receipt)

    @contextmanager
    def _connected(self):
        with closing(sqlite3.connect(self.database, timeout=30)) as database:
            database.execute("PRAGMA synchronous = OFF")
            yield database


class Matter:
    """One action. Its attributes are those of the asker's view of it just now."""

    def __init__(self, club, asker, id):
        self.club, self.asker, self.id = club, asker, id

    def __getattr__(self, name):
        return getattr(self.club.desk.action(self.asker, self.id), name)

    @property
    def progress(self):
        return {step.name: step.state for step in self.steps}

    @property
    def events(self):
        return [happening.event for happening in self.club.desk.history(self.asker, self.id)]

    def confirm(self, note=""):
        self.club.desk.confirm(self.asker, self.id, note)
        return self

    def cancel(self):
        self.club.desk.cancel(self.asker, self.id)
        return self

    def undo(self):
        return Matter(self.club, self.asker, self.club.desk.undo(self.asker, self.id).id)

    def task(self, subject):
        (task,) = [task for task in self.club.tasks(subject) if task.action == self.id]
        return task

    def decide(self, subject, decision, note="", receipt=None):
        self.club.desk.decide(subject, self.task(subject).id, decision, note, receipt)
        return self

    def approve(self, *subjects):
        for subject in subjects:
            self.decide(subject, "approve")
        return self


@contextmanager
def refused(code):
    with pytest.raises(TurnError) as raised:
        yield raised
    assert raised.value.code == code, raised.value


def at_once(*calls):
    """Each in a thread of its own. Gives what each returned, or its error's code."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        try:
            return call()
        except TurnError as error:
            return error.code

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def eventually(condition):
    deadline = time.monotonic() + 90
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result
