import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).parents[1]


def test_a_built_wheel_runs_from_any_folder(tmp_path, unavailable):
    if not find_spec("hatchling"):
        unavailable("needs hatchling to build a wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert "chartgate/service/static/index.html" in wheel.namelist()
    program = (
        "import chartgate, runpy; print(chartgate.__file__);"
        "runpy.run_module('chartgate', run_name='__main__')"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, "extract", "--text", "Pulse 88.", "--demo-gate"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
        check=True,
    )
    lines = sorted(done.stdout.splitlines())
    assert lines[0].startswith(str(tmp_path))
    assert json.loads(lines[1])["observations"][0]["status"] == "accepted"
