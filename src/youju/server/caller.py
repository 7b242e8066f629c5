"""Who calls, by their token, and what every route under /v1 shares."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request

from youju.errors import TurnError
from youju.runtime import Runtime
from youju.server.problems import MEDIA_TYPE

PREFIX = "/v1"
_PROBLEM: dict[str, Any] = {
    "description": "A problem with a stable `code`.",
    "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
}


def new_router(prefix: str = PREFIX) -> APIRouter:
    return APIRouter(prefix=prefix, responses={"4XX": _PROBLEM, "5XX": _PROBLEM})


@dataclass(frozen=True, slots=True)
class Caller:
    runtime: Runtime
    app: str
    subject: str


async def caller_of(request: Request) -> Caller:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise TurnError("token_missing", "Send a token as `Authorization: Bearer TOKEN`.")
    runtime: Runtime = request.app.state.runtime
    return Caller(runtime, *runtime.tokens.read(token.strip()))


Calling = Annotated[Caller, Depends(caller_of)]
