"""Fine-tunes SmolLM2-135M-Instruct on SYNUR train, and scores each stage on dev.

    python -m benchmarks.finetune FOLDER

The folder keeps the run and each stage's outcomes, so the command resumes.
"""

import argparse
import json
import time
from dataclasses import asdict
from pathlib import Path

from chartgate.formats.labelled import read_labelled
from chartgate.llm.local_prompting import Prompting
from chartgate.schema.reading import read_schema
from chartgate.training.checkpoints import Checkpoint
from chartgate.training.finetuning import CHECKPOINT, finetune
from chartgate.training.measures import Outcome, f1, outcomes
from chartgate.training.options import TrainingOptions
from chartgate.training.trainer import adapted_extractor

SYNUR = Path(__file__).resolve().parents[2] / "shared" / "synur"
OPTIONS = TrainingOptions(
    base="HuggingFaceTB/SmolLM2-135M-Instruct",
    prompting=Prompting(window_characters=1, shortlist=4, options_shown=0, instruction="Chart:"),
    epochs=(2, 0.5),
    learning_rates=(1e-3, 2e-4),
    batch_size=8,
    dropout=0,
    checkpoint_every=20,
)


def show(step):
    if step.number % 10 == 0 or step.validation_f1 is not None:
        print(f"{step}, {time.process_time():.0f} s of CPU", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    schema = read_schema(SYNUR / "synur_schema.json")
    train, dev = (read_labelled(SYNUR / f"{split}.jsonl", schema) for split in ("train", "dev"))
    print(finetune(train, schema, folder / "model", OPTIONS, on_step=show), flush=True)

    adapters = Checkpoint.read(folder / "model" / CHECKPOINT).tensors
    for stage in ("phase2", "phase1", "base"):
        path = folder / f"{stage}.json"
        if not path.exists():
            extractor = adapted_extractor(schema, OPTIONS)
            extractor.model.load_state_dict(adapters.get(stage, {}), strict=False)
            extractor.model = extractor.model.merge_and_unload()
            path.write_text(json.dumps([asdict(item) for item in outcomes(extractor, dev)]))
        results = [Outcome(**item) for item in json.loads(path.read_text())]
        print(stage, f1(results), f"{time.process_time():.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()
