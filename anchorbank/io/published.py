"""What the ModelNet40 and ScanObjectNN releases leave unsaid in their files."""

import logging
from collections.abc import Collection, Sequence
from pathlib import Path

from anchorbank.errors import ReadError
from anchorbank.io.failures import file_size, reading
from anchorbank.io.items import Dataset, Item
from anchorbank.io.splits import Wanted
from anchorbank.io.text import read_utf8

log = logging.getLogger("anchorbank")

_MODELNET40 = """
    airplane bathtub bed bench bookshelf bottle bowl car chair cone cup curtain desk door dresser
    flower_pot glass_box guitar keyboard lamp laptop mantel monitor night_stand person piano plant
    radio range_hood sink sofa stairs stool table tent toilet tv_stand vase wardrobe xbox"""
_SCANOBJECTNN = (
    "bag bin box cabinet chair desk display door shelf table bed pillow sink sofa toilet"
)


def class_names(path: Path, columns: Collection[str]) -> Sequence[str] | None:
    """The names for the numbered labels of a data-set file, if anything gives them."""
    if "objectdataset" in path.name:
        return _SCANOBJECTNN.split()
    if (listed := path.with_name("shape_names.txt")).exists():
        return _read_list(listed)
    # ShapeNet's parts release names its files in the same way, and has `pid`.
    if path.name.startswith("ply_data_") and "pid" not in columns:
        log.info("%s: no shape_names.txt beside it; taking its labels as ModelNet40's", path)
        return _MODELNET40.split()
    return None


def open_resampled(folder: Path, wanted: Wanted) -> Dataset | None:
    """ModelNet's resampled text release: `chair/chair_0001.txt`, with a list for each split."""
    lists = {
        file.stem: file
        for split in ("train", "test")
        for file in sorted(folder.glob(f"modelnet[14]0_{split}.txt"))
    }
    if not lists:
        return None
    # Plain `test` is ModelNet40's where both releases' lists are there.
    lists |= {name.partition("_")[2]: file for name, file in lists.items()}
    split = wanted.among(lists)
    names = _read_list(lists[str(split)])
    if stray := next((name for name in names if set(name) & set("/\\:") or name[0] == "."), None):
        raise ReadError(
            f"{lists[str(split)].name} names a file outside the data set: {stray[:100]}"
        )
    labels = [name.rpartition("_")[0] for name in names]
    files = [folder / label / f"{name}.txt" for label, name in zip(labels, names, strict=True)]
    return Dataset(labels, split, lambda: map(Item.from_file, files, labels))


def _read_list(path: Path) -> list[str]:
    with reading(path):
        file_size(path)
        return list(filter(None, map(str.strip, read_utf8(path).decode().splitlines())))
