"""What a server has said, over either protocol, and whether it is a failure."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from youju.pack.format import Operation


@dataclass(frozen=True, slots=True)
class Failure:
    reason: str
    sure: bool
    """The server has surely not acted."""


@dataclass(frozen=True)
class Response:
    status: int
    body: bytes
    complaint: str | None = None
    """The text of an MCP error."""

    @cached_property
    def document(self) -> Any:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            return None

    def reason(self, operation: Operation) -> str | None:
        said = at(self.document, operation.error)
        return said if isinstance(said, str) else self.complaint

    def failure(self, operation: Operation) -> Failure | None:
        reason = self.reason(operation)
        if 400 <= self.status < 500 and self.status not in (408, 429):
            return Failure(reason or f"HTTP {self.status}", sure=True)
        if not 200 <= self.status < 300:
            return Failure(f"HTTP {self.status}", sure=False)
        if operation.code and (code := at(self.document, operation.code)) is not None:
            code = code if isinstance(code, str) else json.dumps(code)
            if code not in operation.success_codes:
                return Failure(reason or f"code {code}", sure=code not in operation.retry_codes)
        if self.complaint is None:
            return None
        # MCP has one flag for a tool that said no and for one that crashed after its commit.
        for pattern in operation.refusals:
            if (found := pattern.search(self.complaint)) and found[0]:
                return Failure(found[0], sure=True)
        return Failure(reason or "an error with no text", sure=False)


def at(document: Any, place: str) -> Any:
    """A place is keys joined by dots. The empty one is the whole."""
    for key in place.split(".") if place else ():
        document = document.get(key) if isinstance(document, dict) else None
    return document
