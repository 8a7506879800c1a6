"""Rows written to Parquet or CSV as they come."""

import json
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

import pyarrow as pa
from pyarrow import csv, parquet

from anchorbank.errors import UsageError, WriteError
from anchorbank.outputs import replacing, write_errors

ROWS_PER_GROUP = 4096
_FORMULA_STARTS = ("=", "+", "-", "@")


class TableWriter:
    """A context manager. The file appears, whole, only when the block succeeds.

    In CSV, nested values are JSON, and text that a spreadsheet would run starts with an apostrophe.
    """

    def __init__(self, path: Path, schema: pa.Schema) -> None:
        self._path = Path(path)
        if self._path.suffix.lower() not in (".parquet", ".csv"):
            raise UsageError(f"{path}: a table's name must end in .parquet or .csv")
        if self._path.is_dir():
            raise WriteError(f"{path}: cannot be written: it is a folder")
        self._is_csv = self._path.suffix.lower() == ".csv"
        self._schema = pa.schema(map(_flat, schema)) if self._is_csv else schema
        self._rows: list[dict[str, Any]] = []

    def __enter__(self) -> Self:
        with ExitStack() as stack, write_errors(self._path):
            draft = stack.enter_context(replacing(self._path))
            self._file = draft.open("wb")
            kind = csv.CSVWriter if self._is_csv else parquet.ParquetWriter
            self._writer = kind(self._file, self._schema)
            stack.push(self._finish)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *failure: Any) -> None:
        self._stack.__exit__(*failure)

    def write(self, row: Mapping[str, Any]) -> None:
        """Columns that `row` lacks are null."""
        self._rows.append({name: self._cell(value) for name, value in row.items()})
        if len(self._rows) == ROWS_PER_GROUP:
            self._flush()

    def _cell(self, value: Any) -> Any:
        if self._is_csv and isinstance(value, list | tuple | dict):
            value = json.dumps(value, ensure_ascii=False)
        if not isinstance(value, str):
            return value
        text = value.encode(errors="backslashreplace").decode()  # File names need not be UTF-8.
        return f"'{text}" if self._is_csv and text.lstrip().startswith(_FORMULA_STARTS) else text

    def _flush(self) -> None:
        with write_errors(self._path):
            self._writer.write_table(pa.Table.from_pylist(self._rows, self._schema))
        self._rows.clear()

    def _finish(self, failure: object, *_: object) -> None:
        with write_errors(self._path), self._file, self._writer:
            if failure is None:
                self._flush()


def _flat(field: pa.Field) -> pa.Field:
    return field.with_type(pa.string()) if pa.types.is_nested(field.type) else field
