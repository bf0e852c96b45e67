"""Parquet in and out, a batch of rows at a time. Needs the `parquet` extra."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from typing import IO, Any

from chartgate.errors import InputError
from chartgate.formats.display import encodable
from chartgate.formats.layout import Layout, Options
from chartgate.schema.concept import ValueType
from chartgate.schema.observation import Result
from chartgate.tables import Row, column_name

try:
    import pyarrow as pa
    import pyarrow.parquet as pq
except ImportError:
    raise InputError("Parquet needs an extra: in your clone, pip install '.[parquet]'") from None

MAX_ROW_GROUP_BYTES = 2 << 30
MAX_MEAN_ROW_BYTES = 1 << 20
_READ_BATCH = 16
_WRITE_BATCH = 500
_VERSION_KEY, _VERSION = b"chartgate.format", b"1"


def _texts(*names: str) -> list[tuple[str, Any]]:
    return [(name, pa.string()) for name in names]


_SPANS = pa.list_(pa.struct([("start", pa.int32()), ("end", pa.int32()), *_texts("text")]))
_FINDING = [
    *_texts("id", "name", "value"),
    ("number", pa.float64()),
    ("confidence", pa.float64()),
    ("evidence", _SPANS),
]
_CODE = pa.struct([*_texts("system", "code", "term"), ("similarity", pa.float64())])
_OBSERVATION = [
    *_FINDING,
    *_texts("value_type", "unit", "site", "time", "status"),
    *((name, pa.list_(pa.string())) for name in ("sources", "flags", "reasons")),
    ("codes", pa.list_(_CODE)),
]
_SET_ASIDE = pa.list_(pa.struct([*_FINDING, *_texts("step", "reason")]))
_SCHEMA = pa.schema(
    [
        ("id", pa.string()),
        ("observations", pa.list_(pa.struct(_OBSERVATION))),
        ("unplaced", _SET_ASIDE),
        ("removed", _SET_ASIDE),
        ("missing", pa.list_(pa.string())),
        ("degraded", pa.string()),
        ("usage", pa.map_(pa.string(), pa.int64())),
    ],
    metadata={_VERSION_KEY: _VERSION},
)


def parquet_rows(stream: IO[bytes], source: str, column: str) -> Iterator[Row]:
    """A row's number stands in for its line."""
    try:
        file = pq.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
        names = {name: column_name(name) for name in file.schema_arrow.names}
        if column not in names.values():
            raise InputError(f"{source}: no column is named {column}")
        if len(set(names.values())) < len(file.schema_arrow.names):
            raise InputError(f"{source}: two columns have the same name")
        version = (file.schema_arrow.metadata or {}).get(_VERSION_KEY)
        if version not in (None, _VERSION):
            raise InputError(f"{source}: written by a newer version of chartgate")
        _check_size(file.metadata, source)
        batches = file.iter_batches(_READ_BATCH, use_threads=False)
        for number, row in enumerate((row for rows in batches for row in rows.to_pylist()), 1):
            cells = {names[name]: _plain(value) for name, value in row.items()}
            if version:
                cells["observations"] = [_as_in_jsonl(entry) for entry in cells["observations"]]
            yield Row(number, cells)
    except (pa.ArrowException, OSError, UnicodeDecodeError, OverflowError):
        raise InputError(f"{source}: not a Parquet file, or a damaged one") from None


def _check_size(metadata: Any, source: str) -> None:
    for group in map(metadata.row_group, range(metadata.num_row_groups)):
        limit = min(MAX_ROW_GROUP_BYTES, MAX_MEAN_ROW_BYTES * max(group.num_rows, _READ_BATCH))
        if group.total_byte_size > limit:
            raise InputError(f"{source}: a row group unpacks past its limit of {limit >> 20} MB")


def _plain(value: Any) -> Any:
    """As JSON would give it."""
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, float) and value != value:
        return None
    return str(value) if isinstance(value, Decimal) else value


def _as_in_jsonl(entry: dict[str, Any]) -> dict[str, Any]:
    if (number := entry.pop("number")) is not None:
        entry["value"] = int(number) if number.is_integer() else number
    elif entry["value_type"] == ValueType.MULTI_SELECT:
        entry["value"] = [entry["value"]]
    return {key: value for key, value in entry.items() if value is not None}


def _render(result: Result, options: Options) -> dict[str, Any]:
    """The `jsonl` row. A column has one type: `value` is text, and a number is in `number`."""
    row = result.to_dict(options.explain)
    for entry in (*row["observations"], *row.get("unplaced", ()), *row.get("removed", ())):
        value = entry["value"][0] if isinstance(entry["value"], list) else entry["value"]
        entry["value"] = str(value)
        entry["number"] = None if isinstance(value, str) else float(value)
    return row


def _without_surrogates(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_surrogates(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_surrogates(item) for item in value]
    return encodable(value) if isinstance(value, str) else value


@contextmanager
def parquet_sink(stream: IO[bytes]) -> Iterator["_Sink"]:
    with pq.ParquetWriter(stream, _SCHEMA, compression="zstd") as file:
        sink = _Sink(file)
        yield sink
        sink.flush()


class _Sink:
    def __init__(self, file: Any) -> None:
        self._file = file
        self._rows: list[dict[str, Any]] = []

    def write(self, row: dict[str, Any]) -> None:
        self._rows.append(row)
        if len(self._rows) == _WRITE_BATCH:
            self.flush()

    def flush(self) -> None:
        if not self._rows:
            return
        try:
            table = pa.Table.from_pylist(self._rows, _SCHEMA)
        except UnicodeEncodeError:
            table = pa.Table.from_pylist(_without_surrogates(self._rows), _SCHEMA)
        self._file.write_table(table)
        self._rows.clear()


PARQUET = Layout(_render)
