"""Labelled dictations as a prompt's examples."""

import heapq
import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence

from chartgate.llm.budget import estimate_tokens
from chartgate.llm.entries import digest
from chartgate.llm.wording import example_block
from chartgate.schema.concept import Schema
from chartgate.schema.dictation import Dictation

SAME_TEXT_SHARE = 0.8


class Passage:
    """A text's words and sentences, whatever its case, spacing and punctuation."""

    def __init__(self, text: str) -> None:
        parts = [re.findall(r"\w+", part) for part in re.split(r"[.!?\n]", text.casefold())]
        self.words = tuple(word for part in parts for word in part)
        self.sentences = frozenset(" ".join(part) for part in parts if part)
        self._length = sum(map(len, self.sentences))

    def comes_from(self, other: "Passage") -> bool:
        """Whether this is the other text, a light edit of it, or some of its sections."""
        shared = sum(map(len, self.sentences & other.sentences))
        return self.words == other.words or shared > SAME_TEXT_SHARE * self._length


class Example:
    def __init__(self, dictation: Dictation, schema: Schema) -> None:
        self._transcript = dictation.transcript
        self.passage = Passage(dictation.transcript)
        known = [(schema.find(name), value) for name, value in dictation.labels]
        # Values are shown as text, as the reply must give them, so 88 and 88.0 read alike.
        self._labels = sorted(
            {
                (concept.id, value if isinstance(value, str) else f"{value:.12g}")
                for concept, value in known
                if concept is not None
            }
        )
        self.concepts = frozenset(name for name, _ in self._labels)
        self.text = example_block(self._transcript, self._labels)
        self.tokens = estimate_tokens(self.text)

    def limited_to(self, concepts: Container[str]) -> str:
        labels = [label for label in self._labels if label[0] in concepts]
        return example_block(self._transcript, labels)


def prepare_examples(dictations: Iterable[Dictation], schema: Schema) -> list[Example]:
    """Without repeats, in an order that does not depend on the order given."""
    prepared = (Example(dictation, schema) for dictation in dictations)
    by_digest = {digest(example.text): example for example in prepared}
    return [by_digest[key] for key in sorted(by_digest)]


def choose_for_coverage(
    examples: Sequence[Example], tokens: int, wanted: frozenset[str] | None = None
) -> list[Example]:
    """As many as fit, each time the one that shows the least-shown concepts for its length."""
    shown: Counter[str] = Counter()

    def loss(example: Example) -> float:
        concepts = example.concepts if wanted is None else example.concepts & wanted
        return -sum(4.0 ** -shown[name] for name in sorted(concepts)) / example.tokens

    # An example's worth only falls as others are chosen, so a stale one is an upper bound.
    queue = sorted((loss(example), index) for index, example in enumerate(examples))
    chosen = []
    while queue:
        _, index = heapq.heappop(queue)
        example = examples[index]
        if example.tokens > tokens:
            continue
        if queue and (current := (loss(example), index)) > queue[0]:
            heapq.heappush(queue, current)
            continue
        chosen.append(index)
        tokens -= example.tokens
        shown.update(example.concepts)
    return [examples[index] for index in sorted(chosen)]
