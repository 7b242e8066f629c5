"""What a turn costs over HTTP: `python benchmarks/turns.py [--turns N] [--copies N] [--peer PYTHON]`.

Starts `youju serve` twice, cold and warm, then sends the gig pack's questions as their askers: varied sentences,
skills and conversations. CPU is the server process's, audit and commit included. Every reply's outcome is checked.
"""

import argparse
import http.client
import json
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import cycle
from pathlib import Path
from random import Random

import psutil

from youju.demo.data import build_demo_database, demo_folder
from youju.pack.format import Case
from youju.pack.loader import load_pack
from youju.pack.source import find_pack
from youju.tokens import Tokens

STRIDE = 1_000_000
"""Each copy's ids are this far from the last copy's."""


def enlarge(path: Path, copies: int) -> None:
    """Adds stores, with all their people and rows, to every enterprise. The cases' own stores stay as they are."""
    with closing(sqlite3.connect(path)) as database, database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        for table in (name for name in tables if name != "enterprises" and not name.startswith("account")):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            moved = [name for name in columns if (name == "id" or name.endswith("_id")) and name != "enterprise_id"]
            renamed = {
                "name": "CHAR(0x6000 + n) || CHAR(0x7000 + id % 999) || '氏'",
                "nickname": "NULL",
                "phone": "'0'",
            }
            values = [f"{name} + n * {STRIDE}" if name in moved else renamed.get(name, name) for name in columns]
            database.execute(
                f"WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < {copies}) "
                f"INSERT INTO {table} SELECT {', '.join(values)} FROM copy, {table}"
            )


@contextmanager
def serve(config: Path) -> Iterator[tuple[psutil.Process, int, float]]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    began = time.perf_counter()
    command = [Path(sys.executable).with_name("youju"), "serve", "--config", config, "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                try:
                    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
                        connection.request("GET", "/healthz")
                        connection.getresponse()
                    break
                except OSError:
                    time.sleep(0.02)
            yield psutil.Process(server.pid), port, time.perf_counter() - began
        finally:
            server.terminate()


def only_asks(case: Case) -> bool:
    """One asker's questions, with no action, hand-off or model."""
    return not case.needs_model and all(
        step.outcome in ("answered", "clarify", "refused", "unsupported")
        and not (step.speaker or step.change or step.after)
        for step in case.turns
    )


def converse(port: int, tokens: dict[str, str], cases: list[Case]) -> list[tuple[str, float, bool]]:
    """For each turn: who asked for which skill, how long it took, and whether its outcome was the case's."""
    results: list[tuple[str, float, bool]] = []
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        for case in cases:
            reply: dict = {}
            for step in case.turns:
                choice = next(
                    (o["id"] for o in reply.get("options", []) if step.pick and step.pick in o["label"]), None
                )
                body = {"text": step.say, "choice": choice, "conversation": reply.get("conversation")}
                body["message_id"] = f"{id(results)}-{time.time_ns()}"
                headers = {"Authorization": f"Bearer {tokens[case.subject]}", "Content-Type": "application/json"}
                began = time.perf_counter()
                connection.request("POST", "/v1/turns", json.dumps(body).encode(), headers)
                reply = json.load(connection.getresponse())
                took = time.perf_counter() - began
                results.append((f"{case.subject} {reply.get('skill')}", took, reply.get("outcome") == step.outcome))
    return results


def measure(label: str, server: psutil.Process, port: int, tokens: dict[str, str], batches: list[list[Case]]) -> float:
    before = sum(server.cpu_times()[:2])
    with ThreadPoolExecutor(len(batches)) as clients:
        results = [
            result for batch in clients.map(lambda batch: converse(port, tokens, batch), batches) for result in batch
        ]
    cpu = (sum(server.cpu_times()[:2]) - before) / len(results)
    times = sorted(took for _, took, _ in results)
    print(
        f"{label:28}{len(results):6} turns {cpu * 1000:6.2f} ms CPU a turn, "
        f"median {times[len(times) // 2] * 1000:.1f} ms, "
        f"p95 {times[len(times) * 95 // 100] * 1000:.1f} ms, {sum(not same for *_, same in results)} other outcomes"
    )
    by_kind: defaultdict[str, list[float]] = defaultdict(list)
    for kind, took, _ in results if label == "one client" else []:
        by_kind[kind].append(took)
    for kind, took in sorted(by_kind.items(), key=lambda item: -max(item[1]))[:4]:
        print(f"    slowest: {kind} {max(took) * 1000:.0f} ms")
    return cpu * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=3000)
    parser.add_argument("--copies", type=int, default=0, help="add this many copies of every store")
    parser.add_argument("--peer", help="a Python with peers/requirements.txt, to measure LangGraph in the same run")
    arguments = parser.parse_args()

    bundle = load_pack(find_pack("gig"), thorough=True)
    cases = [case for file in bundle.content.cases.values() for case in file if only_asks(case)]
    Random(0).shuffle(cases)
    count = round(arguments.turns * len(cases) / sum(len(case.turns) for case in cases))
    repeated = [case for case, _ in zip(cycle(cases), range(count))]

    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        build_demo_database(
            demo_folder(bundle),
            home / "business.db",
            datetime.now(bundle.manifest.timezone).replace(tzinfo=None, microsecond=0),
        )
        if arguments.copies:
            enlarge(home / "business.db", arguments.copies)
        config = home / "youju.toml"
        config.write_text('home = "."\n[apps.gig]\npack = "gig"\ndatabase = "sqlite:///business.db"')
        tokens = {case.subject: Tokens(home).issue("gig", case.subject) for case in cases}

        with serve(config) as (server, _, seconds):
            print(f"cold start {seconds:.1f} s, {server.memory_info().rss / 2**20:.0f} MB")
        with serve(config) as (server, port, seconds):
            print(f"warm start {seconds:.2f} s, {server.memory_info().rss / 2**20:.0f} MB")
            measure("each case's first time", server, port, tokens, [cases])
            measure("one client", server, port, tokens, [repeated])
            ours = measure("16 clients", server, port, tokens, [repeated[start::16] for start in range(16)])
            print(f"at the end {server.memory_info().rss / 2**20:.0f} MB")
        if arguments.peer:
            command = [arguments.peer, "load.py", "steady", "langgraph:sqlite"]
            theirs = json.loads(subprocess.check_output(command, cwd=Path(__file__).with_name("peers")))["cpu_ms"]
            print(f"LangGraph, 16 clients: {theirs} ms CPU a turn; Youju takes {ours / theirs:.2f} of that")


if __name__ == "__main__":
    main()
