"""Filling many forms at once, greedily, with each answer held to what its row allows."""

import math
from collections import deque
from collections.abc import Generator, Sequence
from typing import Any

import torch

from chartgate.llm.local_form import NOT_STATED, Answer, Form, Tokens
from chartgate.llm.local_windows import Window
from chartgate.schema.concept import Concept, Value, ValueType

MAX_TEXT_TOKENS = 24
_BATCH_WINDOWS = 48

# Yields the tokens to feed the model next, and is sent its log-probabilities after them.
_Asking = Generator[Tokens, torch.Tensor, Answer]


def fill_forms(model: Any, form: Form, windows: Sequence[Window]) -> list[list[Answer]]:
    """Each window's answers, in order."""
    answers: list[list[Answer]] = [[] for _ in windows]
    order = sorted(range(len(windows)), key=lambda index: len(windows[index].text))
    with torch.no_grad():
        for start in range(0, len(order), _BATCH_WINDOWS):
            batch = order[start : start + _BATCH_WINDOWS]
            _decode(model, [_fill(form, windows[index], answers[index]) for index in batch])
    return answers


def _decode(model: Any, fillers: list[Generator[Tokens, torch.Tensor, None]]) -> None:
    """Feeds all openings in one pass, then a token a form at each step. A full form leaves."""
    active = [(filler, deque(tokens)) for filler in fillers if (tokens := next(filler, ()))]
    if not active:
        return
    width = max(len(waiting) for _, waiting in active)
    padded = [[-1] * (width - len(waiting)) + list(waiting) for _, waiting in active]
    tokens_in = torch.tensor(padded, device=model.device)
    mask = (tokens_in >= 0).long()
    for _, waiting in active:
        waiting.clear()
    cache = None
    while True:
        output = model(
            input_ids=tokens_in.clamp(min=0),
            attention_mask=mask,
            position_ids=(mask.cumsum(1) - 1).clamp(min=0)[:, -tokens_in.shape[1] :],
            cache=cache,
            use_cache=True,
            logits_to_keep=1,
        )
        cache = output.cache
        kept = []
        for row, (filler, waiting) in enumerate(active):
            try:
                if not waiting:
                    waiting.extend(filler.send(output.logits[row, -1].float().log_softmax(0)))
                kept.append(row)
            except StopIteration:
                continue
        if not kept:
            return
        if len(kept) < len(active):
            active, mask = [active[row] for row in kept], mask[kept]
            cache.reorder_cache(torch.tensor(kept, device=model.device))
        tokens_in = torch.tensor([[waiting.popleft()] for _, waiting in active], device=mask.device)
        mask = torch.cat([mask, torch.ones_like(tokens_in)], dim=1)


def _fill(
    form: Form, window: Window, answers: list[Answer]
) -> Generator[Tokens, torch.Tensor, None]:
    unfed = form.opening(window)
    for concept in window.concepts:
        choices = form.choices(window, concept)
        while choices != []:
            prompt = unfed + form.question(concept)
            answer = yield from (
                _write(form, concept, prompt)
                if choices is None
                else _choose(form, concept, prompt, choices)
            )
            answers.append(answer)
            unfed = answer.tokens[-1:]
            if not (choices and concept.value_type is ValueType.MULTI_SELECT and answer.value):
                break
            choices.remove(answer.value)


def _choose(form: Form, concept: Concept, prompt: Tokens, choices: list[Value]) -> _Asking:
    rivals = [form.answer(concept, value) for value in (None, *choices)]
    own: list[float] = []
    among_allowed = 0.0
    while len(own) < len(rivals[0].tokens):
        log_probabilities = yield prompt
        allowed = sorted({rival.tokens[len(own)] for rival in rivals})
        scores = log_probabilities[allowed]
        best = int(scores.argmax())
        rivals = [rival for rival in rivals if rival.tokens[len(own)] == allowed[best]]
        among_allowed += float(scores.log_softmax(0)[best])
        own.append(float(scores[best]))
        prompt = (allowed[best],)
    chosen = rivals[0]
    return Answer(concept, chosen.value, chosen.tokens, math.exp(among_allowed), _mean(own))


def _write(form: Form, concept: Concept, prompt: Tokens) -> _Asking:
    tokens: list[int] = []
    own: list[float] = []
    ended = False
    while not ended:
        log_probabilities = yield prompt
        token = int(log_probabilities.argmax())
        if len(tokens) == MAX_TEXT_TOKENS or token == form.tokenizer.eos_token_id:
            token = form.line_end[-1]
        ended = token == form.line_end[-1] or "\n" in form.tokenizer.decode([token])
        tokens.append(token)
        own.append(float(log_probabilities[token]))
        prompt = (token,)
    text = form.tokenizer.decode(tokens, skip_special_tokens=True).partition("\n")[0].strip()
    value = None if not text or text.startswith(NOT_STATED) else text
    return Answer(concept, value, tuple(tokens), math.exp(sum(own)), _mean(own))


def _mean(log_probabilities: list[float]) -> float:
    return math.exp(sum(log_probabilities) / len(log_probabilities))
