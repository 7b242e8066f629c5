"""Turns that call a model, over HTTP against `youju serve`, under `always`."""

import http.client
import json
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from itertools import cycle, islice
from pathlib import Path

import psutil
from models_script import ADVICE, WellBehaved, questions
from turns import serve

from youju.cli.demo_home import default_cache
from youju.demo.data import build_demo_database, demo_folder
from youju.models.scripted import Say, ScriptedModel, Step
from youju.pack.bundle import Bundle
from youju.tokens import Tokens

CONFIG = """home = "."
[apps.gig]
pack = "gig"
database = "sqlite:///business.db"
reasoning = "always"
budget.monthly.tokens = 1_000_000_000
[[models]]
name = "scripted"
model = "scripted"
base_url = "{}"
"""


@dataclass(frozen=True, slots=True)
class Client:
    server: psutil.Process
    port: int
    tokens: dict[str, str]

    @contextmanager
    def request(self, who: str, path: str, text: str | None = None, accept: str = "application/json") -> Iterator:
        headers = {"Authorization": f"Bearer {self.tokens[who]}", "Content-Type": "application/json", "Accept": accept}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("POST" if text else "GET", path, text and json.dumps({"text": text}), headers)
            yield connection.getresponse()

    def calls(self, question: tuple[str, str]) -> int:
        with self.request(question[0], "/v1/turns", question[1]) as response:
            return json.load(response)["usage"]["model_calls"]


@contextmanager
def served(bundle: Bundle, script: Step) -> Iterator[Client]:
    with tempfile.TemporaryDirectory() as folder, ScriptedModel(otherwise=script) as model:
        home, now = Path(folder), datetime.now(bundle.manifest.timezone).replace(tzinfo=None, microsecond=0)
        build_demo_database(demo_folder(bundle), home / "business.db", now)
        default_cache().mkdir(parents=True, exist_ok=True)
        (home / "cache").symlink_to(default_cache())
        (config := home / "youju.toml").write_text(CONFIG.format(model.base_url))
        tokens = {who: Tokens(home).issue("gig", who) for who, _ in questions(bundle)}
        with serve(config) as (server, port, _):
            yield Client(server, port, tokens)


def stream(bundle: Bundle, count: int) -> None:
    """Four turns start each second, on a server that has answered nothing yet, so some twenty wait at once."""

    def ask(who: str, text: str) -> tuple[float, float] | None:
        began, events = time.perf_counter(), {}
        with client.request(who, "/v1/turns", text, "text/event-stream") as response:
            for line in response:
                if line.startswith(b"event: "):
                    events.setdefault(line[7:].strip().decode(), (time.perf_counter() - began, next(response)[6:]))
        reply = json.loads(events["reply"][1])
        with client.request(who, f"/v1/turns/{reply['turn']}") as response:
            clear = json.load(response)["trace"].get("advice") is None
        return (events["text"][0], events["reply"][0]) if clear and reply["usage"]["model_calls"] else None

    with served(bundle, Say(ADVICE, after=5)) as client, ThreadPoolExecutor(64) as pool:
        asked = []
        for question in islice(cycle(questions(bundle)), count):
            asked.append(pool.submit(ask, *question))
            time.sleep(0.25)
        timed = [times for one in asked if (times := one.result())]
    print(f"{len(timed)} of {count} turns had a clear skill and called the scripted model")
    for name, column in zip(("first text", "whole reply"), zip(*timed, strict=True), strict=True):
        times = sorted(took * 1000 for took in column)
        p50, p95 = (times[len(times) * share // 100] for share in (50, 95))
        print(f"{name}: p50 {p50:.0f} ms, p95 {p95:.0f} ms, slowest {times[-1]:.0f} ms")


def cpu(bundle: Bundle, count: int) -> None:
    """A first pass compiles the queries, and finds the questions that take exactly two calls."""
    with served(bundle, WellBehaved()) as client:
        twice = [question for question in questions(bundle)[:count] if client.calls(question) == 2]
        for clients in (1, 16):
            before = sum(client.server.cpu_times()[:2])
            with ThreadPoolExecutor(clients) as pool:
                calls = sum(pool.map(client.calls, islice(cycle(twice), count)))
            spent = (sum(client.server.cpu_times()[:2]) - before) / count * 1000
            print(
                f"{clients:2} clients, {count} turns of {len(twice)} questions: {spent:.1f} ms CPU a turn, "
                f"with {calls / count:.2f} scripted calls and a look-up between them"
            )
