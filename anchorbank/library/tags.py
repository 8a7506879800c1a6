"""Sets tags, and keeps each with its file.

A tag stays at its path while a file is there, edited or not. When the file leaves and its shape
newly appears elsewhere, the tag follows if only one new file can be meant. Otherwise it waits.
"""

import os
import re
import uuid
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import TypeVar

from anchorbank.errors import BankError
from anchorbank.io.items import source_name
from anchorbank.library import disk
from anchorbank.results import WaitingTag
from anchorbank.store import Store, files, tags
from anchorbank.store.tags import Copy, TagRecord

T = TypeVar("T")

_SEPARATORS = re.compile(r"[/\\#]")


def entries_named(store: Store, path: str | PathLike[str]) -> list[int]:
    """The id of the entry with that name, or of all those in that folder or archive."""
    text = os.fspath(path)
    splits = [(text, ""), *((text[:at], text[at:]) for at, c in enumerate(text) if c == "#")]
    for file, part in splits:
        for spelling in disk.spellings(file):
            found = files.entries_within(store, spelling)
            if ids := [entry.id for entry in found if part in ("", entry.part)]:
                return ids
    if "\\x" in text:  # As `find` prints a name that is not UTF-8.
        found = files.entries_within(store, Path(text).absolute().anchor)
        spelt = set(disk.spellings(text))
        if ids := [entry.id for entry in found if source_name(entry.path) + entry.part in spelt]:
            return ids
    raise BankError(f"{source_name(text)}: not in the library; run `anchorbank index` on it first")


def set_tags(store: Store, entries: Collection[int], name: str | None) -> int:
    """Tags the `entries`, or clears their tags. Returns how many had another tag before."""
    replaced = 0

    def revised(records: Sequence[TagRecord], copies: Sequence[Copy]) -> list[TagRecord]:
        nonlocal replaced
        followed = _followed(records, copies)
        chosen = {record for record in followed if record.copy.entry in entries}
        replaced = sum(record.name not in (None, name) for record in chosen)
        return _needed(
            [r._replace(name=name, inherited=False) if r in chosen else r for r in followed]
        )

    tags.revise(store, revised, entries)
    return replaced


def follow_moves(store: Store) -> None:
    """Brings the tags up to date with the library's files."""
    tags.revise(store, lambda records, copies: _needed(_followed(records, copies)))


def waiting_tags(store: Store) -> list[WaitingTag]:
    """The tags whose files are missing, in order of path."""
    return [
        WaitingTag(source_name(latest.copy.path) + latest.copy.part, latest.name)
        for lineage in _lineages(tags.read_all(store))
        if (latest := lineage[-1]).name and not any(map(_is_present, lineage))
    ]


def _followed(records: Sequence[TagRecord], copies: Sequence[Copy]) -> list[TagRecord]:
    """The `records` after any moves, returns and edits, with one for each copy on disk."""
    is_present = cache(_is_present)
    now = {copy.entry: copy for copy in copies}
    known = {(record.copy.entry, record.copy.digest) for record in records}
    reachable = [copy for copy in copies if disk.exists(copy.path)]
    arrived = [copy for copy in reachable if (copy.entry, copy.digest) not in known]
    replaced = _replaced(records, now, arrived)
    # A record goes on with its entry, under that one's present path and shape.
    records = [
        r._replace(
            copy=r.copy._replace(entry=None) if r in replaced else now.get(r.copy.entry, r.copy)
        )
        for r in records
    ]
    taken = {record.copy.entry for record in records}
    arrived = [copy for copy in arrived if copy.entry not in taken]

    lineages = _lineages(records)
    departed = [each[-1] for each in lineages if not any(map(is_present, each))]
    moves = _matched(departed, arrived)
    result: list[TagRecord] = []
    for *older, latest in lineages:
        if copy := moves.get(latest):
            # An old place that is only out of reach keeps its tag, in case its drive returns.
            may_return = latest.copy.entry is not None
            moved = latest._replace(copy=copy, inherited=latest.inherited or may_return)
            result += [*older, latest, moved] if may_return else [*older, moved]
        else:
            result += _reconciled([*older, latest], is_present)

    recorded = {record.copy.entry for record in result}
    # A place that is out of reach gets no record, so a file that comes back to it counts as new.
    result += [_untagged(copy) for copy in reachable if copy.entry not in recorded]
    return _with_recency(result, is_present)


def _replaced(
    records: Sequence[TagRecord], now: dict[int | None, Copy], arrived: Sequence[Copy]
) -> set[TagRecord]:
    """The records whose place holds another shape for some other reason than an edit.

    Either the file itself has been seen elsewhere, or another tagged file was moved over it. For
    a file that was never tagged, the reason does not matter.
    """
    changed = [r for r in records if now.get(r.copy.entry, r.copy).digest != r.copy.digest]
    renamed = {(copy.digest, copy.identity) for copy in arrived}
    gone = [r for r in records if r.copy.entry is None]
    wanted = {r.copy.digest for r in (*changed, *gone) if r.name}
    tagged = {record.lineage for record in records if record.name}
    return {
        record
        for record in changed
        if record.lineage not in tagged
        or (record.copy.digest, record.copy.identity) in renamed
        or now[record.copy.entry].digest in wanted
    }


def _matched(departed: Sequence[TagRecord], arrived: Sequence[Copy]) -> dict[TagRecord, Copy]:
    """Pairs departures with arrivals of the same shape, and leaves out whatever is ambiguous.

    The very same file goes first, and then paths with ever shorter ends in common.
    """
    longest = max((len(_components(copy)) for copy in arrived), default=0)
    keys: list[Callable[[Copy], Hashable]] = [lambda copy: (copy.digest, copy.identity, copy.part)]
    keys += [partial(_path_end, length) for length in range(longest, -1, -1)]
    moves: dict[TagRecord, Copy] = {}
    for key in keys:
        sources = _grouped(departed, [key(record.copy) for record in departed])
        targets = _grouped(arrived, map(key, arrived))
        for shared in sources.keys() & targets.keys():
            *others, latest = sorted(sources.pop(shared), key=lambda record: record.recency)
            target, *rivals = targets.pop(shared)
            if not rivals and not (others and others[-1].recency == latest.recency):
                moves[latest], sources[shared] = target, others
        departed = [record for group in sources.values() for record in group]
        arrived = [copy for group in targets.values() for copy in group]
    return moves


def _reconciled(
    lineage: list[TagRecord], is_present: Callable[[TagRecord], bool]
) -> Iterator[TagRecord]:
    """One file's records, oldest first, once it may have reappeared at an earlier place."""
    present = list(filter(is_present, lineage))
    for record in lineage:
        if record in present[1:]:  # It was a copy after all, and keeps only a tag of its own.
            yield _untagged(record.copy)._replace(name=None if record.inherited else record.name)
        elif record in present and not is_present(lineage[-1]):  # It has been moved back.
            yield record._replace(name=lineage[-1].name)
        else:
            yield record


def _with_recency(
    records: Sequence[TagRecord], is_present: Callable[[TagRecord], bool]
) -> list[TagRecord]:
    """Ranks each present record above the missing ones of its shape and of its lineage."""
    floors = defaultdict[str, int](int)
    for record in records:
        for key in (record.copy.digest, record.lineage):
            floors[key] = max(floors[key], record.recency + (not is_present(record)))
    return [
        r._replace(recency=max(floors[r.copy.digest], floors[r.lineage])) if is_present(r) else r
        for r in records
    ]


def _needed(records: Sequence[TagRecord]) -> list[TagRecord]:
    """Leaves out the records that no longer bear on any tag."""
    lineages = _lineages(records)
    kept = [r for each in lineages for r in each if r.copy.entry is not None or r is each[-1]]
    named = [record for record in kept if record.name]
    with_tags = {record.lineage for record in named}
    tagged = {record.copy.digest for record in kept if record.lineage in with_tags}
    waiting = {record.copy.digest for record in named if record.copy.entry is None}
    return [
        record
        for record in kept
        if record.lineage in with_tags
        or record.copy.digest in (waiting if record.copy.entry is None else tagged)
    ]


def _lineages(records: Sequence[TagRecord]) -> list[list[TagRecord]]:
    """The records of each file, oldest first."""
    lineages = _grouped(records, [record.lineage for record in records]).values()
    return [sorted(each, key=lambda record: record.recency) for each in lineages]


def _untagged(copy: Copy) -> TagRecord:
    return TagRecord(copy, None, uuid.uuid4().hex, inherited=False, recency=0)


def _is_present(record: TagRecord) -> bool:
    return record.copy.entry is not None and disk.exists(record.copy.path)


def _components(copy: Copy) -> list[str]:
    return _SEPARATORS.split(copy.path + copy.part)


def _path_end(length: int, copy: Copy) -> tuple[str, ...]:
    """The copy's shape, and the last `length` names of its path."""
    return copy.digest, *_components(copy)[::-1][:length]


def _grouped(things: Iterable[T], keys: Iterable[Hashable]) -> dict[Hashable, list[T]]:
    groups = defaultdict(list)
    for thing, key in zip(things, keys, strict=True):
        groups[key].append(thing)
    return groups
