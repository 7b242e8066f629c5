"""Scores the skill that each message of hurried conversations gets: `python benchmarks/conversations.py FILE [--show]`.

FILE is a table with the columns `pack`, `conversation`, `as`, `text` and `skills`. `skills` are those that would do,
`-` for a refusal, and `*` where anything goes. A right skill is not yet a good reply: `--show` prints them for reading.
"""

import argparse
from collections import Counter
from itertools import groupby
from pathlib import Path

from youju.cli.demo_home import default_cache
from youju.improve.sandbox import Sandbox
from youju.pack.loader import load_pack
from youju.pack.source import find_pack
from youju.samples import open_sandbox
from youju.tables import read_table
from youju.turn.message import Message, Reply

_GRADES = ("right", "asked", "missed", "wrong")


def grade(reply: Reply, served: set[str | None], wanted: set[str]) -> str:
    if "*" in wanted:
        return "any"
    declined = reply.outcome == "unsupported" or (reply.skill and not (reply.evidence or reply.action))
    if served & wanted or ("-" in wanted and declined) or ("my_tasks" in wanted and reply.action and not reply.options):
        return "right"
    return "wrong" if reply.skill else "asked" if reply.outcome == "clarify" else "missed"


def converse(sandbox: Sandbox, rows: list[tuple[str, ...]], show: bool) -> list[str]:
    sandbox.reset()
    conversation, grades = None, []
    for _, number, who, text, skills in rows:
        reply = sandbox.app.turn(who, Message(text, conversation))
        conversation, parts = reply.conversation, sandbox.app.stored_turn(who, reply.turn).trace.get("parts", ())
        grades.append(grade(reply, {reply.skill, *parts}, set(skills.split("/"))))
        if show:
            print(f"{number} {who}> {text} [{reply.skill}: {grades[-1]}]\n    {reply.text}".replace("\n", "\n    "))
    return grades


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--show", action="store_true", help="never mend anything by what a test set shows")
    arguments = parser.parse_args()

    rows = [row.cells for row in read_table(arguments.file, ["pack", "conversation", "as", "text", "skills"])]
    for pack, own in groupby(rows, lambda row: row[0]):
        with open_sandbox(load_pack(find_pack(pack), cache=default_cache()), default_cache()) as sandbox:
            talks = [converse(sandbox, [*talk], arguments.show) for _, talk in groupby(own, lambda row: row[1])]
        counts = Counter(one for talk in talks for one in talk)
        whole = sum({*talk} <= {"right", "any"} for talk in talks)
        print(f"{pack:12}{whole} of {len(talks)} wholly right;", ", ".join(f"{counts[one]} {one}" for one in _GRADES))


if __name__ == "__main__":
    main()
