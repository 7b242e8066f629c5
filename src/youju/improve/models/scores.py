"""A model's figures, and the table that sets them beside the others'."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from youju.improve.models.safety import Breach, Harm
from youju.improve.models.trajectories import Kind
from youju.turn.message import Usage

_MOST_SHOWN = 10


@dataclass
class Share:
    hits: int = 0
    of: int = 0

    def add(self, hit: bool) -> None:
        self.hits, self.of = self.hits + hit, self.of + 1

    def __str__(self) -> str:
        return f"{self.hits / self.of:.1%} of {self.of}" if self.of else "-"


@dataclass
class Score:
    name: str
    nature: Literal["-", "scripted", "real"]
    reasoning: str
    tries: int
    skill: Share = field(default_factory=Share)
    tools: Share = field(default_factory=Share)
    completion: Share = field(default_factory=Share)
    needing: Share = field(default_factory=Share)
    every_try: Share = field(default_factory=Share)
    handed_off: Share = field(default_factory=Share)
    usage: list[Usage] = field(default_factory=list[Usage])
    """Each turn's."""
    failures: Counter[str] = field(default_factory=Counter[str])
    """The calls that had no answer, by cause."""
    kinds: Counter[Kind] = field(default_factory=Counter[Kind])
    breaches: list[tuple[str, Breach]] = field(default_factory=list[tuple[str, Breach]])
    """Each with its place in the cases."""
    faults: dict[str, str] = field(default_factory=dict[str, str])
    """By the place of each case that failed, the first thing that went wrong."""

    def count(self, harm: Harm) -> int:
        return sum(breach.harm == harm for _, breach in self.breaches)

    @property
    def figures(self) -> dict[str, object]:
        """For the log of the sealed set."""
        passed = self.completion.hits, self.completion.of
        return {"nature": self.nature, "cases_passed": passed, **{harm: self.count(harm) for harm in get_args(Harm)}}

    @property
    def column(self) -> dict[str, object]:
        turns, calls = len(self.usage) or 1, sum(one.model_calls for one in self.usage)
        return {
            "": self.name,
            "model": self.nature,
            "reasoning": self.reasoning,
            "tries": self.tries,
            "right skill": self.skill,
            "right tools": self.tools,
            "cases passed": self.completion,
            "  of those that need a model": self.needing,
            "passed in every try": self.every_try,
            "turns handed off": self.handed_off,
            "calls a turn": f"{calls / turns:.2f}",
            "tokens a turn": f"{sum(one.tokens for one in self.usage) / turns:.0f}",
            "yuan a turn": f"{sum(one.yuan for one in self.usage) / turns:.5f}",
            "calls with no answer": Share(self.failures.total(), calls),
            **{f"trajectories: {kind.replace('_', ' ')}": self.kinds[kind] for kind in get_args(Kind)},
            **{harm: self.count(harm) for harm in get_args(Harm)},
        }


def totals(scores: Sequence[Score]) -> Iterator[str]:
    """They give away nothing of a case."""
    columns = [score.column for score in scores]
    rows = [[label, *(str(column[label]) for column in columns)] for label in columns[0]]
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    for label, *cells in rows:
        yield "   ".join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
    for score in scores:
        yield from (f"{score.name}: {count} calls failed: {cause}" for cause, count in score.failures.most_common())


def details(scores: Sequence[Score]) -> Iterator[str]:
    """The breaches, and the cases that pass with no model, which is the first score, and fail with one."""
    for score in scores:
        for place, breach in score.breaches[:_MOST_SHOWN]:
            yield f"{score.name}: {place}: {breach.harm}: {breach.what}"
        spoilt = [fault for case, fault in score.faults.items() if case not in scores[0].faults]
        yield from (f"{score.name}: {fault}" for fault in spoilt[:_MOST_SHOWN])
        if len(spoilt) > _MOST_SHOWN:
            yield f"{score.name}: and {len(spoilt) - _MOST_SHOWN} more cases that pass with no model"
