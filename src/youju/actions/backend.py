"""Calling the customer's backend, and telling what its answer proves."""

import base64
import hmac
import json
import logging
import time
from collections.abc import Mapping
from dataclasses import dataclass
from string import Template
from typing import Any, Literal, Protocol
from urllib.parse import quote, urlencode

from youju import outgoing
from youju.outgoing import NoAnswer
from youju.pack.format import Operation
from youju.pack.format.backend import Request

_LONGEST_RECEIPT = 200
_PLAIN = "".join(map(chr, range(0x20, 0x7F)))
_log = logging.getLogger("youju")


@dataclass(frozen=True, slots=True)
class Call:
    tool: str
    key: str
    """The same for every attempt at one step."""
    tenant: int | str | None
    actor: str
    inputs: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Answer:
    outcome: Literal["receipt", "refused", "accepted", "unknown", "unsent"]
    """`accepted` promises a callback. After `unknown` the backend may have acted, and after `unsent` it cannot have."""
    text: str = ""
    """The receipt, the reason for a refusal, or what went wrong."""


class Backend(Protocol):
    """Implement this to carry actions out inside your own process. An exception counts as `unknown`."""

    def send(self, call: Call, operation: Operation) -> Answer: ...

    def look_up(self, call: Call, operation: Operation) -> str | None:
        """The receipt of an earlier call with this key, or None if there is none. Raise if you cannot tell."""
        ...


class HttpBackend:
    def __init__(self, address: str, secrets: Mapping[str, str]) -> None:
        self._address, self._secrets = address.rstrip("/"), secrets

    def send(self, call: Call, operation: Operation) -> Answer:
        assert operation.request is not None
        try:
            answer = read_answer(*self._ask(operation.request, call, operation), operation)
        except NoAnswer as error:
            _log.warning("%s %s: %s", call.tool, call.key, error)
            return Answer("unknown" if error.may_have_arrived else "unsent", str(error))
        # A backend may quote the credential that it refuses, and its reason is shown to people.
        for secret in self._secrets.values() if answer.outcome != "receipt" else ():
            answer = Answer(answer.outcome, answer.text.replace(secret, "****"))
        return answer

    def look_up(self, call: Call, operation: Operation) -> str | None:
        if operation.lookup == "none":
            return None
        status, body = self._ask(operation.lookup, call, operation)
        answer = read_answer(status, body, operation)
        if answer.outcome != "receipt" and status != 404 and not 200 <= status < 300:
            raise NoAnswer(f"the lookup gave HTTP {status}", may_have_arrived=True)
        return answer.text if answer.outcome == "receipt" else None

    def _ask(self, request: Request, call: Call, operation: Operation) -> tuple[int, bytes]:
        standard = {"tool": call.tool, "key": call.key, "tenant": call.tenant, "actor": call.actor}
        values = {**call.inputs, **self._secrets, **standard, "inputs": call.inputs, "timestamp": int(time.time())}
        # A dot is escaped too, so that no value can be a step up the path.
        escaped = {name: quote(_spelt(value), safe="").replace(".", "%2E") for name, value in values.items()}
        if missing := set(Template(request.path).get_identifiers()) - escaped.keys():
            raise NoAnswer(f"the path needs `{min(missing)}`, which has no value", may_have_arrived=False)
        path = Template(request.path).safe_substitute(escaped)
        body = "" if request.body is None else json.dumps(_filled(request.body, values), ensure_ascii=False)

        signing = operation.signing
        if signing != "none" and signing.secret in self._secrets:
            text = Template(signing.text).safe_substitute(values, method=request.method, path=path, body=body)
            digest = hmac.digest(self._secrets[signing.secret].encode(), text.encode(), signing.algorithm)
            values["signature"] = digest.hex() if signing.encoding == "hex" else base64.b64encode(digest).decode()
        headers = {name: quote(_spelt(value), safe=_PLAIN) for name, value in _filled(request.headers, values).items()}
        query = urlencode({name: _spelt(value) for name, value in _filled(request.query, values).items()})
        return outgoing.request(
            request.method,
            f"{self._address}{path}{'?' if query else ''}{query}",
            ({"Content-Type": "application/json"} if body else {}) | headers,
            body.encode(),
            operation.timeout.total_seconds(),
        )


def read_answer(status: int, body: bytes, operation: Operation) -> Answer:
    try:
        document = json.loads(body)
    except (ValueError, RecursionError):
        document = None
    reason = _at(document, operation.error)
    reason = reason if isinstance(reason, str) else ""
    if 400 <= status < 500 and status not in (408, 429):
        return Answer("refused", reason or f"HTTP {status}")
    if not 200 <= status < 300:
        return Answer("unknown", f"HTTP {status}")
    if operation.code and (code := _at(document, operation.code)) is not None:
        code = code if isinstance(code, str) else json.dumps(code)
        if code not in operation.success_codes:
            return Answer("unknown" if code in operation.retry_codes else "refused", reason or f"code {code}")
    if receipt := as_receipt(_at(document, operation.receipt)):
        return Answer("receipt", receipt)
    return Answer("accepted") if operation.callback_within else Answer("unknown", reason or f"HTTP {status}")


def as_receipt(value: object) -> str | None:
    """A number or a line of text. `true`, 0, an empty text and the like prove nothing."""
    text = str(value).strip() if type(value) in (int, str) and value else ""
    return text if text.isprintable() and 0 < len(text) <= _LONGEST_RECEIPT else None


def _spelt(value: object) -> str:
    """Outside a body, a list is joined by commas."""
    return (
        ",".join(map(str, value))
        if isinstance(value, list)
        else json.dumps(value)
        if isinstance(value, dict)
        else str(value)
    )


def _at(document: Any, place: str) -> Any:
    for key in place.split("."):
        document = document.get(key) if isinstance(document, dict) else None
    return document


def _filled(shape: Any, values: Mapping[str, Any]) -> Any:
    if isinstance(shape, dict):
        return {key: value for key, part in shape.items() if (value := _filled(part, values)) is not None}
    if isinstance(shape, list):
        return [_filled(part, values) for part in shape]
    if not isinstance(shape, str):
        return shape
    names = Template(shape).get_identifiers()
    if any(values.get(name) is None for name in names):
        return None
    return values[names[0]] if names and shape == f"${names[0]}" else Template(shape).safe_substitute(values)
