"""A claim as a row of numbers. None of them knows a flowsheet's ids."""

import math
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chartgate.merge.claims import Claim, rank
from chartgate.merge.lexicon import Lexicon, logit, rate_key
from chartgate.rules.binding import Bindings
from chartgate.rules.names import words_of
from chartgate.schema.candidate import Basis, Mood
from chartgate.schema.concept import Concept, ValueType
from chartgate.schema.observation import Flag
from chartgate.schema.options import is_denial
from chartgate.text.view import View

# Raise it whenever the same dictation would get other candidates or features.
FEATURE_VERSION = 1

# Each with the direction in which it may move a score: 1 up, -1 down, 0 either way.
GENERIC = {
    "rule": 1,
    "implied": 1,
    "suggested": 0,
    "own_coverage": 1,
    "name_coverage": 1,
    "own_size": 0,
    "own_spread": -1,
    "own_common": -1,
    "own_rarity": 1,
    "own_sureness": 1,
    "own_margin": 1,
    "own_family": 1,
    "own_foreign": -1,
    "own_unit": 1,
    "own_is_name": 0,
    "own_verbatim": 1,
    "own_elsewhere": -1,
    "own_loose": 0,
    "own_everyday": -1,
    "own_unsaid": -1,
    "own_company": 1,
    "own_guessed": -1,
    "name_rival": -1,
    "name_needed": -1,
    "name_gap": -1,
    "name_heard": 1,
    "distance": -1,
    "coverage": 1,
    "borrowed": -1,
    "by_topic": 0,
    "places": 1,
    "length": 0,
    "is_number": 0,
    "is_text": 0,
    "is_member": 0,
    "denial": 0,
    "hedged": -1,
    "dated": -1,
    "doubtful": -1,
    "has_unit": 0,
    "unit_row": 0,
    "has_rules": 0,
    "rivals": -1,
    "outranked": -1,
    "words_taken": -1,
}
LEARNED = {
    "is_local": 1,
    "rule_rate": 1,
    "rule_cases": 0,
    "value_rate": 1,
    "row_rate": 1,
    "value_prior": 1,
    "row_prior": 0,
    "phrase_precision": 1,
    "phrase_hits": 0,
    "phrase_sum": 1,
    "topic_precision": 1,
    "outside_span": -1,
    "rate_margin": 1,
    "sibling_margin": 1,
    "position": 0,
    "dictation_length": 0,
    "dictation_findings": 0,
    "dictation_rate": 0,
    "sentence_length": 0,
    "sentence_place": 0,
    "name_said": 1,
    "option_said": 1,
    "prior_logit": 1,
}
OF_LLM = {
    "proposed": 1,
    "llm_confidence": 1,
    "llm_logit": 1,
    "token_confidence": 1,
    "agreement": 1,
    "quoted": 1,
    "llm_rate": 1,
    "llm_rival": -1,
    "llm_flagged": -1,
    "verdict": 1,
}
FEATURES = GENERIC | LEARNED | OF_LLM
COLUMN = {name: column for column, name in enumerate(FEATURES)}

_TYPES = {
    ValueType.NUMERIC: "is_number",
    ValueType.STRING: "is_text",
    ValueType.MULTI_SELECT: "is_member",
}
_BASES = {Basis.RULE: "rule", Basis.IMPLIED: "implied", Basis.SUGGESTED: "suggested"}
_LOCAL = frozenset({*_BASES, Basis.OWN_WORDS})

Matrix = NDArray[np.float32]
_Row = dict[str, float]


class Features(NamedTuple):
    rows: Matrix
    words: list[tuple[str, list[str]]]  # Each claim's row, and the stems around its evidence.

    @classmethod
    def joined(cls, parts: Sequence["Features"]) -> "Features":
        return cls(np.concatenate([p.rows for p in parts]), [w for p in parts for w in p.words])


def features(
    claims: Sequence[Claim], lexicon: Lexicon, bindings: Bindings, view: View, roots: Sequence[str]
) -> Features:
    rows = [_evidence(claim, bindings) for claim in claims]
    matrix = np.zeros((len(rows), len(COLUMN)), dtype=np.float32)
    words = []
    if lexicon.rates:
        for claim, row in zip(claims, rows, strict=True):
            _add_learned(row, claim, lexicon)
            _add_wording(row, claim, view, roots)
        rates = [row["rule_rate"] for row in rows if "rule" in row]
        matrix[:, COLUMN["dictation_length"]] = math.log(len(roots) + 1)
        matrix[:, COLUMN["dictation_findings"]] = math.log(len(rates) + 1)
        matrix[:, COLUMN["dictation_rate"]] = (sum(rates) + 3) / (len(rates) + 2)
    for concept, _, (best, *_) in claims:
        around = (
            roots[max(0, best.start - 4) : min(best.end, best.start + 8) + 2] if best.end else ()
        )
        words.append((concept.id, [root for root in dict.fromkeys(around) if root > "9~"]))
    _compare(claims, rows)
    places = np.fromiter(map(COLUMN.__getitem__, chain.from_iterable(rows)), np.intp)
    values = np.fromiter(chain.from_iterable(map(dict.values, rows)), np.float32)
    matrix[np.repeat(np.arange(len(rows)), list(map(len, rows))), places] = values
    return Features(matrix, words)


def _evidence(claim: Claim, bindings: Bindings) -> _Row:
    concept, value, candidates = claim
    best = candidates[0]
    row: _Row = {"length": best.end - best.start}
    places = set()
    for candidate in reversed(candidates):
        row.update(candidate.signals)
        basis = candidate.basis
        if basis in _LOCAL:
            places.add(candidate.start // 6)
            if basis in _BASES:
                row[_BASES[basis]] = 1
        elif basis is Basis.LLM:
            row["proposed"] = row.get("proposed", 0) + 1
            row["llm_flagged"] = 2 if Flag.UNGROUNDED in candidate.flags else bool(candidate.flags)
    row["places"] = min(len(places), 4)
    if "prior" in row:
        row["prior_logit"] = logit(row.pop("prior"))
    if "proposed" in row:  # Counted from -3, where a claim that no LLM made stands.
        stated = row["llm_confidence"]
        row["llm_logit"] = 3 + (logit(stated) if stated >= 0 else 1)
    if concept.value_type in _TYPES:
        row[_TYPES[concept.value_type]] = 1
    if bindings.knows(concept):
        row["has_rules"] = 1
    if concept.options and is_denial(str(value)):
        row["denial"] = 1
    if best.moods:
        row["hedged"] = Mood.HEDGED in best.moods
        row["dated"] = (Mood.ONSET in best.moods) + 2 * (Mood.EARLIER in best.moods)
    if best.flags and Flag.AMBIGUOUS in best.flags:
        row["doubtful"] = 1
    if best.number_at is not None:
        row["has_unit"] = best.end > best.number_at + 1
        row["unit_row"] = concept.unit_of is not None
    return row


def _add_learned(row: _Row, claim: Claim, lexicon: Lexicon) -> None:
    """How often such evidence was right in the labelled dictations, as logits."""
    best, rate = claim.candidates[0], None
    for candidate in claim.candidates:
        basis = candidate.basis
        if basis in _LOCAL:
            own = lexicon.rate(rate_key(candidate))
            rate = own if rate is None or own > rate else rate
        elif basis is Basis.LLM:
            row["llm_rate"] = lexicon.rate(rate_key(candidate))[0]
    row.update(lexicon.standing(rate_key(best)[:3]))
    if "is_number" in row and "has_rules" not in row:
        row["outside_span"] = lexicon.outside_span(claim.concept.id, float(claim.value))
    if rate:
        row["is_local"], row["rule_rate"], row["rule_cases"] = 1, rate[0], math.log(rate[1] + 1)


def _add_wording(row: _Row, claim: Claim, view: View, roots: Sequence[str]) -> None:
    """Where its evidence stands, and how much of the row's and the option's words is beside it."""
    concept, value, (best, *_) = claim
    if not best.end:
        return
    start, end, _ = view.sentence_at(best.start)
    row["position"] = best.start / len(roots)
    row["sentence_length"] = min(end - start, 40) / 20
    row["sentence_place"] = min(best.start - start, 30) / 10
    said = roots[max(start, best.start - 10) : min(end, best.end + 6)]
    if name := words_of(concept.name):
        row["name_said"] = (len(name.intersection(said)) / len(name)) ** 2
    if concept.options and (option := words_of(str(value))):
        row["option_said"] = len(option.intersection(said)) / len(option)


def _compare(claims: Sequence[Claim], rows: list[_Row]) -> None:
    """Adds how each claim stands against others for its row, and others on its words."""
    by_row: dict[Concept, list[int]] = {}
    by_word: dict[int, list[int]] = {}
    for index, (concept, _, (best, *_)) in enumerate(claims):
        if concept.value_type is not ValueType.MULTI_SELECT:
            by_row.setdefault(concept, []).append(index)
        if concept.unit_of is None and best.end:
            by_word.setdefault(best.number_at or best.end - 1, []).append(index)
    for indexes in by_row.values():
        if len(indexes) > 1:
            ranks = _contest(claims, rows, indexes, "rate_margin", "outranked")
            proposed = [
                (abs(rows[i]["llm_confidence"]), i) for i in indexes if "proposed" in rows[i]
            ]
            for index, own in zip(indexes, ranks, strict=True):
                rows[index]["rivals"] = min(sum([other <= own for other in ranks[:4]]) - 1, 2)
                rows[index]["llm_rival"] = max(
                    (c for c, i in proposed[:4] if i != index), default=0
                )
    for indexes in by_word.values():
        if len(indexes) > 1:
            _contest(claims, rows, indexes, "sibling_margin", "words_taken")


def _contest(
    claims: Sequence[Claim], rows: list[_Row], indexes: list[int], margin: str, behind: str
) -> list[int]:
    """The margin in reliability over the best other claim; with no rival it is 0, the highest."""
    ranks = [rank(claims[index].candidates[0]) for index in indexes]
    rates = [rows[i].get("rule_rate", 3 * rows[i].get("phrase_precision", 0) - 3) for i in indexes]
    first, second = sorted(rates, reverse=True)[:2]
    best_rank = min(ranks)
    for index, own_rank, rate in zip(indexes, ranks, rates, strict=True):
        rows[index][margin] = min(rate - (second if rate == first else first), 3) / 3 - 1
        rows[index][behind] = (own_rank - best_rank) / 3
    return ranks
