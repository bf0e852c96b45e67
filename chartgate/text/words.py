"""Stems, so that "wheezing" in a dictation meets "wheezes" in a flowsheet."""

from functools import lru_cache

from Stemmer import Stemmer

from chartgate.text.characters import word_set
from chartgate.text.view import View

__all__ = ["stem", "stems", "word_set"]

STOP_WORDS = word_set(
    "a an the of to in on at for by with and or is are was were be been being has have had it its "
    "this that these those as from he she they his her their him them we i you our my your there "
    "but so also some any do does did am will would which who what just very now then than per "
    "okay ok well let us s patient"
)
_AMERICAN = (("haem", "hem"), ("aemi", "emi"), ("oea", "ea"), ("oes", "es"), ("paed", "ped"))
_ENDINGS = (("ised", "ized"), ("ising", "izing"), ("iser", "izer"), ("isation", "ization"))


@lru_cache(maxsize=50_000)
def stem(token: str) -> str:
    """The token's stem, or "" for punctuation and words that carry nothing."""
    if token in STOP_WORDS or len(token) > 40 or not (token[0].isalnum() or token in "+%"):
        return ""
    for british, american in _AMERICAN + _ENDINGS:
        if len(token) > 5:
            token = token.replace(british, american)
    return str(Stemmer("english", 0).stemWord(token))


@lru_cache(maxsize=50_000)
def stems(phrase: str) -> tuple[str, ...]:
    """The stems of a name from a flowsheet or a rule pack."""
    return tuple(filter(None, map(stem, View(phrase.replace("_", " ")).tokens)))
