"""The model that the benchmarks talk to, and the questions that they ask."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from youju.models.scripted import Body, Say, call, pick
from youju.pack.bundle import Bundle
from youju.pack.format import Case

ADVICE = "需要留意的是[F1]。建议先和当事人核对情况，再决定是否调整。如果情况属实，可以向负责人说明原因。"


@dataclass
class WellBehaved:
    """It picks the labelled skills. When it reasons, it always looks one more thing up before it explains."""

    labels: Sequence[str] = ()

    def __call__(self, body: Body) -> Say:
        if "tools" in body:
            *skills, _ = (tool["function"]["name"] for tool in body["tools"])
            return call(skills[-1]) if len(body["messages"]) == 2 else Say(ADVICE)
        given = json.loads(body["messages"][1]["content"])
        skills = [label for label in self.labels if label in given["skills"]]
        # The labels do not say which words go with which skill, so each gets them all.
        return pick(*((skill, given["message"] * (len(skills) > 1)) for skill in skills[:3]))


def plain_cases(bundle: Bundle) -> list[Case]:
    """Those in which one person only types, shuffled."""
    cases = [
        case
        for file in bundle.content.cases.values()
        for case in file
        if not case.needs_model
        and all(step.say and not (step.speaker or step.change or step.after) for step in case.turns)
        and all(step.outcome not in ("handed_off", "unsupported") for step in case.turns)
    ]
    Random(0).shuffle(cases)
    return cases


def questions(bundle: Bundle) -> list[tuple[str, str]]:
    """Who asks, and what. Each is answered at once."""
    firsts = [(case.subject, case.turns[0]) for case in plain_cases(bundle)]
    return [(who, step.say or "") for who, step in firsts if step.outcome == "answered" and step.skill]
