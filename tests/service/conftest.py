import os
from contextlib import closing
from importlib.util import find_spec

import pytest

# Without the `service` extra these modules do not import. A full run must not hide that.
if not find_spec("fastapi") and not os.environ.get("CHARTGATE_FULL_TESTS"):
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture
def service(tmp_path):
    from tests.service.harness import Service

    with closing(Service(tmp_path / "store.db")) as running:
        yield running
