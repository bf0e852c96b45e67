import numpy as np

from benchmarks.gate_worlds import World
from chartgate.conformal.optimism import MEASURED_OPTIMISM, without_optimism
from chartgate.conformal.threshold import THRESHOLDS, Search, Tally

FLATTERED = World("behind the rules", odds=3.8, overconfidence=-0.5, size=2000)
UNSEEN = World("unseen", odds=3.8, overconfidence=1, size=2000)
SEARCH = Search(0.05, 0.05, cap=3)


def mixed(seen, unseen, random, worlds=(FLATTERED, UNSEEN)):
    first, second = (
        world.tally_of(world.draw(size, random))
        for world, size in zip(worlds, (seen, unseen), strict=True)
    )
    tally = Tally(
        np.vstack([first.accepted, second.accepted]), np.vstack([first.wrong, second.wrong])
    )
    return tally, np.arange(seen + unseen) < seen


def breaks_the_risk(tally):
    chosen = SEARCH.loosest(tally)
    return chosen is not None and UNSEEN.outcome(THRESHOLDS[chosen])[0] > 0.05


def test_dictations_behind_the_rules_cannot_loosen_the_threshold():
    random = np.random.default_rng(0)
    for sizes in ((122, 101), (330, 40)):
        samples = [mixed(*sizes, random) for _ in range(100)]
        assert np.mean([breaks_the_risk(tally) for tally, _ in samples]) > 0.4
        assert np.mean([breaks_the_risk(without_optimism(*sample)) for sample in samples]) <= 0.05


def test_seen_dictations_that_do_worse_keep_their_errors():
    tally, seen = mixed(100, 100, np.random.default_rng(0), worlds=(UNSEEN, FLATTERED))
    assert np.array_equal(without_optimism(tally, seen).wrong[:, -1], tally.wrong[:, -1])


def test_with_few_unseen_dictations_the_measured_optimism_is_charged():
    tally, seen = mixed(100, 0, np.random.default_rng(0))
    added = without_optimism(tally, seen).wrong - tally.wrong
    assert np.isclose(added[:, -1].sum() / tally.accepted[:, -1].sum(), MEASURED_OPTIMISM)
