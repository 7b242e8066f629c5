"""Finding passages: `python benchmarks/knowledge.py DATA_PATH [--encoder MODEL] [--only recall|speed]`.

Recall: each cmrc2018 passage is read as a text file named after its title, and a question is right if the first
passage found is of that file. Each question is then asked again with its file taken away. The passages are split in
two by a hash of their ids; the ranking and the bar were tuned on the questions of the first part only.

Speed: the passages are runs of cmrc2018's sentences, in files for several roles, models, dates and stores, added to a
tenant of the gig pack. The time is all that a real turn spends on documents: in routing, and in the `search` tool.
"""

import argparse
import csv
import io
import json
import re
import resource
import tempfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from time import perf_counter, thread_time
from typing import Any
from unittest.mock import patch
from zlib import crc32

from youju.cli.demo_home import default_cache
from youju.engines import database_url
from youju.improve.sandbox import APP
from youju.knowledge.audience import Standpoint
from youju.knowledge.drafts import Upload
from youju.knowledge.edition import Edition
from youju.knowledge.librarian import Librarian
from youju.knowledge.library import Library
from youju.knowledge.meanings import Meanings
from youju.knowledge.query import Vocabulary
from youju.knowledge.reading import read_passages
from youju.knowledge.revision import Revision, entries_of
from youju.knowledge.search import Inquiry, Stacks
from youju.models.encoder import Encoder
from youju.pack.format import About
from youju.pack.loader import load_pack
from youju.pack.source import find_pack
from youju.samples import open_sandbox
from youju.store.store import Store
from youju.turn import run, serve
from youju.turn.message import Message

Rows = list[dict[str, Any]]
ANYONE = Standpoint("", date.min)


def is_for_tuning(passage: str) -> bool:
    return crc32(passage.encode()) % 2 == 0


def edition_of(passages: Rows, *, titled: bool) -> Edition:
    contents = {}
    for one in passages:
        id, name = one["id"], re.sub(r"[/\\]", " ", (titled and one["title"]) or one["id"])
        read = read_passages(f"{name}.txt", one["text"].encode())
        contents[id] = entries_of(Revision(id, "", id, id, 1, About(), "", len(read)), read)
    return Edition().revised([entries[0].revision for entries in contents.values()], lambda _: contents)


def recall(passages: Rows, questions: Rows, meanings: Meanings | None, *, titled: bool) -> None:
    edition, asked = edition_of(passages, titled=titled), defaultdict(list)
    stacks = Stacks([edition], Vocabulary({}, []), {}, meanings)
    for question in questions:
        asked[question["passage_id"]].append(question["text"])
    results = []
    for id, texts in asked.items():
        without = replace(
            stacks, editions=[Edition([one for one in edition.revisions if one.id != id], edition.volumes)]
        )
        for text in texts:
            inquiry = Inquiry(stacks, ANYONE, [text])
            first, cited = inquiry.ranked[:1], inquiry.answer()
            found, right = (any(hit.entry.revision.id == id for hit in hits[:1]) for hits in (first, cited))
            results.append((is_for_tuning(id), found, not Inquiry(without, ANYONE, [text]).answer(), not cited, right))
    print(f"{'with' if titled else 'without'} titles, {'with an' if meanings else 'no'} encoder")
    for part, wanted in {"whole": (True, False), "tuning": (True,), "held out": (False,)}.items():
        if rows := [row[1:] for row in results if row[0] in wanted]:
            shares = [100 * mean(column) for column in zip(*rows, strict=True)]
            print(
                "  {:9}{:5} questions: recall@1 {:.2f}%; with the passage removed, {:.1f}% get no answer; "
                "with it there, {:.1f}% get none and {:.1f}% cite it".format(part, len(rows), *shares)
            )


def files_of(passages: Rows, count: int, random: Random) -> list[Upload]:
    """A hundred passages a file. Each passage joins runs of sentences from two articles, so few are alike."""
    articles = [re.findall("[^。]+。?", one["text"]) for one in passages]

    def sentences() -> str:
        article = random.choice(articles)
        return " ".join("".join(article[random.randrange(len(article)) :][:3]).split())[:140]

    limits: Sequence[dict[str, Any]] = [
        *[{}] * 12,
        {"roles": ["hr"]},
        {"roles": ["worker", "store_manager"]},
        {"links": {"store": "1"}},
        {"valid_until": "2020-01-01"},
    ]
    uploads = []
    for number in range(count // 100):
        rows = [(random.choice(passages)["title"], sentences() + sentences()) for _ in range(100)]
        csv.writer(text := io.StringIO()).writerows([("条目", "内容"), *rows])
        facets = {"facets": {"model": f"AX{number % 50}"}} if number % 5 == 0 else {}
        about = About.model_validate(random.choice(limits) | facets)
        uploads.append(Upload(f"{number}.csv", text.getvalue().encode(), about))
    return uploads


def speed(passages: Rows, questions: Rows, encoder: Encoder | None, count: int, asked: int) -> None:
    random, times, working = Random(0), [0.0], [0.0]

    def timed(step: Callable[..., Any], *arguments: Any) -> Any:
        began, worked = perf_counter(), thread_time()
        try:
            return step(*arguments)
        finally:
            times[-1] += 1000 * (perf_counter() - began)
            working[-1] += 1000 * (thread_time() - worked)

    with ExitStack() as stack:
        # A rule sends every question to the skill, so that each is searched for.
        overlay = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (skill := overlay / "skills" / "policy_question").mkdir(parents=True)
        (skill / "SKILL.md").write_text("---\nrules: ['.+']\n---\n")
        (overlay / "pack.yaml").write_text("extends: gig\n")
        sandbox = stack.enter_context(open_sandbox(load_pack(find_pack(str(overlay))), default_cache()))
        library, uploads, began = sandbox.runtime.libraries[APP], files_of(passages, count, random), perf_counter()
        added = Librarian(library, "benchmark", "1", owner=True).add(uploads, despite_conflicts=True)
        print(f"added {sum(one.passages for one in added):,} passages in {perf_counter() - began:.0f} s")
        began = perf_counter()
        Library(library.office).stacks("1")
        print(f"a new process indexes them in {perf_counter() - began:.1f} s")

        library.meanings = encoder and Meanings(encoder, library.office.store)
        texts = [one["text"] for one in random.sample(questions, asked)]
        texts = [f"AX{at % 10 * 5} {text}" if at % 7 == 0 else text for at, text in enumerate(texts)]
        for module, step in ((serve, "turned_to_documents"), (run, "search")):
            stack.enter_context(patch.object(module, step, partial(timed, getattr(module, step))))
        sandbox.app.turn("worker", Message(texts[0]))
        for label in ["vectors not yet made", "vectors kept"] if encoder else ["no encoder"]:
            times.clear()
            working.clear()
            turns = []
            for at, text in enumerate(texts):
                times.append(0)
                working.append(0)
                began = perf_counter()
                sandbox.app.turn(("worker", "manager", "hr")[at % 3], Message(text))
                turns.append(1000 * (perf_counter() - began))
            for what, taken in {"searches": times, "searches, in CPU time": working, "whole turns": turns}.items():
                cuts = quantiles(taken, n=100)
                print(f"{label}, {len(taken)} {what}: p50 {cuts[49]:.1f} ms, p95 {cuts[94]:.1f}, p99 {cuts[98]:.1f}")
        print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds cmrc2018/")
    parser.add_argument("--encoder", help="a sentence encoder, by hub name or folder")
    parser.add_argument("--only", choices=["recall", "speed"])
    parser.add_argument("--tuning", action="store_true", help="leave the held-out questions unasked")
    parser.add_argument("--untitled", action="store_true", help="name the files by their ids")
    parser.add_argument("--passages", type=int, default=100_000)
    parser.add_argument("--queries", type=int, default=1000)
    options = parser.parse_args()
    passages, questions = (
        list(map(json.loads, (options.data / "cmrc2018" / f"{name}.jsonl").read_text("utf-8").splitlines()))
        for name in ("passages", "questions")
    )
    questions = [one for one in questions if is_for_tuning(one["passage_id"]) or not options.tuning]
    encoder = Encoder.load(options.encoder, default_cache()) if options.encoder else None
    if options.only != "speed":
        with tempfile.TemporaryDirectory() as home:
            store = Store(database_url(f"sqlite:///{home}/youju.db"))
            recall(passages, questions, encoder and Meanings(encoder, store), titled=not options.untitled)
            store.close()
    if options.only != "recall":
        speed(passages, questions, encoder, options.passages, options.queries)


if __name__ == "__main__":
    main()
