"""`.npz` data sets: `points` (N, P, 3), with `label` and `name` for each shape."""

from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

import numpy as np

from anchorbank.datasets.items import Dataset, Item, Split
from anchorbank.readers.npy import read_array, read_header


def open_file(path: Path, split: Split) -> Dataset:
    with np.load(path) as archive:
        labels = list(map(str, archive["label"]))
        names = archive["name"] if "name" in archive else range(len(labels))

    def stream() -> Iterator[Item]:
        with ZipFile(path) as archive, archive.open("points.npy") as file:
            header = read_header(file, archive.getinfo("points.npy").file_size)
            row = type(header)(header.shape[1:], False, header.dtype)
            for name, label in zip(names, labels, strict=True):
                yield Item(f"{path}#{name}", label, read_array(file, row))

    return Dataset(labels, None, stream)
