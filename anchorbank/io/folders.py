"""The walk through a folder, which `query` and `index` share.

Paths are plain text here, since making a `Path` takes longer than a `stat`.
"""

import os
import re
from collections.abc import Iterator

from anchorbank.io.failures import FileError, reading

_CLUTTER = re.compile(
    "|".join(
        [
            # Hidden names include .Trashes, .Trash-1000, .recycle, .snapshot, .zfs and .stversions.
            r"\.(?!\.$).*",
            # Windows. An ordinary folder may be called "recycled".
            r"\$recycle\.bin|recycler|(?-i:RECYCLED)|system volume information|filehistory",
            # macOS, and Time Machine on HFS+ and APFS.
            r"__macosx|network trash folder|backups\.backupdb",
            r"\d{4}-\d\d-\d\d-\d{6}\.(?:backup|previous|inprogress|interrupted)",
            # Linux, and Timeshift.
            r"lost\+found|timeshift(?:-btrfs)?",
            # Synology, ASUSTOR, QNAP, NetApp and btrfs.
            r"[#@~]\.?(?:recycle|snapshots?)|@(?:eadir|sharesnap|recently-snapshot)",
            # Older QNAP, Western Digital, Buffalo, Samba's shadow copies and Nextcloud.
            r"network recycle bin(?: \d+)?|recycle bin - volume_\d+|trashbox|@gmt-[\d.-]+",
            r"files_(?:trashbin|versions)",
        ]
    ),
    re.I | re.S,
)


def is_clutter(name: str) -> bool:
    """Whether a file or folder of this name is hidden, a recycle bin or a store of snapshots."""
    return _CLUTTER.fullmatch(name) is not None


def entries(folder: str | os.PathLike[str]) -> list[os.DirEntry[str]]:
    """What lies directly in `folder`, in order of name and without clutter."""
    with reading(folder), os.scandir(folder) as listing:
        shown = [entry for entry in listing if not is_clutter(entry.name)]
    return sorted(shown, key=lambda entry: entry.name)


def is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # A link to itself.
        return False


def scan_folder(root: str) -> Iterator[os.DirEntry[str] | FileError]:
    """Each file below `root` in order of path, and an error for each folder that cannot be listed.

    Links are followed, and no folder is entered twice. `root` itself is never taken for clutter.
    """
    seen = set()
    waiting: list[str | os.DirEntry[str]] = [root]
    while waiting:
        if not isinstance(place := waiting.pop(), str):
            yield place
        elif (real := os.path.realpath(place)) not in seen:
            seen.add(real)
            try:
                waiting += [e.path if is_folder(e) else e for e in reversed(entries(place))]
            except FileError as error:
                yield error
