"""Calling the customer's backend, and telling what its answer proves."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from youju.outgoing import NoAnswer
from youju.pack.format import Operation
from youju.pack.format.backend import McpCall, Request
from youju.pack.json_schema import misfit
from youju.tools.answers import Response, at
from youju.tools.server import Server

_LONGEST_RECEIPT = 200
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


class Backends:
    """Gives each call to the backend of its tool's server, if its inputs fit the tool's schema."""

    def __init__(self, by_server: Mapping[str, Backend]) -> None:
        self._by_server = by_server

    def send(self, call: Call, operation: Operation) -> Answer:
        if operation.server not in self._by_server:
            return Answer("unsent", f"the server `{operation.server}` is not configured")
        if problem := misfit(call.inputs, operation.input_schema):
            return Answer("refused", f"the inputs do not fit the schema of `{call.tool}`: {problem}")
        return self._by_server[operation.server].send(call, operation)

    def look_up(self, call: Call, operation: Operation) -> str | None:
        if operation.server not in self._by_server:
            raise NoAnswer(f"the server `{operation.server}` is not configured", may_have_arrived=False)
        return self._by_server[operation.server].look_up(call, operation)


class HttpBackend:
    """An HTTP API, or an MCP server over Streamable HTTP."""

    def __init__(self, address: str, secrets: Mapping[str, str]) -> None:
        self._server = Server(address, secrets)

    def send(self, call: Call, operation: Operation) -> Answer:
        assert operation.how is not None
        try:
            response = self._ask(operation.how, call, operation)
        except NoAnswer as error:
            _log.warning("%s %s: %s", call.tool, call.key, error)
            return Answer("unknown" if error.may_have_arrived else "unsent", str(error))
        answer = read_answer(response.status, response.body, operation, response.complaint)
        if answer.outcome in ("refused", "unknown"):
            return Answer(answer.outcome, self._server.without_secrets(answer.text))
        if problem := misfit(response.document, operation.output_schema):
            return Answer("unknown", f"the answer does not fit the schema of `{call.tool}`: {problem}")
        return answer

    def look_up(self, call: Call, operation: Operation) -> str | None:
        if operation.lookup == "none":
            return None
        response = self._ask(operation.lookup, call, operation)
        answer = read_answer(response.status, response.body, operation, response.complaint)
        if answer.outcome == "receipt":
            return answer.text
        if response.complaint is not None and (response.status, answer.outcome) != (200, "refused"):
            raise NoAnswer("the lookup gave an error", may_have_arrived=True)
        if response.status != 404 and not 200 <= response.status < 300:
            raise NoAnswer(f"the lookup gave HTTP {response.status}", may_have_arrived=True)
        return None

    def _ask(self, how: Request | McpCall, call: Call, operation: Operation) -> Response:
        standard = {"tool": call.tool, "key": call.key, "tenant": call.tenant, "actor": call.actor}
        return self._server.ask(how, operation, call.inputs, **standard)


def read_answer(status: int, body: bytes, operation: Operation, complaint: str | None = None) -> Answer:
    response = Response(status, body, complaint)
    if failure := response.failure(operation):
        return Answer("refused" if failure.sure else "unknown", failure.reason)
    if receipt := as_receipt(at(response.document, operation.receipt)):
        return Answer("receipt", receipt)
    if operation.callback_within:
        return Answer("accepted")
    return Answer("unknown", response.reason(operation) or f"HTTP {status}")


def as_receipt(value: object) -> str | None:
    """A number or a line of text. `true`, 0, an empty text and the like prove nothing."""
    text = str(value).strip() if type(value) in (int, str) and value else ""
    return text if text.isprintable() and 0 < len(text) <= _LONGEST_RECEIPT else None
