"""How well a model's own proposals match the labels, before any filter, merge or gate."""

from collections.abc import Sequence
from dataclasses import dataclass

from chartgate.llm.local_extractor import Extractor
from chartgate.schema.dictation import Dictation, Label


@dataclass(frozen=True, slots=True)
class Outcome:
    """One dictation's proposals as (confidence, whether it is a label), and its label count."""

    proposals: tuple[tuple[float, bool], ...]
    labels: int

    @property
    def correct(self) -> int:
        return sum(right for _, right in self.proposals)


def outcomes(extractor: Extractor, dictations: Sequence[Dictation]) -> list[Outcome]:
    proposed = extractor.propose([dictation.transcript for dictation in dictations])
    results = []
    for dictation, proposals in zip(dictations, proposed, strict=True):
        true = {_key(label) for label in dictation.labels}
        marked = tuple(
            (proposal.confidence or 0.0, _key(Label(proposal.concept_id, proposal.value)) in true)
            for proposal in proposals
        )
        results.append(Outcome(marked, len(dictation.labels)))
    return results


def f1(results: Sequence[Outcome]) -> float:
    total = sum(len(result.proposals) + result.labels for result in results)
    return 2 * sum(result.correct for result in results) / total if total else 0.0


def _key(label: Label) -> Label:
    """Free text may be labelled as a number, and is read in lower case."""
    value = label.value
    whole = isinstance(value, float) and value.is_integer()
    return Label(label.concept_id, str(int(value) if whole else value).casefold())
