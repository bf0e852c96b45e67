"""A summary as tables of text, for the terminal and the report alike. An empty one is left out."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from chartgate.evaluation.summary import ERROR_KINDS, METRIC_NAMES

Summary = Mapping[str, Any]


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]
    note: str = ""
    is_alarm: bool = False  # Whether the note calls for action.


def scores(summary: Summary) -> Table:
    sides = (summary, summary["corrected"])
    rows = [
        [name, *(_score(metric, side) for side in sides)]
        for metric, name in METRIC_NAMES.items()
        if metric in summary["intervals"]
    ]
    rows.append(["Dictations", *(str(side["dictations"]) for side in sides)])
    notes = ["Brackets: 95% bootstrap intervals over dictations."]
    if corrections := summary["corrections"]:
        listed = ", ".join(f"{what} ({count})" for what, count in corrections.items())
        notes.append(f"Corrected for: {listed}.")
    if count := summary["unlabelled_dictations"]:
        notes.append(f"Predicted dictations with no labels, and so not scored: {count}.")
    return Table("Scores", ["", "Official", "Corrected"], rows, " ".join(notes))


def rubric(summary: Summary) -> Table:
    measures = summary.get("rubric", {})
    rows = [
        [
            name.replace("_", " ").capitalize(),
            *(_number(metric, row[metric]) for metric in ("precision", "recall")),
            _with_interval("f1", row["f1"], row["interval"]),
        ]
        for name in ("presence", "binary_overlap", "semantic_match")
        if (row := measures.get(name))
    ]
    note = f"Hallucinated: {measures.get('hallucinated')}. Missing: {measures.get('missing')}."
    if measures.get("ngram_f1") is not None:
        note += f" Character n-gram F1: {measures['ngram_f1']:.3f}."
    return Table("Rubric features", ["", "Precision", "Recall", "F1"], rows, note)


def comparison(summary: Summary) -> Table:
    compared = summary.get("comparison", {})
    rows = [
        [
            name,
            _number(metric, row["this"]),
            _number(metric, row["other"]),
            _with_interval(metric, row["difference"], row["interval"], "+"),
            f"{row['p_value']:.3f}",
        ]
        for metric, name in METRIC_NAMES.items()
        if (row := compared.get(metric))
    ]
    header = ["", "This run", "Other", "Difference", "p"]
    note = "Corrected scores, with a paired bootstrap over dictations."
    return Table(f"Against {compared.get('against')}", header, rows, note)


def errors_by_category(summary: Summary) -> Table:
    return _errors("Errors by category", categories(summary))


def errors_by_concept(summary: Summary, limit: int | None = None) -> Table:
    concepts = summary["by_concept"].values()
    erring = [(row["name"], row) for row in concepts if any(row[kind] for kind in ERROR_KINDS)]
    shown = erring[:limit]
    part = f"{len(shown)} of the " if len(shown) < len(erring) else ""
    note = f"Concepts with errors, worst first: {part}{len(erring)}."
    return _errors("Errors by concept", shown)._replace(note=note)


def review_rates(summary: Summary) -> Table:
    rows = [
        [
            name,
            _optional(row["lowest_accepted_confidence"], ".4f"),
            str(row["accepted"]),
            _optional(row["accepted_wrong"] / row["accepted"] if row["accepted"] else None, ".1%"),
            f"{row['review_rate']:.1%}",
        ]
        for name, row in categories(summary)
        if "accepted" in row
    ]
    header = ["", "Lowest confidence", "Accepted", "Error", "Review rate"]
    note = "The lowest confidence accepted in this run is at or above the threshold."
    return Table("Thresholds and review rates", header, rows, note)


def promises(summary: Summary) -> Table:
    if not (gate := summary.get("gate")):
        return Table("", [], [])
    rows = [
        [
            name,
            f"{row['risk'] * 100:g}%",
            _optional(row["threshold"], ".4f"),
            str(row["accepted"]),
            _with_interval("accepted_error", row["error"], row["error_interval"])
            if row["accepted"]
            else "-",
            _optional(row["review_rate"], ".1%"),
        ]
        for name, row in gate["categories"].items()
    ]
    note = f"{_verdict(gate['audit'])} {gate['drift'] or ''}".strip()
    title = f"The gate ({gate['kind']}, {gate['confidence'] * 100:g}% confidence)"
    header = ["", "Risk", "Threshold", "Accepted", "Error", "Review rate"]
    return Table(title, header, rows, note, is_alarm=bool(gate["drift"] or gate["audit"]["broken"]))


def categories(summary: Summary) -> list[tuple[str, Summary]]:
    return [("All", summary["overall"]), *summary["by_type"].items(), *summary["by_domain"].items()]


def _score(metric: str, side: Summary) -> str:
    if metric == "accepted_error" and not side["accepted"]:
        return "-"
    return _with_interval(metric, side[metric], side["intervals"][metric])


def _verdict(audit: Summary) -> str:
    if not audit["accepted"]:
        return "No randomly chosen dictation has an auto-accepted value, so the bound is untested."
    found = (
        "no breach of the bound"
        if audit["holds"]
        else f"the bound BROKEN for {', '.join(audit['broken'])}: refit the model"
    )
    return f"The sequential test on {audit['dictations']} dictations finds {found}."


def _errors(title: str, groups: list[tuple[str, Summary]]) -> Table:
    rows = [
        [name, *(str(row[fate]) for fate in ("right", *ERROR_KINDS)), f"{row['f1']:.3f}"]
        for name, row in groups
    ]
    return Table(title, ["", "Right", "Missing", "Extra", "Wrong value", "F1"], rows)


def _number(metric: str, value: float, sign: str = "") -> str:
    return format(value, sign + (".1%" if metric.startswith("accepted") else ".3f"))


def _with_interval(metric: str, value: float, interval: tuple[float, float], sign: str = "") -> str:
    middle, low, high = (_number(metric, number, sign) for number in (value, *interval))
    return f"{middle} [{low},\N{NO-BREAK SPACE}{high}]"


def _optional(value: float | None, spec: str) -> str:
    return "-" if value is None else format(value, spec)
