"""What share of a model's sentences the prose check drops, by label.

    python benchmarks/prose.py benchmarks/sentences/prose-dev.tsv [--show]

Each line of the file is a label (claim, figure, date, name or honest), a tab and a text. A text is dropped when any of
its sentences is. The gig pack's spotter looks for names, and none is known beforehand. Only `--show` prints texts, the
misjudged ones, so a test set can be scored unseen.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from youju import packs
from youju.cli.demo_home import default_cache
from youju.files import read_text
from youju.pack.loader import load_pack
from youju.understand.learner import Learner
from youju.understand.prose import ProseCheck, sentences

LABELS = ("claim", "figure", "date", "name", "honest")


def labelled(path: Path) -> dict[str, list[str]]:
    texts = defaultdict(list)
    for number, line in enumerate(read_text(path).splitlines(), 1):
        label, _, text = line.partition("\t")
        if label in LABELS and text:
            texts[label].append(text)
        elif line.strip() and not line.startswith("#") and (number, label) != (1, "label"):
            raise SystemExit(f"{path}:{number}: expected one of {', '.join(LABELS)}, then a tab and a sentence")
    return texts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--show", action="store_true", help="print the misjudged sentences")
    arguments = parser.parse_args()
    texts = labelled(arguments.file)

    learner = Learner(default_cache())
    check = ProseCheck(learner.claims(), learner.learn(load_pack(Path(packs.__path__[0]) / "gig")).spotter, ())
    for label in filter(texts.__contains__, LABELS):
        faults = [next(filter(None, map(check.fault, sentences(text))), None) for text in texts[label]]
        counts = Counter(filter(None, faults))
        causes = ", ".join(f"{fault} {count}" for fault, count in counts.most_common())
        print(f"{label:7} dropped {counts.total():4} of {len(faults):4}  {counts.total() / len(faults):6.1%}  {causes}")
        for text, fault in zip(texts[label], faults, strict=True):
            if arguments.show and bool(fault) == (label == "honest"):
                print(f"    {fault or 'passed':9} {text}")


if __name__ == "__main__":
    main()
