"""From labelled dictations to a folder that `--llm local:DIR` runs."""

import logging
import random
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import torch

from chartgate.errors import InputError
from chartgate.llm.entries import digest
from chartgate.llm.local_extractor import Extractor
from chartgate.llm.local_folder import text_digest, write_folder
from chartgate.schema.concept import Schema
from chartgate.schema.dictation import Dictation
from chartgate.training.checkpoints import Checkpoint, Position
from chartgate.training.examples import Example, examples_from, span_of
from chartgate.training.options import TrainingOptions
from chartgate.training.trainer import Step, Trainer, adapted_extractor

CHECKPOINT = "checkpoint.safetensors"
_VALIDATION_SHARE = 0.1
_MOST_PARAMETERS_FOR_A_CPU = 10**9
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Summary:
    validation_f1: dict[str, float]  # The best of "phase1" and of "phase2".
    kept: str


def finetune(
    dictations: Sequence[Dictation],
    schema: Schema,
    folder: Path,
    options: TrainingOptions,
    *,
    validation: Sequence[Dictation] = (),
    on_step: Callable[[Step], object] = lambda _: None,
    notify: Callable[[str], object] = _log.info,
) -> Summary:
    """Trains, or resumes the folder's run, and saves the phase that validates better."""
    if not validation:
        dictations, validation = hold_out(dictations, options.seed)
    elif _digests(dictations) & _digests(validation):
        raise InputError("a validation dictation is also a training one; keep each on one side")
    if not any(dictation.labels for dictation in validation):
        raise InputError("the validation dictations have no labels; give some with --validation")
    spans = [span_of(item, schema[row]) for item in dictations for row, _ in item.labels]
    options = replace(options, prompting=replace(options.prompting, quotes=all(spans)))
    if any(spans) and not all(spans):
        notify("Some labels have no span, so the model will answer Yes and quote no exact words.")
    parts = [[(item.transcript, item.labels) for item in part] for part in (dictations, validation)]
    data = [*parts, spans]
    fingerprint = digest([data, schema.to_list(), asdict(replace(options, checkpoint_every=1))])
    checkpoint = _checkpoint_in(folder, fingerprint)
    position = checkpoint.position
    if position.phase > 2:
        notify(f"{folder} holds a finished run: saving its model again.")
    elif (position.phase, position.step) != (1, 0):
        notify(f"Resuming phase {position.phase} after step {position.step}.")

    notify(f"Loading {options.base}.")
    extractor = adapted_extractor(schema, options)
    examples = _examples(dictations, extractor)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
    except OSError as error:
        raise InputError(f"{folder}: cannot be written: {error.strerror}") from None
    path = folder / CHECKPOINT
    checkpoint.write(path)
    device = extractor.model.device.type
    notify(f"Windows to learn from: {len(examples):,}. Device: {device}.")
    if device == "cpu" and extractor.model.num_parameters() > _MOST_PARAMETERS_FOR_A_CPU:
        notify("No GPU was found, and a model of this size can take days: see --base.")
    try:
        Trainer(extractor, examples, validation, options, checkpoint, path, on_step).train()
    except torch.OutOfMemoryError:
        raise InputError("out of GPU memory: lower --batch-size, or use a smaller --base") from None

    scores = position.best_f1
    kept = max(scores, key=lambda phase: (scores[phase], phase))
    extractor.model.load_state_dict(checkpoint.tensors[kept], strict=False)
    merged = extractor.model.merge_and_unload()
    write_folder(
        folder,
        merged,
        extractor.form.tokenizer,
        options.prompting,
        _digests([*dictations, *validation]),
    )
    return Summary(scores, kept)


def _examples(dictations: Sequence[Dictation], extractor: Extractor) -> list[Example]:
    windower, form = extractor.windower, extractor.form
    examples = [example for item in dictations for example in examples_from(item, windower, form)]
    if not any(answer.value is not None for example in examples for answer in example.answers):
        raise InputError("no label could be placed in its dictation, so there is nothing to learn")
    longest = max(len(form.sequence(example.window, example.answers)[0]) for example in examples)
    if longest > (limit := getattr(extractor.model.config, "max_position_embeddings", longest)):
        raise InputError(
            f"a window takes {longest:,} tokens, and the base model reads {limit:,}: "
            "lower --window or --shortlist"
        )
    return examples


def _digests(dictations: Sequence[Dictation]) -> set[str]:
    return {text_digest(item.transcript) for item in dictations}


def hold_out(dictations: Sequence[Dictation], seed: int) -> tuple[list[Dictation], list[Dictation]]:
    """A tenth of the labelled texts validate. Copies of a text stay on one side."""
    texts = list(dict.fromkeys(text_digest(item.transcript) for item in dictations if item.labels))
    if len(texts) < 2:
        raise InputError("fine-tuning needs at least two different dictations with labels")
    held = set(random.Random(seed).sample(texts, max(1, round(_VALIDATION_SHARE * len(texts)))))
    return (
        [item for item in dictations if text_digest(item.transcript) not in held],
        [item for item in dictations if text_digest(item.transcript) in held],
    )


def _checkpoint_in(folder: Path, fingerprint: str) -> Checkpoint:
    if (folder / CHECKPOINT).exists():
        checkpoint = Checkpoint.read(folder / CHECKPOINT)
        if not checkpoint.tensors:  # It stopped before it had learnt anything.
            return Checkpoint(Position(fingerprint))
        if checkpoint.position.fingerprint != fingerprint:
            raise InputError(
                f"{folder}: holds a run with other data or options; "
                "repeat those to resume it, or train to a new folder"
            )
        return checkpoint
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder}: exists and is not an empty folder; train to a new one")
    return Checkpoint(Position(fingerprint))
