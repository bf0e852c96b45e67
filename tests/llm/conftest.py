import json
import os
from types import SimpleNamespace

import pytest

from chartgate.llm import retrying
from chartgate.llm.connect import connect
from chartgate.llm.options import LLMOptions
from chartgate.schema.reading import schema_from_rows
from tests.llm.loopback import KEY, Loopback

ROWS = [
    {"id": "hr", "name": "Heart rate", "value_type": "NUMERIC", "unit": "/min"},
    {"id": "nausea", "name": "Nausea", "value_type": "SINGLE_SELECT", "value_enum": ["Yes", "No"]},
    {
        "id": "lungs",
        "name": "Breath sounds",
        "value_type": "MULTI_SELECT",
        "value_enum": ["clear", "wheezes", "crackles"],
    },
    {
        "id": "abdomen",
        "name": "Abdomen",
        "value_type": "SINGLE_SELECT",
        "value_enum": ["soft", "distended"],
    },
]


@pytest.fixture(scope="session")
def schema():
    return schema_from_rows(ROWS)


@pytest.fixture
def flowsheet(tmp_path):
    path = tmp_path / "schema.json"
    path.write_text(json.dumps(ROWS))
    return str(path)


@pytest.fixture(autouse=True)
def server(monkeypatch, tmp_path):
    """In every test here, the only server and the only key that a provider can find."""
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "OPENAI_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    with Loopback() as server:
        monkeypatch.setenv("ANTHROPIC_CONFIG_DIR", str(tmp_path / "no-profiles"))
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        yield server


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The pauses between retries, noted instead of slept."""
    noted = []
    clock = SimpleNamespace(sleep=noted.append, time=retrying.time.time)
    monkeypatch.setattr(retrying, "time", clock)
    return noted


@pytest.fixture
def llm(schema):
    def build(spec="anthropic", examples=(), **options):
        return connect(spec, schema, examples, options=LLMOptions(**options))

    return build
