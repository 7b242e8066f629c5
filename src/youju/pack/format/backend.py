"""backend.yaml: the requests that change something in the customer's systems."""

from datetime import timedelta
from typing import Literal

from pydantic import JsonValue

from youju.pack.format.base import Duration, Name, Part, Words

Concern = Literal["money", "contracts", "identity", "disputes", "privacy", "safety"]


class Request(Part):
    """`$name` stands for a value: `tool`, `key`, `tenant`, `actor`, `inputs`, one input, or a secret.

    A header, query parameter or field of the body that names a missing value is left out.
    """

    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] = "POST"
    path: Words
    """Added to the app's `backend` address."""
    query: dict[str, str] = {}
    headers: dict[str, str] = {}
    body: JsonValue = None
    """Sent as JSON. A text that is only `$name` keeps that value's type."""


class Signing(Part):
    """Makes `$signature`, for a header or the query, if the app has the secret."""

    secret: Name
    text: Words
    """What is signed. It may also name `$timestamp`, `$method`, `$path` and `$body`."""
    algorithm: Literal["sha256", "sha512", "sha1", "md5"] = "sha256"
    """The hash of the HMAC."""
    encoding: Literal["hex", "base64"] = "hex"


class Protocol(Part):
    """How a tool is called, and how its answer is read. Places in an answer are keys joined by dots."""

    request: Request | None = None
    lookup: Request | Literal["none"] = "none"
    """Asks for the receipt of `$key`, and changes nothing."""
    signing: Signing | Literal["none"] = "none"
    idempotent: bool = False
    """The same `$key` has no second effect. Otherwise a request that may have arrived is never sent again."""
    receipt: str = "receipt"
    error: str = "error"
    """Where the reason for a refusal is."""
    code: str | None = None
    """For a backend that refuses with HTTP 200: where its code is."""
    success_codes: list[str] = ["0"]
    retry_codes: list[str] = []
    """Codes that mean "busy". Any other code is a refusal."""
    callback_within: Duration | None = None
    """The receipt comes by callback, and is overdue after this long."""
    timeout: Duration = timedelta(seconds=5)
    retry_for: Duration = timedelta(days=1)
    """How long the backend remembers a key. Nothing is sent again after that."""


class Operation(Protocol):
    """One tool. A key that it leaves out is taken from `defaults`."""

    label: Words
    words: list[Words] = []
    """What rules call it, besides its label."""
    inputs: list[Name] = []
    """What it is sent: a contract's inputs, an earlier step's name for its receipt, `recipient` and `message`."""
    touches: list[Concern] = []
    """A contract that uses it must have a person's approval before it."""


class Backend(Part):
    """backend.yaml"""

    secrets: list[Name] = []
    """Values that an installation may give in its configuration."""
    defaults: Protocol = Protocol()
    tools: dict[Name, Operation] = {}

    def tool(self, name: str) -> Operation:
        tool = self.tools[name]
        inherited = self.defaults.model_fields_set - tool.model_fields_set
        return tool.model_copy(update={key: getattr(self.defaults, key) for key in inherited})
