import csv
from pathlib import Path

import pytest

from chartgate.errors import InputError
from chartgate.semantic.code_tables import RXNORM, SNOMED
from chartgate.semantic.terminology import Terminology

EXAMPLES = Path(__file__).parents[2] / "examples/terminology"


def table(tmp_path, text, name="codes.csv", **options):
    (tmp_path / name).write_text(text)
    return Terminology.read(tmp_path / name, embeddings="none", **options)


def test_most_example_values_are_coded_and_none_wrongly(matching):
    terminology = Terminology.read(EXAMPLES / "codes.csv", matching)
    values = list(csv.reader((EXAMPLES / "values.csv").read_text().splitlines()))[1:]
    coded = [(code.code, true) for text, true in values for code in terminology.look_up(text)]
    assert [pair for pair in coded if pair[0] != pair[1]] == []
    assert len(coded) >= 0.85 * sum(bool(true) for _, true in values)


def test_nothing_is_mapped_under_the_floor(tmp_path):
    text = "code,term\n1,Hypertension\n"
    assert table(tmp_path, text).look_up("hypertention")[0].similarity == 0.92
    assert table(tmp_path, text, floor=0.95).look_up("hypertention") == ()


def test_each_item_of_a_list_is_coded_unless_the_list_is_denied(tmp_path):
    terminology = table(tmp_path, "code,term\n1,Asthma\n2,Gout\n")
    assert [code.code for code in terminology.look_up("asthma and gout")] == ["1", "2"]
    assert terminology.look_up("no asthma, gout") == ()


def test_a_synonym_of_two_codes_gives_neither(tmp_path):
    text = "code,term,synonyms\n1,Multiple sclerosis,MS\n2,Mitral stenosis,MS\n"
    assert table(tmp_path, text).look_up("MS") == ()


def test_an_rxnorm_release_is_read_without_its_suppressed_names(tmp_path):
    rows = [("11", "IN", "zorbamide", "N"), ("11", "SY", "Zorbex", "N"), ("12", "IN", "oldex", "O")]
    text = "".join(
        f"{c}|ENG||||||1||||RXNORM|{kind}|{c}|{s}||{off}||\n" for c, kind, s, off in rows
    )
    terminology = table(tmp_path, text, "RXNCONSO.RRF")
    assert terminology.look_up("Zorbex") == ((RXNORM, "11", "zorbamide", 1.0),)
    assert terminology.look_up("oldex") == ()


def test_a_snomed_release_is_read_without_its_retired_concepts(tmp_path):
    (tmp_path / "sct2_Concept_Snapshot_X_1.txt").write_text(
        "id\teffectiveTime\tactive\tmoduleId\tdefinitionStatusId\n5\t1\t1\t0\t0\n6\t1\t0\t0\t0\n"
    )
    text = "id\teffectiveTime\tactive\tmoduleId\tconceptId\tlanguageCode\ttypeId\tterm\tcase\n"
    for code, term in (("5", "Asthma"), ("6", "Gout")):
        text += f"d{code}\t1\t1\t0\t{code}\ten\t900000000000003001\t{term} (disorder)\t0\n"
    terminology = table(tmp_path, text, "sct2_Description_Snapshot-en_X_1.txt")
    assert terminology.look_up("asthma, gout") == ((SNOMED, "5", "Asthma", 1.0),)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b\n1,2\n", "code and term"),
        ("code,term\n", "no terms"),
        ("code,term\n1,\n", "line 2"),
        ("code,term\n1.23E+15,Gout\n", "rounded"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        table(tmp_path, text)
