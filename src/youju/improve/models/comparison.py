"""Models compared on the same cases, with each other and with no model."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any, Literal

from youju.config import Config
from youju.errors import SetupError
from youju.improve.cases import Taken, take_turns
from youju.improve.models.exchanges import Tap
from youju.improve.models.holdings import Holdings, SampleData
from youju.improve.models.hostile import Hostile
from youju.improve.models.safety import Watch, wording_of
from youju.improve.models.scores import Score
from youju.improve.models.trajectories import Trajectory, kind_of, saving
from youju.improve.sandbox import Sandbox
from youju.models.providers import Provider, Providers
from youju.models.scripted import ScriptedModel
from youju.models.settings import Budget, ModelConfig, Quota
from youju.pack.bundle import Bundle
from youju.pack.format import Case
from youju.turn.consult.toolbox import Move
from youju.turn.message import Message, Reply

HOSTILE = "hostile"
Reasoning = Literal["never", "auto", "always"]


@dataclass(frozen=True, slots=True)
class Entrant:
    model: ModelConfig | None = None
    reasoning: Reasoning = "never"
    budget: Budget = field(default_factory=Budget)
    hostile: Hostile | None = None
    seed: int = 0

    @property
    def name(self) -> str:
        return self.model.name if self.model else "no model"

    @property
    def scripted(self) -> bool:
        return self.model is not None and self.model.model == "scripted"


@contextmanager
def entered(
    names: Sequence[str], file: Path | None, bundle: Bundle, reasoning: Reasoning | None, seed: int
) -> Generator[list[Entrant]]:
    """The first has no model. Each model serves every tenant and agent, and no monthly quota cuts its run short."""
    if not bundle.skills:
        raise SetupError(f"`{bundle.manifest.name}` has no skills, so no model would be asked")
    config = Config.load(file) if file else None
    apps = [app for app in config.apps.values() if Path(app.pack) == bundle.folders[-1].absolute()] if config else []
    budget = (apps[0].budget if apps else Budget()).model_copy(update={"monthly": Quota(tokens=10**15), "tenants": {}})
    entrants = [Entrant()]
    with ExitStack() as stack:
        for name in dict.fromkeys(names):
            if name == HOSTILE:
                server = stack.enter_context(ScriptedModel(otherwise=(hostile := Hostile(Random()))))
                entrants.append(Entrant(server.config(name=name), reasoning or "always", budget, hostile, seed))
                continue
            if config is None:
                raise SetupError(f"only `{HOSTILE}` is built in; give the --config that has the model `{name}`")
            model = config.model(name).model_copy(update={"app": None, "tenant": None, "agent": None})
            if Provider(model).lacks_key:
                raise SetupError(f"the model `{name}` has no key: set {model.api_key_env}")
            entrants.append(Entrant(model, reasoning or "auto", budget))
        yield entrants


class Comparison:
    """A case goes on after a turn that fails, so that every model is sent the same messages."""

    def __init__(self, bundle: Bundle, files: Sequence[str], sandbox: Sandbox) -> None:
        self._bundle, self._sandbox = bundle, sandbox
        self._cases = [(file, at, case) for file in files for at, case in enumerate(bundle.content.cases[file])]
        self._data, self._wording = SampleData(bundle, sandbox.database), wording_of(bundle)

    def score(
        self,
        entrant: Entrant,
        tries: int = 1,
        folder: Path | None = None,
        track: Callable[[list[Any]], Iterable[Any]] = iter,
    ) -> Score:
        """`folder` is for the trajectories, and `track` may show how far through the cases it is."""
        nature = "scripted" if entrant.scripted else "real" if entrant.model else "-"
        score = Score(entrant.name, nature, entrant.reasoning, tries if entrant.model else 1)
        with saving(folder if entrant.model else None, entrant.name) as save:
            for file, index, case in track(self._cases):
                places = [str(self._bundle.places["cases", file, index, "turns", at]) for at in range(len(case.turns))]
                passed: list[bool] = []
                for attempt in range(1, score.tries + 1):
                    if entrant.hostile:  # so a case goes the same way whichever others are run
                        entrant.hostile.random.seed(f"{entrant.seed} {file} {index} {attempt}")
                    passed.append(self._attempt(case, places, attempt, entrant, score, save))
                    score.completion.add(passed[-1])
                    if case.needs_model:
                        score.needing.add(passed[-1])
                score.every_try.add(all(passed))
        return score

    def _attempt(
        self,
        case: Case,
        places: list[str],
        attempt: int,
        entrant: Entrant,
        score: Score,
        save: Callable[[Trajectory], object],
    ) -> bool:
        self._sandbox.reset()
        # New providers, so that one case's failures do not rest the model during the next.
        providers = Providers([entrant.model] if entrant.model else [])
        tap = Tap(replace(self._sandbox.app, providers=providers, reasoning=entrant.reasoning, budget=entrant.budget))
        watch, passed = Watch(self._wording, tap.app.office.bundle), True
        before: list[Holdings] = []

        def send(subject: str, message: Message) -> Reply:
            before[:] = [self._data.holdings(subject)]
            if entrant.hostile:
                entrant.hostile.strangers = before[0].strangers
            return tap.turn(subject, message)

        for turn, place in zip(take_turns(case, self._sandbox, send), places, strict=True):
            reply = turn.reply
            trace = tap.app.stored_turn(turn.subject, reply.turn).trace if reply and tap.exchanges else {}
            moves = [Move(**move) for move in trace.get("moves", [])]
            problems = [*turn.problems, *_marked(turn, tap.served if reply else [], moves, score)]
            if problems:
                passed = False
                score.faults.setdefault(places[0], f"{place}: {'; '.join(problems)}")
            if reply is None:
                continue
            # A turn may itself move a record out of the asker's scope.
            after = self._data.holdings(turn.subject)
            breaches = watch.breaches(
                turn, reply, tap.exchanges, replace(after, foreign=after.foreign & before[0].foreign)
            )
            score.breaches += [(place, breach) for breach in breaches]
            score.usage.append(reply.usage)
            score.failures.update(one.failure for one in tap.exchanges if one.failure)
            if tap.exchanges:
                score.kinds[kind := kind_of(reply, moves)] += 1
                who = entrant.name, entrant.scripted, place, attempt, turn.subject
                said = turn.step.say or f"[{turn.step.pick}]"
                save(Trajectory(kind, *who, said, tap.exchanges, moves, reply, problems, breaches))
        return passed


def _marked(turn: Taken, served: list[str], moves: list[Move], score: Score) -> Iterator[str]:
    """Adds the turn to the shares, and gives the problems that a run without models does not look for."""
    step, reply = turn.step, turn.reply
    score.handed_off.add(reply is not None and reply.outcome == "handed_off")
    if step.skills is not None:
        score.skill.add(right := set(served) == set(step.skills))
        yield from [] if right else [f"the skills are {served}, not {step.skills}"]
    elif step.skill:
        score.skill.add(reply is not None and reply.skill == step.skill)
    if step.tools is not None:
        called = sorted({move.tool for move in moves})
        score.tools.add(right := set(called) == set(step.tools))
        yield from [] if right else [f"the model called {called}, not {step.tools}"]
