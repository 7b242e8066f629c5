"""Two libraries' readers and loans, in any database."""

import json
import shutil
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path

from support.business import Business, write

from youju.actions.desk import Desk
from youju.identity.registrar import Registrar
from youju.identity.values import check_digit
from youju.improve.sandbox import Clock
from youju.offices import office_in
from youju.pack.sql.query import Analyst

PACK = Path(__file__).with_name("pack")
FIELDS = "name", "id_number", "union_id", "phone", "born_on", "address"
ACCOUNTS = {
    "east": ("librarian", 1, 1),
    "west": ("librarian", 1, 2),
    "director": ("director", 1, None),
    "other": ("director", 2, None),
    "operator": ("operator", None, None),
}


def id_number(serial):
    digits = f"11010519900307{serial:03}"
    return digits + check_digit(digits)


def reader(id, name=None, library=1, branch=1, **fields):
    return {"id": id, "library_id": library, "branch_id": branch} | dict.fromkeys(FIELDS) | {"name": name} | fields


class Library:
    """Each reader has one loan."""

    def __init__(self, home, address, store, readers, key, rules, overlay):
        self.business, self.config, self._stack = Business(address), home / "youju.toml", ExitStack()
        self.business.change(
            "CREATE TABLE accounts (id VARCHAR(20), name TEXT, role TEXT, library_id INTEGER, branch_id INTEGER)",
            f"CREATE TABLE readers (id {key}, library_id INTEGER, branch_id INTEGER, {' TEXT, '.join(FIELDS)} TEXT)",
            f"CREATE TABLE loans (id {key}, reader_id {key}, title TEXT)",
        )
        columns = "id", "name", "role", "library_id", "branch_id"
        self.business.insert(
            "accounts", *(dict(zip(columns, (id, id, *its), strict=True)) for id, its in ACCOUNTS.items())
        )
        self.add(*readers)
        with (shutil.copytree(PACK, home / "pack") / "identity.yaml").open("a") as file:
            file.write(f"  {rules}\n")
        lines = ['home = "."', f"store = {json.dumps(store)}" if store else "", "[apps.library]", 'pack = "pack"']
        lines += [f"database = {json.dumps(address)}", 'admins = ["director", "other", "operator"]']
        lines += ['tenants = {2 = "overlay"}'] if overlay else []
        write(home / "overlay", overlay or {})
        self.config.write_text("\n".join(lines))
        self.clock = Clock(datetime(2026, 3, 20, 7, tzinfo=UTC))
        self.office = self.another_process()
        self.desk, self.registrar = Desk(self.office), Registrar(self.office, "owner")

    def another_process(self):
        office = self._stack.enter_context(office_in(self.config, "library"))
        office.clock = self.clock
        return office

    def close(self):
        self._stack.close()

    def add(self, *readers):
        self.business.insert("readers", *readers)
        self.business.insert("loans", *({"id": one["id"], "reader_id": one["id"], "title": "书"} for one in readers))

    def ask(self, subject, sql):
        """The first column of each row."""
        bundle = self.office.bundle
        query = Analyst(bundle.catalog).analyse(sql, {}, limit=100)
        result = self.office.serve(subject, lambda work, asker: work.reader(asker, bundle).run(query))
        return [row.first for row in result.rows]

    def people(self, subject="director"):
        return self.ask(subject, "SELECT COUNT(DISTINCT person) AS people FROM loan")[0]

    def sources(self, id):
        return self.registrar.show(str(id)).sources

    def tasks(self, subject="east"):
        return self.desk.tasks(subject).tasks

    def decide(self, decision, subject="east"):
        return self.desk.decide(subject, self.tasks(subject)[0].id, decision)

    def stored(self):
        """All of the store, as text."""
        with self.office.store.engine.connect() as connection:
            names = "identity_heads", "identity_log", "identity_proposals", "tasks", "outbox", "audit"
            return str([tuple(row) for name in names for row in connection.exec_driver_sql(f"SELECT * FROM {name}")])
