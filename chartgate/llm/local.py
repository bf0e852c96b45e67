"""`--llm local:DIR`: a model that `chartgate finetune` trained, run in this process."""

import threading
from importlib.util import find_spec
from pathlib import Path

from chartgate.errors import InputError
from chartgate.llm.entries import digest
from chartgate.llm.local_folder import read_manifest, text_digest, weights_digest
from chartgate.schema.concept import Schema
from chartgate.schema.dictation import Dictation
from chartgate.schema.proposal import Reply

MAX_CHARACTERS = 50_000
_MODEL_LOCK = threading.Lock()  # One pass takes every core, or the GPU.


def require_training_extra() -> None:
    if not all(map(find_spec, ("torch", "transformers", "peft"))):
        raise InputError("a fine-tuned model needs an extra: in your clone, pip install '.[train]'")


class LocalProposer:
    """Its identity follows the weights and the schema, wherever the folder is moved."""

    def __init__(self, folder: str | Path, schema: Schema) -> None:
        self._folder = Path(folder).resolve()
        self._schema = schema
        self._manifest = read_manifest(Path(folder))
        require_training_extra()
        from chartgate.llm.local_extractor import Extractor, load_model

        self.identity = f"local:{digest([weights_digest(self._folder), schema.to_list()])}"
        self._extractor = Extractor(*load_model(self._folder), schema, self._manifest.prompting)

    def __reduce__(self) -> tuple[type["LocalProposer"], tuple[Path, Schema]]:
        """A worker process loads the weights itself."""
        return type(self), (self._folder, self._schema)

    def propose(self, dictation: Dictation) -> Reply:
        if len(dictation.transcript) > MAX_CHARACTERS:
            cause = f"longer than the local model's limit of {MAX_CHARACTERS:,} characters"
            return Reply(self.identity, failure=cause)
        with _MODEL_LOCK:
            try:
                [proposals] = self._extractor.propose([dictation.transcript])
            except (RuntimeError, IndexError) as error:  # Out of memory, or past its context.
                return Reply(
                    self.identity, failure=f"the local model failed: {type(error).__name__}"
                )
        return Reply(self.identity, tuple(proposals))

    def was_trained_on(self, dictation: Dictation) -> bool:
        """Its answers to such a dictation are too good to fit a merge or a gate on."""
        return text_digest(dictation.transcript) in self._manifest.trained_on
