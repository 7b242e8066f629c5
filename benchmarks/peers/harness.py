"""Starts a mock and a peer on free loopback ports, in a temporary folder; stops only those."""

import os
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent


def free_port():
    with socket.socket() as s:
        s.bind(("127.0.0.1", 0))
        return s.getsockname()[1]


def wait_port(port, proc):
    deadline = time.monotonic() + 90
    while proc.poll() is None and time.monotonic() < deadline:
        try:
            return socket.create_connection(("127.0.0.1", port), 1).close()
        except OSError:
            time.sleep(0.02)
    raise RuntimeError(f"{proc.args} did not start")


class Rig:
    def __init__(self, peer, latency_ms=0):
        self.module, _, self.variant = peer.partition(":")
        self.latency_ms, self.procs = latency_ms, []

    def __enter__(self):
        self.tmp = tempfile.TemporaryDirectory(prefix="bench-")
        con = sqlite3.connect(Path(self.tmp.name) / "orders.db")
        con.execute("CREATE TABLE orders (tenant_id, id, status, total, PRIMARY KEY (tenant_id, id))")
        con.executemany(
            "INSERT INTO orders VALUES (?,?,?,?)",
            ((t, i, f"shipped-{t}", i) for t in ("t1", "t2") for i in range(10_000)),
        )
        con.commit()
        con.close()
        port = free_port()
        self.env = {
            **os.environ,
            "BENCH_DATA": self.tmp.name,
            "BENCH_MOCK_PORT": str(port),
            "BENCH_VARIANT": self.variant,
        }
        wait_port(port, self.spawn("mock.py", port, self.latency_ms))
        return self

    def spawn(self, *args, **env):
        self.procs.append(subprocess.Popen([sys.executable, *map(str, args)], cwd=HERE, env={**self.env, **env}))
        return self.procs[-1]

    def start(self, **env):
        port, began = free_port(), time.monotonic()
        self.server = self.spawn(
            "-m",
            "uvicorn",
            f"peer_{self.module}:app",
            "--host",
            "127.0.0.1",
            "--port",
            port,
            "--log-level",
            "error",
            "--backlog",
            4096,
            "--timeout-keep-alive",
            120,
            **env,
        )
        wait_port(port, self.server)
        self.url, self.start_s = f"http://127.0.0.1:{port}", time.monotonic() - began
        return self.server, self.url

    def __exit__(self, *_):
        for p in reversed(self.procs):
            p.kill()
            p.wait()
        self.tmp.cleanup()
