"""How a tool ends a turn with no answer."""

from youju.errors import YoujuError
from youju.turn.resolve import Question


class Undecided(YoujuError):
    """What the tool found depends on something that the asker has not said."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.text)
        self.question = question
