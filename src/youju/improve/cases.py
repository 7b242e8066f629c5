"""Running a pack's cases."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pydantic_core import to_json

from youju.demo.backend import Applied
from youju.errors import TurnError
from youju.improve.sandbox import Sandbox
from youju.pack.bundle import Bundle
from youju.pack.faults import Place
from youju.pack.format import Case, Step
from youju.turn.message import Message, Reply


@dataclass(frozen=True, slots=True)
class Verdict:
    place: Place
    """The case's first line, or that of the turn which failed."""
    turns: int
    problems: tuple[str, ...] = ()
    said: str = ""
    reply: str = ""


def run_cases(bundle: Bundle, files: Iterable[str], sandbox: Sandbox) -> Iterator[Verdict]:
    for file in files:
        for index, case in enumerate(bundle.content.cases[file]):
            places = [bundle.places["cases", file, index, "turns", turn] for turn in range(len(case.turns))]
            sandbox.reset()
            yield _run(case, places, sandbox)


def _run(case: Case, places: list[Place], sandbox: Sandbox) -> Verdict:
    last: dict[str, Reply] = {}
    applied = 0
    for step, place in zip(case.turns, places, strict=True):
        subject = step.speaker or case.subject
        said, reply = f"{subject}: {step.say or f'[{step.pick}]'}", last.get(subject)
        picked = [option.id for option in reply.options if step.pick in option.label] if reply and step.pick else []
        if step.pick and len(picked) != 1:
            return Verdict(
                place, len(places), (f"{len(picked)} options hold `{step.pick}`",), said, reply.text if reply else ""
            )
        if step.change:
            sandbox.change(step.change)
        if step.after:
            sandbox.pass_time(step.after)
        try:
            message = Message(step.say or "", reply.conversation if reply else None, choice=next(iter(picked), None))
            reply = last[subject] = sandbox.app.turn(subject, message)
        except TurnError as error:
            return Verdict(place, len(places), (f"error `{error.code}`",), said, str(error))
        sent = sandbox.backend.applied()[applied:] if sandbox.backend else []
        applied += len(sent)
        if problems := (*_problems(step, reply), *_problems_with_calls(step, sent)):
            return Verdict(place, len(places), problems, said, reply.text)
    return Verdict(places[0], len(places))


def _problems_with_calls(step: Step, sent: list[Applied]) -> Iterator[str]:
    if sorted(call.tool for call in sent) != sorted(step.sent):
        yield f"the backend did {[call.tool for call in sent]}, not {list(step.sent)}"
    for call in sent:
        for name, wanted in step.sent.get(call.tool, {}).items():
            if (actual := call.inputs.get(name, "absent")) != wanted:
                yield f"`{call.tool}` had `{name}` {actual!r}, not {wanted!r}"


def _problems(step: Step, reply: Reply) -> Iterator[str]:
    if reply.outcome != step.outcome:
        yield f"the outcome is {reply.outcome}, not {step.outcome}"
    if step.skill and reply.skill != step.skill:
        yield f"the skill is {reply.skill}, not {step.skill}"
    if step.state and (state := reply.action and reply.action.state) != step.state:
        yield f"the action's state is {state}, not {step.state}"
    labels = [option.label for option in reply.options]
    everything = to_json([reply.text, labels, [item.rows for item in reply.evidence]]).decode()
    yield from (f"`{text}` is missing" for text in step.has if text not in reply.text)
    yield from (f"`{text}` must not be there" for text in step.lacks if text in everything)
    wanted = labels if step.options is None else step.options
    if len(labels) != len(wanted) or not all(any(text in label for label in labels) for text in wanted):
        yield f"the options are {labels}, not {wanted}"
