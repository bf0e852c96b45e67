from chartgate.schema.dictation import Dictation, Label
from chartgate.schema.proposal import Proposal
from chartgate.training.measures import score_proposals


def test_an_invented_quote_earns_nothing_and_case_does_not_count():
    labels = (Label("1", "Yes"), Label("2", "Soft"), Label("3", 88.0))
    proposals = [
        Proposal("1", "Yes", "vomited twice"),
        Proposal("2", "soft", "Diet is soft."),
        Proposal("3", 88, "Pulse 88."),
        Proposal("4", 88, "Pulse 88."),
    ]
    score = score_proposals([proposals], [Dictation("1", "Diet is soft. Pulse 88.", labels)])
    assert (score.right, score.wrong, score.missed) == (2, 1, 1)
