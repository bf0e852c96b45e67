"""Sentence embeddings through ONNX Runtime. Texts are embedded on this machine."""

import hashlib
import os
import re
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chartgate.errors import InputError

DEFAULT_MODEL = "all-MiniLM-L6-v2"
NO_MODEL = "none"
MAX_TOKENS = 128

Vectors = NDArray[np.float32]

_PACKAGES = ("huggingface_hub", "onnxruntime", "tokenizers")
_INSTALL = "run pip install '.[embeddings]' in your clone"
# The ONNX export of the default model, at the commit that the thresholds were set on.
_DEFAULT_SOURCE = ("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
_WEIGHTS = ("onnx/model.onnx", "model.onnx")
_TOKENIZER = "tokenizer.json"
_BATCH = 64


class Embedder:
    """Mean-pooled unit vectors from a folder with `tokenizer.json` and `model.onnx`."""

    def __init__(self, folder: Path) -> None:
        weights = next((folder / name for name in _WEIGHTS if (folder / name).is_file()), None)
        if weights is None or not (folder / _TOKENIZER).is_file():
            raise InputError(f"{folder}: an embedding model needs {_TOKENIZER} and model.onnx")
        self._files = (weights.absolute(), (folder / _TOKENIZER).absolute())
        try:
            self.width: int = self._run(["fever"]).shape[1]
        except Exception as error:  # Neither library's errors share a narrower base.
            cause = type(error).__name__
            raise InputError(f"{folder}: not a usable sentence embedding model ({cause})") from None

    @property
    def identity(self) -> str:
        return _digest(*self._files)

    def embed(self, texts: Sequence[str]) -> Vectors:
        vectors = np.zeros((len(texts), self.width), np.float32)
        order = sorted(range(len(texts)), key=lambda index: len(texts[index]))  # Less padding.
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            vectors[batch] = self._run([texts[index] for index in batch])
        return vectors

    def _run(self, texts: list[str]) -> Vectors:
        session, tokenizer = _load(*self._files)
        encoded = tokenizer.encode_batch([t.encode(errors="replace").decode() for t in texts])
        ids = np.array([item.ids for item in encoded], np.int64)
        mask = np.array([item.attention_mask for item in encoded], np.int64)
        known = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        output = session.run(None, {item.name: known[item.name] for item in session.get_inputs()})
        pooled = output[0] if output[0].ndim == 2 else (output[0] * mask[..., None]).sum(axis=1)
        lengths = np.linalg.norm(pooled, axis=1, keepdims=True)
        return np.asarray(pooled / np.maximum(lengths, 1e-9), np.float32)


def open_embedder(name: str) -> Embedder | None:
    """The model in a folder, or the hub's by name, downloaded once. None for `NO_MODEL`."""
    if name == NO_MODEL:
        return None
    if not _is_installed():
        raise InputError(f"embeddings need an extra: {_INSTALL}")
    if (folder := Path(name).expanduser()).is_dir():
        return Embedder(folder)
    is_default = name.removeprefix("sentence-transformers/") == DEFAULT_MODEL
    if not is_default and not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name):
        raise InputError(f"{name}: no such folder, and not {DEFAULT_MODEL} or a hub's OWNER/NAME")
    source = _DEFAULT_SOURCE if is_default else (name, None)
    return Embedder(_downloaded(*source) or _download(*source))


def choose_embedder(name: str | None) -> tuple[Embedder | None, str]:
    """With no name, the default model if this machine has it, or else how to get it.

    Only a name can open a connection.
    """
    if name:
        return open_embedder(name), ""
    fetch = f"pass --embeddings {DEFAULT_MODEL} once, which downloads 90 MB"
    if not _is_installed():
        return None, f"{_INSTALL}, then {fetch}"
    folder = _downloaded(*_DEFAULT_SOURCE)
    return (Embedder(folder), "") if folder else (None, fetch)


def _is_installed() -> bool:
    return all(map(find_spec, _PACKAGES))


def _silence_telemetry() -> None:
    """Both libraries read these when they are first imported."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def _downloaded(repository: str, revision: str | None) -> Path | None:
    _silence_telemetry()
    from huggingface_hub import try_to_load_from_cache

    weights, tokenizer = (
        try_to_load_from_cache(repository, name, revision=revision)
        for name in (_WEIGHTS[0], _TOKENIZER)
    )
    is_whole = isinstance(weights, str)
    return Path(tokenizer).parent if is_whole and isinstance(tokenizer, str) else None


def _download(repository: str, revision: str | None) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        hf_hub_download(repository, _WEIGHTS[0], revision=revision)
        return Path(hf_hub_download(repository, _TOKENIZER, revision=revision)).parent
    except Exception as error:  # The hub's own errors, and those of its HTTP client.
        raise InputError(
            f"{repository}: no such folder, and {_WEIGHTS[0]} could not be downloaded "
            f"({type(error).__name__}): give a folder that holds the model"
        ) from None


@cache
def _load(weights: Path, tokenizer_file: Path) -> tuple[Any, Any]:
    """Once a process, so that an Embedder pickles as two paths."""
    _silence_telemetry()
    import onnxruntime
    from tokenizers import Tokenizer

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    if (threads := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        options.intra_op_num_threads = int(threads)
    session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
    tokenizer = Tokenizer.from_file(str(tokenizer_file))
    tokenizer.enable_truncation(MAX_TOKENS)
    tokenizer.enable_padding()
    return session, tokenizer


@cache
def _digest(*files: Path) -> str:
    digest = hashlib.sha256()
    for path in files:
        with path.open("rb") as stream:
            digest.update(hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()[:16]
