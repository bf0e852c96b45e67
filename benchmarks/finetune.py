"""Fine-tunes SmolLM2-135M-Instruct on SYNUR train, and scores each stage on dev.

    python -m benchmarks.finetune FOLDER

The folder keeps the run and each stage's proposals, so the command resumes.
"""

import argparse
import json
import time
from dataclasses import asdict
from pathlib import Path

from benchmarks.synur import load
from chartgate.conformal.reliability import reliability
from chartgate.evaluation.ngrams import HALLUCINATED_UP_TO, MISSING_BELOW, best_matches
from chartgate.evaluation.scoring import central_interval
from chartgate.files import atomic_write
from chartgate.llm.local_folder import MANIFEST
from chartgate.llm.local_prompting import Prompting
from chartgate.schema.proposal import Proposal
from chartgate.training.checkpoints import Checkpoint
from chartgate.training.finetuning import CHECKPOINT, finetune
from chartgate.training.measures import score_proposals
from chartgate.training.options import TrainingOptions
from chartgate.training.trainer import adapted_extractor

OPTIONS = TrainingOptions(
    base="HuggingFaceTB/SmolLM2-135M-Instruct",
    prompting=Prompting(window_characters=1, shortlist=4, options_shown=0, instruction="Chart:"),
    epochs=(1.5, 0.3),
    learning_rates=(1e-3, 2e-4),
    batch_size=8,
    dropout=0,
    checkpoint_every=20,
)
STAGES = ("base", "phase1", "phase2")
CHUNK = 17  # Dictations scored between two saves.


def log(message):
    print(f"{time.process_time():5.0f} s of CPU: {message}", flush=True)


def show(step):
    if step.number % 10 == 0 or step.validation_f1 is not None:
        log(step)


def propose(folder, schema, stage, dictations):
    """The stage's proposals for these dictations, made once."""
    path = folder / f"{stage}-{dictations[0].id}.json"
    if not path.exists():
        adapter = Checkpoint.read(folder / "model" / CHECKPOINT).tensors.get(stage, {})
        extractor = adapted_extractor(schema, OPTIONS)
        extractor.model.load_state_dict(adapter, strict=False)
        extractor.model = extractor.model.merge_and_unload()
        proposed = extractor.propose([dictation.transcript for dictation in dictations])
        with atomic_write(path) as stream:
            json.dump([list(map(asdict, proposals)) for proposals in proposed], stream)
        log(path.name)
    return [[Proposal(**entry) for entry in row] for row in json.loads(path.read_text())]


def count_mistakes(score):
    """Hallucinated and missing values, matched within their row by character n-gram F1."""

    def matches(entries, others):
        for entry in entries:
            rivals = [other.value for other in others if other.concept_id == entry.concept_id]
            yield from best_matches([entry.value], rivals)

    hallucinated = missing = 0
    for row in score.matches:
        invented = matches(row.wrong, row.right + row.missed)
        hallucinated += sum(match <= HALLUCINATED_UP_TO for match in invented)
        missing += sum(
            match < MISSING_BELOW for match in matches(row.missed, row.right + row.wrong)
        )
    return hallucinated, missing


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    schema, train, dev = load()
    if not (folder / "model" / MANIFEST).exists():
        log(finetune(train, schema, folder / "model", OPTIONS, on_step=show))

    proposed = {stage: [] for stage in STAGES}
    for start in range(0, len(dev), CHUNK):
        for stage in STAGES:
            proposed[stage] += propose(folder, schema, stage, dev[start : start + CHUNK])

    print(f"{len(dev)} dictations, {sum(len(item.labels) for item in dev)} labels")
    print(
        "| Stage | Precision | Recall | F1 (95% interval) | Hallucinated | Missing | ECE | Brier |"
    )
    scores = {stage: score_proposals(proposed[stage], dev) for stage in STAGES}
    for stage, score in scores.items():
        marked = [(e.confidence, right) for row in score.matches for e, right in row.predictions()]
        calibration = reliability(*zip(*marked, strict=True))
        hallucinated, missing = count_mistakes(score)
        low, high = score.interval()
        print(
            f"| {stage} | {score.precision:.3f} | {score.recall:.3f} "
            f"| {score.f1:.3f} ({low:.3f} to {high:.3f}) | {hallucinated} | {missing} "
            f"| {calibration.ece:.3f} | {calibration.brier:.3f} |"
        )
    gain = scores["phase2"].resampled("f1") - scores["phase1"].resampled("f1")
    print("F1 of phase 2 less phase 1: {:+.3f} to {:+.3f}".format(*central_interval(gain)))


if __name__ == "__main__":
    main()
