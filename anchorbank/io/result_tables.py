"""The tables of `query`, `locate` and `eval`, written to Parquet or CSV row by row."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
from pyarrow import csv, parquet

from anchorbank.errors import ReadError, WriteError
from anchorbank.io.failures import reading
from anchorbank.io.outputs import Output, first_bytes
from anchorbank.runtime.files import write_errors

Row = Mapping[str, Any]

ROWS_PER_GROUP = 4096
_MARK = b"anchorbank.table"
"""The key in a Parquet file's metadata whose value is the table's name."""
_FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass(frozen=True)
class ResultTable:
    name: str
    schema: pa.Schema
    """New columns go at the end, so that scripts which count columns keep working."""
    released_columns: int
    """How many of them release 0.2.0 wrote. Its Parquet files have no mark."""

    @property
    def output(self) -> Output:
        return Output(self.name, (".parquet", ".csv"), self._recognises)

    @contextmanager
    def writing(
        self, path: Path, *, force: bool = False, tag: str | None = None
    ) -> Iterator[Callable[[Row], None]]:
        """A function that writes a row, with null in the columns that the row lacks.

        The file appears, whole, when the block succeeds. A table whose every row has an `error`
        does not replace an existing file.
        """
        is_csv = _is_csv(path)
        schema = pa.schema(map(_flattened, self.schema)) if is_csv else self.schema
        rows: list[Row] = []
        answered = failed = False

        def write(row: Row) -> None:
            nonlocal answered, failed
            answered |= row.get("error") is None
            failed |= row.get("error") is not None
            rows.append({name: _cell(value, is_csv=is_csv) for name, value in row.items()})
            if len(rows) == ROWS_PER_GROUP:
                flush()

        def flush() -> None:
            with write_errors(path):
                writer.write_table(pa.Table.from_pylist(rows, schema))
            rows.clear()

        def close() -> None:
            with write_errors(path), file:
                writer.close()

        # The caller's block stays outside `write_errors`, since its errors are not this file's.
        with self.output.writing(path, force=force, tag=tag) as draft, ExitStack() as stack:
            with write_errors(path):
                file = draft.open("wb")
                writer = (csv.CSVWriter if is_csv else parquet.ParquetWriter)(file, schema)
            stack.callback(close)
            yield write
            if failed and not answered and path.exists():
                raise WriteError(f"{path}: left as it was, since nothing was answered")
            flush()
            if not is_csv:
                writer.add_key_value_metadata({_MARK: self.name})

    def _recognises(self, path: Path) -> bool:
        """By Parquet's metadata, or by the exact header of a CSV file, which has no room for more.

        Saving a table again in a spreadsheet or in pandas changes both, so edits are kept.
        """
        released = self.schema.names[: self.released_columns]
        if _is_csv(path):
            header = first_bytes(path).partition(b"\n")[0]
            return header in (_header(self.schema.names), _header(released))
        with suppress(ReadError), reading(path), path.open("rb") as file:
            table = parquet.ParquetFile(file)
            metadata = table.metadata.metadata or {}
            if set(metadata) == {b"ARROW:schema"}:
                return bool(table.schema_arrow.names == released)
            return metadata.get(_MARK) == self.name.encode()
        return False


_MATCH = {"category": pa.string(), "score": pa.float64(), "anchor": pa.int64()}
RESULTS = ResultTable(
    "table of query results",
    pa.schema(
        {
            "source": pa.string(),
            "segment": pa.int64(),
            "label": pa.string(),
            "score": pa.float64(),
            "matches": pa.list_(pa.struct(_MATCH | {"likeness": pa.float64()})),
            "neighbours": pa.list_(pa.struct(_MATCH | {"source": pa.string()})),
            "rotation": pa.list_(pa.list_(pa.float64())),
            "centre": pa.list_(pa.float64()),
            "extent": pa.list_(pa.float64()),
            "error": pa.string(),
            "size": pa.list_(pa.float64()),
            "elevation": pa.float64(),
            "up": pa.list_(pa.float64()),
            "transform": pa.list_(pa.list_(pa.float64())),
            "fit": pa.float64(),
            "indices": pa.list_(pa.int64()),
            "axes": pa.list_(pa.list_(pa.float64())),
        }
    ),
    released_columns=16,
)
INSTANCES = ResultTable(
    "table of located parts",
    pa.schema(
        {
            "source": pa.string(),
            "label": pa.string(),
            "anchor": pa.int64(),
            "score": pa.float64(),
            "transform": pa.list_(pa.list_(pa.float64())),
            "position": pa.list_(pa.float64()),
            "quaternion": pa.list_(pa.float64()),
            "visible": pa.float64(),
            "ambiguous": pa.bool_(),
            "indices": pa.list_(pa.int64()),
            "error": pa.string(),
        }
    ),
    released_columns=11,
)
OUTCOMES = ResultTable(
    "table of an evaluation",
    pa.schema(
        {
            "source": pa.string(),
            "truth": pa.string(),
            "label": pa.string(),
            "score": pa.float64(),
            "anchor": pa.int64(),
            "correct": pa.bool_(),
            "status": pa.string(),
            "error": pa.string(),
        }
    ),
    released_columns=8,
)


def _is_csv(path: Path) -> bool:
    return path.suffix.lower() == ".csv"


def _header(columns: list[str]) -> bytes:
    return ",".join(f'"{name}"' for name in columns).encode()


def _flattened(field: pa.Field) -> pa.Field:
    return field.with_type(pa.string()) if pa.types.is_nested(field.type) else field


def _cell(value: Any, *, is_csv: bool) -> Any:
    """In CSV, a nested value is JSON, and text that a spreadsheet would run gets an apostrophe."""
    if is_csv and isinstance(value, list | tuple | dict):
        value = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, str):
        return value
    text = value.encode(errors="backslashreplace").decode()  # File names need not be UTF-8.
    return f"'{text}" if is_csv and text.lstrip().startswith(_FORMULA_STARTS) else text
