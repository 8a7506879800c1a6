"""Finds the shapes in folders, and their labels in folders' names."""

import logging
import os
from collections.abc import Collection, Iterator
from pathlib import Path

from anchorbank.io.contents import is_clutter
from anchorbank.io.failures import FileError, reading
from anchorbank.io.items import Dataset, Item, source_name
from anchorbank.io.sifting import Sieve
from anchorbank.io.splits import Wanted, split_name
from anchorbank.io.stored import Stored
from anchorbank.io.suffixes import FORMATS

log = logging.getLogger("anchorbank")


def entries(folder: Path) -> list[os.DirEntry[str]]:
    """In order of name, without hidden ones and the litter of macOS's archives."""
    with reading(folder), os.scandir(folder) as listing:
        shown = [entry for entry in listing if not is_clutter(entry.name)]
    return sorted(shown, key=lambda entry: entry.name)


def walk(folder: Path, suffixes: Collection[str]) -> Iterator[Stored | FileError]:
    """Each file below `folder` that may be a shape, or why a folder could not be listed."""
    sieve = Sieve(suffixes)
    seen = set()  # A link may lead back to a folder above it.
    with_gltf: set[Path] = set()  # The .bin files there are its buffers.
    waiting = [(folder, True)]
    while waiting:
        path, is_folder = waiting.pop()
        if not is_folder:
            yield from sieve.shapes(
                Stored(path), beside_gltf=bool(with_gltf) and path.parent in with_gltf
            )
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
    sieve.report(folder)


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
            files.append((str(found.path), found.members))

    def stream() -> Iterator[Item]:
        for (path, members), label in zip(files, labels, strict=True):
            yield Item.from_file(Stored(Path(path), members), label)

    return Dataset(labels, split, stream)


def _subfolders(folder: Path) -> list[Path]:
    return [Path(entry.path) for entry in entries(folder) if _is_folder(entry)]


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # A link to itself.
        return False
