"""The `youju` command in a process of its own."""

import ssl
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

from support.ports import free_port
from youju.config import Config
from youju.tokens import Tokens

YOUJU = Path(sys.executable).with_name("youju")
# Given none, httpx reads every root certificate for each request, even of plain HTTP.
_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def youju(*arguments, **options):
    return subprocess.run([YOUJU, *map(str, arguments)], capture_output=True, encoding="utf-8", **options)


def launch(arguments, **options):
    return subprocess.Popen([YOUJU, *arguments], **options)


class Served:
    def __init__(self, process, url, config):
        self.process, self.url, self.config = process, url, config

    def token(self, subject):
        return Tokens(Config.load(self.config).home).issue("gig", subject)

    def client(self, subject):
        headers = {"Authorization": f"Bearer {self.token(subject)}"}
        return httpx.Client(base_url=self.url, headers=headers, timeout=60, verify=_TLS)


@contextmanager
def serving(*arguments, config, **options):
    port = free_port()
    process = launch([*map(str, arguments), "--port", str(port)], **options)
    try:
        for _ in range(3000):
            assert process.poll() is None, "the server stopped"
            try:
                httpx.get(f"http://127.0.0.1:{port}/healthz", verify=_TLS).raise_for_status()
                break
            except httpx.TransportError:
                time.sleep(0.1)
        else:
            raise AssertionError("the server did not start")
        yield Served(process, f"http://127.0.0.1:{port}", config)
    finally:
        process.terminate()
        process.wait()


def write_config(folder, address, models, extra=""):
    """An installation whose cache is the shared one, so that it need not train."""
    (folder / "state").mkdir(exist_ok=True)
    (folder / "state" / "cache").symlink_to(models)
    (folder / "youju.toml").write_text(f'{extra}\n[apps.gig]\npack = "gig"\ndatabase = "{address}"\n')
    return folder / "youju.toml"
