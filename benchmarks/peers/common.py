"""What every peer shares: settings, the SQL tool, the HTTP wrapper. Import it first."""

import os
import sqlite3
import threading
from contextlib import asynccontextmanager
from pathlib import Path

os.environ.update(  # no telemetry from any peer
    LANGSMITH_TRACING="false",
    LANGCHAIN_TRACING_V2="false",
    OTEL_SDK_DISABLED="true",
    OPENAI_AGENTS_DISABLE_TRACING="1",
    DO_NOT_TRACK="1",
    PYDANTIC_AI_NO_BANNER="1",
)
DATA = Path(os.environ["BENCH_DATA"])
BASE_URL = f"http://127.0.0.1:{os.environ['BENCH_MOCK_PORT']}/v1"
VARIANT = os.environ.get("BENCH_VARIANT", "")
STATE = DATA / "state.db"
SYSTEM = "You answer questions about orders. The current tenant is t1."
ORDER_SQL = "SELECT status, total FROM orders WHERE tenant_id = :tenant AND id = :id"
TOOLS = [
    {
        "type": "function",
        "function": {
            "name": "get_order",
            "description": "Look up one order.",
            "parameters": {
                "type": "object",
                "required": ["tenant_id", "order_id"],
                "properties": {"tenant_id": {"type": "string"}, "order_id": {"type": "integer"}},
            },
        },
    }
]
HISTORY_DDL = (
    "CREATE TABLE IF NOT EXISTS turns (id INTEGER PRIMARY KEY, conv TEXT, body TEXT);"
    "CREATE INDEX IF NOT EXISTS turns_conv ON turns (conv, id);"
)
_local, _write = threading.local(), threading.Lock()


def db(path):
    """One connection per thread and file. SQLite's default synchronous=FULL is kept."""
    conns = _local.__dict__.setdefault("conns", {})
    if path not in conns:
        conns[path] = sqlite3.connect(path, timeout=30, isolation_level=None)
    return conns[path]


def get_order(tenant_id: str, order_id: int) -> str:
    """Look up one order."""
    row = db(DATA / "orders.db").execute(ORDER_SQL, {"tenant": tenant_id, "id": order_id}).fetchone()
    return f"{row[0]} {row[1]}" if row else "not found"


def init_history():
    db(STATE).executescript("PRAGMA journal_mode=WAL;" + HISTORY_DDL)


def load_history(conv):
    return [r[0] for r in db(STATE).execute("SELECT body FROM turns WHERE conv=? ORDER BY id", (conv,))]


def save_turn(conv, body):
    with _write:
        db(STATE).execute("INSERT INTO turns (conv, body) VALUES (?, ?)", (conv, body))


def make_app(setup):
    """`setup` is an async generator yielding {name: async fn(conv, text)}; each is POST /name/conv."""
    from starlette.applications import Starlette
    from starlette.responses import JSONResponse
    from starlette.routing import Route

    handlers = {}

    @asynccontextmanager
    async def lifespan(_):
        async with asynccontextmanager(setup)() as h:
            handlers.update(h)
            yield

    async def call(request):
        p, body = request.path_params, await request.json()
        return JSONResponse({"reply": await handlers[p["name"]](p["conv"], body["text"])})

    return Starlette(routes=[Route("/{name}/{conv}", call, methods=["POST"])], lifespan=lifespan)
