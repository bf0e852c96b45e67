"""Flowsheets outside the rule packs' specialties: F1 with no labels, and after fitting on 45.

Only hospice is held out. The shipped scorer was trained on the others.
"""

import argparse

from chartgate import Engine
from chartgate.engine.fitting import fit
from chartgate.engine.model import LOCAL
from chartgate.evaluation.scoring import match_result, score_results
from chartgate.formats.labelled import read_labelled
from chartgate.merge.scorer import Scorer
from chartgate.schema.reading import read_schema
from examples.rebuild import EXAMPLES, TAUGHT


def candidate_recall(engine, dictations):
    """The share of labels that some source proposed, however low it scored."""
    pipeline, scorer = engine.pipeline, engine.model.scorers.get(LOCAL) or Scorer.generic()
    found = 0
    for dictation in dictations:
        claims, _ = pipeline.claims(pipeline.reader.read(dictation.transcript), scorer.lexicon)
        proposed = {(claim.concept.id, str(claim.value).casefold()) for claim in claims}
        found += sum((row, str(value).casefold()) in proposed for row, value in dictation.labels)
    return found / sum(len(dictation.labels) for dictation in dictations)


def show(name, engine, dictations, errors):
    results = list(engine.extract_many(dictations))
    for result, dictation in zip(results, dictations, strict=True) if errors else ():
        match = match_result(result, dictation)
        if match.wrong or match.missed:
            wrong, missed = ([entry.key for entry in side] for side in (match.wrong, match.missed))
            print(f"  {dictation.transcript}\n      wrong {wrong} missed {missed}")
    score = score_results(results, dictations)
    low, high = score.interval()
    print(
        f"{name}, {len(dictations)} dictations: F1 {score.f1:.3f} ({low:.3f}-{high:.3f}), "
        f"precision {score.precision:.3f}, recall {score.recall:.3f}, "
        f"before ranking {candidate_recall(engine, dictations):.3f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[*TAUGHT, "hospice"])
    parser.add_argument("--errors", action="store_true", help="show each failing dictation")
    args = parser.parse_args()
    for name in args.names:
        schema = read_schema(EXAMPLES / name / "schema.json")
        train, test = (
            read_labelled(EXAMPLES / name / f"{s}.jsonl", schema) for s in ("train", "test")
        )
        show(f"{name}, no labels", Engine.from_schema(schema), train + test, args.errors)
        show(f"{name}, fitted on {len(train)}", fit(train, schema), test, False)


if __name__ == "__main__":
    main()
