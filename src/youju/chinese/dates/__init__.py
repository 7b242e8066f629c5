"""A small grammar for Chinese dates, ranges and clock times.

After `spelling` has put homophones right, the rules in `words`, `windows`, `figures` and `clock` turn characters into
`terms`. `phrases` joins terms that narrow one another down, and `periods` places them on the calendar with the
arithmetic in `units`. `reader` reads a sentence's phrases together: ranges, open ends, and what one inherits.
"""

from youju.chinese.dates.reader import When, read_dates

__all__ = ["When", "read_dates"]
