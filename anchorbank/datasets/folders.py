"""Finds the shapes in folders, and their labels in folders' names."""

import logging
import os
import re
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path

from anchorbank.datasets.items import Dataset, Item, source_name
from anchorbank.datasets.splits import Wanted, split_name
from anchorbank.readers import FORMATS, is_something_else
from anchorbank.readers.failures import FileError, reading

log = logging.getLogger("anchorbank")

_UNREAD = {
    "convert them to STL, OBJ or PLY": re.compile(
        r"\.(?:step|stp|iges|igs|sldprt|sldasm|ipt|iam|catpart|x_[tb]|jt|f3d|fcstd|scad|3dm|skp|dwg"
        r"|dxf|ifc|rvt|amf|fbx|dae|blend|3ds|max|c4d|m[ab]|abc|usd[acz]?|wrl|x3d|vt[kpu]|drc)"
    ),
    "export them as PLY, LAZ or E57": re.compile(
        r"\.(?:bin|rc[ps]|fls|fws|zfs|rxp|rdbx|lgsx?|ptg|tzf|pod|zlas|pcap|bag|mcap|pnts"
        r"|k?splat|spz|sog)"
    ),
    "unpack them first": re.compile(r"\.(?:zip|7z|rar|tar|tgz|gz|bz2|xz|zst)"),
}
"""The suffixes of models, scans and archives that are not read, by what the user can do."""


def entries(folder: Path) -> list[os.DirEntry[str]]:
    """In order of name, without hidden ones and the litter of macOS's archives."""
    with reading(folder), os.scandir(folder) as listing:
        shown = [e for e in listing if not e.name.startswith(".") and e.name != "__MACOSX"]
    return sorted(shown, key=lambda entry: entry.name)


def walk(folder: Path, suffixes: Collection[str]) -> Iterator[Path | FileError]:
    """Each file below `folder` that may be a shape, or why a folder could not be listed."""
    unread: Counter[str] = Counter()
    seen = set()  # A link may lead back to a folder above it.
    with_gltf = set()  # The .bin files there are its buffers.
    waiting = [(folder, True)]
    while waiting:
        path, is_folder = waiting.pop()
        if not is_folder:
            suffix = path.suffix.lower()
            if suffix in suffixes and not is_something_else(path):
                yield path
            elif suffix != ".bin" or path.parent not in with_gltf:
                unread[suffix] += 1
        elif (real := os.path.realpath(path)) not in seen:
            seen.add(real)
            try:
                inside = [(Path(e.path), _is_folder(e)) for e in reversed(entries(path))]
            except FileError as error:
                yield error
                continue
            waiting += inside
            if any(each.suffix.lower() == ".gltf" for each, _ in inside):
                with_gltf.add(path)
    _report(folder, unread)


def _report(folder: Path, unread: Counter[str]) -> None:
    notes = []
    for remedy, kind in _UNREAD.items():
        if counts := [f"{n:,} {end}" for end, n in unread.most_common() if kind.fullmatch(end)]:
            notes.append(f"{', '.join(counts)}; {remedy}")
    if notes:
        log.warning("%s: passed over %s", folder, ". Also ".join(notes))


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
