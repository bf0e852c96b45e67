"""A claim as a row of numbers. None of them knows a flowsheet's ids."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from chartgate.merge.claims import Claim, rank
from chartgate.merge.lexicon import Lexicon, rate_key
from chartgate.rules.binding import Bindings
from chartgate.schema.candidate import Basis, Mood
from chartgate.schema.concept import Concept, ValueType
from chartgate.schema.observation import Flag
from chartgate.schema.options import is_denial

# Raise it whenever the same dictation would get other candidates or features.
FEATURE_VERSION = 1

# Each with the direction in which it may move a score: 1 up, -1 down, 0 either way.
GENERIC = {
    **{"rule": 1, "implied": 1, "suggested": 0, "own_coverage": 1, "name_coverage": 1},
    **{"own_size": 0, "own_spread": -1, "own_common": -1, "distance": -1, "coverage": 1},
    **{"borrowed": -1, "by_topic": 0, "places": 1, "length": 0, "value_type": 0, "denial": 0},
    **{"hedged": -1, "dated": -1, "doubtful": -1, "has_unit": 0, "unit_row": 0, "has_rules": 0},
    **{"rivals": -1, "outranked": -1, "words_taken": -1},
}
LEARNED = {
    **{"rule_rate": 1, "rule_cases": 0, "value_rate": 1, "row_rate": 1, "value_prior": 1},
    **{"row_prior": 0, "phrase_precision": 1, "phrase_hits": 0, "phrase_sum": 1},
    **{"rate_margin": 1, "sibling_margin": 1, "position": 0, "dictation_length": 0},
    "prior_logit": 1,
}
OF_LLM = {
    **{"proposed": 1, "llm_confidence": 1, "token_confidence": 1, "agreement": 1, "quoted": 1},
    **{"llm_rate": 1, "llm_rival": -1, "llm_flagged": -1, "verdict": 1},
}
FEATURES = GENERIC | LEARNED | OF_LLM
COLUMN = {name: column for column, name in enumerate(FEATURES)}

_TYPES = {kind: number for number, kind in enumerate(ValueType)}
_BASES = {Basis.RULE: "rule", Basis.IMPLIED: "implied", Basis.SUGGESTED: "suggested"}

Matrix = NDArray[np.float32]


def features(claims: Sequence[Claim], lexicon: Lexicon, bindings: Bindings, tokens: int) -> Matrix:
    rows = [_alone(claim, lexicon, bindings, tokens) for claim in claims]
    _compare(claims, rows)
    matrix = np.zeros((len(rows), len(COLUMN)), dtype=np.float32)
    width = len(COLUMN)
    cells = [number * width + COLUMN[name] for number, row in enumerate(rows) for name in row]
    matrix.ravel()[cells] = [value for row in rows for value in row.values()]
    return matrix


def _alone(claim: Claim, lexicon: Lexicon, bindings: Bindings, tokens: int) -> dict[str, float]:
    concept, value, candidates = claim
    best = candidates[0]
    row: dict[str, float] = {}
    rate = (-1.0, 0)
    for candidate in reversed(candidates):
        row.update(candidate.signals)
        basis = candidate.basis
        if basis in _BASES:
            row[_BASES[basis]] = 1
        if basis is Basis.LLM:
            row["proposed"] = row.get("proposed", 0) + 1
            row["llm_rate"] = lexicon.rate(rate_key(candidate))[0]
            row["llm_flagged"] = 2 if Flag.UNGROUNDED in candidate.flags else bool(candidate.flags)
        elif basis is not Basis.LEARNED and lexicon.rates:
            rate = max(rate, lexicon.rate(rate_key(candidate)))
    if "prior" in row:
        prior = min(max(row.pop("prior"), 0.001), 0.999)
        row["prior_logit"] = math.log(prior / (1 - prior))
    local = [c for c in candidates if c.basis is not Basis.LEARNED and c.basis is not Basis.LLM]
    row["places"] = len({candidate.start // 6 for candidate in local})
    row["length"] = best.end - best.start
    row["value_type"] = _TYPES[concept.value_type]
    row["has_rules"] = bool(bindings.findings_of[concept]) and concept not in bindings.qualified
    if isinstance(value, str) and concept.options and is_denial(value):
        row["denial"] = 1
    if best.moods:
        row["hedged"] = Mood.HEDGED in best.moods
        row["dated"] = (Mood.ONSET in best.moods) + 2 * (Mood.EARLIER in best.moods)
    if Flag.AMBIGUOUS in best.flags:
        row["doubtful"] = 1
    if best.number_at is not None:
        row["has_unit"] = best.end > best.number_at + 1
        row["unit_row"] = concept.unit_of is not None
    if lexicon.rates:
        key = rate_key(best)
        row["rule_rate"], row["rule_cases"] = rate
        row["value_rate"] = lexicon.rate(key[:3])[0] if local else -1
        row["row_rate"] = lexicon.rate(key[:2])[0] if local else -1
        row["row_prior"] = lexicon.priors.get(key[1:2], 0)
        row["value_prior"] = lexicon.priors.get(key[1:3], 0) if concept.options else row["row_prior"]
        row["position"] = best.start / (tokens + 1)
        row["dictation_length"] = math.log(tokens + 1)
    return row


def _compare(claims: Sequence[Claim], rows: list[dict[str, float]]) -> None:
    """Adds how each claim stands against others for its row, and others on its words."""
    ranks = [rank(claim.candidates[0]) for claim in claims]
    rates = [max(row.get("rule_rate", 0), row.get("phrase_precision", 0) - 0.15) for row in rows]
    by_row: dict[Concept, list[int]] = {}
    by_word: dict[int, list[int]] = {}
    for index, (concept, _, candidates) in enumerate(claims):
        if concept.value_type is not ValueType.MULTI_SELECT:
            by_row.setdefault(concept, []).append(index)
        if concept.unit_of is None and candidates[0].end:
            by_word.setdefault(candidates[0].number_at or candidates[0].end - 1, []).append(index)
    for row in rows:
        row["rate_margin"] = row["sibling_margin"] = 1
    for groups, is_row in ((by_row.values(), True), (by_word.values(), False)):
        for indexes in groups:
            if len(indexes) == 1:
                continue
            first, second = sorted(indexes, key=rates.__getitem__, reverse=True)[:2]
            top_rank = min(ranks[index] for index in indexes)
            proposed = [(rows[i].get("llm_confidence", 0), i) for i in indexes if "proposed" in rows[i]]
            for index in indexes:
                row = rows[index]
                margin = rates[index] - rates[second if index == first else first]
                row["rate_margin" if is_row else "sibling_margin"] = margin
                row["outranked" if is_row else "words_taken"] = ranks[index] - top_rank
                if is_row:
                    row["rivals"] = sum(ranks[i] <= ranks[index] for i in indexes[:4]) - 1
                    row["llm_rival"] = max((abs(c) for c, i in proposed[:4] if i != index), default=0)
