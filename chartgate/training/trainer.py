"""The two phases: instruction tuning with LoRA, then confidence regularisation."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch

from chartgate.errors import InputError
from chartgate.llm.local_extractor import Extractor, load_model
from chartgate.schema.concept import Schema
from chartgate.schema.dictation import Dictation
from chartgate.training.checkpoints import Checkpoint, adapter_of
from chartgate.training.examples import Example
from chartgate.training.losses import Regulariser, cross_entropy, threshold_at
from chartgate.training.measures import score_proposals
from chartgate.training.options import TrainingOptions

_WEIGHT_DECAY = 0.01
_WARM_UP_SHARE = 0.05
_POOL_BATCHES = 16  # This many batches are sorted by length together, to save padding.


@dataclass(frozen=True, slots=True)
class Step:
    phase: int
    number: int
    total: int  # Unless the phase stops early.
    loss: float
    validation_f1: float | None


def adapted_extractor(schema: Schema, options: TrainingOptions) -> Extractor:
    """The base model with a new adapter, which changes nothing yet."""
    model, tokenizer = load_model(options.base)
    from peft import LoraConfig, get_peft_model  # After `load_model` turns telemetry off.

    torch.manual_seed(options.seed)
    lora = LoraConfig(
        r=options.rank,
        lora_alpha=2 * options.rank,
        lora_dropout=options.dropout,
        target_modules="all-linear",
    )
    return Extractor(get_peft_model(model, lora).eval(), tokenizer, schema, options.prompting)


@dataclass
class Trainer:
    """A step's batch and randomness depend on its number alone, so a resumed run is exact."""

    extractor: Extractor
    examples: Sequence[Example]
    validation: Sequence[Dictation]
    options: TrainingOptions
    checkpoint: Checkpoint
    checkpoint_path: Path
    on_step: Callable[[Step], object]

    def train(self) -> None:
        position, tensors = self.checkpoint.position, self.checkpoint.tensors
        while position.phase <= 2:
            self._train_phase()
            for group in [group for group in tensors if not group.startswith("phase")]:
                del tensors[group]
            position.phase, position.step, position.stale = position.phase + 1, 0, 0
            self.checkpoint.write(self.checkpoint_path)

    def _train_phase(self) -> None:
        options, model = self.options, self.extractor.model
        position, tensors = self.checkpoint.position, self.checkpoint.tensors
        steps_an_epoch = math.ceil(len(self.examples) / options.batch_size)
        total = math.ceil(options.epochs[position.phase - 1] * steps_an_epoch)
        model.load_state_dict(tensors.get("adapter") or tensors.get("phase1", {}), strict=False)
        optimizer = self._optimizer()
        batches: list[list[Example]] = []
        while position.step < total and position.stale < options.patience:
            epoch, index = divmod(position.step, steps_an_epoch)
            if index == 0 or not batches:
                batches = self._batches(epoch)
            loss = self._learn(batches[index], optimizer, total)
            position.step += 1
            due = position.step % (options.validate_every or steps_an_epoch) == 0
            score = self._validate() if due or position.step == total else None
            if score is not None or position.step % options.checkpoint_every == 0:
                tensors["adapter"] = adapter_of(model)
                for number, state in optimizer.state_dict()["state"].items():
                    tensors[f"optimizer{number}"] = state
                self.checkpoint.write(self.checkpoint_path)
            self.on_step(Step(position.phase, position.step, total, loss, score))

    def _optimizer(self) -> torch.optim.Optimizer:
        trained = [value for value in self.extractor.model.parameters() if value.requires_grad]
        optimizer = torch.optim.AdamW(trained, weight_decay=_WEIGHT_DECAY)
        saved = {
            int(group.removeprefix("optimizer")): state
            for group, state in self.checkpoint.tensors.items()
            if group.startswith("optimizer")
        }
        optimizer.load_state_dict(optimizer.state_dict() | {"state": saved})
        return optimizer

    def _batches(self, epoch: int) -> list[list[Example]]:
        size, form = self.options.batch_size, self.extractor.form
        generator = random.Random(f"{self.options.seed} {self.checkpoint.position.phase} {epoch}")
        shuffled = generator.sample(self.examples, len(self.examples))
        batches = []
        for start in range(0, len(shuffled), size * _POOL_BATCHES):
            pool = shuffled[start : start + size * _POOL_BATCHES]
            pool.sort(key=lambda example: len(form.sequence(example.window, example.answers)[0]))
            batches += [pool[first : first + size] for first in range(0, len(pool), size)]
        generator.shuffle(batches)
        return batches

    def _learn(self, batch: list[Example], optimizer: torch.optim.Optimizer, total: int) -> float:
        model, form = self.extractor.model, self.extractor.form
        position = self.checkpoint.position
        progress = position.step / total
        seed = random.Random(f"{self.options.seed} {position.phase} {position.step}")
        torch.manual_seed(seed.getrandbits(32))
        model.train()
        loss = cross_entropy(model, form, batch)
        if position.phase == 2:
            regulariser = Regulariser(position.mean_confidence)
            penalties = regulariser.penalties(model, form, batch, threshold_at(progress))
            position.mean_confidence = regulariser.mean_confidence
            loss = loss + penalties.weighted()
        if not loss.isfinite():
            raise InputError("training diverged: lower --learning-rates and train to a new folder")
        [group] = optimizer.param_groups
        warmth = min(1, (position.step + 1) / (_WARM_UP_SHARE * total))
        group["lr"] = self.options.learning_rates[position.phase - 1] * warmth * (1 - progress)
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(group["params"], 1.0)
        optimizer.step()
        optimizer.zero_grad()
        return loss.item()

    def _validate(self) -> float:
        position = self.checkpoint.position
        self.extractor.model.eval()
        proposed = self.extractor.propose([item.transcript for item in self.validation])
        score = score_proposals(proposed, self.validation).f1
        name = f"phase{position.phase}"
        best = position.best_f1.get(name, -1)
        position.stale = 0 if score > best else position.stale + 1
        if score >= best:
            position.best_f1[name] = score
            self.checkpoint.tensors[name] = adapter_of(self.extractor.model)
        return score
