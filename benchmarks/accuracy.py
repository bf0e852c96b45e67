"""Fitted on SYNUR train and scored on dev: with no LLM, and with each recorded run."""

from benchmarks.synur import SHARED, claude_run, load
from chartgate.engine.fitting import fit
from chartgate.evaluation.scoring import score_results
from chartgate.formats.labelled import read_rows
from chartgate.llm.recorded import RecordedRun


def show(name, engine, dev):
    results = list(engine.extract_many(dev))
    score = score_results(results, dev)
    low, high = score.interval()
    print(
        f"{name:36} F1 {score.f1:.3f} ({low:.3f}-{high:.3f})  P {score.precision:.3f}  "
        f"R {score.recall:.3f}  accepted {score.accepted_share:.1%} of the true, "
        f"{score.accepted_error:.1%} wrong"
    )
    return {(result.id, o.id, o.value) for result in results for o in result.accepted}


def main():
    schema, train, dev = load()
    local = fit(train, schema)
    accepted = show("no LLM", local, dev)
    for name in ("claude", "gpt-5-nano", "qwen-30b"):
        run = RecordedRun(read_rows(SHARED / f"runs/{name}.dev.jsonl"))
        merged = show(f"fitted with no LLM, plus {name}", local.with_llms([run]), dev)
        print(f"{'':36} accepts {len(merged - accepted)} that the local path does not")
    show("fitted with claude, plus claude", fit(train, schema, llms=[claude_run()]), dev)


if __name__ == "__main__":
    main()
