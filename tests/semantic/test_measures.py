import pytest

from chartgate.errors import InputError
from chartgate.evaluation.rubric import as_observations, rubric_measures
from chartgate.evaluation.runs import score_run
from chartgate.semantic.embeddings import open_embedder
from chartgate.semantic.rubric import read_schema_or_rubric

NOTE = "Dry cough. Threw up twice, vomited again. Itchy rash. Lives alone."


def measures(quotes, spans, embedder=None, schema=None):
    said = [
        {"id": line, "name": line, "value": "Yes", "evidence": [{"text": quote}]}
        for line, quote in quotes.items()
    ]
    predicted = {"1": {"observations": said}}
    labelled = {"1": {"transcript": NOTE, "observations": [], "features": spans}}
    gold = as_observations(labelled, [predicted], schema)
    return rubric_measures(score_run("run", predicted, gold), gold, embedder)


def test_each_measure_by_hand():
    found = measures(
        {"Cough": "Dry cough", "Vomiting": "vomited", "Fever": "Lives alone"},
        {"Cough": "Dry cough", "Vomiting": "Threw up twice", "Rash": "Itchy rash"},
    )
    assert found["presence"]["f1"] == pytest.approx(2 / 3)
    assert found["binary_overlap"]["f1"] == pytest.approx(1 / 3)
    assert found["ngram_f1"] == pytest.approx(1 / 4)
    assert (found["hallucinated"], found["missing"], found["semantic_match"]) == (2, 2, None)


def test_the_semantic_match_takes_other_words_for_the_same_thing(model):
    found = measures(
        {"Vomiting": "vomited again", "Rash": "Lives alone"},
        {"Vomiting": "Threw up twice", "Rash": "Itchy rash"},
        open_embedder(model),
    )
    assert (found["binary_overlap"]["f1"], found["semantic_match"]["f1"]) == (0, 0.5)


def test_labels_without_spans_are_judged_on_presence():
    found = measures({"Cough": "Dry cough"}, {"Cough": "", "Rash": ""})
    assert found["binary_overlap"] == found["presence"]
    assert (found["ngram_f1"], found["hallucinated"], found["missing"]) == (None, 0, 1)


def test_a_label_from_another_rubric_is_refused(tmp_path):
    (tmp_path / "rubric.txt").write_text("Cough")
    with pytest.raises(InputError, match="'Rash' is no line of the rubric"):
        measures({}, {"Rash": "Itchy rash"}, schema=read_schema_or_rubric(tmp_path / "rubric.txt"))
