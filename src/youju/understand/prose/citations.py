"""Citations, folded into one character each so that no reader takes [F3] for a figure."""

import re

from youju.understand.names import PERSON, PLACE
from youju.understand.text import normalize

FACT = "\ue002"
MARKS = PERSON + PLACE + FACT

_CITATION = re.compile(r"\[([A-Z])[0-9]+\]")
_MARK_OF = {"P": PERSON, "L": PLACE}


def uncited(sentence: str) -> str:
    """What the model typed itself, as it typed it."""
    return _CITATION.sub("", sentence)


def folded(sentence: str) -> str:
    """Normalised, with a mark for each citation."""
    return normalize(_CITATION.sub(lambda citation: _MARK_OF.get(citation[1], FACT), sentence))
