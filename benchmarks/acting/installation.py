"""The gig pack behind a real `youju serve`, with its sample backend in this process, so that it outlives a kill."""

import http.client
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from youju.cli.demo_home import default_cache
from youju.demo.backend import SampleBackend
from youju.demo.data import build_demo_database, demo_folder
from youju.pack.loader import load_pack
from youju.pack.source import find_pack
from youju.tokens import Tokens

NO_ANSWER = OSError, http.client.HTTPException
_LONGEST_START, _LONGEST_STOP = 300, 15
"""Seconds. The first start trains the classifier."""


class Installation:
    def __init__(self, home: Path, store: str | None, backend_type: type[SampleBackend], stack: ExitStack) -> None:
        self.bundle = load_pack(find_pack("gig"))
        self.database, self._config, self._tokens = home / "business.db", home / "youju.toml", Tokens(home)
        folder, now = demo_folder(self.bundle), partial(datetime.now, self.bundle.manifest.timezone)
        build_demo_database(folder, self.database, now().replace(tzinfo=None, microsecond=0))
        self.backend = backend_type(folder, self.database, now)
        self.backend.applied()  # which makes its table
        self.backend_address = stack.enter_context(self.backend.serving())
        app = {"pack": "gig", "database": "sqlite:///business.db", "backend": self.backend_address}
        app |= {"autonomy": "act", "admins": self.bundle.content.demo.admins}
        top = {"home": "."} | ({"store": store} if store else {})
        self._config.write_text(f"{_toml(top)}[apps.gig]\n{_toml(app)}")
        default_cache().mkdir(parents=True, exist_ok=True)
        (home / "cache").symlink_to(default_cache())
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self._port = probe.getsockname()[1]
        self.server: psutil.Popen | None = None
        stack.callback(self.stop)

    def start(self, workers: int = 1) -> None:
        command = [Path(sys.executable).with_name("youju"), "serve", "--config", self._config]
        command += ["--port", str(self._port), "--workers", str(workers)]
        # In a process group of its own, so that one signal reaches its workers and nothing else.
        self.server = psutil.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True)
        deadline = time.monotonic() + _LONGEST_START
        while self.server.poll() is None and time.monotonic() < deadline:
            with suppress(*NO_ANSWER):
                self.request(None, "GET", "/healthz")
                return
            time.sleep(0.05)
        raise SystemExit("the server did not start")

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        server, self.server = self.server, None
        if server and server.poll() is None:
            processes = [server, *server.children(recursive=True)]
            os.killpg(server.pid, how)
            deadline = time.monotonic() + _LONGEST_STOP
            while any(map(_alive, processes)):
                if time.monotonic() > deadline:
                    os.killpg(server.pid, signal.SIGKILL)
                time.sleep(0.002)
            server.wait()

    def request(self, subject: str | None, method: str, path: str, body: object = None) -> Any:
        """The JSON of any answer, a refusal's too. Raises one of NO_ANSWER."""
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {self._tokens.issue('gig', subject)}"} if subject else {}
        with closing(http.client.HTTPConnection("127.0.0.1", self._port, timeout=120)) as connection:
            connection.request(method, path, None if body is None else json.dumps(body).encode(), headers)
            return json.loads(connection.getresponse().read() or "null")


@contextmanager
def installed(store: str | None, backend_type: type[SampleBackend] = SampleBackend) -> Iterator[Installation]:
    with ExitStack() as stack:
        yield Installation(Path(stack.enter_context(tempfile.TemporaryDirectory())), store, backend_type, stack)


def _alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def _toml(settings: dict[str, Any]) -> str:
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
