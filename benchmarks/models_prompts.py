"""Whether a prompt grows with its conversation."""

import json
from random import Random
from statistics import mean

from models_script import WellBehaved, plain_cases

from youju.cli.demo_home import default_cache
from youju.improve.sandbox import Sandbox
from youju.models.scripted import ScriptedModel
from youju.pack.bundle import Bundle
from youju.samples import open_sandbox
from youju.turn.message import Message

PROBES = (
    "上个月哪些人工时超了，有什么建议",
    "高振宇说他登不上，该怎么办",
    "吴佳宁昨天打不上卡，该怎么处理",
    "李四2月旷工几天，严重吗",
)


def sizes(messages: list[str], model: ScriptedModel, sandbox: Sandbox) -> tuple[int, int]:
    """The characters of the first reasoning prompt, with its tools, at turns 5 and 50."""
    sandbox.reset()
    conversation, found = None, []
    for number, text in enumerate(messages, start=1):
        model.requests.clear()
        conversation = sandbox.app.turn("manager", Message(text, conversation)).conversation
        if number in (5, 50):
            if (body := next((body for body in model.requests if "tools" in body), None)) is None:
                raise SystemExit(f"no model reasoned at turn {number}, after {messages[number - 3 : number]}")
            found.append(len(json.dumps([body["messages"], body["tools"]], ensure_ascii=False)))
    return found[0], found[1]


def growth(bundle: Bundle, count: int) -> None:
    """Turns 5 and 50 ask the same. The others are the manager's cases, with actions proposed and confirmed."""
    cases = [[step.say or "" for step in case.turns] for case in plain_cases(bundle) if case.subject == "manager"]
    with (
        ScriptedModel(otherwise=WellBehaved()) as model,
        open_sandbox(bundle, default_cache(), models=[model.config()]) as sandbox,
    ):
        for title, repeated in (("after the same two turns", 3), ("after any turns", 1)):
            pairs = []
            for seed in range(count):
                messages = [text for case in Random(seed).sample(cases, 50) for text in case][:50]
                messages[4] = PROBES[seed % len(PROBES)]
                messages[-repeated:] = messages[5 - repeated : 5]
                pairs.append(sizes(messages, model, sandbox))
            early, late = (mean(column) for column in zip(*pairs, strict=True))
            ratios = [last / first for first, last in pairs]
            print(
                f"{title}, {count} conversations: {early:.0f} characters at turn 5 and {late:.0f} at turn 50, "
                f"{late / early:.2f} times; from {min(ratios):.2f} to {max(ratios):.2f} in one conversation"
            )
