"""Cross-entropy for both phases, and the second phase's penalties on confident mistakes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from chartgate.evaluation.ngrams import HALLUCINATED_UP_TO, MISSING_BELOW, best_matches
from chartgate.llm.local_decoding import fill_forms
from chartgate.llm.local_form import Answer, Form
from chartgate.training.examples import Example

HALLUCINATION_WEIGHT = 0.2
MISSING_WEIGHT = 0.5
_PARTIAL_MATCH_DISCOUNT = 0.7
_THRESHOLDS = (0.6, 0.7)  # At the start of the phase and at its end.
_OVERCONFIDENCE_SCALE = 2
_FEEDBACK = 0.7  # A confidence's own share, against the running mean's.
_NOISE = 0.2  # The width of the uniform noise that scales a confidence.
_MEAN_DECAY = 0.98


def log_probabilities(model: Any, form: Form, examples: Sequence[Example]) -> list[list[Tensor]]:
    """For each answer of each example, its tokens' log-probabilities, with their gradient."""
    sequences = [form.sequence(example.window, example.answers) for example in examples]
    # Padding stands to the right, where a causal model never looks.
    tokens = pad_sequence([torch.tensor(ids) for ids, _ in sequences], batch_first=True)
    tokens = tokens.to(model.device)
    places = [(row, place) for row, (_, ranges) in enumerate(sequences) for place in ranges]
    rows = torch.tensor([row for row, place in places for _ in place])
    columns = torch.tensor([column for _, place in places for column in place])
    # The vocabulary is large, so only the states that predict an answer become logits.
    with model.get_output_embeddings().register_forward_pre_hook(
        lambda _, inputs: (inputs[0][rows, columns - 1],)
    ):
        logits = model(input_ids=tokens, use_cache=False).logits.float()
    flat = -torch.nn.functional.cross_entropy(logits, tokens[rows, columns], reduction="none")
    by_answer = iter(torch.split(flat, [len(place) for _, place in places]))
    return [[next(by_answer) for _ in example.answers] for example in examples]


def cross_entropy(model: Any, form: Form, examples: Sequence[Example]) -> Tensor:
    scored = log_probabilities(model, form, examples)
    return -torch.cat([answer for example in scored for answer in example]).mean()


def mistakes(generated: Sequence[Answer], true: Sequence[Answer]) -> list[tuple[float, float]]:
    """For each generated answer, how far it is invented and how far it misses a true value.

    Values are matched both ways, within their row. A miss is charged to the row's last answer:
    the "not stated" or wrong value that closed it.
    """
    sizes = []
    last = {answer.concept: answer for answer in generated}
    for answer in generated:
        said, wanted = (
            [str(a.value) for a in side if a.concept is answer.concept and a.value is not None]
            for side in (generated, true)
        )
        invented = missed = 0.0
        if answer.value is not None:
            [match] = best_matches([str(answer.value)], wanted)
            invented = (1 - match) * (_PARTIAL_MATCH_DISCOUNT if match > HALLUCINATED_UP_TO else 1)
        if answer is last[answer.concept]:
            missed = sum(1 - match for match in best_matches(wanted, said) if match < MISSING_BELOW)
        sizes.append((invented, missed))
    return sizes


def threshold_at(progress: float) -> float:
    first, last = _THRESHOLDS
    return first + (last - first) * progress


class Penalties(NamedTuple):
    hallucination: Tensor
    missing: Tensor

    def weighted(self) -> Tensor:
        return HALLUCINATION_WEIGHT * self.hallucination + MISSING_WEIGHT * self.missing


@dataclass
class Regulariser:
    mean_confidence: float | None = None  # Over earlier steps and epochs.

    def penalties(
        self, model: Any, form: Form, examples: Sequence[Example], threshold: float
    ) -> Penalties:
        """Generates without the labels, then scores the wrong answers again, with a gradient."""
        model.eval()
        generated = fill_forms(model, form, [example.window for example in examples])
        confidences = [answer.token_confidence for answers in generated for answer in answers]
        mean = sum(confidences) / len(confidences)
        earlier = mean if self.mean_confidence is None else self.mean_confidence
        self.mean_confidence = _MEAN_DECAY * earlier + (1 - _MEAN_DECAY) * mean
        model.train()

        wrong, sizes = [], []
        for example, answers in zip(examples, generated, strict=True):
            found = mistakes(answers, example.answers)
            if count := max((at for at, size in enumerate(found, 1) if any(size)), default=0):
                wrong.append(Example(example.window, answers[:count]))
                sizes += found[:count]
        if not wrong:
            return Penalties(*torch.zeros(2, device=model.device))

        scored = log_probabilities(model, form, wrong)
        own = torch.stack([answer.mean().exp() for example in scored for answer in example])
        noise = 1 + _NOISE * (torch.rand(len(own)).to(own.device) - 0.5)
        confidence = (_FEEDBACK * own + (1 - _FEEDBACK) * earlier) * noise
        excess = (confidence - threshold).relu()
        cost = (excess > 0) * confidence + _OVERCONFIDENCE_SCALE * excess**2
        return Penalties(*(cost @ torch.tensor(sizes, device=own.device) / len(examples)))
