"""What the classifier sees of a text."""


def ngrams(text: str) -> set[str]:
    padded = f" {text[:400]} "
    return {padded[i : i + n] for n in (1, 2, 3) for i in range(len(padded) - n + 1)}
