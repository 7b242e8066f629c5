"""How a tool keeps what it finds."""

from datetime import timedelta

from youju.pack.format.base import Duration, Name, Part

MOST_FROZEN = 10_000
"""How many keys a snapshot holds."""
MOST_SIFTED = 100_000
"""How many rows, the excluded among them, it may be made from."""
PSEUDONYM = "pseudonym"


class Freeze(Part):
    """The keys in the query's first column become a snapshot, which later requests take by its reference."""

    of: Name
    """The object whose keys they are."""
    excluded: Name | None = None
    """A column that says why a key is left out, and is NULL for one that is kept."""
    most: Name | None = None
    """An amount slot: only so many of the first keys are kept."""
    as_of: Name | None = None
    """A period slot, up to whose end the query looks. Otherwise the snapshot is as of the moment that it is made."""
    lasts: Duration = timedelta(days=1)
