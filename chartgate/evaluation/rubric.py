"""Scores for a rubric: whether each feature was found, and in the words that were labelled."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from chartgate.errors import InputError
from chartgate.evaluation.ngrams import HALLUCINATED_UP_TO, MISSING_BELOW, best_matches, ngram_f1
from chartgate.evaluation.runs import Row, Run
from chartgate.evaluation.scoring import Entry, Match, Metric, Score
from chartgate.formats.dictations import id_text
from chartgate.schema.concept import Schema
from chartgate.semantic.embeddings import Embedder
from chartgate.semantic.rubric import DOCUMENTED

MIN_OVERLAP = MIN_COSINE = 0.5
_METRICS: tuple[Metric, ...] = ("precision", "recall", "f1")


def has_features(rows: Mapping[str, Row]) -> bool:
    return any(_spans(row) for row in rows.values())


def as_observations(
    gold: Mapping[str, Row], runs: Iterable[Mapping[str, Row]], schema: Schema | None
) -> dict[str, Row]:
    """Labelled notes with an observation for each feature. With no rubric, ids go by name."""
    if schema:
        ids = {concept.name: concept.id for concept in schema}
    else:
        ids = {line: line for row in gold.values() for line in _spans(row)}
        said = (item for rows in runs for row in rows.values() for item in row["observations"])
        for item in said:
            if not isinstance(item.get("name"), str):
                raise InputError("the predictions name no features: give the rubric with --schema")
            ids[item["name"]] = id_text(item["id"])
    rows: dict[str, Row] = {}
    for key, row in gold.items():
        if stray := next((line for line in _spans(row) if line not in ids), None):
            raise InputError(f"note {key[:60]!r}: {stray[:60]!r} is no line of the rubric")
        found = [{"id": ids[line], "name": line, "value": DOCUMENTED} for line in _spans(row)]
        rows[key] = {**row, "observations": row["observations"] or found}
    return rows


def rubric_measures(run: Run, gold: Mapping[str, Row], embedder: Embedder | None) -> dict[str, Any]:
    """A feature that is labelled with no span is judged on its presence alone."""
    notes = [(row, _spans(gold[row.id])) for row in run.corrected.matches]
    pairs = [
        (_quote(e), spans[e.name]) for row, spans in notes for e in row.right if spans.get(e.name)
    ]

    def judged(agrees: Callable[[str, str], bool]) -> dict[str, Any]:
        agreeing = {pair for pair in pairs if agrees(*pair)}
        score = Score(_stricter(row, spans, agreeing) for row, spans in notes)
        return {**{name: score.value(name) for name in _METRICS}, "interval": score.interval()}

    semantic = None
    if embedder:
        texts = sorted({text for pair in pairs for text in pair})
        vectors = dict(zip(texts, embedder.embed(texts), strict=True))
        semantic = judged(lambda quote, span: vectors[quote] @ vectors[span] >= MIN_COSINE)
    unpaired = sum(
        len(row.wrong) + sum(bool(spans.get(e.name)) for e in row.missed) for row, spans in notes
    )
    counts = [_hallucinated_and_missing(row, spans) for row, spans in notes]
    return {
        "presence": judged(lambda quote, span: True),
        "binary_overlap": judged(lambda quote, span: word_overlap(quote, span) >= MIN_OVERLAP),
        "semantic_match": semantic,
        "ngram_f1": sum(ngram_f1(*pair) for pair in pairs) / max(len(pairs) + unpaired, 1)
        if any(span for _, spans in notes for span in spans.values())
        else None,
        "hallucinated": sum(count for count, _ in counts),
        "missing": sum(count for _, count in counts),
    }


def word_overlap(quote: str, span: str) -> float:
    """The share of the labelled span's words that the quote holds."""
    said, true = (set(re.findall(r"[^\W_]+", text.casefold())) for text in (quote, span))
    return len(said & true) / max(len(true), 1)


def _spans(row: Row) -> Mapping[str, str]:
    features = row.get("features")
    is_labels = isinstance(features, dict) and all(isinstance(s, str) for s in features.values())
    return row["features"] if is_labels else {}


def _quote(entry: Entry) -> str:
    return " ".join(span.text for span in entry.evidence)


def _stricter(row: Match, spans: Mapping[str, str], agreeing: set[tuple[str, str]]) -> Match:
    """The right feature on other words is both a false report and a miss."""
    failed = tuple(
        e for e in row.right if (span := spans.get(e.name)) and (_quote(e), span) not in agreeing
    )
    right = tuple(entry for entry in row.right if entry not in failed)
    return Match(row.id, right, row.wrong + failed, row.missed + failed)


def _hallucinated_and_missing(row: Match, spans: Mapping[str, str]) -> tuple[int, int]:
    """Each quote against all of the note's labelled spans, and each span against all quotes."""
    quoted = [entry for entry in row.right if spans.get(entry.name)]
    quotes = [_quote(entry) for entry in (*quoted, *row.wrong)]
    true = [spans.get(entry.name, "") for entry in (*quoted, *row.missed)]
    return (
        sum(best <= HALLUCINATED_UP_TO for best in best_matches(quotes, true)),
        sum(best < MISSING_BELOW for best in best_matches(true, quotes)),
    )
