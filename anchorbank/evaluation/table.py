"""Outcomes as a Parquet or CSV table, one row a shape."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa

from anchorbank.io.result_tables import TableWriter
from anchorbank.search.report import Outcome

SCHEMA = pa.schema(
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
)


@contextmanager
def outcome_table(path: Path) -> Iterator[Callable[[Outcome], None]]:
    """A `record` for `evaluate` that writes each outcome to `path`."""
    with TableWriter(path, SCHEMA) as table:
        yield lambda outcome: table.write(_row(outcome))


def _row(outcome: Outcome) -> dict[str, object]:
    result = outcome.result
    return {
        "source": result.source,
        "truth": outcome.label,
        "label": result.label,
        "score": result.score,
        "anchor": result.matches[0].anchor if result.matches else None,
        "correct": outcome.correct if outcome.scored else None,
        "status": outcome.status,
        "error": result.error,
    }
