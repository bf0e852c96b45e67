"""What a word as said may stand for in a flowsheet: a synonym, or the kind of thing that it is."""

import re
from functools import cache
from pathlib import Path

from chartgate.text.words import stem, word_set

KINDRED_FILE = Path(__file__).with_name("kindred.txt")
PEOPLE = word_set(
    "wife husband spouse partner boyfriend girlfriend fiance fiancee daughter daughters son sons "
    "children mother father mom mum dad parents sister brother aunt uncle niece nephew cousin "
    "grandmother grandfather granddaughter grandson friend neighbor neighbour carer caregiver"
)
PERSON_WORDS = frozenset(
    map(stem, word_set("family relative person visitor kin carer caregiver escort companion ride"))
)
DRUG_WORDS = frozenset(map(stem, word_set("drug medication medicine med agent regimen antibiotic")))
# The stems of international drug names.
_DRUG = re.compile(
    r"[a-z]{2,}(mab|nib|platin|taxel|rubicin|mycin|micin|cillin|floxacin|cycline|azole|vir|olol"
    r"|pril|sartan|statin|parin|azepam|azolam|setron|tidine|caine|asone|isone|olone|codone|morphone"
    r"|phine|tanyl|peridol|azine|semide|trexate|trexed|abine|uracil|poside|tecan|stine|amide)"
)

Stems = frozenset[str]


def is_drug(token: str) -> bool:
    return bool(_DRUG.fullmatch(token))


def kindred(token: str) -> Stems:
    """The stems that this word may stand for."""
    kind = PERSON_WORDS if token in PEOPLE else DRUG_WORDS if is_drug(token) else frozenset()
    return kind.union(_table()[0].get(stem(token), ()))


def idioms(token: str) -> dict[tuple[str, ...], Stems]:
    """The terms of several words that begin with this one, and the stems they may stand for."""
    return _table()[1].get(token, {})


@cache
def _table() -> tuple[dict[str, Stems], dict[str, dict[tuple[str, ...], Stems]]]:
    words: dict[str, Stems] = {}
    longer: dict[str, dict[tuple[str, ...], Stems]] = {}
    for line in KINDRED_FILE.read_text("utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        meant = frozenset(filter(None, map(stem, line.partition(">")[0].replace(",", " ").split())))
        for term in (tuple(term.split()) for term in re.split("[,>]", line)):
            if len(term) > 1:
                known = longer.setdefault(term[0], {})
                known[term] = meant.union(known.get(term, ()))
            elif root := stem(term[0]):
                words[root] = meant.union(words.get(root, ()))
    return words, longer
