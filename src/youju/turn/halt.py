"""How a tool ends a turn with no answer."""

from youju.errors import YoujuError
from youju.turn.resolve import Question


class Lengthy(YoujuError):
    """The turn is going to read metrics. It is taken again, where it holds up no other."""


class Refusal(YoujuError):
    """Its message is the pack's words for the asker."""

    def __init__(self, code: str, words: str) -> None:
        super().__init__(words)
        self.code = code


class Undecided(YoujuError):
    """What the tool found depends on something that the asker has not said."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.text)
        self.question = question
