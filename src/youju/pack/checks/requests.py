"""The kinds of request that a contract takes, as far as a `when` can tell them apart."""

from collections.abc import Collection, Iterator, Mapping

from youju.pack.format import Input, holds
from youju.pack.format.base import When

Kind = dict[str, str | None]
"""For some inputs: a choice's key, `GIVEN` for any other value, or None where it is absent."""
GIVEN = "given"


def kinds_of(inputs: Mapping[str, Input], *meeting: When, varying: Collection[str] = ()) -> Iterator[Kind]:
    """Those that meet each condition. Only the inputs named, and those that they depend on, are told apart."""
    names = {*varying, *(name for when in meeting for name in when)}
    for name, given in reversed(list(inputs.items())):
        if name in names:
            names |= {*given.when, *(() if isinstance(given.optional, bool) else given.optional)}

    def extend(kind: Kind, rest: list[str]) -> Iterator[Kind]:
        if not rest:
            yield kind
            return
        name = rest[0]
        for value in _values(inputs[name], kind):
            if all(holds({name: when[name]}, {name: value}) for when in meeting if name in when):
                yield from extend(kind | {name: value}, rest[1:])

    return extend({}, [name for name in inputs if name in names])


def can_hold(inputs: Mapping[str, Input], *conditions: When) -> bool:
    return next(kinds_of(inputs, *conditions), None) is not None


def in_words(when: Mapping[str, bool | str | list[str] | None]) -> str:
    def said(wanted: bool | str | list[str] | None) -> str:
        if isinstance(wanted, list):
            return " or ".join(wanted)
        return wanted if isinstance(wanted, str) else GIVEN if wanted else "absent"

    return " and ".join(f"{name} is {said(wanted)}" for name, wanted in when.items())


def _values(given: Input, earlier: Kind) -> list[str | None]:
    if not holds(given.when, earlier):
        return [None]
    return [*(given.choices or [GIVEN]), *([] if given.needed(earlier) else [None])]
