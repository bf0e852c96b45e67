"""Anchors made from the names of numeric rows, for measures that no pack knows."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from rapidfuzz.distance import Prefix

from chartgate.rules.binding import Bindings, Route, admitted_by_name
from chartgate.rules.names import PLAIN, core, row_names, row_units, words_of
from chartgate.rules.numerals import ANY_UNIT
from chartgate.rules.pack import Finding, Limits, Rule
from chartgate.rules.patterns import Pattern
from chartgate.rules.vocabulary import LINKS
from chartgate.schema.concept import Concept, Schema, ValueType
from chartgate.text.units import canonical_unit
from chartgate.text.view import View
from chartgate.text.words import stem, stems

MAX_NAME_WORDS = 5
_UNLIMITED = Limits((-math.inf, math.inf), (-math.inf, math.inf))
# Alone, these name no measure.
_VAGUE = PLAIN | frozenset(
    stems(
        "rate volume time number count size index dose duration pressure flow output blood left "
        "right last first daily hour day per given new patient oral pain mean max"
    )
)
_SHORT_FORMS = {
    "temperatur": "temp",
    "temp": "temperature",
    "weight": "wt|weigh[s]?|weighed",
    "volum": "vol",
    "goal": "target",
    "target": "goal",
    "circumfer": "circ|girth",
    "number": "count",
}


def row_anchors(schema: Schema, bindings: Bindings) -> list[Rule]:
    """Also adds each new measure's route to `bindings`."""
    numeric = [row for row in schema if row.value_type is ValueType.NUMERIC]
    parts = {row: list(_parts(row)) for row in numeric}
    owners = Counter(key for row in numeric for key in {_key(words) for words, _ in parts[row]})
    rules = []
    for row in numeric:
        is_bound = bindings.knows(row)
        if is_bound and not row.synonyms:
            continue
        finding = _finding(row, bindings, is_bound)
        sources: dict[float, list[str]] = {}
        for words, coverage in parts[row]:
            is_distinct = owners[_key(words)] == 1 and not bindings.is_named(_key(words))
            if coverage == 1 or (is_distinct and not is_bound and not _key(words) <= _VAGUE):
                sources.setdefault(coverage, []).append(_source(words))
        for coverage, alternatives in sources.items():
            name = f"the name of {row.name}"
            pattern = Pattern("|".join(dict.fromkeys(alternatives)), name)
            rules.append(
                Rule(
                    name,
                    finding,
                    pattern,
                    True,
                    admits=finding.admits,
                    names_row=True,
                    coverage=coverage,
                )
            )
    return rules


def _finding(row: Concept, bindings: Bindings, is_bound: bool) -> Finding:
    known = next((finding for finding in bindings.findings_of[row] if finding.units), None)
    if is_bound and known:
        return known
    units = [unit for unit in row_units(row) if canonical_unit(unit)] or [ANY_UNIT]
    finding = Finding(
        row.name, units=dict.fromkeys(units, _UNLIMITED), admits=admitted_by_name(row)
    )
    bindings.routes[finding] = [Route(row, {})]
    return finding


def _key(words: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(stem, words))


def _parts(row: Concept) -> Iterator[tuple[tuple[str, ...], float]]:
    """Each name, the parts of the first, and its initials, with the share of the name they say."""
    for index, name in enumerate(row_names(row)):
        words = tuple(token for token in View(name.replace("_", " ")).tokens if stem(token))
        if not words:
            continue
        yield words, 1.0
        if index or len(words) > MAX_NAME_WORDS:
            continue
        needed = core(words_of(name))
        for size in range(2, len(words)):
            for part in combinations(words, size):
                yield part, min(len(_key(part) & needed) / len(needed), 0.9)
        if len(words) == 2:
            yield words[::-1], 0.9
        initials = "".join(root[0] for root in stems(name.partition("(")[0]))
        if len(initials) > 1 and initials.isalpha() and stem(initials) and initials not in LINKS:
            yield (initials,), 0.4


def _source(words: tuple[str, ...]) -> str:
    return r"( (of|to|the|his|her|for|in|at|on|per|/|over|\(|\))){0,2} ".join(map(_word, words))


def _word(word: str) -> str:
    root = word[: Prefix.similarity(word, stem(word))]
    if len(root) >= 5:
        forms = re.escape(root) + r"\w{0,6}"
    elif word.isalpha() and len(word) <= 3 and not set("aeio") & set(word):
        forms = " ?".join(word)  # Recognisers spell out "u f".
    else:
        forms = re.escape(word) + ("(s|ed|ing)?" if len(word) > 3 else "")
    return f"({'|'.join(filter(None, (forms, _SHORT_FORMS.get(stem(word)))))})"
