"""A change, split into parts that add up to it."""

from collections.abc import Callable, Hashable, Mapping
from decimal import ROUND_FLOOR, Decimal
from itertools import combinations
from math import comb
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)
Known = Mapping[str, Decimal]
Function = Callable[[Known], Decimal | None]
_CENT, _NUDGE = Decimal("0.01"), Decimal("1e-6")


def among_factors(function: Function, before: Known, after: Known) -> dict[str, Decimal] | None:
    """Shapley values: each factor's effect, averaged over every order in which the factors could have changed.

    They add up for any formula, and favour no factor for being written first. None if a mixture has no value.
    """
    names, count = list(before), len(before)
    subsets = [frozenset(changed) for size in range(count + 1) for changed in combinations(names, size)]
    values = {
        changed: value
        for changed in subsets
        if (value := function({name: (after if name in changed else before)[name] for name in names})) is not None
    }
    if len(values) < len(subsets):
        return None
    return {
        name: sum(
            ((values[changed | {name}] - values[changed]) / (count * comb(count - 1, len(changed))))
            for changed in subsets
            if name not in changed
        )
        or Decimal(0)
        for name in names
    }


def among_members(
    function: Function, before: Known, after: Known, moves: Mapping[Key, Known]
) -> dict[Key, Decimal] | None:
    """Each factor's effect goes to the members by how far each moved that factor."""
    # A total that stood still may hide members that moved against each other, so its rate is needed all the same.
    after = {name: value + _NUDGE * (value == before[name]) for name, value in after.items()}
    if (effects := among_factors(function, before, after)) is None:
        return None
    rates = {name: effect / (after[name] - before[name]) for name, effect in effects.items()}
    return {key: sum((rates[name] * moved[name] for name in rates), Decimal(0)) for key, moved in moves.items()}


def in_cents(parts: Mapping[Key, Decimal], total: Decimal) -> tuple[dict[Key, Decimal], Decimal]:
    """The parts, rounded so that they add up to the rounded `total`; and the rest, if they do not explain it all."""
    floors = {key: (value + _NUDGE).quantize(_CENT, ROUND_FLOOR) for key, value in parts.items()}
    if abs(total - sum(parts.values())) > _CENT or not parts:
        rounded = {key: value.quantize(_CENT) for key, value in parts.items()}
        return rounded, total - sum(rounded.values())
    # The odd cents go to those that lost most by rounding, and never to a part that is nothing.
    moving = [key for key in parts if abs(parts[key]) > _NUDGE] or list(parts)
    takers = sorted(moving, key=lambda key: floors[key] - parts[key])
    spare = int((total - sum(floors.values())) / _CENT)
    for turn in range(abs(spare)):
        floors[takers[turn % len(takers) if spare > 0 else -1]] += _CENT.copy_sign(spare)
    return floors, Decimal(0)
