"""The routes of triage. Reviews are decided as other tasks are."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import Body, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json
from starlette.datastructures import UploadFile

from youju.actions.wording import ActionView
from youju.business.guard import LONGEST_TEXT
from youju.errors import TurnError
from youju.server.caller import Caller, Calling, new_router
from youju.server.limits import allow_file
from youju.server.problems import problem_of
from youju.server.turns import EVENT_STREAM, UNBUFFERED, sse
from youju.server.uploads import name_of
from youju.triage.arrivals import MOST_BYTES
from youju.triage.batches import Progress
from youju.triage.sorter import Sorter
from youju.triage.status import Status
from youju.triage.views import RecordView

Result = TypeVar("Result")
Wait = Annotated[float, Query(ge=0, le=10, description="Seconds to give the work to finish.")]
_MOST_LISTED, _RECEIPT_PATIENCE = 200, 2
_FORM: dict[str, Any] = {"schema": {"type": "object", "properties": {"file": {"type": "string", "format": "binary"}}}}
router = new_router()


@dataclass(frozen=True, slots=True)
class Batch(Progress):
    records: list[RecordView]
    """At most 200, from `offset` on."""


class SendingBack(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    label: str | None = Field(None, max_length=200, description="The right one's name or value.")
    note: str = Field("", max_length=LONGEST_TEXT)


@router.post("/triage/records", status_code=202)
async def hand_in(body: Annotated[dict[str, Any] | list[Any], Body()], caller: Calling, wait: Wait = 0) -> Batch:
    """One record or a list, each with its number as `id`. Answered once all are stored. Sending one again is safe."""
    id = await _call(caller, Sorter.hand_in, body if isinstance(body, list) else [body])
    return await _batch(caller, id, wait)


@router.post(
    "/triage/files", status_code=202, openapi_extra={"requestBody": {"content": {"multipart/form-data": _FORM}}}
)
async def upload(request: Request, caller: Calling, wait: Wait = 0) -> Batch:
    """CSV, xlsx or JSON Lines."""
    await _call(caller, Sorter.admit)
    allow_file(request.scope, MOST_BYTES)
    async with request.form(max_files=1) as form:
        if not isinstance(file := form.get("file"), UploadFile):
            raise TurnError("request_invalid", "Send multipart/form-data with one `file`.")
        id = await _call(caller, Sorter.hand_in_file, name_of(file) or "file", await file.read())
    return await _batch(caller, id, wait)


@router.get("/triage/batches/{id}", response_model=Batch, responses={200: {"content": {EVENT_STREAM: {}}}})
async def read_batch(
    id: str, request: Request, caller: Calling, wait: Wait = 0, offset: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """As `text/event-stream`, there is a `progress` event for each change, until all are finished."""
    if EVENT_STREAM not in request.headers.get("accept", ""):
        return Response(to_json(await _batch(caller, id, wait, offset)), media_type="application/json")
    first = await _call(caller, Sorter.progress, id)

    async def events(progress: Progress) -> AsyncIterator[bytes]:
        yield sse("progress", progress)
        while progress.finished < progress.total:
            await asyncio.sleep(_pause(progress))
            try:
                before, progress = progress, await _call(caller, Sorter.progress, id)
            except TurnError as error:
                yield sse("error", problem_of(error))
                return
            yield b":\n\n" if progress == before else sse("progress", progress)

    return StreamingResponse(events(first), media_type=EVENT_STREAM, headers=UNBUFFERED)


@router.post("/triage/records/{id:path}/send-back")
async def send_back(id: str, caller: Calling, body: SendingBack | None = None) -> ActionView:
    """Takes the label away, or replaces it, and teaches the classifier. It waits 2 s for the receipt."""
    action = await _call(caller, Sorter.send_back, id, *((body.label, body.note) if body else ()))
    desk = caller.runtime.desks[caller.app]
    return await caller.runtime.wait(partial(desk.action, caller.subject, action.id, wait=_RECEIPT_PATIENCE))


@router.get("/triage/records/{id:path}")
async def read_record(id: str, caller: Calling) -> RecordView:
    return await _call(caller, Sorter.record, id)


@router.get("/triage/status")
async def read_status(caller: Calling) -> Status:
    """The model in force, and how the latest 1,000 records have fared."""
    return await _call(caller, Sorter.status)


async def _call(caller: Caller, method: Callable[..., Result], *arguments: Any) -> Result:
    """Off the lanes, since a big batch must hold up no turn."""
    sorter = await caller.runtime.at_desk(caller.app, lambda desk: caller.runtime.sorters[desk.office.name])
    return await caller.runtime.wait(partial(method, sorter, caller.subject, *arguments))


async def _batch(caller: Caller, id: str, wait: float, offset: int = 0) -> Batch:
    deadline = time.monotonic() + wait
    while (now := await _call(caller, Sorter.progress, id)).finished < now.total and time.monotonic() < deadline:
        await asyncio.sleep(_pause(now))
    records = await _call(caller, Sorter.results, id, offset, _MOST_LISTED)
    return Batch(now.id, now.total, now.finished, now.counts, records)


def _pause(progress: Progress) -> float:
    return min(0.1 + progress.total / 2000, 2)
