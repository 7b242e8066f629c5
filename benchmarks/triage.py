"""Triage on public intent sets, through the product: a set's training rows are one tenant's history.

    python benchmarks/triage.py DATA_PATH [--encoder MODEL] [--only PART] [--sets NAME...] [--split test]

accuracy  The dry run, with the pack's default settings. `--split test` replays test.jsonl; the default replays the
          last fifth of the history, so that settings can be chosen without it.
speed     20,000 training rows of BANKING77 and CLINC150 are learnt, and 2,000 others are handed in under the autonomy
          `suggest`: stored, cleaned, looked up, classified, given similar cases, and recorded.
batch     500 of the first set's rows are filed and dispatched through the contracts, to a backend over HTTP.
"""

import argparse
import json
import os
import sqlite3
import time
from collections.abc import Generator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from youju.cli.demo_home import default_cache
from youju.cli.triage_reports import show_dry_run
from youju.config import AppConfig, Config
from youju.demo.backend import SampleBackend
from youju.runtime import Runtime
from youju.tables import read_table
from youju.triage.sorter import Sorter

PACK = Path(__file__).parents[1] / "examples" / "triage"
START, SUBJECT = datetime(2025, 1, 1), "dispatcher"
Rows = list[tuple[str, ...]]


def rows_of(data: Path, name: str, split: str) -> Rows:
    return [row.cells for row in read_table(data / name / f"{split}.jsonl", ["text", "intent"])]


def build_database(path: Path, history: Rows) -> None:
    teams = {name: key for key, name in enumerate(sorted({intent for _, intent in history}), 1)}
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(f"{(PACK / 'demo' / 'schema.sql').read_text()} DELETE FROM teams;")
        database.executemany("INSERT INTO teams VALUES (?, 1, ?, 1)", [(key, name) for name, key in teams.items()])
        database.executemany(
            "INSERT INTO requests (number, customer_id, description, team_id, status, created_at)"
            " VALUES (?, 1, ?, ?, 'closed', ?)",
            [
                (f"H-{at}", text, teams[name], str(START + timedelta(minutes=at)))
                for at, (text, name) in enumerate(history)
            ],
        )


@contextmanager
def installed(history: Rows, encoder: str | None, autonomy: str = "suggest") -> Generator[tuple[Sorter, Path]]:
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory()))
        build_database(database := home / "business.db", history)
        (home / "cache").mkdir()
        (encoders := default_cache() / "encoders").mkdir(parents=True, exist_ok=True)
        (home / "cache" / "encoders").symlink_to(encoders)
        backend = stack.enter_context(SampleBackend(PACK / "demo", database, datetime.now).serving())
        app = AppConfig(pack=str(PACK), database=f"sqlite:///{database}", backend=backend, autonomy=autonomy)
        config = Config(home=home, encoder=encoder, apps={"requests": app})
        sorter = stack.enter_context(Runtime(config, chat=False, background=False)).sorters["requests"]
        sorter.school.encoder()  # which is fetched and converted only once, and is no part of any figure
        yield sorter, home


@contextmanager
def timed(what: str, count: int) -> Generator[None]:
    began, before = time.perf_counter(), sum(os.times()[:4])
    yield
    seconds, cpu = time.perf_counter() - began, sum(os.times()[:4]) - before
    print(f"{what}: {count:,} in {seconds:.1f} s ({cpu:.1f} s of CPU), {count / seconds:,.0f} a second", flush=True)


def hand_in(sorter: Sorter, rows: Rows, what: str) -> None:
    records = [
        {"id": f"N-{at}", "customer": "青禾食品", "model": "ky75a", "description": text}
        for at, (text, _) in enumerate(rows)
    ]
    with timed(what, len(rows)):
        batch = sorter.hand_in(SUBJECT, records)
    print(sorter.progress(SUBJECT, batch).counts)


def accuracy(data: Path, name: str, encoder: str | None, split: str | None) -> None:
    print(f"\n{name}, replaying {f'{split}.jsonl' if split else 'the last fifth of train.jsonl'}")
    with installed(rows_of(data, name, "train"), encoder) as (sorter, home):
        file = home / "replayed.jsonl" if split else None
        if file and split:
            lines = (json.dumps({"description": text, "label": intent}) for text, intent in rows_of(data, name, split))
            file.write_text("\n".join(lines))
        show_dry_run(sorter.dry_run(SUBJECT, file=file))


def speed(data: Path, encoder: str | None) -> None:
    banking, clinc = rows_of(data, "banking77", "train"), rows_of(data, "clinc150", "train")
    history, new = banking[:9000] + clinc[:11000], banking[9000:10000] + clinc[11000:12000]
    with installed(history, encoder) as (sorter, _):
        with timed("learnt", len(history)):
            sorter.learn(SUBJECT)
        hand_in(sorter, new, "classified")


def batch(data: Path, name: str, encoder: str | None) -> None:
    rows = rows_of(data, name, "train")
    with installed(rows[:-500], encoder, "act") as (sorter, _):
        sorter.learn(SUBJECT)
        hand_in(sorter, rows[-500:], "filed, and dispatched or referred")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, metavar="DATA_PATH")
    parser.add_argument("--encoder", help="a sentence encoder, by hub name or folder")
    parser.add_argument("--only", choices=["accuracy", "speed", "batch"])
    parser.add_argument("--sets", nargs="+", default=["banking77", "massive-zh"])
    parser.add_argument("--split", choices=["test", "val"])
    options = parser.parse_args()
    for name in options.sets if options.only in (None, "accuracy") else ():
        accuracy(options.data, name, options.encoder, options.split)
    if options.only in (None, "speed"):
        speed(options.data, options.encoder)
    if options.only in (None, "batch"):
        batch(options.data, options.sets[0], options.encoder)


if __name__ == "__main__":
    main()
