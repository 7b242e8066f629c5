"""Scores from the n-grams of a text."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from youju.understand.scoring import network
from youju.understand.scoring.softmax import Floats, Indices

_MOST_INPUTS = 80_000  # bounds the network's memory; rarer n-grams are left to naive Bayes
_TRUST = 20  # how much more a class's own frequency of an n-gram counts than that of all classes


@dataclass(frozen=True, slots=True)
class Wording:
    """A network, which learns what n-grams mean together, beside naive Bayes, which forgets no rare one."""

    input_of_ngram: Indices
    """-1 for one that the network does not see."""
    ngram_inputs: network.Weights
    ngram_outputs: Floats
    evidence: Floats
    """Naive Bayes' weights, as a sparse matrix with a row for each n-gram."""
    evidence_classes: Indices
    evidence_starts: Indices

    @classmethod
    def learn(cls, matrix: Any, labels: Indices, traits: Floats) -> Self:
        counts = np.bincount(matrix.indices, minlength=matrix.shape[1])
        common = np.argsort(-counts, kind="stable")[: min(_MOST_INPUTS, np.count_nonzero(counts))]
        input_of_ngram = np.full(len(counts), -1)
        input_of_ngram[common] = np.arange(len(common))
        inputs, outputs = network.fit(matrix[:, common], labels, traits)
        evidence = _naive_bayes(matrix, labels, len(traits))
        return cls(input_of_ngram, inputs, outputs, evidence.data, evidence.indices, evidence.indptr)

    def scores(self, columns: Indices, values: Floats) -> Floats:
        """One text's scores, by class and scorer."""
        inputs = self.input_of_ngram[columns]
        seen = inputs >= 0
        learnt = network.scores(values[seen], self.ngram_inputs.take(inputs[seen], axis=0), self.ngram_outputs)

        # The product of two sparse matrices, spelt out because the server does not load SciPy.
        ends = self.evidence_starts[columns + 1]
        sizes = ends - self.evidence_starts[columns]
        cells = np.arange(sizes.sum()) + (ends - sizes.cumsum()).repeat(sizes)
        counted = np.bincount(self.evidence_classes[cells], self.evidence[cells] * values.repeat(sizes), len(learnt))
        return np.array([learnt, counted], np.float32).T


def _naive_bayes(matrix: Any, labels: Indices, classes: int) -> Any:
    """Smoothed towards the mean of all classes, which leaves a weight of zero wherever a class lacks an n-gram."""
    from scipy.sparse import csr_array

    share = 1 / np.bincount(labels, matrix.sum(axis=1))[labels]
    members = csr_array((share, (np.arange(len(labels)), labels)), (len(labels), classes))
    frequencies: Any = (matrix.T @ members).tocsr()
    usual = (frequencies.sum(axis=1) / classes).repeat(np.diff(frequencies.indptr))
    frequencies.data = np.log1p(_TRUST * frequencies.data / usual)
    return frequencies.astype(np.float32)
