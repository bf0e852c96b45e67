"""From labelled dictations to a folder that `--llm local:DIR` runs."""

import random
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from chartgate.errors import InputError
from chartgate.llm.entries import digest
from chartgate.llm.local_folder import write_folder
from chartgate.schema.concept import Schema
from chartgate.schema.dictation import Dictation
from chartgate.training.checkpoints import Checkpoint, Position
from chartgate.training.examples import examples_from
from chartgate.training.options import TrainingOptions
from chartgate.training.trainer import Step, Trainer, adapted_extractor

CHECKPOINT = "checkpoint.safetensors"
_VALIDATION_SHARE = 0.1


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
) -> Summary:
    """Trains, or resumes the folder's run, and saves the phase that validates better."""
    if not validation:
        dictations, validation = hold_out(dictations, options.seed)
    if not any(dictation.labels for dictation in validation):
        raise InputError("the validation dictations have no labels; give some with --validation")
    data = [[(item.transcript, item.labels) for item in part] for part in (dictations, validation)]
    fingerprint = digest([data, schema.to_list(), asdict(replace(options, checkpoint_every=0))])
    checkpoint = _checkpoint_in(folder, fingerprint)

    extractor = adapted_extractor(schema, options)
    windower, form = extractor.windower, extractor.form
    examples = [example for item in dictations for example in examples_from(item, windower, form)]
    if not any(answer.value is not None for example in examples for answer in example.answers):
        raise InputError("no label could be placed in its dictation, so there is nothing to learn")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
    except OSError as error:
        raise InputError(f"{folder}: cannot be written: {error.strerror}") from None
    path = folder / CHECKPOINT
    checkpoint.write(path)
    Trainer(extractor, examples, validation, options, checkpoint, path, on_step).train()

    scores = checkpoint.position.best_f1
    kept = max(scores, key=lambda phase: (scores[phase], phase))
    extractor.model.load_state_dict(checkpoint.tensors[kept], strict=False)
    seen = [item.transcript for item in (*dictations, *validation)]
    merged = extractor.model.merge_and_unload()
    write_folder(folder, merged, form.tokenizer, options.prompting, seen)
    return Summary(scores, kept)


def hold_out(dictations: Sequence[Dictation], seed: int) -> tuple[list[Dictation], list[Dictation]]:
    """A tenth of the labelled texts validate. Copies of a text stay on one side."""
    texts = list(dict.fromkeys(item.transcript for item in dictations if item.labels))
    if len(texts) < 2:
        raise InputError("fine-tuning needs at least two different dictations with labels")
    held = set(random.Random(seed).sample(texts, max(1, round(_VALIDATION_SHARE * len(texts)))))
    return (
        [item for item in dictations if item.transcript not in held],
        [item for item in dictations if item.transcript in held],
    )


def _checkpoint_in(folder: Path, fingerprint: str) -> Checkpoint:
    if (folder / CHECKPOINT).exists():
        checkpoint = Checkpoint.read(folder / CHECKPOINT)
        if checkpoint.position.fingerprint != fingerprint:
            raise InputError(
                f"{folder}: holds a run with other data or options; "
                "repeat those to resume it, or train to a new folder"
            )
        return checkpoint
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder}: exists and is not an empty folder; train to a new one")
    return Checkpoint(Position(fingerprint))
