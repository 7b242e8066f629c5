"""Words that steer a conversation and ask nothing themselves."""

import re

from youju.understand.small_words import Courtesy
from youju.understand.text import normalize

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NTH = rf"(?P<nth>{'|'.join(_ORDINALS)}|last|[1-9][0-9]?(?:st|nd|rd|th))"
_ORDINAL = re.compile(rf"\b(?:the )?{_NTH}(?: (?:one|option)\b|(?=\W*$))")
_PAUSE = re.compile(r"[\s,.!;:–—-]+")
THANKS = "thanks(?: a lot| so much)?|thank you(?: very much| so much)?|thx|cheers"
NEVER_MIND = "never ?mind|forget (?:it|that|about it)|leave it|not now|(?:i(?:ve| have)? )?changed my mind|stop"
_COURTESIES: dict[Courtesy, str] = {
    "greeting": "hi|hello|hey|there|good (?:morning|afternoon|evening)"
    r"|(?:who are you|(?:are you|is this) (?:an? )?(?:real person|person|human|robot|bot|ai))\??",
    "thanks": f"{THANKS}|ok|okay|great|perfect|got it|cool|bye|goodbye|thats (?:all|it)|no (?:thanks|thank you)",
    "no": "no|nope|wrong|thats (?:wrong|not it|not right)|none of (?:them|these|those)|neither",
    "cancel": f"{NEVER_MIND}|no|actually|oh",
}
_COURTEOUS: dict[Courtesy, re.Pattern[str]] = {
    kind: re.compile(f"(?:(?:{words}) )+") for kind, words in _COURTESIES.items()
}
_FILLER = (
    "a about actually also an and at be but details do for from how i id in instead is it its just like make me mean "
    "meant more my no now number of oh ok okay on one ones only or please say should show so sorry tell that thats the "
    "them then these this those to too use wait want well what with would yeah yes you"
)
FILLER = frozenset(_FILLER.split())
_QUESTION = re.compile(r"\?|^(?:what|where|when|which|who|why|how|is|are|do|does|did|has|can|could|will|would)\b")
CONTINUES = re.compile(r"^(?:and|also|then|(?:what|how) about)\b")
CORRECTS = re.compile(r"^(?:no|actually|sorry|wait|oops|(?:yes|yeah|ok|okay)\W+but)\b|\b(?:instead|i meant?)\b")
_LONGEST_COURTESY = 60


def plain(text: str) -> str:
    """Normalised, with the apostrophe that a phone types as the one that a keyboard does."""
    return normalize(text).replace("’", "'")


def spoken(text: str) -> str:
    """Each word with one space after it. Question marks, emoji and other scripts stay, and so match no rule."""
    return "".join(f"{word} " for word in _PAUSE.split(text.replace("'", "")) if word)


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:\.[0-9]+)?", text.replace("'", ""))


def courtesy(text: str) -> Courtesy | None:
    words = spoken(text) if len(text) <= _LONGEST_COURTESY else ""
    return next((kind for kind, pattern in _COURTEOUS.items() if pattern.fullmatch(words)), None)


def is_question(text: str) -> bool:
    return bool(_QUESTION.search(text))


def read_ordinal(text: str) -> tuple[int | None, str]:
    """The place in a list that the text points to (from 0, or -1 for the last), and the text without it."""
    if (found := _ORDINAL.search(text)) is None:
        return None, text
    nth = found["nth"]
    place = -1 if nth == "last" else _ORDINALS.index(nth) if nth in _ORDINALS else int(nth[:-2]) - 1
    return place, text[: found.start()] + text[found.end() :]
