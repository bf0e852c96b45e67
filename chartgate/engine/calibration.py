"""From labelled dictations and their held-out results to a gate."""

import hashlib
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from chartgate.conformal import drift, selection
from chartgate.conformal.betting import fewest_units
from chartgate.conformal.gate import Category, Gate
from chartgate.conformal.optimism import without_optimism
from chartgate.conformal.sampling import is_random, mark
from chartgate.conformal.threshold import THRESHOLDS, Tally
from chartgate.engine.categories import GateOptions, Plan, assign_categories, plan_categories
from chartgate.engine.fingerprints import fingerprint, rule_sources
from chartgate.errors import InputError
from chartgate.evaluation.scoring import Match, match_result
from chartgate.schema.concept import Concept, Schema
from chartgate.schema.dictation import Dictation
from chartgate.schema.observation import Result
from chartgate.tables import column_name

__all__ = ["GateOptions", "calibrate_gate", "group_keys", "split_for_calibration"]

HELD_OUT_SHARE = 0.4
# `fit` holds dictations out once they are this many times what a faultless scorer would need.
HELD_OUT_ROOM = 5


class _Case(NamedTuple):
    unit: str
    match: Match
    shaped_rules: bool


def group_keys(dictations: Sequence[Dictation], options: GateOptions) -> list[str]:
    """Each dictation's unit, which no fold or split may divide. Copies share one."""
    prints = [fingerprint(dictation.transcript) for dictation in dictations]
    if options.group_by is None:
        return prints
    groups: dict[str, str] = {}
    for text, dictation in zip(prints, dictations, strict=True):
        if not (group := mark(dictation.fields, column_name(options.group_by))):
            raise InputError(f"dictation {dictation.id} has no {options.group_by!r} to group by")
        groups[text] = min(group, groups.get(text, group))
    return [groups[text] for text in prints]


def split_for_calibration(
    dictations: Sequence[Dictation], options: GateOptions
) -> tuple[list[Dictation], list[Dictation]]:
    """Holds out whole units for an exact gate, or none while that would cost too much."""
    keys = group_keys(dictations, options)
    barred = {
        key
        for key, dictation in zip(keys, dictations, strict=True)
        if _unfit_because(dictation, options) or _shaped_rules(dictation)
    }
    units = sorted(set(keys) - barred, key=lambda key: hashlib.sha256(ascii(key).encode()).digest())
    size = int(HELD_OUT_SHARE * len(units))
    risk = min([options.risk, *options.category_risks.values()])
    enough = size >= HELD_OUT_ROOM * fewest_units(min(risk, 0.05), 1 - options.confidence)
    held = set(units[:size] if enough else ())
    pairs = list(zip(keys, dictations, strict=True))
    return [d for key, d in pairs if key not in held], [d for key, d in pairs if key in held]


def calibrate_gate(
    results: Sequence[Result],
    dictations: Sequence[Dictation],
    domain_of: Callable[[Concept], str],
    options: GateOptions,
    *,
    schema: Schema,
    training: Sequence[Dictation] | None = None,
) -> Gate:
    """Calibrates on `results`, one for each dictation.

    They come from a frozen pipeline fitted on `training`, which makes the gate exact, or, without
    `training`, out of fold. Flagged observations take no part, for they are never accepted.
    """
    cases, notes = _usable_cases(results, dictations, options, training or ())
    exact = training is not None
    if seen := sum(case.shaped_rules for case in cases):
        exact = False
        notes.append(
            f"Rules were written from {seen} of these dictations, "
            "so their error is raised to what unseen ones show"
        )
    fitted_on = dictations if training is None else training
    units = len({case.unit for case in cases})
    names = assign_categories(schema, domain_of, options)
    plans = plan_categories(names, options, _labels_by_unit(fitted_on, options), units)
    scores = [
        drift.dictation_score(entry.confidence or 0 for entry, _ in case.match.predictions())
        for case in cases
    ]
    return Gate(
        risk=options.risk,
        confidence=options.confidence,
        kind="exact" if exact else "approximate",
        categories=tuple(_calibrate(plan, cases) for plan in plans),
        dictations=len(cases),
        units=units,
        reference=drift.reference_scores(scores),
        label_bounds=selection.label_bounds(
            [entry.confidence or 0 for case in cases for entry in case.match.right],
            [entry.confidence or 0 for case in cases for entry in case.match.wrong],
        ),
        notes=tuple(notes),
    )


def _unfit_because(dictation: Dictation, options: GateOptions) -> str | None:
    if not is_random(dictation.fields):
        return "not chosen at random"
    if mark(dictation.fields, "labelled_by") == "model" and not options.trust_model_labels:
        return "labelled by a model"
    return None


def _shaped_rules(dictation: Dictation) -> bool:
    """Whether rules were written from it: the built-in ones, or by its mark the user's own."""
    marked = mark(dictation.fields, "used_for_rules") not in ("", "false", "no", "0", "0.0")
    return marked or fingerprint(dictation.transcript) in rule_sources()


def _usable_cases(
    results: Sequence[Result],
    dictations: Sequence[Dictation],
    options: GateOptions,
    training: Sequence[Dictation],
) -> tuple[list[_Case], list[str]]:
    """The dictations that may calibrate, in an order of their own, and why others may not."""
    keys = group_keys([*dictations, *training], options)
    trained = set(keys[len(dictations) :])
    copies = defaultdict(list)
    left_out: Counter[str] = Counter()
    for key, result, dictation in zip(keys[: len(dictations)], results, dictations, strict=True):
        if key in trained:
            left_out[f"the {options.group_by or 'dictation'} is also in the training data"] += 1
        elif reason := _unfit_because(dictation, options):
            left_out[reason] += 1
        else:
            case = _Case(key, match_result(result, dictation), _shaped_rules(dictation))
            copies[fingerprint(dictation.transcript)].append(case)
    left_out["a copy of another"] = sum(len(same) - 1 for same in copies.values())
    # Where copies are labelled differently, the least favourable one counts.
    cases = [max(copies[text], key=_errors) for text in sorted(copies)]
    notes = [f"Left out of calibration: {n} ({why})" for why, n in sorted(left_out.items()) if n]
    return cases, notes


def _errors(case: _Case) -> tuple[int, list[float]]:
    wrong = case.match.wrong
    return len(wrong), sorted((entry.confidence or 0 for entry in wrong), reverse=True)


def _labels_by_unit(dictations: Sequence[Dictation], options: GateOptions) -> list[list[str]]:
    units: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    for key, dictation in zip(group_keys(dictations, options), dictations, strict=True):
        text, ids = fingerprint(dictation.transcript), [x.concept_id for x in dictation.labels]
        units[key][text] = max(sorted(ids), units[key].get(text, []))
    return [[key for ids in unit.values() for key in ids] for unit in units.values()]


def _calibrate(plan: Plan, cases: Sequence[_Case]) -> Category:
    index = {unit: row for row, unit in enumerate(sorted({case.unit for case in cases}))}
    members = set(plan.concept_ids)
    rows = [
        (index[case.unit], entry.confidence, not right)
        for case in cases
        for entry, right in case.match.predictions()
        if entry.concept_id in members and not entry.flagged
    ]
    unit, confidence, wrong = np.array(rows, dtype=float).reshape(-1, 3).T
    tally = Tally.count(unit, confidence, wrong, len(index))
    seen = np.zeros(len(index), dtype=bool)
    seen[[index[case.unit] for case in cases if case.shaped_rules]] = True
    corrected = without_optimism(tally, seen)

    search = plan.search
    chosen = search.loosest(corrected) if plan.testable else None
    threshold, accepted, errors, needed = None, 0, 0, 0
    if chosen is None:
        more_units = search.units_needed(corrected) - len(index)
        needed = 10 * math.ceil(more_units * (len(cases) / len(index) if index else 1) / 10)
    else:
        threshold = float(THRESHOLDS[chosen])
        accepted, errors = int(tally.accepted[:, chosen].sum()), int(tally.wrong[:, chosen].sum())
    return Category(
        name=plan.name,
        concept_ids=plan.concept_ids,
        risk=search.risk,
        cap=search.cap,
        threshold=threshold,
        accepted=accepted,
        wrong=errors,
        labels_needed=needed,
        pooled=plan.pooled,
    )
