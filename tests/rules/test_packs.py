from pathlib import Path

import pytest

import chartgate
from chartgate.engine.reader import Reader
from chartgate.errors import InputError
from chartgate.rules.check import builtin_packs, check_pack
from chartgate.rules.library import Library
from chartgate.rules.statements import Listener
from chartgate.schema.concept import ValueType
from chartgate.schema.reading import read_schema
from chartgate.text.view import View

WARD = Path(chartgate.__file__).with_name("data") / "ward.yaml"
MANUAL = Path(__file__).parents[2] / "docs/rules.md"


def pack_with(tmp_path, rule):
    path = tmp_path / "pack.yaml"
    path.write_text(f"findings:\n  thrill:\n    presence: true\n    rules:\n      - {rule}\n")
    return path


def unreached(rows, schema):
    bindings = Reader(schema, Library.builtin()).bindings
    return [row.name for row in rows if row.unit_of is None and not bindings.findings_of[row]]


@pytest.mark.parametrize("path", builtin_packs(), ids=lambda path: path.stem)
def test_examples_of_a_builtin_pack_hold(path):
    assert check_pack(path).problems == []


def test_there_are_over_400_distinct_patterns():
    assert len({rule.pattern.source for rule in Library.builtin().rules if not rule.ignore}) > 400


def test_rules_reach_every_ward_row():
    schema = read_schema(WARD)
    assert unreached(schema, schema) == []


def test_rules_reach_nine_tenths_of_synur(shared):
    schema = read_schema(shared / "synur/synur_schema.json")
    rows = [row for row in schema if row.value_type is not ValueType.STRING and not row.unit_of]
    assert len(unreached(rows, schema)) <= len(rows) / 10


def test_the_manuals_pack_is_sound(tmp_path):
    path = tmp_path / "renal.yaml"
    path.write_text(MANUAL.read_text("utf-8").split("```yaml\n")[1].split("```")[0])
    assert check_pack(path)[1:] == (3, [])


def test_a_runaway_pattern_times_out_with_its_name(tmp_path, monkeypatch):
    monkeypatch.setattr("chartgate.rules.patterns.TIMEOUT_SECONDS", 0.05)
    path = pack_with(tmp_path, r"{name: greedy, pattern: '(a|aa|\w)+(a|aa)+\d\d'}")
    assert "rule greedy: the pattern timed out" in check_pack(path).problems[-1]
    listener = Listener(Library.builtin().extended([path]))
    with pytest.raises(InputError, match="rule greedy: the pattern timed out"):
        listener.hear(View("a" * 60 + "z"))


@pytest.mark.parametrize(
    ("rule", "problem"),
    [
        ("{pattern: buzz}", "needs a `match` and a `no_match`"),
        ("{pattern: buzz, match: [A hum.], no_match: [No buzz.]}", "should match 'A hum.'"),
        ("{pattern: buzz, match: [A buzz.], no_match: [Good buzz.]}", "should not match"),
    ],
)
def test_a_wrong_example_is_reported(tmp_path, rule, problem):
    (reported,) = check_pack(pack_with(tmp_path, rule)).problems
    assert problem in reported


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("{pattern: 'buzz('}", "not a valid pattern"),
        ("{patern: buzz}", "unknown key 'patern'"),
        ("{pattern: buzz, value: loud}", "not among the `values`"),
        ("{pattern: buzz, topic: graftish}", "no pack defines the topic"),
        ("{anchor: buzz}", "needs `units`"),
    ],
)
def test_a_malformed_pack_is_refused_with_the_cause(tmp_path, rule, cause):
    with pytest.raises(InputError, match=cause):
        check_pack(pack_with(tmp_path, rule))
