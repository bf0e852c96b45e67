"""Reading a code table: a spreadsheet, RxNorm's RXNCONSO.RRF or SNOMED CT's RF2 descriptions."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from chartgate.errors import InputError
from chartgate.files import OTHER_DOCUMENTS, read_text
from chartgate.schema.row import LOINC
from chartgate.tables import BadRow, read_table

MAX_TABLE_BYTES = 512 << 20
MAX_NAMES = 2_000_000
RXNORM = "http://www.nlm.nih.gov/research/umls/rxnorm"
SNOMED = "http://snomed.info/sct"
LOCAL = "urn:chartgate:terminology"

_SYSTEMS = {
    "rxnorm": RXNORM,
    "snomed": SNOMED,
    "snomedct": SNOMED,
    "snomedctus": SNOMED,
    "loinc": LOINC,
    "icd10": "http://hl7.org/fhir/sid/icd-10",
    "icd10cm": "http://hl7.org/fhir/sid/icd-10-cm",
}
# The names that a code's column goes by, each with the system that it gives away.
_CODE_COLUMNS = {
    "code": LOCAL,
    "concept_code": LOCAL,
    "rxcui": RXNORM,
    "sctid": SNOMED,
    "snomed_cid": SNOMED,
    "loinc_num": LOINC,
    "concept_id": LOCAL,
    "id": LOCAL,
}
_TERM_COLUMNS = (
    *("term", "name", "display", "preferred_term", "concept_name", "description", "str"),
    *("fsn", "snomed_fsn", "long_common_name"),
)
_SYSTEM_COLUMNS = ("system", "code_system", "vocabulary_id")
_RXNCONSO = re.compile(r"\d+\|[A-Z]{3}\|(?:[^|]*\|){16}\s*")
_RXNORM_SYNONYMS = ("SY", "TMSY", "PSN")
_RF2_DESCRIPTIONS = "id\teffectiveTime\tactive\tmoduleId\tconceptId\tlanguageCode\ttypeId\tterm\t"
_FULL_NAME = "900000000000003001"
_SEMANTIC_TAG = re.compile(
    r" \((?:disorder|finding|procedure|substance|product|medicinal product(?: form)?|organism"
    r"|clinical drug|body structure|situation|event|observable entity|qualifier value"
    r"|morphologic abnormality|regime/therapy|physical object)\)$"
)
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)


class Name(NamedTuple):
    system: str
    code: str
    text: str
    is_preferred: bool


def read_names(path: str | Path, notices: list[str]) -> list[Name]:
    """Every term and synonym that is in use."""
    if (suffix := Path(path).suffix.lower()) in OTHER_DOCUMENTS:
        raise InputError(f"{path}: {suffix} files are not read: unpack it, or save it as CSV")
    lines = _lines(path)
    first = next(lines, "")
    if first.startswith(_RF2_DESCRIPTIONS):
        reading = _snomed_names(lines, Path(path), notices)
    elif _RXNCONSO.fullmatch(first):
        reading = _rxnorm_names(chain([first], lines), path)
    else:
        reading = _table_names(chain([first], lines), path)
    names = list(islice(reading, MAX_NAMES + 1))
    if len(names) > MAX_NAMES:
        raise InputError(f"{path}: more than the limit of {MAX_NAMES:,} terms and synonyms")
    if not names:
        raise InputError(f"{path}: the table has no terms in use")
    return names


def _lines(path: str | Path) -> Iterator[str]:
    text = read_text(path, MAX_TABLE_BYTES)
    return (line[0] for line in re.finditer(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text))


def _records(
    lines: Iterable[str], separator: str, width: int, path: str | Path, first_line: int
) -> Iterator[list[str]]:
    """Release files quote nothing: a quotation mark is part of a term."""
    for number, line in enumerate(lines, first_line):
        cells = line.rstrip("\r\n").split(separator)
        if len(cells) == width:
            yield cells
        elif line.strip():
            raise InputError(f"{path}, line {number}: {len(cells)} columns, not {width}")


def _rxnorm_names(lines: Iterable[str], path: str | Path) -> Iterator[Name]:
    """RxNorm's own names. The file also holds those of other sources, under their licences."""
    for cells in _records(lines, "|", 19, path, 1):
        code, source, kind, text, suppressed = (cells[at] for at in (0, 11, 12, 14, 16))
        if source == "RXNORM" and suppressed in ("N", ""):
            yield Name(RXNORM, code, text, kind not in _RXNORM_SYNONYMS)


def _snomed_names(lines: Iterable[str], path: Path, notices: list[str]) -> Iterator[Name]:
    """A retired concept keeps its descriptions, so only the concept file can tell it."""
    retired = set()
    release = path.name.rpartition("_")[2]
    if concepts := sorted(path.parent.glob(f"sct2_Concept_*_{release}")):
        rows = _records(islice(_lines(concepts[0]), 1, None), "\t", 5, concepts[0], 2)
        retired = {code for code, (_, active, *_) in _latest(rows).items() if active != "1"}
    else:
        notices.append(f"{path}: no sct2_Concept file lies beside it, so retired codes are kept.")
    for _, active, _, code, _, kind, text, _ in _latest(_records(lines, "\t", 9, path, 2)).values():
        if active == "1" and code not in retired:
            yield Name(SNOMED, code, _SEMANTIC_TAG.sub("", text), kind == _FULL_NAME)


def _latest(rows: Iterable[list[str]]) -> dict[str, list[str]]:
    """Each id's newest row, as a Full release holds the older ones too."""
    latest: dict[str, list[str]] = {}
    for key, *cells in rows:
        if key not in latest or cells[0] >= latest[key][0]:
            latest[key] = cells
    return latest


def _table_names(lines: Iterable[str], path: str | Path) -> Iterator[Name]:
    columns: list[str] = []

    def is_header(names: list[str]) -> bool:
        roles = (_CODE_COLUMNS, _TERM_COLUMNS, _SYSTEM_COLUMNS, ("synonyms", "synonym", "aliases"))
        columns[:] = [next((name for name in role if name in names), "") for role in roles]
        return all(columns[:2])

    for row in read_table(lines, str(path), is_header, "the columns code and term"):
        if isinstance(row, BadRow):
            raise InputError(str(row))
        code, term, system, synonyms = (row.cells.get(name, "").strip() for name in columns)
        if not (code and term):
            raise InputError(f"{path}, line {row.line}: a row needs a code and a term")
        if _ROUNDED.fullmatch(code):
            raise InputError(
                f"{path}, line {row.line}: a spreadsheet has rounded the code to {code}: "
                "export the table again with that column as text"
            )
        if row.cells.get("active", "").strip().lower() in ("0", "false", "no"):
            continue
        system = _system(system) if system else _CODE_COLUMNS[columns[0]]
        yield Name(system, code, _SEMANTIC_TAG.sub("", term), True)
        for synonym in filter(None, map(str.strip, re.split(r"[|;\n]", synonyms))):
            yield Name(system, code, synonym, False)


def _system(name: str) -> str:
    """A URI, as FHIR needs."""
    if ":" in name:
        return name
    short = re.sub(r"[\W_]", "", name.lower())
    return _SYSTEMS.get(short, f"{LOCAL}:{short}")
