"""A model on disk: JSON files in a folder that only its owner can read."""

import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

import orjson

from chartgate import __version__
from chartgate.conformal.gate import Gate
from chartgate.engine.model import Model, digest
from chartgate.errors import InputError
from chartgate.files import open_input
from chartgate.merge.features import FEATURE_VERSION
from chartgate.merge.lexicon import Lexicon
from chartgate.merge.scorer import Scorer
from chartgate.rules.library import Library
from chartgate.schema.dictation import Dictation, Label
from chartgate.schema.reading import schema_from_rows

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
_FILES = (MANIFEST, "schema.json", "rules.json", "scorers.json", "gates.json", "examples.json")


def check_target(folder: str | Path) -> None:
    """Refuses a place where saving would destroy anything but an earlier model."""
    folder = Path(folder)
    if not folder.exists():
        return
    if not folder.is_dir():
        raise InputError(f"{folder}: is a file, and a model is a folder")
    names = {path.name for path in folder.iterdir()}
    if names and (MANIFEST not in names or names - set(_FILES) - {".DS_Store", "Thumbs.db"}):
        raise InputError(f"{folder}: holds files that are not a model's; choose another folder")


def save_model(model: Model, folder: str | Path) -> None:
    """The folder is replaced whole, or not at all."""
    check_target(folder)
    folder = Path(folder).resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=f".{folder.name}-") as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        new.mkdir(mode=0o700)
        for name, content in _contents(model).items():
            layout = orjson.OPT_INDENT_2 if name in (MANIFEST, "schema.json") else 0
            (new / name).write_bytes(
                orjson.dumps(content, option=layout | orjson.OPT_APPEND_NEWLINE)
            )
            os.chmod(new / name, 0o600)
        if folder.exists():
            folder.rename(old)
        try:
            new.rename(folder)
        except OSError:
            shutil.move(old, folder)
            raise


def model_id(model: Model) -> str:
    scorers = {name: scorer.to_dict() for name, scorer in model.scorers.items()}
    gates = {name: gate.to_dict() for name, gate in model.gates.items()}
    return digest([dict(model.pipeline), model.schema.to_list(), scorers, gates])


def load_model(folder: str | Path) -> Model:
    folder = Path(folder)
    if not (folder / MANIFEST).is_file():
        raise InputError(f"{folder}: not a model folder, for it has no {MANIFEST}")
    try:
        manifest = _read(folder / MANIFEST)
        if manifest["format_version"] > FORMAT_VERSION:
            raise InputError(f"{folder}: written by a newer chartgate; upgrade to open it")
        is_current = manifest["pipeline"]["feature version"] == FEATURE_VERSION
        examples = _read(folder / "examples.json") if manifest["examples"] else []
        return Model(
            schema_from_rows(_read(folder / "schema.json"), str(folder / "schema.json")),
            Library(_read(folder / "rules.json")["packs"]),
            {name: _scorer(s, is_current) for name, s in _read(folder / "scorers.json").items()},
            {name: Gate.from_dict(gate) for name, gate in _read(folder / "gates.json").items()},
            manifest["pipeline"],
            tuple(
                Dictation(key, text, tuple(Label(*x) for x in labels))
                for key, text, labels in examples
            ),
        )
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"{folder}: the model is damaged ({type(error).__name__})") from None


def _scorer(stored: dict[str, Any], is_current: bool) -> Scorer:
    """Trees that were grown on other features give way to the shipped ones."""
    if is_current:
        return Scorer.from_dict(stored)
    return Scorer(Lexicon.from_dict(stored["lexicon"]), Scorer.generic().forest)


def _read(path: Path) -> Any:
    with open_input(path) as stream:
        try:
            return orjson.loads(stream.read())
        except orjson.JSONDecodeError:
            raise InputError(f"{path}: the model is damaged (not valid JSON)") from None


def _contents(model: Model) -> dict[str, Any]:
    manifest = {
        "format_version": FORMAT_VERSION,
        "written_by": f"chartgate {__version__}",
        "pipeline": dict(model.pipeline),
        "examples": len(model.examples),
    }
    examples = [[d.id, d.transcript, list(map(list, d.labels))] for d in model.examples]
    return {
        MANIFEST: manifest,
        "schema.json": model.schema.to_list(),
        "rules.json": {"packs": model.library.bare_packs()},
        "scorers.json": {name: scorer.to_dict() for name, scorer in model.scorers.items()},
        "gates.json": {name: gate.to_dict() for name, gate in model.gates.items()},
    } | ({"examples.json": examples} if examples else {})
