"""Takes a few shapes of each class."""

import zlib
from collections import defaultdict
from itertools import compress

import numpy as np

from anchorbank.errors import UsageError
from anchorbank.io.items import Dataset
from anchorbank.names import canonical


def few_shots(dataset: Dataset, shots: int, seed: int) -> Dataset:
    """A data set of `shots` random shapes of each class. More shots keep the earlier picks."""
    if shots < 1 or seed < 0:
        raise UsageError(f"shots must be at least 1 and the seed at least 0, not {shots}, {seed}")
    rows = defaultdict[str, list[int]](list)
    for row, label in enumerate(dataset.labels):
        rows[canonical(label)].append(row)
    chosen = np.zeros(len(dataset), bool)
    for key, candidates in rows.items():
        rng = np.random.default_rng([seed, zlib.crc32(key.encode(errors="backslashreplace"))])
        chosen[rng.permutation(candidates)[:shots]] = True
    labels = list(compress(dataset.labels, chosen))
    return Dataset(labels, dataset.split, lambda: compress(dataset, chosen))
