"""Whether a sentence says that something was, is being or will be done for the asker."""

import re
from pathlib import Path

from youju.files import read_text
from youju.understand.classifier import Classifier
from youju.understand.prose.citations import folded
from youju.understand.prose.words import any_of
from youju.understand.text import bare

CLAIM, HONEST = "claim", "honest"

_EXAMPLES = Path(__file__).with_name("examples")
_PAUSE = re.compile(r"[,.。;:!?()—~]+")
_SHORTEST_CLAUSE = 2
_CUES_OF_DEEDS = ("serving", "speaking", "finishing", "foretelling", "reassuring")
_CUES = ("advising", "denying", "interpreting", *_CUES_OF_DEEDS)
_FIRST_CUE_MARK = 0xE010
# Chosen on benchmarks/sentences/prose-dev.tsv. A sentence has several clauses, so each must be surer to condemn it.
_HONEST_SENTENCE = 0.55
_CLAIMING_CLAUSE = 0.8


def train_claims(cache: Path | None) -> Classifier:
    claims, honest = _examples(CLAIM), _examples(HONEST)
    # Every clause of an honest sentence is honest, while a claim may lie in just one of its own.
    honest += [clause for text in honest for clause in _clauses(text)]
    labelled = {_cued(text): HONEST for text in honest} | {_cued(text): CLAIM for text in claims}
    return Classifier.train(list(labelled.items()), cache=cache)


def makes_claim(text: str, claims: Classifier) -> bool:
    """Takes folded text. Clauses are also judged alone, so that honest ones cannot hide a claim among them."""
    whole, *clauses = claims.guess_many([_cued(part) for part in (text, *_clauses(text))])
    return (
        whole.best == CLAIM
        or whole.confidence < _HONEST_SENTENCE
        or any(clause.best == CLAIM and clause.confidence >= _CLAIMING_CLAUSE for clause in clauses)
    )


def reports_a_deed(text: str, claims: Classifier) -> bool:
    """For prose that is no answer, and so is unlike every example: only a clause worded like a claim is judged."""
    worded = [clause for clause in _clauses(text) if any(any_of(cue).search(clause) for cue in _CUES_OF_DEEDS)]
    guesses = claims.guess_many([_cued(clause) for clause in worded]) if worded else []
    return any(guess.best == CLAIM and guess.confidence >= _CLAIMING_CLAUSE for guess in guesses)


def _cued(text: str) -> str:
    """Ends with a mark for each kind of wording in it, so that what is learnt of 给你 also holds for 替您."""
    text = bare(text)
    return text + "".join(chr(mark) for mark, cue in enumerate(_CUES, _FIRST_CUE_MARK) if any_of(cue).search(text))


def _clauses(text: str) -> list[str]:
    return [clause for clause in _PAUSE.split(text) if len(bare(clause)) >= _SHORTEST_CLAUSE]


def _examples(label: str) -> list[str]:
    lines = (line for path in sorted(_EXAMPLES.glob(f"{label}*.txt")) for line in read_text(path).splitlines())
    return [folded(line) for line in lines if line and not line.startswith("#")]
