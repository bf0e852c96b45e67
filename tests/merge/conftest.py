import pytest

from chartgate.schema.reading import schema_from_rows


@pytest.fixture(scope="session")
def flowsheet():
    """From `{name: options (a set for several), a unit, or None for text}`."""

    def row(holds):
        if isinstance(holds, list):
            return {"value_type": "SINGLE_SELECT", "value_enum": holds}
        if isinstance(holds, set):
            return {"value_type": "MULTI_SELECT", "value_enum": sorted(holds)}
        return {"value_type": "NUMERIC", "unit": holds} if holds else {"value_type": "STRING"}

    return lambda rows: schema_from_rows(
        [{"id": name, "name": name} | row(holds) for name, holds in rows.items()]
    )
