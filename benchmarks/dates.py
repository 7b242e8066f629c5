"""Score the date grammar on JSON Lines rows of {"text", "now", "start", "end"} and, optionally, "ahead".

`start` and `end` are inclusive dates, or null where the text names none. The first date read with a period counts.
"""

import argparse
import json
from datetime import datetime
from pathlib import Path
from time import perf_counter

from youju.chinese.dates import read_dates
from youju.files import read_text
from youju.understand.text import normalize


def score(path: Path, *, show_misses: bool) -> None:
    rows = [json.loads(line) for line in read_text(path).splitlines() if line.strip()]
    right, seconds = 0, 0.0
    for row in rows:
        text, now = normalize(row["text"]), datetime.fromisoformat(row["now"])
        began = perf_counter()
        found = read_dates(text, now, ahead=bool(row.get("ahead")))
        seconds += perf_counter() - began
        period = next((when.period for when in found if when.period), None)
        got = (str(period.first_day), str(period.last_day)) if period else (None, None)
        if got == (row["start"], row["end"]):
            right += 1
        elif show_misses:
            print(f"  {row['text']} at {row['now']}: expected {row['start']} to {row['end']}, got {got[0]} to {got[1]}")
    count = len(rows) or 1
    print(f"{path.name}: {right}/{len(rows)} right ({right / count:.1%}), {seconds / count * 1000:.3f} ms a sentence")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--misses", action="store_true", help="print each wrong row; never use this on a test set")
    arguments = parser.parse_args()
    for path in arguments.files:
        score(path, show_misses=arguments.misses)


if __name__ == "__main__":
    main()
