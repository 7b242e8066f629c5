"""What a backend says later and of its own accord: a receipt, a refusal, or the result of its own approval flow."""

import hmac
import time
from typing import Literal, Self

from pydantic import BaseModel, Field, StrictInt, ValidationError, model_validator

from youju.actions.backend import Answer, as_receipt
from youju.actions.settle import decide_outside, key_of, settle
from youju.actions.work import Work
from youju.business.guard import plain_text
from youju.errors import TurnError
from youju.pack.format import State
from youju.store.store import storable_text

FRESH_FOR = 300


class Callback(BaseModel):
    key: str = Field(max_length=200, description="The idempotency key of the request that this answers.")
    receipt: str | StrictInt | None = None
    error: str | None = None
    decision: Literal["approve", "reject"] | None = None
    approver: str | None = Field(None, description="The name of the person who decided.")
    note: str = ""

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if sum(map(bool, (as_receipt(self.receipt), self.error, self.decision))) != 1:
            raise ValueError("give one of `receipt`, `error` and `decision`")
        if self.decision and not (self.approver or "").strip():
            raise ValueError("a `decision` names its `approver`")
        return self


def sign(secret: str, timestamp: str, body: bytes) -> str:
    return hmac.digest(secret.encode(), f"{timestamp}.".encode() + body, "sha256").hex()


def read_callback(secret: str | None, timestamp: str, signature: str, body: bytes) -> Callback:
    """One that is sent again within its time has no second effect, so no nonce is kept."""
    fresh = (
        timestamp.isascii()
        and timestamp.isdecimal()
        and len(timestamp) < 20
        and abs(time.time() - int(timestamp)) <= FRESH_FOR
    )
    if not (secret and fresh and hmac.compare_digest(sign(secret, timestamp, body).encode(), signature.encode())):
        raise TurnError("signature_invalid", f"The signature is wrong, or its time is over {FRESH_FOR} s from now.")
    try:
        return Callback.model_validate_json(body)
    except ValidationError as error:
        first = error.errors()[0]
        raise TurnError("request_invalid", f"{'.'.join(map(str, first['loc'])) or 'body'}: {first['msg']}") from None


def take_callback(work: Work, callback: Callback) -> State:
    action = work.ledger.action(storable_text(callback.key).partition("-")[0])
    steps = [one for one in action.steps if one.tries and key_of(action, one.name) == callback.key] if action else []
    if not (action and steps):
        raise TurnError("action_not_found", "No request was sent with this key.")
    step = steps[0]
    if callback.decision and step.kind != "approve":
        raise TurnError("request_invalid", "This key is not an approval's; send its `receipt` or its `error`.")
    if callback.decision:
        person, note = (plain_text(storable_text(text)) for text in (callback.approver or "", callback.note))
        decide_outside(work, action, step, callback.decision == "approve", person, note)
    elif callback.error:
        settle(work, action, step, Answer("refused", storable_text(callback.error)))
    elif step.kind != "approve" or step.state != "waiting":
        settle(work, action, step, Answer("receipt", as_receipt(callback.receipt) or ""))
    return work.ledger.changed_action(action).state
