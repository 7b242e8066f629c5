"""A 12-month trend on a large business, and other turns while reports run.

python benchmarks/metrics.py [--rows 5000000] [--stores 200]
"""

import argparse
import asyncio
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from youju.cli.demo_home import default_cache
from youju.config import AppConfig, Config
from youju.demo.data import build_demo_database
from youju.pack.source import find_pack
from youju.runtime import Runtime
from youju.turn.message import Message

NOW = datetime(2026, 3, 20, 15)
DAYS = 730
TRENDS = ("最近12个月每月的出勤率趋势", "最近12个月每月的人效", "最近12个月的出勤趋势 同比")
SLOW = "去年各门店的出勤人数排名"


def enlarge(database: Path, rows: int, stores: int) -> None:
    """Two years of attendance in one enterprise, written day by day as a live system writes it."""
    people = rows // DAYS + 1
    numbers = "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {})"
    day = f"DATE('{NOW:%F}', '-' || ({DAYS} - i / {{}}) || ' days')"
    with closing(sqlite3.connect(database)) as business:
        business.executescript(f"""
            PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000;
            {numbers.format(stores)} INSERT INTO stores SELECT 100 + i, 1, 1, '分店' || i, '杭州', 200 FROM n;
            INSERT INTO accounts SELECT 'm' || id, 'store_manager', 1, NULL, '店长', 'active', 1, NULL
              FROM stores WHERE id >= 100;
            INSERT INTO account_stores SELECT 'm' || id, id FROM stores WHERE id >= 100;
            {numbers.format(rows)} INSERT INTO attendance
              SELECT NULL, 1, 1, 100 + i % {people} % {stores}, 10000 + i % {people}, {day.format(people)},
                     IIF(i % 37 = 0, 'absent', 'normal'), IIF(i % 37 = 0, 0, 420 + i % 90), 1 FROM n;
            {numbers.format(stores * DAYS)} INSERT INTO store_days
              SELECT 1, 1, 100 + i % {stores}, {day.format(stores)}, 3000000 + i % 999983 FROM n;
        """)


async def timed(runtime: Runtime, subject: str, text: str) -> float:
    started = time.perf_counter()
    reply = await runtime.turn("gig", subject, Message(text))
    assert reply.outcome == "answered" and reply.evidence[-1].rows, reply.text
    assert text not in TRENDS or len(reply.chart["data"]["values"]) >= 12
    return (time.perf_counter() - started) * 1000


def say(what: str, times: list[float]) -> None:
    p95 = statistics.quantiles(times, n=20)[-1]
    print(f"{what}: median {statistics.median(times):.0f} ms, p95 {p95:.0f} ms, slowest {max(times):.0f} ms")


async def measure(runtime: Runtime, stores: int) -> None:
    for index, text in enumerate(TRENDS):
        # Each store is asked about once, so that its rows are in no cache of Youju's or SQLite's.
        say(text, [await timed(runtime, f"m{100 + store}", text) for store in range(index, min(stores, 120), 3)])

    async def quick() -> float:
        await asyncio.sleep(0.02)
        return await timed(runtime, "worker", "我上个月工资多少")

    say("a worker's question alone", [await quick() for _ in range(100)][1:])
    reports, beside = [asyncio.create_task(timed(runtime, "executive", SLOW)) for _ in range(12)], []
    while not all(report.done() for report in reports):
        beside.append(await quick())
    say("the same beside 12 reports", beside)
    say("those reports", await asyncio.gather(*reports))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=5_000_000)
    parser.add_argument("--stores", type=int, default=200)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        build_demo_database(find_pack("gig") / "demo", database := Path(folder) / "business.db", NOW)
        enlarge(database, options.rows, options.stores)
        app = AppConfig(pack="gig", database=f"sqlite:///{database}", statement_timeout=120)
        config, now = Config(home=Path(folder), apps={"gig": app}), NOW.replace(tzinfo=ZoneInfo("Asia/Shanghai"))
        with Runtime(config, clock=lambda: now, cache=default_cache(), background=False) as runtime:
            asyncio.run(measure(runtime, options.stores))


if __name__ == "__main__":
    main()
