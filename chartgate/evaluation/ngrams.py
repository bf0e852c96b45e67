"""Character n-gram F1, which gives credit for partial matches between phrases."""

from collections.abc import Sequence

HALLUCINATED_UP_TO = 0.3  # A predicted phrase that matches no true one better was invented.
MISSING_BELOW = 0.5  # A true phrase that no predicted one matches this well was missed.


def ngram_f1(predicted: str, true: str, n: int = 3) -> float:
    """F1 over the two sets of character n-grams, ignoring case and spacing."""
    first, second = _ngrams(predicted, n), _ngrams(true, n)
    return 2 * len(first & second) / (len(first) + len(second)) if first and second else 0.0


def best_matches(phrases: Sequence[str], others: Sequence[str]) -> list[float]:
    """For each phrase, its highest F1 with any of the others; 0 where there are none."""
    return [max((ngram_f1(phrase, other) for other in others), default=0.0) for phrase in phrases]


def _ngrams(text: str, n: int) -> set[str]:
    text = " ".join(text.casefold().split())
    return {text[start : start + n] for start in range(max(len(text) - n + 1, 1))} - {""}
