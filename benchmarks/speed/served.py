"""The gig sample behind `youju serve`, on the day for which its cases were written.

Run as a script, this is the `youju` command with its clock stopped at $NOW, or running from there since $SINCE.
"""

import os
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path

import psutil

sys.path.append(str(Path(__file__).parents[2] / "tests"))
from support.ports import free_port

MODEL = """
[[models]]
name = "mock"
model = "mock"
base_url = "{}"
use = ["reasoning"]
"""
CONFIG = """home = "."
{top}
[apps.gig]
pack = "gig"
database = "sqlite:///business.db"
reasoning = "always"
budget.monthly.tokens = 10_000_000_000
"""


@dataclass(frozen=True)
class Served:
    process: psutil.Process
    url: str
    home: Path
    start_seconds: float

    @property
    def cpu(self) -> float:
        return sum(self.process.cpu_times()[:2])

    @property
    def megabytes(self) -> int:
        return self.process.memory_info().rss >> 20


@cache
def gig():  # noqa: ANN201
    from youju.pack.loader import load_pack
    from youju.pack.source import find_pack

    return load_pack(find_pack("gig"), thorough=True)


def wait_for(url: str, process: subprocess.Popen) -> None:
    while process.poll() is None:
        with suppress(OSError), urllib.request.urlopen(url):
            return
        time.sleep(0.02)
    raise SystemExit(f"{process.args} stopped")


@contextmanager
def running(*command: object, **options: object) -> Iterator[subprocess.Popen]:
    with subprocess.Popen([sys.executable, *map(str, command)], stdout=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def served(*, model: str | None = None, latency_ms: int | None = None, encoder: str | None = None) -> Iterator[Served]:
    """`model` is the address of one. With `latency_ms`, it is the mock that the peers talk to."""
    from youju.cli.demo_home import default_cache
    from youju.config import Config
    from youju.demo.data import build_demo_database, demo_folder
    from youju.runtime import Runtime
    from youju.samples import add_sample_documents

    now = gig().manifest.eval.now.replace(tzinfo=gig().manifest.timezone)
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if latency_ms is not None:
            port = free_port()
            mock = stack.enter_context(running(Path(__file__).parent.with_name("peers") / "mock.py", port, latency_ms))
            wait_for(f"http://127.0.0.1:{port}/healthz", mock)
            model = f"http://127.0.0.1:{port}/v1"
        build_demo_database(demo_folder(gig()), home / "business.db", now.replace(tzinfo=None))
        default_cache().mkdir(parents=True, exist_ok=True)
        (home / "cache").symlink_to(default_cache())
        top = f'encoder = "{encoder}"' if encoder else ""
        (config := home / "youju.toml").write_text(CONFIG.format(top=top) + (MODEL.format(model) if model else ""))
        with Runtime(Config.load(config), clock=lambda: now, background=False) as runtime:
            add_sample_documents(runtime.libraries.values())

        yield stack.enter_context(started(config, now))


@contextmanager
def started(config: Path, now: datetime) -> Iterator[Served]:
    port, began = free_port(), time.perf_counter()
    command = __file__, "serve", "--config", config, "--port", port
    with running(*command, env=os.environ | {"NOW": now.isoformat()}) as server:
        wait_for(f"http://127.0.0.1:{port}/healthz", server)
        yield Served(psutil.Process(server.pid), f"http://127.0.0.1:{port}", config.parent, time.perf_counter() - began)


def set_the_clock() -> None:
    import youju.offices

    then, since = datetime.fromisoformat(os.environ["NOW"]), float(os.environ.get("SINCE", 0))
    youju.offices.real_time = lambda: then + timedelta(seconds=time.time() - since) if since else then


if __name__ == "__main__":
    from youju.cli import app, main

    app.callback()(set_the_clock)  # so that `main` has set the process up before anything heavy is imported
    main()
