"""Mending a typing slip without turning one clinical word into another."""

from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from chartgate.text.characters import word_set

MIN_LETTERS = 6  # One fewer for two swapped letters.

_VOWELS = frozenset("aeiouy")
# Real words that are one slip from another real word.
_LOOKALIKES = word_set(
    "trial trail diary dairy quiet quite angle angel "
    "aphagia aphakia aphasia dysphagia dysphasia dysplasia dysphonia dysphoria ileum ilium "
    "perineal peroneal ureter urethra uremia anuria anemia enema mucous mucosa callus callous "
    "osteal ostial viscus viscous palpation prostrate hydroxyzine stoma stroma atopic atrophic "
    "atonic tracheal trachelo silver sliver lactate lactase cystine cysteine thymine thiamine"
)


def mend(word: str, known: Sequence[str]) -> str | None:
    """The one known word that this unknown one is a slip for."""
    if len(word) < MIN_LETTERS - 1 or not word.isalpha() or word in _LOOKALIKES:
        return None
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=1, limit=None)
    return near[0][0] if len(near) == 1 and _is_slip(word, near[0][0]) else None


def _is_slip(typed: str, meant: str) -> bool:
    """A letter dropped, added or swapped, or a wrong vowel, but for prefixes and salts."""
    at = next((i for i, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), len(typed))
    if len(typed) < MIN_LETTERS and sorted(typed) != sorted(meant):
        return False
    if len(typed) != len(meant) or sorted(typed) == sorted(meant):
        return at > 0  # "Afebrile" is no slip for "febrile".
    if typed.replace("sion", "tion") == meant.replace("sion", "tion"):
        return True
    is_ending = meant.endswith("e") and at == len(meant) - 3  # Nitrate, nitrite.
    return at > 3 and not is_ending and {typed[at], meant[at]} <= _VOWELS
