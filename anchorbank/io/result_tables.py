"""Rows written to Parquet or CSV as they come."""

import json
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

import pyarrow as pa
from pyarrow import csv, parquet

from anchorbank.errors import UsageError, WriteError
from anchorbank.io.outputs import check_result, writing_result
from anchorbank.runtime.files import write_errors

ROWS_PER_GROUP = 4096
_FORMULA_STARTS = ("=", "+", "-", "@")


def check_table(path: Path) -> None:
    """Refuses what `TableWriter` would, before any work is done."""
    if path.suffix.lower() not in (".parquet", ".csv"):
        raise UsageError(f"{path}: a table's name must end in .parquet or .csv")
    check_result(path)


class TableWriter:
    """A context manager. The file appears, whole, only when the block succeeds.

    A table whose every row has an `error` does not replace an earlier one.

    In CSV, nested values are JSON, and text that a spreadsheet would run starts with an apostrophe.
    """

    def __init__(self, path: Path, schema: pa.Schema, tag: str | None = None) -> None:
        self._path, self._tag = Path(path), tag
        check_table(self._path)
        self._is_csv = self._path.suffix.lower() == ".csv"
        self._schema = pa.schema(map(_flat, schema)) if self._is_csv else schema
        self._rows: list[dict[str, Any]] = []
        self._answered = False

    def __enter__(self) -> Self:
        with ExitStack() as stack, write_errors(self._path):
            draft = stack.enter_context(writing_result(self._path, self._tag))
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
        self._answered |= row.get("error") is None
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
                if not self._answered and self._path.exists():
                    raise WriteError(f"{self._path}: left as it was, since nothing was answered")
                self._flush()


def _flat(field: pa.Field) -> pa.Field:
    return field.with_type(pa.string()) if pa.types.is_nested(field.type) else field
