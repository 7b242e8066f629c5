"""How well the gig pack's name spotter finds the names in labelled sentences.

    python benchmarks/names.py benchmarks/sentences/gig-dev.tsv [--mistakes]

The file's columns are intent, text and names (`人:赵启明 店:西湖店`); rows whose intent is `none` are left out. A name
is *noticed* when a spotted name overlaps it, *found* when that one has its style too, and *exact* when the spans are
also the same. With `known`, every name in the file is on record for every sentence, so a name that is also an ordinary
word can mislead.
"""

import argparse
import csv
import re
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from youju import packs
from youju.files import read_text
from youju.understand.names import PERSON, PLACE, Name, Spotter, Style
from youju.understand.text import normalize

GIG = Path(packs.__path__[0]) / "gig"
SUFFIXES = ("店", "门店", "分店", "公司", "分公司", "有限公司", "集团")
STYLES: dict[str, Style] = {"人": "person", "店": "place"}
NICKNAME = re.compile(r"[小老阿大].+|(.)\1|.+(子|仔|哥|姐|叔|姨|总|师傅|店长|经理)")
# In 滨江那家店 the name is 滨江.
POINTER = re.compile("[那这][家个]门?店$")


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    names: tuple[Name, ...]


def examples(path: Path) -> list[str]:
    lines = (normalize(line) for line in read_text(path).splitlines() if not line.startswith("#"))
    return [line.replace("{人}", PERSON).replace("{店}", PLACE) for line in lines]


def labelled(path: Path) -> list[Sentence]:
    sentences = []
    for row in csv.DictReader(read_text(path).splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE, restval=""):
        if row["intent"] != "none":
            text, names = normalize(row["text"]), []
            for label in row["names"].split():
                style, _, name = normalize(label).partition(":")
                name = POINTER.sub("", name)
                names.append(Name(start := text.index(name), start + len(name), STYLES[style]))
            sentences.append(Sentence(text, tuple(names)))
    return sentences


def group(name: str, style: Style) -> str:
    if style == "person":
        return "person, nickname" if NICKNAME.fullmatch(name) else "person, full name"
    return "place, with suffix" if name.endswith(SUFFIXES) else "place, bare"


def overlap(one: Name, other: Name) -> bool:
    return one.start < other.end and other.start < one.end


def report(spotter: Spotter, sentences: Sequence[Sentence], records: Mapping[str, Style], *, mistakes: bool) -> None:
    total, noticed, found, exact, false = (Counter() for _ in range(5))
    for sentence in sentences:
        text = sentence.text
        spotted = spotter.spot(text, {name: style for name, style in records.items() if name in text})
        for name in sentence.names:
            for key in (group(text[name.start : name.end], name.style), "all names"):
                total[key] += 1
                noticed[key] += any(overlap(name, each) for each in spotted)
                found[key] += any(overlap(name, each) and each.style == name.style for each in spotted)
                exact[key] += name in spotted
        false[bool(sentence.names)] += any(not any(overlap(each, name) for name in sentence.names) for each in spotted)
        if mistakes and set(spotted) != set(sentence.names):
            print("   ", text, "→", *(f"{text[each.start : each.end]} ({each.style})" for each in spotted))
    print(f"  {'':20}{'names':>6}{'noticed':>9}{'found':>8}{'exact':>8}")
    for key, count in sorted(total.items()):
        print(f"  {key:20}{count:6}{noticed[key] / count:9.1%}{found[key] / count:8.1%}{exact[key] / count:8.1%}")
    for named, count in sorted(Counter(bool(sentence.names) for sentence in sentences).items()):
        kind = "sentences with names" if named else "nameless sentences"
        print(f"  a false name in {false[named]} of {count} {kind} ({false[named] / count:.2%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--mistakes", action="store_true", help="print each sentence that was misread")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the trained spotter between runs")
    arguments = parser.parse_args()

    sentences = labelled(arguments.file)
    marked = [line for path in sorted(GIG.glob("skills/*/examples.txt")) for line in examples(path)]
    started = time.perf_counter()
    spotter = Spotter.train(marked, plain=examples(GIG / "out-of-scope.txt"), suffixes=SUFFIXES, cache=arguments.cache)
    print(f"ready in {time.perf_counter() - started:.1f} s, from {len(marked)} examples")

    records = {each.text[name.start : name.end]: name.style for each in sentences for name in each.names}
    for title, known in (("without known", {}), ("with known", records)):
        print(title)
        report(spotter, sentences, known, mistakes=arguments.mistakes)

    started = time.process_time()
    for sentence in sentences:
        spotter.spot(sentence.text)
    each = (time.process_time() - started) / len(sentences)
    length = sum(len(sentence.text) for sentence in sentences) / len(sentences)
    print(f"{each * 1000:.2f} ms of CPU for a sentence of {length:.0f} characters on average")


if __name__ == "__main__":
    main()
