"""The query parameters of a filter form, which sends a field that was left empty as an empty text."""

from datetime import date
from typing import Annotated

from pydantic import BeforeValidator, Field


def _given(text: object) -> object:
    return (text.strip() or None) if isinstance(text, str) else text


Text = Annotated[Annotated[str, Field(max_length=200)] | None, BeforeValidator(_given)]
Flag = Annotated[bool | None, BeforeValidator(_given)]
Day = Annotated[Annotated[date, Field(ge=date(1970, 1, 2), le=date(9000, 1, 1))] | None, BeforeValidator(_given)]
