"""The SYNUR data and the recorded Claude run, from ../shared."""

from pathlib import Path

from chartgate.formats.labelled import read_labelled, read_rows
from chartgate.llm.recorded import RecordedRun
from chartgate.schema.reading import read_schema

SHARED = Path(__file__).resolve().parents[2] / "shared"
SPLITS = ("train", "dev")


def load():
    """The schema, then the train and the dev dictations."""
    schema = read_schema(SHARED / "synur/synur_schema.json")
    paths = (SHARED / f"synur/{split}.jsonl" for split in SPLITS)
    return schema, *(read_labelled(path, schema, notify=lambda _: None) for path in paths)


def claude_run():
    rows = [row for split in SPLITS for row in read_rows(SHARED / f"runs/claude.{split}.jsonl")]
    return RecordedRun(rows, "the Claude run")
