"""Sets tags, and keeps each with its file when that moves."""

import os
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from sqlalchemy import Connection

from anchorbank.errors import BankError
from anchorbank.io.items import source_name
from anchorbank.library import disk
from anchorbank.store import Store, files, tags
from anchorbank.store.tags import Sighting, Tag


def entries_named(connection: Connection, path: str | PathLike[str]) -> list[int]:
    """The entry of that name, or all those in that folder or archive."""
    text = os.fspath(path)
    splits = [(text, ""), *((text[:at], text[at:]) for at, c in enumerate(text) if c == "#")]
    for file, part in splits:
        for spelling in disk.spellings(file):
            found = files.entries_within(connection, spelling)
            if ids := [id_ for id_, place in found.items() if part in ("", place.part)]:
                return ids
    if "\\x" in text:  # As `find` prints a name that is not UTF-8.
        found = files.entries_within(connection, Path(text).absolute().anchor)
        names = {id_: source_name(place.path) + place.part for id_, place in found.items()}
        spelt = set(disk.spellings(text))
        if ids := [id_ for id_, name in names.items() if name in spelt]:
            return ids
    raise BankError(f"{source_name(text)}: not in the library; run `anchorbank index` on it first")


def settle_tags(store: Store) -> None:
    """A tag follows its shape to a place where that has newly arrived, if it left the old one.

    So a copy never takes its original's tag, and a file that is edited keeps its own.
    """
    with store.reading() as connection:
        if not tags.in_doubt(connection):
            return
    with files.writing(store) as connection:
        doubts = {tag: tags.sightings(connection, tag) for tag in tags.in_doubt(connection)}
        homes = {
            tag: next((each for each in seen if each.entry == tag.entry), None)
            for tag, seen in doubts.items()
        }
        leaving = {tag: doubts[tag] for tag, home in homes.items() if not _is_still(tag, home)}
        moves = _matched(leaving, tags.tagged(connection) - {tag.entry for tag in leaving})
        claimed = set(moves.values())
        for tag, home in homes.items():
            if home and (tag in moves or home.entry in claimed):
                tags.detach(connection, home.entry)
        for tag, home in homes.items():
            # A file whose whole folder is missing may only be unplugged, so it keeps its tag too.
            stays = home and (tag not in moves or (_is_missing(home) and disk.is_away(home.path)))
            places = [home.entry] if home and stays and home.entry not in claimed else []
            if home and not home.digest and tag not in moves:
                continue  # It cannot be read just now.
            if places := places + ([moves[tag]] if tag in moves else []):
                tags.discard(connection, tag.id)
                tags.put(connection, places, tag.name)


def _is_still(tag: Tag, home: Sighting | None) -> bool:
    """Whether the tagged file is at its place, as it was or edited."""
    if home is None or _is_missing(home):
        return False
    return home.digest == tag.digest or bool(tag.inode and home.inode == tag.inode)


def _is_missing(sighting: Sighting) -> bool:
    return not os.access(sighting.path, os.F_OK)


def _matched(leaving: dict[Tag, list[Sighting]], taken: Iterable[int | None]) -> dict[Tag, int]:
    """Among copies, the very same file is chosen first, and then one of the same name."""
    pairs = [
        (tag, each)
        for tag, seen in leaving.items()
        for each in seen
        if each.entry != tag.entry and not _is_missing(each)
    ]
    pairs.sort(key=lambda pair: _differences(*pair))
    moves, taken = dict[Tag, int](), set(taken)
    for tag, each in pairs:
        if tag not in moves and each.entry not in taken:
            moves[tag] = each.entry
            taken.add(each.entry)
    return moves


def _differences(tag: Tag, sighting: Sighting) -> tuple[bool, bool, bool]:
    names = (words.partition("/")[0] for words in (tag.words, sighting.words))
    return tag.inode != sighting.inode, len(set(names)) > 1, tag.words != sighting.words
