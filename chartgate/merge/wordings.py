"""The ways in which a flowsheet's own words may state each of its options."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from chartgate.merge.kinds import Kind, kind_of_row
from chartgate.merge.weights import (
    COMMON,
    LIGHT,
    Weigher,
    Weights,
    is_common,
    shares,
    spoken_names,
    weight,
)
from chartgate.rules.binding import Bindings, admitted_by_name
from chartgate.rules.names import Words, core, row_names, words_of
from chartgate.schema.concept import Concept, Schema, ValueType
from chartgate.schema.options import polarity
from chartgate.text.words import stems

MAX_FAMILY = 5
_ALTERNATIVES = re.compile(r"(?<=\w{3}) ?/ ?(?=\w{3})| or | [-–=] |: |[()]|(?<=^[A-Z]\d) ")
_AND = re.compile(r"[a-z]{2} ?\+ ?[a-z]{2}", re.IGNORECASE)
# As an option, these are not the small words that they are in speech.
_SPELLED_OUT = {
    "PT": "physiotherapy",
    "ER": "emergency room",
    "OR": "operating room",
    "IM": "intramuscular",
    "US": "ultrasound",
}
_DENYING = frozenset({"no", *stems("unable denies absent")})
_NOTHING = re.compile(r"(none|nil|absent|denies|no|0)\b(?![-./–]\d)", re.IGNORECASE)
_DONE = frozenset(stems("done given performed provided obtained administered"))


class Phrase(NamedTuple):
    """Words that give a row one value when affirmed, and perhaps another when denied."""

    concept: Concept
    words: Weights
    tokens: Words  # As the flowsheet spells them.
    affirmed: str | None
    denied: str | None
    names: list[Weights]  # The row's.
    family: Words  # The words of its other options, and of rows that are named like it.
    is_name: bool  # The words are the row's name, as for Yes, None or a text.
    needs_name: bool  # Alone, the words could be about anything.
    is_ruled: bool  # Rules find this value, so only its very words count.
    admits: tuple[str, ...]


def phrases_of(schema: Schema, bindings: Bindings, weigher: Weigher) -> Iterator[Phrase]:
    rows = [r for r in schema if r.value_type is not ValueType.NUMERIC and r.unit_of is None]
    meanings = {row: _meanings(row) for row in rows}
    sharing = Counter(words for row in rows for words in meanings[row])
    reached = {
        (route.concept, option)
        for routes in bindings.routes.values()
        for route in routes
        if not route.qualifier
        for option in route.options.values()
    }
    families = _families(rows, weigher)
    for row in rows:
        names = weigher.names(row)
        by_words = {frozenset(name): name for name in names}
        for words, (affirmed, denied) in meanings[row].items():
            is_ruled = bindings.suffice_for(row) and (
                (row, affirmed or denied) in reached or not row.options
            )
            is_ruled = is_ruled and kind_of_row(row) is not Kind.PLACE
            admits = admitted_by_name(row, affirmed or "")
            is_name = words in by_words
            spelled = row_names(row) if is_name else spellings(row, affirmed or denied or "")
            tokens = frozenset(re.findall(r"\w+", " ".join(spelled).lower()))
            needs_name = not is_name and (
                all(map(is_common, words)) or sharing[words] > 1 or (is_ruled and len(words) == 1)
            )
            weights = by_words.get(words) or shares({word: weight(word) for word in words})
            if is_ruled:
                weights = shares(dict.fromkeys(core(words), 1))
            yield Phrase(
                row,
                weights,
                tokens,
                affirmed,
                denied,
                names,
                families[row],
                is_name,
                needs_name,
                is_ruled,
                admits,
            )


def spellings(row: Concept, option: str) -> list[str]:
    """Its synonyms, and each side of "Nausea/vomiting", "Rubra (red)" or "2 - Drowsy"."""
    parts = [part for part in _ALTERNATIVES.split(option) if words_of(part) and not polarity(part)]
    parts += [_SPELLED_OUT[option]] if option in _SPELLED_OUT else []
    is_denial = "no" in words_of(option)
    return [option, *row.option_synonyms.get(option, ()), *(() if is_denial else parts)]


def _meanings(row: Concept) -> dict[Words, list[str | None]]:
    """For each set of words, the option when they are affirmed and when they are denied."""
    names = list(map(words_of, spoken_names(row)))
    meanings: dict[Words, list[str | None]] = {}
    if row.value_type is ValueType.STRING:
        return {name: [None, None] for name in names}
    spelled = [(option, option) for option in row.options]
    others = [(o, spelling) for o in row.options for spelling in set(spellings(row, o)) - {o}]
    uses = Counter(words_of(spelling) for _, spelling in others)
    for option, spelling in spelled + sorted(p for p in others if uses[words_of(p[1])] == 1):
        words, sign = words_of(spelling), polarity(spelling)
        is_denied = sign < 0 or not words.isdisjoint(_DENYING)
        said = words - _DENYING - ({"+"} if _AND.search(spelling) else set())
        short = said - names[0] if names and said - names[0] - COMMON else said
        is_name = sign or said <= _DONE or (names and core(said) == core(names[0]))
        for key in names if is_name else dict.fromkeys((core(said), core(short))):
            entry = meanings.setdefault(key, [None, None])
            entry[is_denied] = entry[is_denied] or option
        if words & _DENYING - {"no"} and not sign:  # Heard as it stands, too.
            meanings.setdefault(words, [option, None])
    denials = {denied for _, denied in meanings.values() if denied}
    if len(denials) == 1 and len(row.options) == 2:  # "Flatus": Passing or Not passing.
        pair = next(entry for entry in meanings.values() if entry[1])
        meanings = dict.fromkeys(names, pair) | meanings
    elif nothing := nothing_option(row):
        meanings = {name: [None, nothing] for name in names} | meanings
    return meanings


def nothing_option(row: Concept) -> str | None:
    """The option that says there is none of it: "None", "No reaction" or a scale's "0"."""
    found = [o for o in row.options if _NOTHING.match(o)]
    return found[0] if len(found) == 1 else None


def _families(rows: list[Concept], weigher: Weigher) -> dict[Concept, Words]:
    """ "Fistula", an option of "Access type", tells that "left" is the "Access side"."""
    own = {row: words_of(row.name).union(*map(words_of, row.options)) - COMMON for row in rows}
    by_word: dict[str, Words] = {}
    for row in rows:
        for word in words_of(row.name) - LIGHT:
            if weigher.names_with[word] <= MAX_FAMILY:
                by_word[word] = own[row].union(by_word.get(word, ()))
    return {row: own[row].union(*(by_word.get(w, ()) for w in words_of(row.name))) for row in rows}
