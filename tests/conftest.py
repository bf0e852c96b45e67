import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def unavailable():
    """Skips a test that lacks something, except in CI, where everything must be there."""

    def stop(reason):
        (pytest.fail if os.environ.get("CHARTGATE_FULL_TESTS") else pytest.skip)(reason)

    return stop


@pytest.fixture(scope="session")
def shared(unavailable):
    if not (SHARED / "synur").is_dir():
        unavailable("needs the SYNUR data in ../shared")
    return SHARED
