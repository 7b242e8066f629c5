"""Accuracy and calibration of `youju classify` on public intent sets.

    python benchmarks/intents.py DATA_PATH [--encoder MODEL] [--split val]

DATA_PATH holds a folder for each set, with train.jsonl and test.jsonl of {"text", "intent"}. "10 examples" are the
first ten of each intent. Rows labelled `oos` are out of scope: they are learnt as a class, and left out of every
column but the last two.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from youju.cli.classify import guesses
from youju.tables import read_table
from youju.understand.classifier import Guess

SETS = ("massive-zh", "banking77", "clinc150")
OUT_OF_SCOPE = "oos"
COLUMNS = ("set", "examples", "right", "ECE", "answered", "right of those", "right with oos", "oos turned away")


def first_examples(train: Path, most: int, target: Path) -> Path:
    seen = Counter[str]()
    with target.open("w") as file:
        for row in read_table(train, ["text", "intent"]):
            text, intent = row.cells
            seen[intent] += 1
            if seen[intent] <= most:
                print(json.dumps({"text": text, "intent": intent}), file=file)
    return target


def calibration_error(confidence: np.ndarray, right: np.ndarray) -> float:
    """Expected calibration error, over ten bins of equal width."""
    bins = np.minimum((confidence * 10).astype(int), 9)
    return np.abs(np.bincount(bins, confidence - right)).sum() / len(right)


def figures(found: list[Guess], truth: list[str]) -> list[str]:
    right = np.array([guess.best == intent for guess, intent in zip(found, truth, strict=True)])
    answered = np.array([guess.label is not None for guess in found])
    confidence = np.array([guess.confidence for guess in found])
    inside = np.array(truth) != OUT_OF_SCOPE
    shares = [
        right[inside].mean(),
        calibration_error(confidence[inside], right[inside]),
        answered[inside].mean(),
        right[inside & answered].mean(),
    ]
    outside = ["", ""] if inside.all() else [f"{right.mean():.1%}", f"{1 - answered[~inside].mean():.1%}"]
    return [f"{share:.1%}" for share in shares] + outside


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, metavar="DATA_PATH")
    parser.add_argument("--encoder", help="a sentence encoder, by hub name or folder")
    parser.add_argument("--split", default="test", choices=["test", "val"])
    parser.add_argument("--sets", nargs="+", default=SETS)
    options = parser.parse_args()

    print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|")
    for name in options.sets:
        train, asked = options.data / name / "train.jsonl", options.data / name / f"{options.split}.jsonl"
        if not asked.exists():
            print(f"| {name} | no {asked.name} |")
            continue
        truth = [row.cells[0] for row in read_table(asked, ["intent"])]
        none = OUT_OF_SCOPE if OUT_OF_SCOPE in truth else None
        with TemporaryDirectory() as scratch:
            for size, examples in (("10", first_examples(train, 10, Path(scratch, "few.jsonl"))), ("all", train)):
                found = guesses(examples, asked, options.encoder, none)
                print("|", " | ".join([name, size, *figures(found, truth)]), "|", flush=True)


if __name__ == "__main__":
    main()
