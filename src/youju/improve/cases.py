"""Running a pack's cases."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from pydantic_core import to_json

from youju.errors import TurnError
from youju.pack.bundle import Bundle
from youju.pack.faults import Place
from youju.pack.format import Case, Step
from youju.turn.message import Message, Reply

TakeTurn = Callable[[str, Message], Reply]


@dataclass(frozen=True, slots=True)
class Verdict:
    place: Place
    """The case's first line, or that of the turn which failed."""
    turns: int
    problems: tuple[str, ...] = ()
    said: str = ""
    reply: str = ""


def run_cases(bundle: Bundle, files: Iterable[str], take_turn: TakeTurn) -> Iterator[Verdict]:
    for file in files:
        for index, case in enumerate(bundle.content.cases[file]):
            places = [bundle.places["cases", file, index, "turns", turn] for turn in range(len(case.turns))]
            yield _run(case, places, take_turn)


def _run(case: Case, places: list[Place], take_turn: TakeTurn) -> Verdict:
    reply: Reply | None = None
    for step, place in zip(case.turns, places, strict=True):
        said = f"{case.subject}: {step.say or f'[{step.pick}]'}"
        picked = [option.id for option in reply.options if step.pick in option.label] if reply and step.pick else []
        if step.pick and len(picked) != 1:
            return Verdict(
                place, len(places), (f"{len(picked)} options hold `{step.pick}`",), said, reply.text if reply else ""
            )
        try:
            message = Message(step.say or "", reply.conversation if reply else None, choice=next(iter(picked), None))
            reply = take_turn(case.subject, message)
        except TurnError as error:
            return Verdict(place, len(places), (f"error `{error.code}`",), said, str(error))
        if problems := tuple(_problems(step, reply)):
            return Verdict(place, len(places), problems, said, reply.text)
    return Verdict(places[0], len(places))


def _problems(step: Step, reply: Reply) -> Iterator[str]:
    if reply.outcome != step.outcome:
        yield f"the outcome is {reply.outcome}, not {step.outcome}"
    if step.skill and reply.skill != step.skill:
        yield f"the skill is {reply.skill}, not {step.skill}"
    labels = [option.label for option in reply.options]
    everything = to_json([reply.text, labels, [item.rows for item in reply.evidence]]).decode()
    yield from (f"`{text}` is missing" for text in step.has if text not in reply.text)
    yield from (f"`{text}` must not be there" for text in step.lacks if text in everything)
    wanted = labels if step.options is None else step.options
    if len(labels) != len(wanted) or not all(any(text in label for label in labels) for text in wanted):
        yield f"the options are {labels}, not {wanted}"
