"""The routes of what follows an answer: its report, feedback on it, and the list of diagnoses."""

from dataclasses import dataclass

from fastapi import Response
from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from youju.errors import TurnError
from youju.server.caller import Calling, new_router
from youju.server.downloads import attachment
from youju.turn.stored.diagnoses import Run
from youju.turn.stored.feedback import LONGEST_NOTE, Feedback

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

router = new_router()


class FeedbackRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    helpful: StrictBool | None = None
    score: StrictInt | None = Field(None, ge=1, le=5, description="In place of `helpful`: 4 and 5 count as that.")
    note: str | None = Field(None, description=f"At most {LONGEST_NOTE} characters.")


@dataclass(frozen=True, slots=True)
class Diagnoses:
    diagnoses: list[Run]


@router.get("/turns/{turn}/report.xlsx", response_class=Response, responses={200: {"content": {_XLSX: {}}}})
async def download_report(turn: str, caller: Calling) -> Response:
    """The evidence of one of the caller's turns, as it was when they asked."""
    report = await caller.runtime.call(caller.app, lambda app: app.report(caller.subject, turn))
    return Response(report.content, media_type=_XLSX, headers=attachment(report.name, "report.xlsx"))


@router.post("/turns/{turn}/feedback")
async def give_feedback(turn: str, body: FeedbackRequest, caller: Calling) -> Feedback:
    """It replaces what the caller said of this turn before."""
    if (verdict := body.score or body.helpful) is None or None not in (body.score, body.helpful):
        raise TurnError("request_invalid", "Give either `helpful` or `score`.")
    return await caller.runtime.call(
        caller.app, lambda app: app.give_feedback(caller.subject, turn, verdict, body.note or "")
    )


@router.get("/diagnoses")
async def list_diagnoses(caller: Calling) -> Diagnoses:
    """The caller's latest runs, while their present rights cover them."""
    return Diagnoses(await caller.runtime.call(caller.app, lambda app: app.diagnoses(caller.subject)))
