"""The routes of schedules."""

from youju.schedules.timetable import Subscription
from youju.server.caller import Caller, Calling, new_router

router = new_router()


@router.get("/schedules")
async def list_schedules(caller: Calling) -> dict[str, list[Subscription]]:
    """Those that run for the caller, and those that they may subscribe to."""
    timetables = caller.runtime.timetables
    return {"schedules": await caller.runtime.call(caller.app, lambda _: timetables[caller.app].listed(caller.subject))}


@router.put("/schedules/{name}", status_code=204)
async def subscribe(name: str, caller: Calling) -> None:
    await _subscribe(caller, name, True)


@router.delete("/schedules/{name}", status_code=204)
async def unsubscribe(name: str, caller: Calling) -> None:
    await _subscribe(caller, name, False)


@router.post("/schedules/{name}/runs", status_code=202)
async def run_now(name: str, caller: Calling) -> dict[str, str]:
    """Of one that runs for the caller. The result comes as a notice, as at its own time."""
    timetables = caller.runtime.timetables
    await caller.runtime.call(caller.app, lambda _: timetables[caller.app].hasten(caller.subject, name))
    return {"schedule": name}


async def _subscribe(caller: Caller, name: str, wanted: bool) -> None:
    timetables = caller.runtime.timetables
    await caller.runtime.call(caller.app, lambda _: timetables[caller.app].subscribe(caller.subject, name, wanted))
