"""A causal language model in this process, and the proposals that it makes."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from chartgate.errors import InputError
from chartgate.llm.local_decoding import fill_forms
from chartgate.llm.local_form import Form
from chartgate.llm.local_prompting import Prompting
from chartgate.llm.local_windows import Window, Windower
from chartgate.schema.concept import Concept, Schema, Value
from chartgate.schema.proposal import Proposal


def load_model(source: str | Path) -> tuple[Any, Any]:
    """The model and tokenizer, on a GPU if there is one. Never a pickle, nor the model's code."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ["DISABLE_SAFETENSORS_CONVERSION"] = "1"  # It would ask the hub to convert a pickle.
    from safetensors import SafetensorError
    from transformers import AutoModelForCausalLM, AutoTokenizer
    from transformers.utils import logging

    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    halved = device.type == "cuda" and torch.cuda.is_bf16_supported()
    options = {"trust_remote_code": False, "local_files_only": Path(source).is_dir()}
    try:
        model: Any = AutoModelForCausalLM.from_pretrained(
            source,
            use_safetensors=True,
            dtype=torch.bfloat16 if halved else torch.float32,
            **options,
        )
        tokenizer = AutoTokenizer.from_pretrained(source, **options)
    except (OSError, ValueError, KeyError, RuntimeError, SafetensorError) as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"{source}: cannot be loaded as a language model: {cause}") from None
    return model.to(device).eval(), tokenizer


class Extractor:
    def __init__(self, model: Any, tokenizer: Any, schema: Schema, prompting: Prompting) -> None:
        self.model = model
        self.form = Form(tokenizer, prompting)
        self.windower = Windower(schema, prompting)

    def propose(self, transcripts: Sequence[str]) -> list[list[Proposal]]:
        """For each transcript, each value once, from the window that was surest of it."""
        windows = [
            (index, window)
            for index, transcript in enumerate(transcripts)
            for window in self.windower.windows(transcript)
        ]
        filled = fill_forms(self.model, self.form, [window for _, window in windows])
        found: list[dict[tuple[str, Value], Proposal]] = [{} for _ in transcripts]
        for (index, window), answers in zip(windows, filled, strict=True):
            for answer in answers:
                if answer.value is None:
                    continue
                value, quote = self._claim(window, answer.concept, answer.value)
                key = (answer.concept.id, value)
                rival = found[index].get(key)
                if rival is None or answer.confidence > (rival.confidence or 0):
                    found[index][key] = Proposal(
                        *key, quote, answer.confidence, answer.token_confidence
                    )
        return [list(proposals.values()) for proposals in found]

    def _claim(self, window: Window, concept: Concept, said: Value) -> tuple[Value, str]:
        """The value and its quote. Words that the window lacks are left for grounding to judge."""
        if self.form.prompting.is_quoted(concept):
            return concept.options[0], window.as_dictated(str(said)) or str(said)
        return said, window.quote(f"{concept.name} {said}")
