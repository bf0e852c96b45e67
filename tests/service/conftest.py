import os
from contextlib import closing
from importlib.util import find_spec

import pytest


class SkippedModule(pytest.Module):
    def collect(self):
        pytest.skip("needs the service extra")


def pytest_pycollect_makemodule(module_path, parent):
    """Without the extra these modules do not import. A full run must not hide that."""
    if find_spec("fastapi") or os.environ.get("CHARTGATE_FULL_TESTS"):
        return None
    return SkippedModule.from_parent(parent, path=module_path)


@pytest.fixture
def service(tmp_path):
    from tests.service.harness import Service

    with closing(Service(tmp_path / "store.db")) as running:
        yield running
