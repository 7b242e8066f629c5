"""How a text input is drafted in several variants, of which the asker picks one."""

import re

from pydantic import Field

from youju.pack.format.base import Part, Template, Words


class Variants(Part):
    """`from` is the `words` slot with the brief, and the first column of `find` has earlier texts to learn from."""

    templates: dict[Words, Template] = Field(min_length=2, max_length=5)
    """For each variant its angle, and how it reads when no model writes it. It sees `brief`, and `rows` of `find`."""
    omit: re.Pattern[str] | None = None
    """Words of a brief that direct the writer. Templates get it without these, and without the slot's `stock`."""
    only_from_brief: list[re.Pattern[str]] = []
    """Offers and the like. As with figures and dates, a variant may have one only if the brief has it."""
