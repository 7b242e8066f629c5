"""The routes of memory."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, Field

from youju.server.caller import Caller, Calling, new_router
from youju.turn.team.memories import LONGEST, Memories, Remembered, with_memories

Result = TypeVar("Result")
router = new_router()


class Words(BaseModel):
    model_config = ConfigDict(extra="forbid")

    words: str = Field(description=f"At most {LONGEST} characters.")


@router.get("/memory")
async def read_memory(caller: Calling) -> dict[str, list[Remembered]]:
    """All that is remembered of the caller, and those of their tenant's topics that they may change."""
    return {"memory": await _with_memories(caller, Memories.seen_by_asker)}


@router.put("/memory/{topic}")
async def remember(topic: str, body: Words, caller: Calling) -> Remembered:
    return await _with_memories(caller, lambda memories: memories.keep(topic, body.words))


@router.delete("/memory/{topic}", status_code=204)
async def forget(topic: str, caller: Calling) -> None:
    await _with_memories(caller, lambda memories: memories.erase([topic]))


@router.delete("/memory", status_code=204)
async def forget_all(caller: Calling) -> None:
    """Erases all of the caller's personal memory."""
    await _with_memories(caller, Memories.erase)


async def _with_memories(caller: Caller, use: Callable[[Memories], Result]) -> Result:
    return await caller.runtime.call(caller.app, lambda app: with_memories(app.office, caller.subject, use))
