import json

import pytest

from chartgate.cli.main import main


@pytest.fixture
def write(tmp_path):
    """Writes {dictation id: observations} as a JSONL file."""

    def to_file(name, rows, transcript=None):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        lines = [
            json.dumps({"id": key, "transcript": transcript, "observations": observations})
            for key, observations in rows.items()
        ]
        path.write_text("\n".join(lines))
        return str(path)

    return to_file


@pytest.fixture
def evaluate(capsys):
    def summary(*arguments):
        assert main(["evaluate", *map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return summary
