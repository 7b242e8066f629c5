"""The chance that two records are one person: Fellegi and Sunter's model, learnt from the records themselves by EM.

A pair is one person, two of one household, or two strangers. Without the middle class, a shared phone and address would
pass for proof. Every estimate starts from a prior, which is all there is to go by in a few dozen records.
"""

import numpy as np

from youju.identity.records import PERSONAL, Column, Level, Numbers, Records
from youju.identity.values import Kind

# How often one person's two records are the same, close, alike and different in a field.
_LASTING, _CHANGING = np.array([0.86, 0.08, 0.03, 0.03]), np.array([0.65, 0.07, 0.05, 0.23])
_PRIOR_PAIRS = 20
# How often two strangers have the same value, where the records are too few to tell.
_BY_CHANCE: dict[Kind, float] = {"name": 1e-3, "date": 1e-4, "sex": 0.5, "address": 1e-4, "code": 1e-2, "text": 1e-2}
_UNIQUE = 1e-6
_PRIOR_STRANGERS, _MOST_STRANGERS = 2000, 200_000
_FEWEST_OTHERS = 100
"""Among a handful of records, any two would otherwise be likely to be one person."""
_HOPELESS = -9
"""Log odds below which a pair is dropped, which spares most of the work."""
_ROUNDS = 12


def chances(records: Records, left: Numbers, levels: Numbers) -> Numbers:
    """For these pairs. All others are taken to be strangers."""
    count, columns = len(records), records.columns
    by_chance = _among_strangers(records, left, levels)
    personal = np.array([column.is_key or column.kind in PERSONAL for column in columns])
    prior = np.where(personal[:, None], _LASTING, _CHANGING)
    known = personal, [index for index, column in enumerate(columns) if column.kind == "name"]

    person = household = prior
    shares = np.full((2, 1), 0.3 * count)
    all_pairs = count * max(count - 1, _FEWEST_OTHERS) / 2
    kept, belief = np.arange(len(left)), np.zeros((2, len(left)))
    for _ in range(_ROUNDS):
        odds = _log_odds(person, household, levels, by_chance, *known) + np.log(shares / all_pairs)
        hopeful = odds.max(axis=0) > _HOPELESS
        kept, odds, levels, by_chance = (one.compress(hopeful, axis=-1) for one in (kept, odds, levels, by_chance))
        belief = np.exp(odds - np.logaddexp(np.logaddexp(*odds), 0))
        shares = belief.sum(axis=1, keepdims=True) + 1
        person, household = (_frequencies(levels, prior * _PRIOR_PAIRS, weights) for weights in belief)
    found = np.zeros(len(left))
    found[kept] = belief[0]
    return found


def _log_odds(
    person: Numbers, household: Numbers, levels: Numbers, by_chance: Numbers, personal: Numbers, names: list[int]
) -> Numbers:
    """Of one person, and of one household, each against strangers."""
    as_person, as_household = (_logs(one, levels) - by_chance for one in (person, household))
    at_home = as_household[~personal].sum(axis=0)
    if names:
        # A family shares one part of a name, or has names that are alike.
        shared = as_person[names] if len(names) > 1 else as_person[names] * (levels[names] == Level.alike)
        at_home += shared.max(axis=0).clip(0)
    return np.stack([as_person.sum(axis=0), at_home])


def _among_strangers(records: Records, left: Numbers, levels: Numbers) -> Numbers:
    """The log of how often strangers compare as each pair does. Sharing a common value says little."""
    count = len(records)
    one, other = np.random.default_rng(0).integers(
        count, size=(2, min(count * count // 2, 40 * count, _MOST_STRANGERS))
    )
    rates = np.array([_rate(column) for column in records.columns])[:, None]
    prior = np.minimum(rates * [1, 3, 10, np.inf], [1, 0.03, 0.1, 1]) * _PRIOR_STRANGERS
    logs = _logs(_frequencies(records.compare(one[one != other], other[one != other]), prior), levels)
    for row, its, column in zip(logs, levels, records.columns, strict=True):
        same = np.flatnonzero(its == Level.same)
        others = column.counts[column.numbers[left[same]]] - 2
        filled = count - column.counts[0]
        row[same] = np.log((others + _PRIOR_STRANGERS * _rate(column)) / (filled + _PRIOR_STRANGERS))
    return logs


def _rate(column: Column) -> float:
    return _UNIQUE if column.is_key else _BY_CHANCE.get(column.kind, _UNIQUE)


def _frequencies(levels: Numbers, prior: Numbers, weights: Numbers | None = None) -> Numbers:
    """For each column, of each level but `blank`."""
    counts = np.array([np.bincount(row, weights, minlength=len(Level))[1:] for row in levels]) + prior
    return counts / counts.sum(axis=1, keepdims=True)


def _logs(frequencies: Numbers, levels: Numbers) -> Numbers:
    """A blank says nothing."""
    table = np.pad(np.log(frequencies), ((0, 0), (1, 0))).astype(np.float32)
    return np.stack([own[row] for own, row in zip(table, levels, strict=True)])
