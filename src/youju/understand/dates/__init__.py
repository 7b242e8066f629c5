"""A small grammar for Chinese dates, ranges and clock times.

`words`, `windows`, `figures` and `clock` hold the rules that turn characters into `terms`. `phrases` joins terms that
narrow one another down, `periods` places them on the calendar with the arithmetic in `units`, and `reader` reads a
sentence's phrases together: ranges, open ends, and what one date inherits from another.
"""

from youju.understand.dates.reader import When, read_dates

__all__ = ["When", "read_dates"]
