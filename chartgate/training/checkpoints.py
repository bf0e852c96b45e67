"""A run's state in one safetensors file, which is replaced whole or not at all."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from chartgate.errors import InputError
from chartgate.files import atomic_write

FORMAT_VERSION = 1
Weights = dict[str, torch.Tensor]


@dataclass
class Position:
    """Where a run stands."""

    fingerprint: str  # Of its data and options.
    phase: int = 1  # 3 once both are done.
    step: int = 0
    stale: int = 0  # Validations since the best one.
    best_f1: dict[str, float] = field(default_factory=dict)  # By "phase1" and "phase2".
    mean_confidence: float | None = None


@dataclass
class Checkpoint:
    position: Position
    # "adapter" is the current one, "phase1" and "phase2" each phase's best, and "optimizer0"
    # onwards the optimizer's state for each parameter.
    tensors: dict[str, Weights] = field(default_factory=dict)

    def write(self, path: Path) -> None:
        flat = {
            f"{group}/{name}": tensor.detach().cpu().clone()
            for group, weights in self.tensors.items()
            for name, tensor in weights.items()
        }
        metadata = {"version": str(FORMAT_VERSION), "position": json.dumps(asdict(self.position))}
        with atomic_write(path, private=True, binary=True) as stream:
            stream.write(save(flat, metadata))

    @classmethod
    def read(cls, path: Path) -> "Checkpoint":
        tensors: dict[str, Weights] = {}
        try:
            with safe_open(path, "pt") as file:
                metadata = file.metadata() or {}
                for key in file.keys():  # noqa: SIM118
                    group, _, name = key.partition("/")
                    tensors.setdefault(group, {})[name] = file.get_tensor(key).clone()
        except (OSError, SafetensorError):
            raise InputError(f"{path}: the checkpoint is damaged; train to a new folder") from None
        if metadata.get("version") != str(FORMAT_VERSION):
            raise InputError(f"{path}: the checkpoint is of another version; train to a new folder")
        return cls(Position(**json.loads(metadata["position"])), tensors)


def adapter_of(model: Any) -> Weights:
    parameters = model.named_parameters()
    return {name: value.detach().cpu().clone() for name, value in parameters if value.requires_grad}
