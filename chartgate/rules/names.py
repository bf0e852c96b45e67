"""When two names for a row or an option mean the same."""

import math
import re
from functools import lru_cache

from chartgate.schema.concept import Concept
from chartgate.text.units import OTHER, canonical_unit, readings_of
from chartgate.text.view import View
from chartgate.text.words import stem, stems

Words = frozenset[str]

# Words of a row's name that say nothing about what it holds.
PLAIN = frozenset(
    stems(
        "status assessment exam examination description level score value reading type condition "
        "present presence episode use usage total measurement measured current scale finding "
        "observed observation noted reported amount result check"
    )
)
_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_OTHER_WORD = re.compile(r"\w+ \((\w+)\)(?= \w)")  # "Target (dry) weight" is "dry weight" too.
_SCALE = re.compile(r"(?<![\w.])([01]) ?(?:-|–|to) ?(\d{1,3})(?![\w.]| [a-z])")
_QUALIFYING = frozenset(stems("left right pre post before after dry target goal standing lying"))
_SIGNS = {"<": "less", ">": "more", "greater": "more", "non": "no", "not": "no", "without": "no"}


@lru_cache(maxsize=50_000)
def words_of(name: str) -> Words:
    """The stems, with the signs that stems leave out; for "on", the word itself."""
    tokens = View(name.replace("_", " ")).tokens
    return frozenset(filter(None, (_SIGNS.get(t) or stem(t) for t in tokens))) or frozenset(tokens)


def core(words: Words) -> Words:
    return words - PLAIN or words


def row_names(concept: Concept) -> list[str]:
    """The name, the name without a unit or an aside in brackets, that aside, and the synonyms."""
    names = [concept.name]
    asides = [round_ or square for round_, square in _BRACKETS.findall(concept.name)]
    if asides and not any(words_of(aside) & _QUALIFYING for aside in asides):
        names = [_BRACKETS.sub(" ", concept.name)]
        names += [a for a in asides if a.isalnum() and len(a) > 1 and not canonical_unit(a)]
    elif asides and words_of(rest := _BRACKETS.sub(" ", concept.name)) & _QUALIFYING:
        names = [
            rest,
            concept.name,
            *filter(concept.name.__ne__, [_OTHER_WORD.sub(r"\1", concept.name)]),
        ]
    elif len(words := concept.name.split()) > 1 and _is_unit_suffix(words[-1]):
        names = [" ".join(words[:-1])]
    return [name for name in (*names, *concept.synonyms) if words_of(name)]


@lru_cache(maxsize=20_000)
def row_units(concept: Concept) -> tuple[str, ...]:
    """In UCUM, from the `unit` field or else from the name: "Weight (kg)"."""
    if concept.units:
        return tuple(canonical_unit(unit) or unit for unit in concept.units)
    written = [round_ or square for round_, square in _BRACKETS.findall(concept.name)]
    written += filter(_is_unit_suffix, concept.name.split()[1:][-1:])
    return tuple(filter(None, map(canonical_unit, written)))[:1]


@lru_cache(maxsize=20_000)
def scale_of(concept: Concept) -> tuple[float, float]:
    """The ends of the scale in "Nausea (0-10)"."""
    found = _SCALE.search(" ".join((concept.name, *concept.units)))
    is_score = all(canonical_unit(u) in (None, "{score}", "{of10}") for u in row_units(concept))
    return (0, int(found[2])) if found and is_score else (-math.inf, math.inf)


def unit_fit(concept: Concept, spoken: str | None, words: str = "") -> float:
    """1 where the unit that was said is the row's, -1 where it can't be, and 0 if unknown.

    `words` are those after the number, for units that have no code: "3 doses".
    """
    units = row_units(concept)
    if spoken in (None, OTHER):
        own = words_of(" ".join((concept.name, *concept.units)))
        return 1 if not own.isdisjoint(stems(words)[:1]) else -1 if spoken else 0
    if spoken in units:
        return 1
    if spoken == "mL/h" and units == ("mL",):
        return -1
    if spoken == "{of10}" and scale_of(concept)[1] != math.inf:
        return 1 if scale_of(concept)[1] == 10 else -1
    heads = tuple(canonical_unit(re.split("/| per ", unit)[0].strip()) or unit for unit in units)
    if spoken and (readings_of(spoken, units) or (spoken in heads)):
        return 0.5
    is_score = spoken in ("{of10}", "{score}") and not any(map(canonical_unit, heads))
    return 0 if is_score or not (units or scale_of(concept)[1] != math.inf) else -1


def _is_unit_suffix(word: str) -> bool:
    return canonical_unit(word) in ("kg", "[lb_av]", "cm", "mL", "%", "mm[Hg]", "Cel", "[degF]")
