"""The stable codes that tell a program why a request was not served."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from youju.pack.format.base import Part

Code = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]{0,63}$")]
Cause = Literal["not_allowed", "not_found", "value_invalid", "reference_not_found", "reference_stale", "over_limit"]
"""What Youju itself turns a request down for. Each is its own code, unless the pack names another."""


class Refusing(Part):
    """The result with which a tool ends the turn, and the reply's code then."""

    found: Code | None = None
    """Any row. The words are the tool's `say`."""
    empty: Code | None = None
    """No row. The words are the tool's `empty`."""
