"""Finds the shapes in folders, and their labels in folders' names."""

import logging
import os
import re
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path

from anchorbank.datasets.items import Dataset, Item, source_name
from anchorbank.datasets.splits import Wanted, split_name
from anchorbank.readers import FORMATS
from anchorbank.readers.failures import FileError, reading
from anchorbank.readers.table import is_other_text

log = logging.getLogger("anchorbank")

_ALSO_OTHER_TEXT = (".txt", ".csv", ".tsv", ".asc")
_OTHER_MODELS = re.compile(
    r"\.(?:step|stp|iges|igs|sldprt|sldasm|ipt|catpart|x_t|f3d|fcstd|3dm|skp|dwg|dxf|ifc|amf"
    r"|fbx|dae|blend|3ds|max|usd[acz]?|wrl|x3d|vt[kp]|drc|ptx|splat|spz)"
)


def entries(folder: Path) -> list[os.DirEntry[str]]:
    """In order of name, without hidden ones and the litter of macOS's archives."""
    with reading(folder), os.scandir(folder) as listing:
        shown = [e for e in listing if not e.name.startswith(".") and e.name != "__MACOSX"]
    return sorted(shown, key=lambda entry: entry.name)


def walk(folder: Path, suffixes: Collection[str]) -> Iterator[Path | FileError]:
    """Each file below `folder` that may be a shape, or why a folder could not be listed."""
    unread: Counter[str] = Counter()
    seen = set()  # A link may lead back to a folder above it.
    waiting = [(folder, True)]
    while waiting:
        path, is_folder = waiting.pop()
        if not is_folder:
            suffix = path.suffix.lower()
            if suffix in suffixes and not _is_other_text(path):
                yield path
            elif _OTHER_MODELS.fullmatch(suffix):
                unread[suffix] += 1
        elif (real := os.path.realpath(path)) not in seen:
            seen.add(real)
            try:
                waiting += [(Path(e.path), _is_folder(e)) for e in reversed(entries(path))]
            except FileError as error:
                yield error
    if unread:
        counts = ", ".join(f"{count:,} {suffix}" for suffix, count in unread.most_common())
        log.warning("%s: passed over %s; convert them to STL, OBJ or PLY", folder, counts)


def open_class_folders(root: Path, wanted: Wanted) -> Dataset:
    """`class/...`, `class/split/...` or `split/class/...`."""
    top = _subfolders(root)
    # "train" may also be a class, whose files then lie directly in it.
    if top and all(wanted.is_split(folder.name) and _subfolders(folder) for folder in top):
        homes = [(split_name(s.name), c.name, c) for s in top for c in _subfolders(s)]
    else:
        inner = [(c, s) for c in top for s in _subfolders(c) if wanted.is_split(s.name)]
        homes = [(split_name(s.name), c.name, s) for c, s in inner]
    split = wanted.among({split for split, _, _ in homes})
    if split is None:
        chosen = [(folder.name, folder) for folder in top]
    else:
        chosen = [(label, home) for each, label, home in homes if each == split]
        classes = {label for _, label, _ in homes} | {
            f.name for f in top if not wanted.is_split(f.name)
        }
        if lacking := classes - {label for label, _ in chosen}:
            log.info("left out, having no %s folder: %s", split, ", ".join(sorted(lacking)))

    labels, files = [], []
    for name, home in chosen:
        label = source_name(name)
        for found in walk(home, FORMATS):
            if isinstance(found, FileError):
                raise found
            labels.append(label)
            files.append(str(found))
    return Dataset(labels, split, lambda: map(Item.from_file, map(Path, files), labels))


def _subfolders(folder: Path) -> list[Path]:
    return [Path(entry.path) for entry in entries(folder) if _is_folder(entry)]


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # A link to itself.
        return False


def _is_other_text(path: Path) -> bool:
    return path.suffix.lower() in _ALSO_OTHER_TEXT and path.is_file() and is_other_text(path)
