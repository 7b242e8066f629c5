"""What every part of the format shares."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, StringConstraints

Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]
Words = Annotated[str, StringConstraints(min_length=1)]
Template = Annotated[str, "sandboxed Jinja"]


class Part(BaseModel):
    """A piece of a pack. The docstring under each field is the help that an editor shows."""

    model_config = ConfigDict(
        frozen=True, defer_build=True, extra="forbid", coerce_numbers_to_str=True, use_attribute_docstrings=True
    )
