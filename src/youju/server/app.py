"""The ASGI application."""

import time
from collections.abc import AsyncGenerator, Mapping
from contextlib import asynccontextmanager, nullcontext
from dataclasses import asdict
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter
from starlette.middleware.trustedhost import TrustedHostMiddleware

from youju.console.entrance import add_console
from youju.console.personas import personas
from youju.runtime import Runtime
from youju.server import access, actions, health, identity, knowledge, memory, reports, schedules, triage, turns, widget
from youju.server.caller import PREFIX
from youju.server.gateways import completions, mcp_route
from youju.server.limits import Limits
from youju.server.monitoring import add_metrics, tracing
from youju.server.problems import STATUSES, Problem, answer_with_problems
from youju.server.requests import Requests


def create_app(runtime: Runtime, *, demo: bool = False) -> FastAPI:
    """The application closes the runtime when it stops. Only a demo hands out tokens for its personas."""

    settings, state, exporting = runtime.config.server, health.Health(runtime), tracing(runtime.config.server.traces)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncGenerator[None]:
        state.watch_signals()
        with exporting:
            try:
                async with getattr(app.state, "hub", nullcontext()):
                    yield
                # A turn goes on when its client has hung up, and the ASGI server does not wait for that.
                spent = time.monotonic() - (state.stopping_since or time.monotonic())
                await runtime.traffic.emptied(settings.shutdown_delay + settings.shutdown_timeout - spent)
            finally:
                await runtime.aclose()

    # The interactive docs load their scripts from a CDN, so only /openapi.json is served.
    app = FastAPI(title="Youju", version=version("youju"), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.runtime, app.state.health = runtime, state
    routers = (one.router for one in (turns, reports, actions, identity, knowledge, memory, schedules, triage))
    for router in (*routers, completions.router, access.router, widget.router, actions.callbacks):
        app.include_router(router)
    if runtime.config.channels:
        from youju.server.channels import add_channels

        add_channels(app, runtime)
    app.router.routes.append(mcp_route.route)
    app.include_router(health.router)
    if settings.metrics:
        add_metrics(app, runtime, settings.metrics)
    add_console(app, demo=demo)
    app.add_middleware(Requests, runtime)
    app.add_middleware(Limits)
    answer_with_problems(app)
    if demo:
        app.add_api_route("/demo/personas", lambda: _personas(runtime), include_in_schema=False)
        # Otherwise a web page could reach the personas' tokens by pointing its own name at this machine.
        app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])

    describe = app.openapi

    def describe_fully() -> dict[str, Any]:
        document = describe()
        problem = document["components"]["schemas"].setdefault("Problem", TypeAdapter(Problem).json_schema())
        problem["properties"]["code"]["description"] = ", ".join(f"`{code}` ({n})" for code, n in STATUSES.items())
        document["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        for path, operations in document["paths"].items():
            for operation in operations.values() if path.startswith(PREFIX) else []:
                operation["security"] = [{"token": []}]
        return document

    app.openapi = describe_fully
    return app


def _personas(runtime: Runtime) -> Mapping[str, object]:
    issue = runtime.tokens.issue
    return {"personas": [asdict(one) | {"token": issue(one.app, one.subject)} for one in personas(runtime)]}
