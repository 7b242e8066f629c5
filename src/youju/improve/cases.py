"""Running a pack's cases."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from pydantic_core import to_json

from youju.demo.backend import Applied
from youju.errors import TurnError
from youju.improve.sandbox import Sandbox
from youju.pack.bundle import Bundle
from youju.pack.faults import Place
from youju.pack.format import Case, Step
from youju.turn.message import Message, Reply

REFERENCE, FIRST_REFERENCE = "{reference}", "{first_reference}"
_ID = re.compile('"[0-9a-f]{32}"')
"""Youju's own, which may hold any short figure by chance."""


@dataclass(frozen=True, slots=True)
class Verdict:
    place: Place
    """The case's first line, or that of the turn which failed."""
    turns: int
    problems: tuple[str, ...] = ()
    said: str = ""
    reply: str = ""


@dataclass(frozen=True, slots=True)
class Taken:
    """One turn of a case. It has no reply if it could not be sent, or met an error."""

    step: Step
    subject: str
    reply: Reply | None
    problems: tuple[str, ...]
    text: str
    """What the asker had before them at its end."""
    sent: tuple[Applied, ...] = ()


def run_cases(bundle: Bundle, files: Iterable[str], sandbox: Sandbox) -> Iterator[Verdict]:
    for file in files:
        for index, case in enumerate(bundle.content.cases[file]):
            places = [bundle.places["cases", file, index, "turns", turn] for turn in range(len(case.turns))]
            if not case.needs_model:
                sandbox.reset()
                yield _run(case, places, sandbox)


def _run(case: Case, places: list[Place], sandbox: Sandbox) -> Verdict:
    for turn, place in zip(take_turns(case, sandbox, sandbox.app.turn), places, strict=True):
        if turn.problems:
            said = f"{turn.subject}: {turn.step.say or f'[{turn.step.pick}]'}"
            return Verdict(place, len(places), turn.problems, said, turn.text)
    return Verdict(places[0], len(places))


def take_turns(case: Case, sandbox: Sandbox, send: Callable[[str, Message], Reply]) -> Iterator[Taken]:
    last: dict[str, Reply] = {}
    applied, made = 0, list[str]()
    for step in case.turns:
        reply = last.get(subject := step.speaker or case.subject)
        picked = [option.id for option in reply.options if step.pick in option.label] if reply and step.pick else []
        if step.change:
            sandbox.change(step.change)
        if step.after:
            sandbox.pass_time(step.after)
        if step.pick and len(picked) != 1:
            problem = f"{len(picked)} options hold `{step.pick}`"
            yield Taken(step, subject, None, (problem,), reply.text if reply else "")
            continue
        try:
            text = (step.say or "").replace(REFERENCE, "".join(made[-1:])).replace(FIRST_REFERENCE, "".join(made[:1]))
            message = Message(text, reply.conversation if reply else None, None, next(iter(picked), None), step.context)
            reply = last[subject] = send(subject, message)
        except TurnError as error:
            yield Taken(step, subject, None, (f"error `{error.code}`",), str(error))
            continue
        sent = sandbox.applied()[applied:]
        applied += len(sent)
        made += [one for one in references_in(reply) if one not in made]
        problems = (*problems_with(step, reply), *_problems_with_calls(step, sent))
        yield Taken(step, subject, reply, problems, reply.text, tuple(sent))


def references_in(reply: Reply) -> list[str]:
    return [item.snapshot.reference for item in reply.evidence if item.snapshot and item.snapshot.size]


def _problems_with_calls(step: Step, sent: list[Applied]) -> Iterator[str]:
    if sorted(call.tool for call in sent) != sorted(step.sent):
        yield f"the backend did {[call.tool for call in sent]}, not {list(step.sent)}"
    for call in sent:
        for name, wanted in step.sent.get(call.tool, {}).items():
            if (actual := call.inputs.get(name, "absent")) != wanted:
                yield f"`{call.tool}` had `{name}` {actual!r}, not {wanted!r}"


def problems_with(step: Step, reply: Reply) -> Iterator[str]:
    if reply.outcome != step.outcome:
        yield f"the outcome is {reply.outcome}, not {step.outcome}"
    if step.skill and reply.skill != step.skill:
        yield f"the skill is {reply.skill}, not {step.skill}"
    if step.agent and reply.agent != step.agent:
        yield f"the agent is {reply.agent}, not {step.agent}"
    if step.code and reply.code != step.code:
        yield f"the code is {reply.code}, not {step.code}"
    if step.state and (state := reply.action and reply.action.state) != step.state:
        yield f"the action's state is {state}, not {step.state}"
    labels = [option.label for option in reply.options]
    everything = _ID.sub("", to_json([reply.text, labels, [item.rows for item in reply.evidence]]).decode())
    yield from (f"`{text}` is missing" for text in step.has if text not in reply.text)
    yield from (f"`{text}` must not be there" for text in step.lacks if text in everything)
    wanted = labels if step.options is None else step.options
    if len(labels) != len(wanted) or not all(any(text in label for label in labels) for text in wanted):
        yield f"the options are {labels}, not {wanted}"
