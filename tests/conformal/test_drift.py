import numpy as np

from chartgate.conformal.drift import dictation_score, drift_warning, reference_scores


def scores(random, count, mean=0.85):
    return random.beta(40 * mean, 40 * (1 - mean), count).tolist()


def test_dictations_like_the_calibration_set_give_no_warning():
    random = np.random.default_rng(0)
    for count in (20, 100, 5000) * 30:
        assert drift_warning(reference_scores(scores(random, 223)), scores(random, count)) is None


def test_lower_scores_give_a_warning_with_both_means():
    random = np.random.default_rng(0)
    warning = drift_warning(reference_scores(scores(random, 2230)), scores(random, 400, 0.7))
    assert "0.70 against 0.85" in warning


def test_a_few_dictations_or_a_trifling_shift_give_none():
    assert drift_warning([0.9] * 200, [0.1] * 19) is None
    assert drift_warning([0.99] * 200, [0.985] * 200) is None


def test_a_dictation_with_no_observations_scores_zero():
    assert (dictation_score([]), dictation_score([0.5, 1])) == (0, 0.75)


def test_the_stored_reference_is_bounded():
    assert len(reference_scores(np.linspace(0, 1, 50_000).tolist())) == 1000
