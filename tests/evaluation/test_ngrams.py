import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartgate.evaluation.ngrams import best_matches, ngram_f1


@pytest.mark.parametrize(
    ("predicted", "true", "expected"),
    [
        ("Chest  pain", "chest pain", 1),
        ("fever", "fevers", 6 / 7),
        ("cough", "nausea", 0),
        ("88", "88", 1),
        ("88", "89", 0),
        ("", "", 0),
    ],
)
def test_known_scores(predicted, true, expected):
    assert ngram_f1(predicted, true) == pytest.approx(expected)


@given(st.text(), st.text())
def test_symmetric_and_bounded(first, second):
    assert 0 <= ngram_f1(first, second) == ngram_f1(second, first) <= 1


def test_each_phrase_takes_its_best_match():
    assert best_matches(["fever", "rash"], ["cough", "fever"]) == [1, 0]
    assert best_matches(["fever"], []) == [0]
