"""The routes of identity resolution, for admins. Reviews are decided as other tasks are."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from youju.business.guard import LONGEST_TEXT
from youju.identity.log import Outcome, Person
from youju.identity.registrar import Registrar
from youju.identity.report import Report
from youju.server.caller import Caller, Calling, new_router

Result = TypeVar("Result")
router = new_router()


class UndoRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    note: Annotated[str, Field(max_length=LONGEST_TEXT)] = ""


async def _as_admin(caller: Caller, method: Callable[..., Result], *arguments: Any) -> Result:
    registrar = await caller.runtime.at_desk(caller.app, lambda desk: Registrar.for_admin(desk.office, caller.subject))

    def work() -> Result:
        with registrar.serving():
            return method(registrar, *arguments)

    # A run may take minutes, and must not hold up the app's turns.
    return await caller.runtime.wait(work)


@router.post("/identity/runs")
async def resolve(caller: Calling, object: str | None = None) -> dict[str, list[Outcome]]:
    """Answered when the run is stored."""
    return {"outcomes": await _as_admin(caller, Registrar.resolve, object)}


@router.get("/identity/person")
async def show(record: str, caller: Calling, object: str | None = None, at: AwareDatetime | None = None) -> Person:
    return await _as_admin(caller, Registrar.show, record, object, at)


@router.post("/identity/entries/{id}/undo")
async def undo(id: int, caller: Calling, body: UndoRequest | None = None) -> dict[str, list[Person]]:
    return {"people": await _as_admin(caller, Registrar.undo, id, body.note if body else "")}


@router.get("/identity/report")
async def report(caller: Calling, object: str | None = None) -> Report:
    """From the reviews so far."""
    return await _as_admin(caller, Registrar.report, object)
