"""The references of snapshots in a message, however they were typed or pasted."""

import re

_OURS = re.compile("(?<![a-z0-9])ref ?[-_‐‑–—] ?([a-z0-9]{1,100})")
_LIKE_ONE = re.compile("(?<![a-z0-9])(?:[a-z]{3,}[-_][a-z0-9_-]{6,100}|(?=[0-9]*[a-z])[a-z0-9]{16,100})")


def read_references(text: str) -> tuple[tuple[str, ...], str]:
    """Those in a normalised text, and the text without them.

    What only looks like one is given too, so that it is turned down and the conversation's is not taken in its place.
    """
    rest = _OURS.sub(" ", text)
    found = [f"ref-{letters}" for letters in _OURS.findall(text)] or _LIKE_ONE.findall(rest)
    return tuple(dict.fromkeys(one.upper() for one in found)), rest.strip()
