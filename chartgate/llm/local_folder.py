"""A fine-tuned model's folder: a standard Hugging Face one, with a manifest written last."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from chartgate.errors import InputError
from chartgate.files import atomic_write, load_json
from chartgate.llm.entries import digest
from chartgate.llm.local_prompting import Prompting

MANIFEST = "extractor.json"
FORMAT_VERSION = 1  # Raise it when the windows, the shortlist or the form change.


@dataclass(frozen=True, slots=True)
class Manifest:
    prompting: Prompting
    trained_on: frozenset[str]  # Each dictation's `text_digest`.


def text_digest(transcript: str) -> str:
    return digest(transcript.casefold().split())


def write_folder(
    folder: Path, model: Any, tokenizer: Any, prompting: Prompting, trained_on: Iterable[str]
) -> None:
    (folder / MANIFEST).unlink(missing_ok=True)
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    for path in folder.iterdir():
        path.chmod(0o700 if path.is_dir() else 0o600)
    manifest = {
        "version": FORMAT_VERSION,
        "prompting": asdict(prompting),
        "trained_on": sorted(trained_on),
    }
    with atomic_write(folder / MANIFEST, private=True) as stream:
        json.dump(manifest, stream, indent=2)


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise InputError(f"{folder}: no {MANIFEST}: not a finished run of `chartgate finetune`")
    stored = load_json(path)
    try:
        if stored["version"] != FORMAT_VERSION:
            raise InputError(f"{path}: written by another version of chartgate; fine-tune again")
        return Manifest(Prompting(**stored["prompting"]), frozenset(stored["trained_on"]))
    except (KeyError, TypeError):
        raise InputError(f"{path}: the manifest is damaged") from None


def weights_digest(folder: Path) -> str:
    """Of every file that decides what the model answers."""
    digests = []
    for pattern in ("model*.safetensors", "config.json", "tokenizer*.json", MANIFEST):
        for path in sorted(folder.glob(pattern)):
            with path.open("rb") as stream:
                digests.append(hashlib.file_digest(stream, "sha256").hexdigest())
    return digest(digests)
