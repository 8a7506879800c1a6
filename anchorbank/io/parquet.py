"""The columns of a Parquet file, read a few rows at a time."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from anchorbank.io.limits import check_expansion

_BATCH_ROWS = 64


def column_names(path: Path) -> list[str]:
    with path.open("rb") as file:
        return list(pq.ParquetFile(file).schema_arrow.names)


def length(path: Path, column: str) -> int:
    with path.open("rb") as file:
        return int(pq.ParquetFile(file).metadata.num_rows)


def rows(path: Path, column: str) -> Iterator[Any]:
    with path.open("rb") as file:
        table = pq.ParquetFile(file, buffer_size=2**20, pre_buffer=False)
        groups = map(table.metadata.row_group, range(table.num_row_groups))
        chunks = [group.column(i) for group in groups for i in range(group.num_columns)]
        unpacked = sum(max(chunk.total_uncompressed_size, 4 * chunk.num_values) for chunk in chunks)
        check_expansion(unpacked, path.stat().st_size)
        for batch in table.iter_batches(_BATCH_ROWS, columns=[column], use_threads=False):
            values = batch.column(0)
            yield from map(_cloud, values) if _is_list(values) else values.to_pylist()


def _is_list(values: Any) -> bool:
    return isinstance(values, pa.ListArray | pa.LargeListArray | pa.FixedSizeListArray)


def _cloud(cell: Any) -> Any:
    """A list of points, or a flat list of x, y, z, x, y, z, as an array of rows."""
    values = cell.values
    if values is None or not len(values):
        return np.empty((0, 3))
    if isinstance(values, pa.StructArray):
        return np.stack([values.field(axis).to_numpy(zero_copy_only=False) for axis in "xyz"], 1)
    if not _is_list(values):
        flat = values.to_numpy(zero_copy_only=False)
        return flat if len(flat) % 3 else flat.reshape(-1, 3)
    flat = values.flatten().to_numpy(zero_copy_only=False)
    if not isinstance(values, pa.FixedSizeListArray) and np.ptp(np.diff(values.offsets)):
        return flat
    return flat.reshape(len(values), -1)
