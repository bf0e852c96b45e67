from pathlib import Path

import pytest

from chartgate import Engine
from chartgate.engine.model import WARD_SCHEMA
from chartgate.formats.labelled import read_labelled
from chartgate.schema.reading import read_schema


@pytest.fixture(scope="session")
def ward():
    return Engine.default(demo_gate=True)


@pytest.fixture(scope="session")
def ward_data():
    schema = read_schema(WARD_SCHEMA)
    return schema, read_labelled(Path(__file__).parents[2] / "examples/ward/medical.jsonl", schema)
