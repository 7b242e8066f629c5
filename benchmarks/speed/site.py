"""A server on a given gig database, with documents and actions, and a stopwatch for what is asked of it."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from shutil import which
from typing import Any
from zoneinfo import ZoneInfo

import httpx
from playwright.sync_api import Browser, Page, sync_playwright
from speed import business, served

from youju.cli.demo_home import default_cache
from youju.config import Config
from youju.demo.backend import SampleBackend
from youju.pack.source import find_pack
from youju.runtime import Runtime
from youju.samples import add_sample_documents
from youju.tokens import Tokens

NOW = business.NOW.replace(tzinfo=ZoneInfo("Asia/Shanghai"))
# The time limit is raised so that a slow question is timed, and not cut off at the default 5 s.
CONFIG = """home = "."
{top}
[apps.gig]
pack = "gig"
database = "sqlite:///{database}"
backend = "{backend}"
autonomy = "act"
statement_timeout = 300
"""
_ENOUGH_SECONDS = 0.2

# An installed package has its bytecode, and compiling it is a sixth of a start.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ |= {"NOW": NOW.isoformat(), "SINCE": str(time.time())}


def now() -> datetime:
    """The clock runs, or a channel would never be free to send again."""
    return NOW + timedelta(seconds=time.time() - float(os.environ["SINCE"]))


class Obliging(SampleBackend):
    """It gives receipts and writes nothing, so that the database can be used again."""

    def answer(self, method: str, path: str, key: str | None, body: bytes) -> tuple[int, dict[str, str]]:
        return (200, {"receipt": f"R-{key}"}) if method == "POST" else (404, {"error": "no receipt"})


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float

    def __str__(self) -> str:
        return " / ".join(f"{ms:,.{int(ms < 20)}f}" for ms in (self.cpu * 1000, self.wall * 1000))


class Site:
    def __init__(self, server: served.Served, database: Path, http: httpx.Client) -> None:
        self.server, self.database, self.http = server, database, http
        self.start = Cost(server.cpu, server.start_seconds)
        self.config, self.tokens = server.home / "youju.toml", Tokens(server.home)
        self._days = 0

    def bearer(self, subject: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.tokens.issue('gig', subject)}"}

    def call(self, subject: str, path: str, body: object = None) -> httpx.Response:
        method = "GET" if body is None else "POST"
        return self.http.request(method, path, json=body, headers=self.bearer(subject)).raise_for_status()

    def ask(self, subject: str, text: str, conversation: str | None = None) -> dict[str, Any]:
        return self.call(subject, "/v1/turns", {"text": text, "conversation": conversation}).json()

    def run(self, *arguments: object) -> str:
        """The `youju` command."""
        command = [sys.executable, served.__file__, *map(str, arguments), "--config", str(self.config)]
        return subprocess.check_output(command, text=True)

    def leave(self) -> str:
        """A request for a day that has not been asked for yet."""
        self._days += 1
        day = NOW + timedelta(days=20 + self._days)
        return f"我{day.month}月{day.day}日请一天假"

    def page(self, browser: Browser, subject: str) -> Page:
        """Of the console, signed in."""
        page = browser.new_page(base_url=self.server.url)
        page.set_default_timeout(300_000)
        page.goto("/console/sign-in")
        page.locator("[name=token]").fill(self.tokens.issue("gig", subject))
        page.locator("[name=token]").evaluate("field => field.form.requestSubmit()")
        page.locator("#message").wait_for()
        return page

    def cpu(self) -> float:
        """The server's with its children's, and that of the commands that have been run."""
        alive = sum(sum(child.cpu_times()[:2]) for child in self.server.process.children())
        return self.server.cpu + alive + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    def timed(self, work: Callable[[], object], most: int = 1, cpu: Callable[[], float] | None = None) -> Cost:
        """The mean. It is repeated `most` times, or until the CPU's coarse clock has had enough to count."""
        cpu = cpu or self.cpu
        before, wall, times = cpu(), 0.0, 0
        while times < most and (not times or cpu() - before < _ENOUGH_SECONDS):
            began = time.perf_counter()
            work()
            wall, times = wall + time.perf_counter() - began, times + 1
        return Cost((cpu() - before) / times, wall / times)

    def warmed(self, work: Callable[[], object], most: int, cpu: Callable[[], float] | None = None) -> Cost:
        """Without the first time, which compiles queries and loads code, unless that is lost in the rest."""
        first = self.timed(work, 1, cpu)
        return first if first.cpu > 2 else self.timed(work, most, cpu)


@contextmanager
def site_on(database: Path, top: str = "") -> Iterator[Site]:
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        backend = stack.enter_context(Obliging(find_pack("gig") / "demo", database, now).serving())
        default_cache().mkdir(parents=True, exist_ok=True)
        (home / "cache").symlink_to(default_cache())
        (config := home / "youju.toml").write_text(CONFIG.format(top=top, database=database, backend=backend))
        with Runtime(Config.load(config), clock=now, background=False) as runtime:
            add_sample_documents(runtime.libraries.values())
        server = stack.enter_context(served.started(config, NOW))
        # Shorter than the server keeps an idle connection, so that none is closed under a request.
        http = httpx.Client(base_url=server.url, timeout=900, limits=httpx.Limits(keepalive_expiry=3))
        yield Site(server, database, stack.enter_context(http))


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=which("chromium") or which("chromium-headless-shell"))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: object) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def require(holds: object, seen: object) -> None:
    if not holds:
        raise SystemExit(f"a wrong reply: {seen}")
