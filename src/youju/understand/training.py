"""Examples to weights."""

from typing import Any

import numpy as np

from youju.understand.cache import Arrays
from youju.understand.features import ngrams


def intents(inputs: Any) -> Arrays:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.svm import LinearSVC

    texts, labels = zip(*inputs["examples"], strict=True)
    vectorizer: Any = TfidfVectorizer(analyzer=ngrams)
    svm: Any = LinearSVC(random_state=0).fit(vectorizer.fit_transform(texts), labels)
    weights, bias = svm.coef_, svm.intercept_
    if len(weights) == 1:
        weights, bias = np.vstack([-weights, weights]), np.hstack([-bias, bias])
    terms = vectorizer.get_feature_names_out().astype(str)
    return {"labels": svm.classes_, "terms": terms, "idf": vectorizer.idf_, "weights": weights.T, "bias": bias}
