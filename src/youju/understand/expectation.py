"""What a conversation makes likely before a message is read."""

from dataclasses import dataclass

from youju.pack.bundle import Bundle
from youju.pack.source import NONE
from youju.understand.classifier import Guess, decided

_SAME_SKILL, _RELATED, _CLOSED, _ACTION_IN_A_QUESTION = 4, 2, 0.1, 0.15
"""By how many times the odds change. The first two count twice over for a message that leans on the last."""


@dataclass(frozen=True, slots=True)
class Expectation:
    bundle: Bundle
    role: str
    last: str | None
    """The skill that was last used."""
    offered: tuple[str, ...] = ()
    """The skills that the last reply asked the asker to choose among."""

    def applied(self, guess: Guess, leans: bool, asks: bool = False) -> Guess:
        """It settles a doubt. It overrules only for the last skill, and only if the message leans or would be refused.

        An action is never the likelier for it.
        """
        sure = self.bundle.skills.get(guess.label or "")
        if not guess.ranked or not (guess.close or leans or (sure and not self.bundle.is_open_to(self.role, sure))):
            return guess
        weighted = [(label, chance * self._odds(label, leans or bool(sure), asks)) for label, chance in guess.ranked]
        # What the classifier held back, for a text unlike its examples, stays held back.
        scale = sum(chance for _, chance in guess.ranked) / (sum(chance for _, chance in weighted) or 1)
        after = decided(sorted(((label, chance * scale) for label, chance in weighted), key=lambda one: -one[1]), NONE)
        # Where it would have been an action, a doubt is enough.
        overrules = after.best == self.last and (after.label or (leans and sure and sure.contracts))
        return after if overrules or (guess.close and after.best != NONE) else guess

    def _odds(self, label: str, leans: bool, asks: bool) -> float:
        skill, last = self.bundle.skills.get(label), self.bundle.skills.get(self.last or "")
        if skill and not self.bundle.is_open_to(self.role, skill):
            return _CLOSED
        if skill and skill.contracts:
            return _ACTION_IN_A_QUESTION if asks else 1
        if skill and skill.tasks:  # 批了没 comes after a request
            return _SAME_SKILL if last and (last.contracts or last.tasks) and asks else 1
        if not (skill and skill.steps):
            return 1
        related = label in self.offered or (last and (skill.domain == last.domain or label in last.leads_to))
        return (_SAME_SKILL if skill is last else _RELATED if related else 1) ** (1 + leans)
