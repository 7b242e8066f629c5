"""Scores `youju understand` on labelled sentences: `python benchmarks/understanding.py FILE [--misses]`.

FILE is a table with the columns `intent` and `text`. Sentences that are also training examples are left out.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from youju.pack.loader import load_pack
from youju.pack.source import NONE, PLACEHOLDER, find_pack
from youju.tables import read_table
from youju.understand.text import bare, normalize


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--pack", default="gig")
    parser.add_argument("--encoder")
    parser.add_argument("--misses", action="store_true", help="list them; never do this for a test set")
    arguments = parser.parse_args()

    rows = [tuple(row.cells) for row in read_table(arguments.file, ["intent", "text"])]
    encoder = ["--encoder", arguments.encoder] if arguments.encoder else []
    command = [str(Path(sys.executable).with_name("youju")), "understand", arguments.pack, *encoder]
    output = subprocess.check_output(command, input="\n".join(text for _, text in rows), encoding="utf-8")
    trained = {bare(normalize(PLACEHOLDER.sub("#", one.text))) for one in load_pack(find_pack(arguments.pack)).examples}

    unseen = []
    for (intent, text), line in zip(rows, output.splitlines(), strict=True):
        answer, words = json.loads(line), normalize(text)
        for mention in answer["mentions"]:
            words = words.replace(mention["text"], "#") if not mention["text"].isdigit() else words
        if bare(words) not in trained:
            unseen.append((intent, text, answer))

    inside = [(intent, answer) for intent, _, answer in unseen if intent != NONE]
    outside = [answer for intent, _, answer in unseen if intent == NONE]
    print(f"{len(inside)} in scope and {len(outside)} out of scope; {len(rows) - len(unseen)} left out as examples")
    for name, hits in {
        "right at once": [answer["skill"] == intent for intent, answer in inside],
        "a wrong skill": [answer["skill"] not in (intent, None) for intent, answer in inside],
        "asked, with the right skill offered": [intent in answer["candidates"] for intent, answer in inside],
        "out of scope, no skill": [answer["skill"] is None for answer in outside],
        "out of scope, no skill and none offered": [
            not (answer["skill"] or answer["candidates"]) for answer in outside
        ],
    }.items():
        print(f"{name:42}{sum(hits) / len(hits):7.1%}")
    for intent, text, answer in unseen if arguments.misses else []:
        if (answer["skill"] or NONE) != intent:
            names = [mention["text"] for mention in answer["mentions"]]
            print(intent, text, answer["skill"], answer["candidates"], answer["confidence"], names, sep="\t")


if __name__ == "__main__":
    main()
