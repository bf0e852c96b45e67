import pytest

from tests.rules.speech import CASES, faults, lines


@pytest.mark.parametrize(
    "line", [line for path in sorted(CASES.glob("*.txt")) for line in lines(path)]
)
def test_case(line):
    assert faults(line) == []
