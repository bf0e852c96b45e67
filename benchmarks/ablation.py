"""What each source, filter, correction and merge rule is worth, by cross-validation on SYNUR train.

Each line refits. The change in F1 has a paired bootstrap interval over dictations.
"""

from functools import partial

from benchmarks.bedside import ROUNDS, judge, read_cases
from benchmarks.synur import claude_run, load
from chartgate import Config, Engine
from chartgate.engine.config import CORRECTIONS, FILTERS, SOURCES
from chartgate.engine.fitting import cross_validate, fit
from chartgate.evaluation.scoring import central_interval, score_results


def folded(train, schema, config, llms):
    return cross_validate(train, schema, config=config, llms=llms)


def unfitted(train, schema, config, llms):
    return Engine.from_schema(schema, config=config, llms=llms).extract_many(train)


def false_cases(train, schema, config):
    """Bedside cases in which the local path reports something false."""
    engine = fit(train, schema, config=config)
    return sum(bool(judge(engine, case)[1]) for case in read_cases(ROUNDS["shared"]))


def cell(score, base):
    low, high = central_interval(score.resampled("f1") - base.resampled("f1"))
    change = f" ({low:+.3f} to {high:+.3f})" if round(low, 3) or round(high, 3) else ""
    return f"{score.f1:.3f}{change}"


def main():
    schema, train, _ = load()
    claude = [claude_run()]

    def scored(run, config, llms):
        return score_results(run(train, schema, config, llms), train)

    cross_validated = partial(scored, folded)
    local, merged = (cross_validated(Config(), llms) for llms in ([], claude))
    print("| Switched off | F1, no LLM | F1 with Claude | False bedside cases |\n|---|---|---|---|")
    for name in ("nothing", *SOURCES, *FILTERS, *CORRECTIONS):
        config = Config(disabled=() if name == "nothing" else (name,))
        own, both = cross_validated(config, []), cross_validated(config, claude)
        false = false_cases(train, schema, config)
        print(f"| {name} | {cell(own, local)} | {cell(both, merged)} | {false} |", flush=True)

    print("\n| Merge rule | F1 with Claude |\n|---|---|")
    for name, run, config in (
        ("Learned", folded, Config()),
        ("LLM first, and the local path fills gaps", folded, Config(merge="llm-first")),
        ("Learned, with the LLM as the only source", folded, Config(disabled=SOURCES)),
        ("No labels: the LLM as a stranger", unfitted, Config()),
    ):
        print(f"| {name} | {cell(scored(run, config, claude), merged)} |", flush=True)


if __name__ == "__main__":
    main()
