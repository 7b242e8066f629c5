"""Many people ask at once for a coupon that has too few left: half through the guide, half through marketing.

    python benchmarks/coupons.py [--requests 200] [--stock 50] [--without-lock] [--store URL]

It runs the shop pack on the real runtime, queue and clock. The sample backend never looks at the stock, so only the
contract's lock and its check can keep to it. Exits with 1 if more than the stock is issued, or less.
"""

import argparse
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from threading import Barrier, Event
from zoneinfo import ZoneInfo

from youju.cli.demo_home import default_cache
from youju.config import AppConfig, Config
from youju.demo.backend import Response, SampleBackend
from youju.demo.data import build_demo_database
from youju.pack.source import find_pack
from youju.runtime import Runtime
from youju.turn.message import Message, Reply

PACK, COUPON, PATIENCE = find_pack("shop"), 2, 900


@dataclass
class Rush:
    issued: int
    states: Counter
    agents: Counter
    seconds: float


class SlowBackend(SampleBackend):
    """A real one takes a moment between being asked and writing."""

    def __init__(self, database: Path, delay: float, waits_for_another: bool) -> None:
        super().__init__(PACK / "demo", database, now)
        self._delay, self._calls, self._another = delay, count(), Event()
        self._patience = 60 if waits_for_another else 0  # so that writes overlap on a busy machine too

    def answer(self, method: str, path: str, key: str | None, body: bytes) -> Response | None:
        if next(self._calls):
            self._another.set()
        self._another.wait(self._patience)
        time.sleep(self._delay)
        return super().answer(method, path, key, body)


def now() -> datetime:
    return datetime.now(ZoneInfo("Asia/Shanghai")).replace(tzinfo=None, microsecond=0)


def prepare(database: Path, requests: int, stock: int) -> list[tuple[str, str]]:
    """Who asks, and in what words. Each request is for another customer."""
    build_demo_database(PACK / "demo", database, now())
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("UPDATE coupons SET stock = ? WHERE id = ?", [stock, COUPON])
        connection.execute(
            "INSERT INTO accounts (id, name, role, shop_id, customer_id, status)"
            " SELECT 'c' || id, name, 'shopper', shop_id, id, 'active' FROM customers"
        )
        customers = connection.execute(
            "SELECT id, phone FROM customers WHERE shop_id = 1 LIMIT ?", [requests]
        ).fetchall()
    if len(customers) < requests:
        sys.exit(f"The sample shop has only {len(customers)} customers.")
    return [
        (f"c{id}", "我要领户外券") if at % 2 else ("marketer", f"给{phone}发一张户外券")
        for at, (id, phone) in enumerate(customers)
    ]


def rush(
    home: Path,
    cache: Path,
    requests: int,
    stock: int,
    *,
    locked: bool = True,
    store: str | None = None,
    delay: float = 0.05,
) -> Rush:
    asked, pack = prepare(database := home / "shop.db", requests, stock), PACK
    if not locked:
        (pack := home / "unlocked").joinpath("actions").mkdir(parents=True)
        (pack / "pack.yaml").write_text("extends: shop")
        (pack / "actions" / "issue_coupon.yaml").write_text("lock: null")
    with ExitStack() as stack:
        backend = stack.enter_context(SlowBackend(database, delay, waits_for_another=not locked).serving())
        settings = AppConfig(pack=str(pack), database=f"sqlite:///{database}", backend=backend, autonomy="act")
        runtime = stack.enter_context(Runtime(Config(home=home, store=store, apps={"shop": settings}), cache=cache))
        app, desk, together = runtime.apps["shop"], runtime.desks["shop"], Barrier(requests)
        proposals = [(subject, app.turn(subject, Message(text))) for subject, text in asked]
        assert {reply.outcome for _, reply in proposals} == {"confirm"}

        def confirm(subject: str, proposal: Reply) -> None:
            together.wait()
            app.turn(subject, Message("确认", proposal.conversation))

        started = time.monotonic()
        with ThreadPoolExecutor(requests) as threads:
            list(threads.map(confirm, *zip(*proposals, strict=True)))
        states = Counter()
        for subject, proposal in proposals:
            while (state := desk.action(subject, proposal.action.id).state) in ("running", "unconfirmed"):
                assert time.monotonic() - started < PATIENCE, "some requests never ended"
                time.sleep(0.1)
            states[state] += 1
        seconds = time.monotonic() - started
    with closing(sqlite3.connect(database)) as connection:
        (issued,) = connection.execute("SELECT COUNT(*) FROM coupon_claims WHERE coupon_id = ?", [COUPON]).fetchone()
    return Rush(issued, states, Counter(reply.agent for _, reply in proposals), seconds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--requests", type=int, default=200)
    parser.add_argument("--stock", type=int, default=50)
    parser.add_argument("--without-lock", action="store_true", help="shows that the measure can fail")
    parser.add_argument("--store", help="an empty PostgreSQL database")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        result = rush(
            Path(folder),
            default_cache(),
            options.requests,
            options.stock,
            locked=not options.without_lock,
            store=options.store,
        )
    print(f"{options.requests} requests through {dict(result.agents)}: {dict(result.states)}")
    print(f"{result.issued} issued of a stock of {options.stock}, in {result.seconds:.1f} s")
    sys.exit(result.issued != min(options.stock, options.requests))
