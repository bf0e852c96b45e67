"""A rubric: a text file with one feature a line, read as a schema."""

from pathlib import Path

from chartgate.errors import InputError
from chartgate.files import read_text
from chartgate.schema.concept import Concept, Schema, ValueType
from chartgate.schema.reading import read_schema
from chartgate.schema.row import field_name
from chartgate.tables import MAX_TITLE_LINES, read_header

DOCUMENTED = "Yes"
MAX_FEATURES = 500
MAX_FEATURE_CHARACTERS = 300


def read_schema_or_rubric(path: str | Path) -> Schema:
    if Path(path).suffix.lower() != ".txt":
        return read_schema(path)
    lines = read_text(path).splitlines()
    if any(read_header(line, _is_flowsheet_header) for line in lines[:MAX_TITLE_LINES]):
        return read_schema(path)
    return _from_lines(lines, path)


def is_rubric(schema: Schema) -> bool:
    return len(schema) > 0 and all(
        row.value_type is ValueType.SINGLE_SELECT and row.options == (DOCUMENTED,) for row in schema
    )


def _is_flowsheet_header(names: list[str]) -> bool:
    fields = {field_name(name) for name in names}
    return "name" in fields and not fields.isdisjoint(("id", "value_type"))


def _from_lines(lines: list[str], path: str | Path) -> Schema:
    """Features are numbered from 1. A line with no letter or digit is passed over."""
    features: list[Concept] = []
    line_of: dict[str, int] = {}
    for number, line in enumerate(map(str.strip, lines), 1):
        place = f"{path}, line {number}"
        if len(line) > MAX_FEATURE_CHARACTERS:
            limit = f"the limit of {MAX_FEATURE_CHARACTERS} characters"
            raise InputError(f"{place}: longer than {limit}: a rubric has one feature a line")
        if not any(map(str.isalnum, line)):
            continue
        if not features and line.startswith(("{", "[{")):
            raise InputError(f"{path}: this looks like JSON: a flowsheet's name must end in .json")
        if (first := line_of.setdefault(" ".join(line.casefold().split()), number)) != number:
            raise InputError(f"{place}: repeats line {first}")
        if len(features) == MAX_FEATURES:
            raise InputError(f"{path}: more than the limit of {MAX_FEATURES} features")
        feature_id = str(len(features) + 1)
        features.append(Concept(feature_id, line, ValueType.SINGLE_SELECT, (DOCUMENTED,)))
    if not features:
        raise InputError(f"{path}: the rubric has no features: write one a line")
    return Schema(features)
