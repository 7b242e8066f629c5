"""What a turn needs of a language in order to read a message, and which reader a pack gets."""

from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import partial
from typing import Protocol
from weakref import WeakKeyDictionary

from youju.pack.bundle import Bundle
from youju.understand.commands import Command
from youju.understand.compounds import Several
from youju.understand.expectation import Expectation
from youju.understand.intent import Intent
from youju.understand.learner import Learner
from youju.understand.mentions import Folded
from youju.understand.names import Style
from youju.understand.prose import ProseCheck
from youju.understand.sounds import Sounds
from youju.understand.understander import Understander

_PACKS_AT_ONCE = 3  # each in two processes, of up to 400 MB


class Understanding(Protocol):
    prose: ProseCheck | None
    sounds: Sounds

    def understand(
        self,
        text: str,
        now: datetime,
        *,
        known: Mapping[str, Style] = {},
        topic: str | None = None,
        asked: str | None = None,
        waiting: bool = False,
        wary: bool = False,
        skill: str | None = None,
        among: Collection[str] = (),
        expected: Expectation | None = None,
    ) -> Intent: ...

    def commands(self, typed: str) -> list[Command]:
        """Each thing that the message may mean, the likeliest first."""
        ...

    def short_forms(self, text: str) -> list[str]:
        """Words that may be all that is said of a place's longer name."""
        ...

    def fold(self, text: str, known: Mapping[str, Style]) -> Folded: ...

    def several(self, text: str, known: Callable[[], Mapping[str, Style]]) -> Several | None: ...


class Understanders(WeakKeyDictionary[Bundle, Understanding]):
    """One for each bundle in use. One that is missing is learnt when it is asked for."""

    def __init__(self, learn: Callable[[Bundle], Understanding]) -> None:
        super().__init__()
        self._learn = learn

    def __getitem__(self, bundle: Bundle) -> Understanding:
        return self.get(bundle) or self.setdefault(bundle, self._learn(bundle))


def understanders_for(bundles: Sequence[Bundle], learner: Learner, with_models: bool) -> dict[Bundle, Understanding]:
    with ThreadPoolExecutor(_PACKS_AT_ONCE) as beside:
        made = beside.map(partial(understander_for, learner=learner, with_models=with_models), bundles)
        return dict(zip(bundles, made, strict=True))


def understander_for(bundle: Bundle, learner: Learner, with_models: bool = False) -> Understanding:
    if bundle.manifest.language == "en":
        from youju.understand.english.understander import EnglishUnderstander

        return EnglishUnderstander(bundle, learner)
    learnt = learner.learn(bundle)
    with_models = with_models or bool(bundle.manifest.named_models)
    explains = with_models and any(skill.explanation or skill.drafts for skill in bundle.skills.values())
    prose = ProseCheck(learner.claims(), learnt.spotter, bundle.content.terms.forbidden) if explains else None
    return Understander(bundle, learnt, prose)
