"""A large store for benchmarks/console.py: real turns of the gig pack, copied over many tenants, accounts and days."""

import json
import random
import re
import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from datetime import UTC, datetime
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from youju.actions.work import Work
from youju.config import AppConfig, Config
from youju.demo.backend import SampleBackend
from youju.demo.data import build_demo_database
from youju.models.scripted import ScriptedModel, pick
from youju.offices import office_in
from youju.pack.loader import load_pack
from youju.pack.source import find_pack
from youju.releases.register import Entries
from youju.releases.release import Change, Comparison, Release, Report, Score
from youju.runtime import Runtime
from youju.turn.message import Message

TENANTS, DAYS = 1000, 180
ADMINS = {"the app's admin": "operator", "a tenant's admin": "executive", "a narrower admin": "hr"}
_ID = re.compile(r"(?<![0-9a-f])[0-9a-f]{32}(?![0-9a-f])")
_TABLES = {
    "conversations": "id = :id",
    "turns": "conversation = :id",
    **dict.fromkeys(("evidence", "usage", "feedback", "model_calls"), "turn IN (SELECT id FROM own)"),
    "actions": "body ->> 'conversation' = :id",
    "tasks": "body ->> 'conversation' = :id OR action IN (SELECT id FROM acted)",
    "outbox": "conversation = :id OR body ->> 'action' IN (SELECT id FROM acted)",
    "audit": "turn IN (SELECT id FROM own) OR action IN (SELECT id FROM acted)",
}
_OWN = (
    "WITH own AS (SELECT id FROM turns WHERE conversation = :id),"
    " acted AS (SELECT id FROM actions WHERE body ->> 'conversation' = :id)"
)


class Mould(NamedTuple):
    """One conversation, to be copied."""

    asker: str
    ids: list[str]
    rows: list[tuple[str, list[Any], list[int]]]
    """Each with its table, and the places of the values that are formats."""


def write_config(folder: Path, url: str = "", provider: dict[str, str] | None = None) -> Path:
    """The stored model, which is never called, has the server's own `url`."""
    lines = ['home = "home"', *([f'public_url = "{url}"'] if url else []), "[apps.gig]", 'pack = "gig"']
    lines += ['database = "sqlite:///business.db"', f"admins = {json.dumps(list(ADMINS.values()))}"]
    if provider:
        settings = provider | {"client_secret_env": "CLIENT_SECRET", "algorithm": "ES256", "tenant": "*"}
        lines += [f'model_addresses = ["{url}/v1"]', "[apps.gig.sign_in.oidc.corp]"]
        lines += [f'{key} = "{value}"' for key, value in settings.items()]
    (folder / "youju.toml").write_text("\n".join(lines) + "\n")
    return folder / "youju.toml"


def attach_pictures(store: Path) -> None:
    """A megabyte to each review of a document, as if it had come through a channel."""
    with closing(sqlite3.connect(store)) as database, database:
        database.execute(
            "INSERT OR IGNORE INTO channel_attachments (id, app, tenant, subject, matter, at, type, content)"
            " SELECT id, app, '1', 'worker', id, unixepoch(), 'image/png', randomblob(1000000)"
            " FROM (SELECT * FROM tasks ORDER BY id DESC LIMIT 5) WHERE body ->> 'kind' = 'review'"
        )


def take_real_turns(folder: Path, cache: Path) -> None:
    """Conversations from the pack's own examples and cases, with ratings, a scripted model, and decided actions."""
    pack, now, draw = find_pack("gig"), datetime.now(UTC), random.Random(1)
    bundle = load_pack(pack, cache=cache)
    local = now.astimezone(bundle.manifest.timezone).replace(tzinfo=None, microsecond=0)
    build_demo_database(pack / "demo", database := folder / "business.db", local)
    with closing(sqlite3.connect(database)) as business, business:
        columns = [row[1] for row in business.execute("PRAGMA table_info(enterprises)")]
        copied = ", ".join({"id": ":n", "name": "'企业' || :n"}.get(name, name) for name in columns)
        more = f"INSERT OR IGNORE INTO enterprises SELECT {copied} FROM enterprises WHERE id = 1"
        business.executemany(more, ({"n": number} for number in range(1, TENANTS + 1)))

    sentences = [one.text for one in bundle.examples if "{" not in one.text]
    scripts = [
        (draw.choice(["worker", "worker", "manager", "hr"]), draw.sample(sentences, draw.choice([1, 2, 3, 5])))
        for _ in range(160)
    ]
    scripts += [("worker", [f"帮我请{days}天后的事假，家里有事", "确认"]) for days in range(8, 20)]
    scripts += [
        ("worker", ["帮我补昨天的下班卡，18:05，忘了打", "确认"]),
        ("manager", ["上个月谁的工时超标了，该怎么办"]),
    ]
    with (
        SampleBackend(pack / "demo", database, lambda: local).serving() as backend,
        ScriptedModel(otherwise=lambda body: "建议先核实情况。" if "tools" in body else pick()) as model,
    ):
        app = AppConfig(
            pack="gig", database=f"sqlite:///{database}", backend=backend, autonomy="act", admins=["operator"]
        )
        config = Config(
            home=folder / "home", apps={"gig": app}, models=[model.config(price={"input": 0.8, "output": 2})]
        )
        with Runtime(config, cache=cache, background=False) as runtime:
            chat, desk = runtime.apps["gig"], runtime.desks["gig"]
            for subject, texts in scripts:
                reply = None
                for text in texts:
                    reply = chat.turn(subject, Message(text, reply and reply.conversation))
                    if draw.random() < 0.1:
                        chat.give_feedback(subject, reply.turn, draw.random() < 0.85)
                for owner in ("manager", "hr", "operator"):
                    for task in desk.tasks(owner).tasks:
                        desk.decide(owner, task.id, "approve")
                if reply and reply.action and reply.action.state == "proposed":
                    desk.cancel(subject, reply.action.id)


def add_a_trial(config: Path) -> None:
    """A release that was on trial all the while. It is simply written down, since the gate would take minutes."""

    def add(work: Work) -> None:
        entries, files = Entries(work), {"pack.yaml": "title: 新助手"}
        release = Release("trial", Change("A trial", files, "1"), (), (), "withdrawn", due=False, trial=(0, None))
        compared = Comparison("1", Score(work.office.bundle.hash), Score("changed"))
        if not entries.find():
            release = entries.put(release, "submitted", "operator")
            entries.put(release, "withdrawn", "operator", Report("", comparisons=[compared]))

    with office_in(config, "gig") as office:
        office.transact(add)


def copy_turns(store: Path, count: int) -> None:
    """Tenants are as busy as 1 / rank. The demo's own accounts get a share, so that their own lists are long too."""
    draw, now = random.Random(2), time.time()
    tenants, weights = range(1, TENANTS + 1), list(accumulate(1 / rank for rank in range(1, TENANTS + 1)))
    with closing(sqlite3.connect(store)) as database:
        database.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF; PRAGMA cache_size = -200000")
        moulds = [
            _mould(database, *row) for row in database.execute("SELECT id, subject FROM conversations").fetchall()
        ]
        (made,) = database.execute("SELECT COUNT(*) FROM turns").fetchone()
        pending: defaultdict[str, list[list[object]]] = defaultdict(list)
        while made < count:
            mould, at = draw.choice(moulds), now - DAYS * 86400 * (1 - made / count) - 60
            (tenant,), moment = draw.choices(tenants, cum_weights=weights), datetime.fromtimestamp(at, UTC)
            own = tenant == 1 and draw.random() < 0.1
            values = {id: f"{int(at * 1e6) + n:014x}{draw.getrandbits(72):018x}" for n, id in enumerate(mould.ids)}
            values["subject"] = mould.asker if own else f"u{tenant}-{draw.randrange(20 + 20_000 // tenant)}"
            values |= {"tenant": str(tenant), "iso": moment.isoformat(), "month": f"{moment:%Y-%m}"}
            values["at"] = f"{moment:%Y-%m-%d %H:%M:%S.%f}"
            for table, row, varying in mould.rows:
                pending[table].append(copy := row.copy())
                for place in varying:
                    copy[place] %= values
                made += table == "turns"
            if len(pending["turns"]) > 2000 or made >= count:
                for table, rows in pending.items():
                    database.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
                database.commit()
                pending.clear()
        database.execute("PRAGMA journal_mode = WAL")


def _mould(database: sqlite3.Connection, id: str, asker: str) -> Mould:
    rows: list[tuple[str, list[Any], list[int]]] = []
    ids: set[str] = set()
    for table, condition in _TABLES.items():
        found = database.execute(f"{_OWN} SELECT * FROM {table} WHERE {condition}", {"id": id})
        names = [column[0] for column in found.description]
        for stored in found:
            ids.update(_ID.findall(repr(stored)))
            row = [_varied(name, value, asker) for name, value in zip(names, stored, strict=True)]
            if table == "audit":
                row[0] = None
            rows.append((table, row, [place for place, value in enumerate(row) if value not in (stored[place], None)]))
    return Mould(asker, sorted(ids), rows)


def _varied(column: str, value: object, asker: str) -> object:
    """As a format, with a mark for each thing that differs in a copy."""
    marks = {"tenant": "%(tenant)s", "at": "%(at)s", "created_at": "%(at)s", "month": "%(month)s"}
    if column == "wake_at":  # or the server would be busy with months of overdue work
        return None
    if column in marks or not isinstance(value, str):
        return marks.get(column, value)
    if column in ("subject", "asker") and value == asker:
        return "%(subject)s"
    text = _ID.sub(r"%(\g<0>)s", value.replace("%", "%%"))
    text = re.sub(r'"(created_at|at)":"[^"]*"', r'"\1":"%(iso)s"', text)
    text = re.sub(r'("enterprise":\[|"tenant":)"1"', r'\1"%(tenant)s"', text)
    return text.replace(f'"asker":"{asker}"', '"asker":"%(subject)s"')
