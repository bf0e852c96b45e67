"""Everything that `evaluate` reports about a run, as plain data."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any, get_args

from chartgate.conformal.reliability import reliability
from chartgate.evaluation.runs import Run
from chartgate.evaluation.scoring import Entry, Match, Metric, Score, central_interval

FORMAT_VERSION = 1
ERROR_KINDS = ("missing", "extra", "wrong_value")
METRIC_NAMES: dict[Metric, str] = {
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "accepted_error": "Error among auto-accepted",
    "accepted_share": "True values auto-accepted",
}


def summarise(run: Run, domains: Mapping[str, str], rival: Run | None = None) -> dict[str, Any]:
    """The top level holds the official scores. Breakdowns follow the corrected matching.

    `domains` maps concept ids to clinical domains, as far as they are known.
    """
    score = run.corrected
    concepts = _breakdown(score, lambda entry: entry.concept_id)
    names = {entry.concept_id: entry.name for row in score.matches for entry, _ in outcomes(row)}
    overall = _describe([outcome for row in score.matches for outcome in outcomes(row)])
    summary = {
        "version": FORMAT_VERSION,
        **_scores(run.official),
        "corrected": _scores(score),
        "corrections": dict(run.corrections),
        "unlabelled_dictations": run.unlabelled,
        "errors": {kind: overall[kind] for kind in ERROR_KINDS},
        "overall": overall,
        "by_type": _breakdown(score, lambda entry: entry.value_type or "untyped"),
        "by_domain": {},
        "by_concept": {key: {"name": names[key], **row} for key, row in concepts.items()},
    }
    if any(domains.values()):
        summary["by_domain"] = _breakdown(score, lambda e: domains.get(e.concept_id) or "other")
    if rival:
        summary["comparison"] = {"against": rival.name, **compare(score, rival.corrected)}
    return summary


def compare(score: Score, rival: Score) -> dict[str, Any]:
    """A paired bootstrap of `score` less `rival`, which cover the same dictations in order."""
    differences: dict[str, Any] = {}
    both_accept = all(side.accepted_right + side.accepted_wrong for side in (score, rival))
    for metric in _metrics(score, rival):
        if metric == "accepted_error" and not both_accept:
            continue
        samples = score.resampled(metric) - rival.resampled(metric)
        rarer_side = min(int((samples <= 0).sum()), int((samples >= 0).sum()))
        differences[metric] = {
            "this": score.value(metric),
            "other": rival.value(metric),
            "difference": score.value(metric) - rival.value(metric),
            "interval": central_interval(samples),
            "p_value": min(1.0, 2 * (rarer_side + 1) / (len(samples) + 1)),
        }
    return differences


def outcomes(row: Match) -> Iterator[tuple[Entry, str]]:
    """Each entry and its fate. A wrong and a missed value of one concept are one `wrong_value`."""
    yield from ((entry, "right") for entry in row.right)
    missed = Counter(entry.concept_id for entry in row.missed)
    for entry in row.wrong:
        yield entry, "wrong_value" if missed[entry.concept_id] > 0 else "extra"
        missed[entry.concept_id] -= 1
    for entry in row.missed:
        if missed[entry.concept_id] > 0:
            yield entry, "missing"
        missed[entry.concept_id] -= 1


def _metrics(*scores: Score) -> list[Metric]:
    """Those of the gate apply only to predictions that carry a status."""
    gated = all(
        any(entry.status for row in score.matches for entry in row.right + row.wrong)
        for score in scores
    )
    return [name for name in get_args(Metric) if gated or not name.startswith("accepted")]


def _scores(score: Score) -> dict[str, Any]:
    metrics = _metrics(score)
    return {
        **{name: score.value(name) if name in metrics else None for name in METRIC_NAMES},
        "intervals": {metric: score.interval(metric) for metric in metrics},
        "dictations": len(score.matches),
        "true_positives": score.right,
        "false_positives": score.wrong,
        "false_negatives": score.missed,
        "accepted": score.accepted_right + score.accepted_wrong,
    }


def _breakdown(score: Score, group_of: Callable[[Entry], str]) -> dict[str, dict[str, Any]]:
    """Most errors first."""
    groups = defaultdict(list)
    for row in score.matches:
        for entry, fate in outcomes(row):
            groups[group_of(entry)].append((entry, fate))
    order = sorted(groups, key=lambda key: (-sum(fate != "right" for _, fate in groups[key]), key))
    return {key: _describe(groups[key]) for key in order}


def _describe(group: list[tuple[Entry, str]]) -> dict[str, Any]:
    fates = Counter(fate for _, fate in group)
    said = [(entry, fate == "right") for entry, fate in group if fate != "missing"]
    accepted = [(entry, right) for entry, right in said if entry.accepted]
    true = fates["right"] + fates["missing"] + fates["wrong_value"]
    row: dict[str, Any] = {fate: fates[fate] for fate in ("right", *ERROR_KINDS)}
    row["f1"] = 2 * fates["right"] / max(len(said) + true, 1)
    if any(entry.status for entry, _ in said):
        row["accepted"] = len(accepted)
        row["accepted_wrong"] = sum(not right for _, right in accepted)
        row["review_rate"] = 1 - len(accepted) / len(said)
        lowest = (entry.confidence for entry, _ in accepted if entry.confidence is not None)
        row["lowest_accepted_confidence"] = min(lowest, default=None)
    if rated := [(e.confidence, right) for e, right in said if e.confidence is not None]:
        measured = reliability(*zip(*rated, strict=True))
        row |= {"brier": measured.brier, "ece": measured.ece}
        row["reliability"] = [part._asdict() for part in measured.bins]
    return row
