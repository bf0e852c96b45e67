"""How well a model's own proposals match the labels, before any filter, merge or gate."""

from collections.abc import Sequence

from chartgate.evaluation.scoring import Entry, Score, match
from chartgate.filters.grounding import locate_quote
from chartgate.schema.concept import Value
from chartgate.schema.dictation import Dictation
from chartgate.schema.proposal import Proposal


def score_proposals(
    proposed: Sequence[Sequence[Proposal]], dictations: Sequence[Dictation]
) -> Score:
    """A value whose quote is not in its dictation is left out, as the engine would veto it."""
    return Score(
        match(
            dictation.id,
            [
                Entry(p.concept_id, _text(p.value), confidence=p.confidence)
                for p in proposals
                if locate_quote(dictation.transcript, p.quote or "")
            ],
            [Entry(label.concept_id, _text(label.value)) for label in dictation.labels],
        )
        for proposals, dictation in zip(proposed, dictations, strict=True)
    )


def _text(value: Value) -> str:
    """Free text may be labelled as a number, and is read in lower case."""
    whole = isinstance(value, float) and value.is_integer()
    return str(int(value) if whole else value).casefold()
