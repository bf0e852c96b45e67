from dataclasses import replace

import pytest

pytest.importorskip("peft")

import torch

from chartgate.llm.local_decoding import fill_forms
from chartgate.llm.local_extractor import Extractor, load_model
from chartgate.llm.local_form import Answer
from chartgate.training.examples import Example
from chartgate.training.losses import (
    Penalties,
    Regulariser,
    log_probabilities,
    mistakes,
    threshold_at,
)


@pytest.fixture
def extractor(trained, flowsheet, options):
    return Extractor(*load_model(trained[0]), flowsheet, options.prompting)


def penalties(extractor, text, truth, threshold=0.6, mean=0.9):
    [window] = extractor.windower.windows(text)
    example = Example(window, extractor.form.filled(window, truth))
    torch.manual_seed(0)
    return Regulariser(mean).penalties(extractor.model, extractor.form, [example], threshold)


@pytest.mark.parametrize(
    ("kind", "other", "text", "truth"),
    [
        ("hallucination", "missing", "Diet is soft.", {}),
        (
            "missing",
            "hallucination",
            "Wheezes and crackles.",
            {"3": ["wheezes", "crackles", "clear"]},
        ),
    ],
)
def test_each_penalty_carries_a_gradient_that_lowers_it(extractor, kind, other, text, truth):
    before = penalties(extractor, text, truth, threshold=0.2)
    assert getattr(before, kind) > 0 and getattr(before, other) == 0
    getattr(before, kind).backward()
    assert sum(value.grad.abs().sum() for value in extractor.model.parameters()) > 0
    torch.optim.Adam(extractor.model.parameters(), lr=1e-4).step()
    assert getattr(penalties(extractor, text, truth, 0.2), kind) < getattr(before, kind)


def test_right_or_unsure_answers_cost_nothing(extractor):
    assert penalties(extractor, "Diet is soft.", {"4": ["soft"]}).weighted() == 0
    assert penalties(extractor, "Diet is soft.", {}, threshold=1.1).weighted() == 0


def test_confidence_is_smoothed_by_earlier_steps(extractor):
    low, high = (penalties(extractor, "Diet is soft.", {}, 0.1, mean) for mean in (0.1, 0.9))
    assert 0 < low.hallucination < high.hallucination


def test_weights_and_rising_threshold():
    assert Penalties(torch.tensor(1.0), torch.tensor(10.0)).weighted() == pytest.approx(5.2)
    assert [threshold_at(share) for share in (0, 0.5, 1)] == pytest.approx([0.6, 0.65, 0.7])


@pytest.mark.parametrize(
    ("said", "true", "sizes"),
    [
        ("fever", "fever", (0, 0)),
        ("fever", "fevers", (0.7 / 7, 0)),
        ("fever", "cough", (1, 1)),
        ("fever", None, (1, 0)),
        (None, "fever", (0, 1)),
        (None, None, (0, 0)),
    ],
)
def test_matching_runs_both_ways(flowsheet, said, true, sizes):
    [found] = mistakes([Answer(flowsheet["4"], said, ())], [Answer(flowsheet["4"], true, ())])
    assert found == pytest.approx(sizes)


def test_batched_generation_and_training_see_the_same_probabilities(extractor, flowsheet):
    windows = extractor.windower.windows("Pulse 71 or 72 today. Wheezes. Diet is soft, I think.")
    windows.append(replace(windows[0], concepts=flowsheet.concepts))
    filled = fill_forms(extractor.model, extractor.form, windows)
    examples = [Example(*pair) for pair in zip(windows, filled, strict=True)]
    scored = log_probabilities(extractor.model, extractor.form, examples)
    assert [
        answer.mean().exp().item() for example in scored for answer in example
    ] == pytest.approx(
        [answer.token_confidence for answers in filled for answer in answers], abs=1e-4
    )
