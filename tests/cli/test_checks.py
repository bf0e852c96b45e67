import json
from pathlib import Path

PACK = """
findings:
  zorb:
    rows: [zorb level]
    values: {high: [high]}
    rules:
      - name: soaring zorb
        value: high
        pattern: 'soaring'
        match: [It is soaring.]
        no_match: [It is not soaring.]
"""


def test_a_good_pack_passes_and_reaches_its_row(chartgate, small_schema):
    Path("pack.yaml").write_text(PACK)
    ran = chartgate("rules", "check", "pack.yaml")
    assert (ran.status, "1 rule, all pass" in ran.out) == (0, True)
    options = small_schema, "--rules", "pack.yaml"
    _, zorb = json.loads(chartgate("schema", "check", *options, "--json").out)
    assert (zorb["rules"], zorb["unreached_options"]) == (["soaring zorb"], ["low"])
    (row,) = chartgate("extract", "--text", "It is soaring.", "--schema", *options).rows
    assert [entry["value"] for entry in row["observations"]] == ["high"]


def test_a_failing_example_is_named(chartgate):
    Path("pack.yaml").write_text(PACK.replace("It is soaring", "It is rising"))
    ran = chartgate("rules", "check", "pack.yaml")
    assert ran.status == 1
    assert "soaring zorb" in ran.out


def test_schema_check_parts_bound_rows_from_the_rest(chartgate, small_schema):
    ran = chartgate("schema", "check", small_schema)
    bound, _, alone = ran.out.partition("Rows with only their own words")
    assert "Heart rate [hr] <- heart rate" in bound
    assert "Zorb level [zorb]" in alone
    assert "2 rows: 1 with rules" in alone


def test_schema_check_names_a_bad_row(chartgate, small_schema):
    small_schema.write_text(small_schema.read_text().replace("NUMERIC", "DATE"))
    ran = chartgate("schema", "check", small_schema)
    assert ran.status == 2
    assert "line 2 ('Heart rate')" in ran.err
