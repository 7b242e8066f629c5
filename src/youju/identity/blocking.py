"""Which pairs of records are worth comparing: those that share a rare value, or a rare pair of values."""

from itertools import combinations

import numpy as np

from youju.identity.records import Numbers, Records

_LARGEST_BLOCK = 100
_LEAST_BUDGET = 50_000


def candidates(records: Records) -> Numbers:
    """Each pair is one number: `left * len(records) + right`, with left < right."""
    count, budget = len(records), max(len(records), _LEAST_BUDGET)
    shapes = [column.vocabulary.shapes[column.numbers] for column in records.columns]
    blocks = [
        first * (second.max() + 1) * (second > 0) + second * (first > 0) for first, second in combinations(shapes, 2)
    ]
    # Columns of one kind are taken together, since a value may be in either.
    for kind in dict.fromkeys(column.kind for column in records.columns):
        blocks.append(
            np.concatenate([one for one, its in zip(shapes, records.columns, strict=True) if its.kind == kind])
        )
    return distinct(np.concatenate([sharing(values, count, budget) for values in blocks]))


def sharing(values: Numbers, count: int, budget: float = np.inf) -> Numbers:
    """The pairs with the same value other than 0: the rarest values first, up to `budget` pairs."""
    places = np.flatnonzero(values)
    places = places[np.argsort(values[places], kind="stable")]
    starts = np.flatnonzero(np.diff(values[places], prepend=0))
    sizes = np.diff(starts, append=len(places))
    found = [np.zeros(0, np.int64)]
    for size in np.unique(sizes[(sizes > 1) & (sizes <= _LARGEST_BLOCK)]):
        own = starts[sizes == size, None]
        if (budget := budget - len(own) * size * (size - 1) // 2) < 0:
            break
        one, other = (places[own + side].ravel() % count for side in np.triu_indices(size, 1))
        found.append((np.minimum(one, other) * count + np.maximum(one, other))[one != other])
    return np.concatenate(found)


def distinct(numbers: Numbers) -> Numbers:
    """In order. `np.unique` hashes first, which on millions of integers is many times slower."""
    ordered = np.sort(numbers)
    return ordered[np.diff(ordered, prepend=-1) > 0]
