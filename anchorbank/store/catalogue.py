"""Which anchors take part in a search."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, Select, Subquery, bindparam, func, select

from anchorbank.errors import BankError, UsageError
from anchorbank.geometry.arrays import Integers, Mask
from anchorbank.provenance import WORDS
from anchorbank.store.categories import read_parents
from anchorbank.store.schema import anchors, categories
from anchorbank.store.sqlite import LISTED_IDS

_TAG_DIGITS = 16
# A few long strings cross into Python far faster than thousands of rows.
_CATEGORIES = select(
    *(
        func.json_group_array(categories.c[name])
        for name in ("id", "anchor_count", "by_words", "name")
    ),
    select(func.max(anchors.c.id)).scalar_subquery(),
)
_GROWN = select(anchors.c.category_id).where(anchors.c.id > bindparam("newest"))


@dataclass(frozen=True)
class Selection:
    """A part of a bank. By default, all of it."""

    generator: str | None = None
    prompt: str | None = None
    first: int | None = None
    """Only each category's first N anchors from each generator."""

    def __post_init__(self) -> None:
        if self.first is not None and self.first < 1:
            raise UsageError(f"first must be at least 1, got {self.first}")

    @property
    def takes_words(self) -> bool:
        return self.generator in (None, WORDS) and self.prompt is None


EVERYTHING = Selection()


@dataclass(frozen=True)
class Roster:
    """Anchors, or the shapes of a library, in order of id."""

    ids: Integers
    tags: Integers
    """The start of each one's digest."""

    def __len__(self) -> int:
        return len(self.ids)

    def holds(self, ids: Integers) -> Mask:
        return np.asarray(self.ids[self.places(ids)] == ids)

    def places(self, ids: Integers) -> Integers:
        """Where each stands here. For one that does not, any place."""
        return np.asarray(self.ids.searchsorted(ids) % len(self))


@dataclass(frozen=True)
class Catalogue(Roster):
    """A selection's anchors."""

    categories: Integers
    """Each anchor's category id."""
    names: dict[int, str]
    """Of every category in the bank, by id."""
    parents: dict[int, int]
    """Of each category whose parent the bank holds."""
    totals: Integers
    """(2, K) those ids, and how many anchors each has, selected or not."""
    newest: int
    """The highest anchor id in the bank."""
    worded: Integers
    """The ids of the selected categories that rely on words, with or without anchors."""

    def lineage(self, category: int) -> list[int]:
        """A category, its parent and so on up, as far as the bank holds them."""
        line = [category]
        while (parent := self.parents.get(line[-1])) and parent not in line:
            line.append(parent)
        return line

    def category_of(self, ids: Integers) -> Integers:
        """Padding, which is -1, stays so."""
        return np.where(ids < 0, -1, self.categories[self.places(ids)])


def tag_of(digest: str) -> NDArray[np.uint64]:
    return _tags(digest[:_TAG_DIGITS])


def read_catalogue(
    connection: Connection, selection: Selection, earlier: Catalogue | None = None
) -> Catalogue:
    """Given an `earlier` one of the same selection, only the categories that changed are read."""
    *columns, newest = connection.execute(_CATEGORIES).one()
    try:
        owners, counts, by_words, names = map(json.loads, columns)
        worded = np.array(owners, np.int64)[np.array(by_words, bool) & selection.takes_words]
        totals = np.array([owners, counts], np.int64)
        if earlier is None:
            listed = _read_anchors(connection, selection)
        else:
            listed = _read_changes(connection, selection, earlier, totals)
    except (TypeError, ValueError) as error:
        raise BankError("the bank's anchors are damaged; run `anchorbank check`") from error
    if not np.isin(listed[2], totals[0]).all():
        raise BankError("the bank's categories are damaged; run `anchorbank check`")
    parents = read_parents(connection)
    order = listed[0].argsort(kind="stable")
    ids, tags, owned_by = (column[order] for column in listed)
    return Catalogue(
        ids,
        tags,
        owned_by,
        dict(zip(owners, names, strict=True)),
        parents,
        totals,
        newest or 0,
        worded,
    )


def read_roster(connection: Connection, rows: Subquery) -> Roster:
    """Of `rows` that have an `id` and a `digest`."""
    starts = func.group_concat(func.substr(rows.c.digest, 1, _TAG_DIGITS), "")
    listed, digits = connection.execute(select(func.json_group_array(rows.c.id), starts)).one()
    ids = np.array(json.loads(listed), np.int64)
    try:
        tags = _tags(digits or "").reshape(len(ids))
    except ValueError as error:
        raise BankError("the bank is damaged; run `anchorbank check`") from error
    return Roster(np.sort(ids), tags[ids.argsort()])


def explain_empty(connection: Connection, selection: Selection) -> str:
    """Why `selection` holds no anchors, and what would."""
    if selection.generator == WORDS:
        return "no category relies on words; add one with `anchorbank add NAME --generator words`"
    for column, wanted in (("generator", selection.generator), ("prompt", selection.prompt)):
        held = connection.scalars(select(anchors.c[column]).distinct()).all()
        if held and wanted is not None and wanted not in held:
            choices = ", ".join(repr(value) for value in sorted(filter(None, held))[:10])
            return f"no anchor has the {column} {wanted!r}; the bank has {choices or 'none'}"
    if held:
        return f"no {selection.generator} anchor has the prompt {selection.prompt!r}"
    if connection.scalar(select(categories.c.id).limit(1)):
        return "its categories have no anchors to choose among"
    return "the bank has no categories; add one with `anchorbank add NAME`"


def count_anchors(connection: Connection) -> int:
    return connection.scalar(select(func.sum(categories.c.anchor_count))) or 0


def _read_changes(
    connection: Connection, selection: Selection, earlier: Catalogue, totals: Integers
) -> list[Integers]:
    """Ids are never reused, so a category is the same if its count is, and none of it is new."""
    grown = connection.scalars(_GROWN, {"newest": earlier.newest}).all()
    same = np.isin(totals[0] << 32 | totals[1], earlier.totals[0] << 32 | earlier.totals[1])
    same &= ~np.isin(totals[0], grown)
    read = _read_anchors(connection, selection, totals[0, ~same].tolist())
    kept = np.isin(earlier.categories, totals[0, same])
    before = (earlier.ids, earlier.tags, earlier.categories)
    return [np.concatenate([old[kept], new]) for old, new in zip(before, read, strict=True)]


def _read_anchors(
    connection: Connection, selection: Selection, within: list[int] | None = None
) -> list[Integers]:
    """The ids, tags and categories of the selected anchors, or those `within` some categories."""
    listing = _listing(selection, of_listed=within is not None)
    ids, digits, owners = connection.execute(listing, {"ids": json.dumps(within)}).one()
    ids, owners = np.array([json.loads(ids), json.loads(owners)], np.int64)
    return [ids, _tags(digits or "").reshape(len(ids)), owners]


@lru_cache(maxsize=16)  # It takes longer to build than to run for a few categories.
def _listing(selection: Selection, *, of_listed: bool) -> Select[Any, Any, Any]:
    selected = _selected(selection, of_listed)
    return select(
        func.json_group_array(selected.c.id),
        func.group_concat(func.substr(selected.c.digest, 1, _TAG_DIGITS), ""),
        func.json_group_array(selected.c.category_id),
    )


def _selected(selection: Selection, of_listed: bool) -> Subquery:
    query = select(anchors.c.id, anchors.c.category_id, anchors.c.digest)
    if of_listed:
        query = query.where(anchors.c.category_id.in_(LISTED_IDS))
    if selection.generator is not None:
        query = query.where(anchors.c.generator == selection.generator)
    if selection.prompt is not None:
        query = query.where(anchors.c.prompt == selection.prompt)
    if selection.first is None:
        return query.subquery()
    rank = func.row_number().over(
        partition_by=(anchors.c.category_id, anchors.c.generator), order_by=anchors.c.id
    )
    ranked = query.add_columns(rank.label("rank")).subquery()
    return select(ranked).where(ranked.c.rank <= min(selection.first, 2**62)).subquery()


def _tags(digits: str) -> NDArray[np.uint64]:
    return np.frombuffer(bytes.fromhex(digits), "<u8")
