"""Rubric features found with no labels and no LLM, on words alone and with embeddings.

python -m benchmarks.rubrics [--held-out] [--errors]

The development rubrics shaped the vocabulary and the weights. The held-out ones shaped nothing,
so their errors are never listed.
"""

import argparse
import time
from pathlib import Path

from chartgate.engine.engine import Engine
from chartgate.evaluation.rubric import as_observations, rubric_measures
from chartgate.evaluation.runs import read_by_id, score_run
from chartgate.semantic.embeddings import DEFAULT_MODEL, NO_MODEL, open_embedder

ROOT = Path(__file__).resolve().parents[1]
EXAMPLES, SHARED = ROOT / "examples/rubrics", ROOT.parent / "shared/rubric"
DEVELOPMENT = [*sorted(EXAMPLES.glob("*.txt")), *SHARED.glob("case1.txt")]
HELD_OUT = {
    "case2": list(SHARED.glob("case2.txt")),
    "held-out": sorted(EXAMPLES.glob("held-out/*.txt")),
}


def predict(rubrics, embeddings):
    """The rubrics as one run against one set of labels, and the CPU seconds for a note."""
    predicted, gold, seconds = {}, {}, 0.0
    for path in rubrics:
        engine = Engine.from_schema(path, embeddings=embeddings)
        for key, row in read_by_id(path.with_suffix(".jsonl")).items():
            began = time.process_time()
            result = engine.extract(row["transcript"])
            seconds += time.process_time() - began
            found = [{**item.to_dict(), "id": item.name} for item in result.observations]
            predicted[f"{path.stem}/{key}"] = {"observations": found}
            gold[f"{path.stem}/{key}"] = row
    gold = as_observations(gold, [predicted], None)
    return score_run(embeddings, predicted, gold), gold, seconds / len(gold)


def print_errors(run, gold):
    for row in run.corrected.matches:
        for entry in row.wrong:
            print(f"extra  {entry.name}: {entry.evidence[0].text!r} ({entry.confidence:.2f})")
        for entry in row.missed:
            print(f"missed {entry.name}: {gold[row.id]['features'][entry.name]!r}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    choose = parser.add_mutually_exclusive_group().add_argument
    choose("--held-out", action="store_true", help="score the held-out rubrics")
    choose("--errors", action="store_true", help="list the errors on the development rubrics")
    args, embedder = parser.parse_args(), open_embedder(DEFAULT_MODEL)
    header = (
        *("Rubrics", "Matching", "Notes", "Features", "Presence F1", "Precision", "Recall"),
        *("Binary overlap", "Semantic match", "N-gram F1", "Hallucinated", "Missing", "CPU a note"),
    )
    print("|", " | ".join(header), "|\n" + "|---" * len(header) + "|")
    for name, rubrics in (HELD_OUT if args.held_out else {"development": DEVELOPMENT}).items():
        for matching, model in (("words", NO_MODEL), ("embeddings", DEFAULT_MODEL)):
            if not rubrics:
                print(f"| {name} | {matching} | skipped: the files are not here |")
                continue
            run, gold, seconds = predict(rubrics, model)
            score, measures = run.corrected, rubric_measures(run, gold, embedder)
            shares = (score.precision, score.recall, measures["binary_overlap"]["f1"])
            shares += (measures["semantic_match"]["f1"], measures["ngram_f1"])
            cells = (
                *(name, matching, len(gold), score.right + score.missed),
                "{:.3f} [{:.3f}, {:.3f}]".format(score.f1, *score.interval()),
                *(f"{share:.3f}" for share in shares),
                *(measures["hallucinated"], measures["missing"], f"{seconds * 1000:.0f} ms"),
            )
            print("|", " | ".join(map(str, cells)), "|")
            if args.errors:
                print_errors(run, gold)


if __name__ == "__main__":
    main()
