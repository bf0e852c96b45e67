"""How a value and a table's term may be worded differently and still mean the same."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from rapidfuzz.distance import JaroWinkler

from chartgate.rules.vocabulary import NEGATORS
from chartgate.semantic.vocabulary import builtin_vocabulary, listed, word_file
from chartgate.text.characters import fold, word_set
from chartgate.text.words import stem

Words = tuple[str, ...]

_WORD = re.compile(r"[a-z]+|\d+(?:\.\d+)?|\.\d+|[+%<>?]|-(?![a-z\d ])|(?<![a-z\d])-(?! )")
_EMPTY = word_set("the of in at nos unspecified")
# Order matters across these: "A due to B" is not "B due to A".
_ORDERING = NEGATORS | word_set("to from with after by non negative positive induced / < >")
_UNITS = {"milligram": "mg", "microgram": "mcg", "ug": "mcg", "gram": "g", "gm": "g"}
_SPELLINGS = {
    **_UNITS,
    "ii": "2",
    "iii": "3",
    "one": "1",
    "two": "2",
    "three": "3",
    "four": "4",
    "five": "5",
    "tab": "tablet",
    "cap": "capsule",
    "po": "oral",
    "tumour": "tumor",
}
_BRITISH = re.compile(r"(?<=[hp])a(?=e[md])|a(?=emi)|o(?=edem|esoph|estr|ea$)")
_NOT_PLURAL = ("ss", "us", "is", "aids", "diabetes", "herpes", "rabies", "scabies", "shingles")

# What a value may add to a term, leaving it an instance of that term.
_DETAIL = re.compile(
    r"\b(?:\d+(?:\.\d+)? (?:mg|mcg|g|ml|meq|unit|puff)|(?:every|q) \d+ (?:h|hr|hour)"
    r"|(?:once|twice|\d time)(?: a| per)? (?:day|daily|week|weekly)|every (?:day|morning|night)"
    r"|as needed|by mouth|daily|nightly|weekly|bedtime|bid|tid|qid|qd|qhs|prn|oral|tablet|capsule"
    r"|mild|moderate|severe|left|right|bilateral|known|ongoing)\b"
)
# Words that change what is claimed, so that a value with one is coded whole or not at all.
QUALIFYING = NEGATORS | word_set(
    "deny non negative neg free absent resolved stopped discontinued held hold off refused "
    "declined possible possibly probable probably likely unlikely suspected maybe rule ruled ro "
    "versus vs or ? - history hx prior previous past family fh mother father sister brother risk "
    "screening prevention prophylaxis allergy allergic intolerance overdose withdrawal if post "
    "pre"
)
_CRITICAL = QUALIFYING | word_set(
    "left right bilateral upper lower anterior posterior medial lateral proximal distal superior "
    "inferior inner outer internal external acute chronic benign malignant primary secondary open "
    "closed high low increased decreased gain loss positive with partial complete early late male "
    "female systolic diastolic viral bacterial fungal arterial venous artery vein first second "
    "third major minor small large mild moderate severe type stage grade + % < >"
)
_CONTRASTING = re.compile(r"hyper|hypo|tachy|brady|micro|macro|non|un|anti|pseudo|over|under")
_ALIKE = 0.78  # Embeddings take words that look this alike for synonyms, whatever they mean.


def words_of(text: str) -> Words:
    """Lower-case singular words. Unlike stems, these keep "hepatic" from "hepatitis"."""
    folded = fold(text)[0].replace("'s", "").replace("w/o", "without").replace("r/o", "rule out")
    return tuple(_plain(word) for word in _WORD.findall(folded) if word not in _EMPTY)


def with_synonyms(words: Words) -> Words:
    """Each phrase in its standard wording: "heart attack" gives "myocardial infarction"."""
    table, openers = _synonyms()
    if openers.isdisjoint(words):
        return words
    result: list[str] = []
    at = 0
    while at < len(words):
        sizes = range(4, 0, -1) if words[at] in openers else ()
        phrase = next((p for n in sizes if (p := words[at : at + n]) in table), words[at : at + 1])
        result += table.get(phrase, phrase)
        at += len(phrase)
    return tuple(result)


def key_of(words: Words) -> str:
    """Equal for "femur fracture" and "fracture of femur"."""
    ordered = not _ORDERING.isdisjoint(words) or sum(word[0].isdigit() for word in words) > 1
    is_sided = "left" in words and "right" in words
    return " ".join(words if ordered or is_sided else sorted(words))


def without_details(words: Words) -> list[Words]:
    """The value with ever more of its dose, schedule, side and severity left out, last first."""
    text, shorter = " ".join(words), []
    details = list(_DETAIL.finditer(text))[-8:]
    for kept in range(len(details) - 1, -1, -1):
        text = text[: details[kept].start()] + text[details[kept].end() :]
        shorter.append(tuple(text.split()))
    return [words for words in shorter if words]


def differing(first: Words, second: Words) -> tuple[Words, Words] | None:
    """The words that each has alone, unless they might make the two mean different things."""
    if _claims(first) != _claims(second):
        return None
    only_first = tuple(word for word in first if word not in second)
    only_second = tuple(word for word in second if word not in first)
    if not (only_first and only_second):
        return None  # One is narrower: "pulmonary hypertension" is not "hypertension".
    pairs = ((one, other) for one in only_first for other in only_second)
    return None if any(_may_contrast(*pair) for pair in pairs) else (only_first, only_second)


def _claims(words: Sequence[str]) -> list[str]:
    """The words that must agree, in order: negations, sides, numbers, letters and the like."""
    claims = []
    for word in words:
        if word in _CRITICAL or len(word) <= 2 or word[0].isdigit():
            claims.append(word)
        elif prefix := _CONTRASTING.match(word):
            claims.append(prefix[0])
    return claims


def _may_contrast(first: str, second: str) -> bool:
    vocabulary, stems = builtin_vocabulary(), (stem(first), stem(second))
    if vocabulary.are_rivals(*stems) or vocabulary.are_opposite(*stems):
        return True
    if vocabulary.is_a(*stems) != vocabulary.is_a(*reversed(stems)):
        return True  # One is a kind of the other.
    shares_an_end = first[:4] == second[:4] or first[-4:] == second[-4:]
    return shares_an_end or JaroWinkler.similarity(first, second) >= _ALIKE


@lru_cache(maxsize=200_000)
def _plain(word: str) -> str:
    if word[0] in ".0123456789":
        return f"{float(word):g}" if "." in word else word
    if len(word) > 3 and word.endswith("s") and not word.endswith(_NOT_PLURAL):
        word = word[:-3] + "y" if word.endswith("ies") else word[:-1]
    return _SPELLINGS.get(word) or _BRITISH.sub("", word)


@cache
def _synonyms() -> tuple[dict[Words, Words], frozenset[str]]:
    entries = word_file("same")
    table = {words_of(p): words_of(name) for name in entries for p in listed(entries[name])}
    single = {phrase[0]: name for phrase, name in table.items() if len(phrase) == 1}
    for phrase, name in table.items():  # "End stage renal disease" holds a synonym itself.
        table[phrase] = tuple(part for word in name for part in single.get(word, (word,)))
    return table, frozenset(phrase[0] for phrase in table)


def standard_words() -> set[str]:
    """Words that are no slips, whether or not a table has them."""
    return {word for pair in _synonyms()[0].items() for words in pair for word in words} | _CRITICAL
