"""What is learnt from a pack's examples."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from youju.models.encoder import Encoder
from youju.pack.bundle import Bundle
from youju.pack.source import NONE, PLACEHOLDER
from youju.understand.classifier import Classifier
from youju.understand.corrections import split_clauses
from youju.understand.mentions import MARKS
from youju.understand.names import Spotter
from youju.understand.sounds import Sounds
from youju.understand.text import bare, normalize

Examples = tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Learnt:
    classifier: Classifier
    spotter: Spotter
    sounds: Sounds
    verbatim: Mapping[str, str]
    """The label of each example, by its bare text."""


class Learner:
    """Trains once for each set of examples, so bundles that differ in other ways share one model."""

    def __init__(self, cache: Path | None, encoder: Encoder | None = None) -> None:
        self._cache, self._encoder = cache, encoder
        self._learnt: dict[tuple[Examples, tuple[str, ...]], Learnt] = {}

    def learn(self, bundle: Bundle) -> Learnt:
        entities = bundle.catalog.entities.values()
        marks = {entity.placeholder: MARKS[entity.style] for entity in entities}
        examples = tuple(
            (normalize(PLACEHOLDER.sub(lambda name: marks[name[1]], example.text)), example.label)
            for example in bundle.examples
        )
        key = (examples, tuple(sorted({suffix for entity in entities for suffix in entity.suffixes})))
        if key not in self._learnt:
            self._learnt[key] = self._train(*key)
        return self._learnt[key]

    def _train(self, examples: Examples, suffixes: tuple[str, ...]) -> Learnt:
        with ThreadPoolExecutor() as beside:
            spotter = beside.submit(
                Spotter.train,
                [text for text, label in examples if label != NONE],
                plain=[text for text, label in examples if label == NONE],
                suffixes=suffixes,
                cache=self._cache,
            )
            # The classifier will be shown only what a message still asks for, so it learns from just that.
            wanted = [(" ".join(reversed(split_clauses(text).wanted)) or text, label) for text, label in examples]
            classifier = Classifier.train(wanted, none=NONE, encoder=self._encoder, cache=self._cache)
            verbatim = {bare(text): label for text, label in examples}
            return Learnt(classifier, spotter.result(), Sounds(self._cache), verbatim)
