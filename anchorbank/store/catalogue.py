"""Which shapes take part in a search."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import ColumnElement, Connection, Select, Subquery, bindparam, func, select

from anchorbank.errors import BankError, UsageError
from anchorbank.geometry.arrays import Integers, Mask
from anchorbank.provenance import WORDS
from anchorbank.store.categories import read_parents
from anchorbank.store.database import reads
from anchorbank.store.schema import (
    anchors,
    appearances,
    categories,
    embeddings,
    file_shapes,
    image_embeddings,
)
from anchorbank.store.sqlite import LISTED_IDS

_KEY_DIGITS = 16
_RUN_OF_IDS = 4096
"""After a change, only the index of one such run of a library's shapes is built again."""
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
class Catalogue:
    """The shapes that a search may find, in order of id: a selection's anchors, or a library's."""

    ids: Integers
    keys: Integers
    """The start of each one's digest, as `key_of` gives it."""
    categories: Integers
    """Each anchor's category id. A library's shapes are grouped by runs of ids instead."""
    names: Mapping[int, str] = field(default_factory=dict)
    """Of every category in the bank, by id."""
    parents: Mapping[int, int] = field(default_factory=dict)
    """Of each category whose parent the bank holds."""
    worded: Integers = field(default_factory=lambda: np.empty(0, np.int64))
    """The ids of the selected categories that rely on words, with or without anchors."""
    totals: Integers = field(default_factory=lambda: np.empty((2, 0), np.int64))
    """(2, K) every category's id, and how many anchors it has, selected or not."""
    newest: int = 0
    """The highest anchor id in the bank."""

    def __len__(self) -> int:
        return len(self.ids)

    def holds(self, ids: Integers, keys: Integers) -> Mask:
        """Which of those shapes are here. Keys count, since a restored backup reuses ids."""
        if not len(self):
            return np.zeros(len(ids), bool)
        places = self._places(ids)
        return np.asarray((self.ids[places] == ids) & (self.keys[places] == keys))

    def category_of(self, ids: Integers) -> Integers:
        """The category of each anchor. Padding, which is -1, stays so."""
        return np.where(ids < 0, -1, self.categories[self._places(ids)]) if len(self) else ids

    def lineage(self, category: int) -> list[int]:
        """A category, its parent and so on up, as far as the bank holds them."""
        line = [category]
        while (parent := self.parents.get(line[-1])) and parent not in line:
            line.append(parent)
        return line

    def _places(self, ids: Integers) -> Integers:
        return np.asarray(self.ids.searchsorted(ids) % len(self))


def key_of(digest: str) -> NDArray[np.uint64]:
    """(1,) the start of a digest, as a number."""
    return _keys(digest[:_KEY_DIGITS])


@reads
def read_catalogue(
    connection: Connection, selection: Selection = EVERYTHING, earlier: Catalogue | None = None
) -> Catalogue:
    """The selected anchors. Given an `earlier` catalogue, only categories that changed are read."""
    *columns, newest = connection.execute(_CATEGORIES).one()
    try:
        owners, counts, by_words, names = map(json.loads, columns)
        worded = np.array(owners, np.int64)[np.array(by_words, bool) & selection.takes_words]
        totals = np.array([owners, counts], np.int64)
        if earlier is None:
            found = _read_anchors(connection, selection)
        else:
            found = _read_changes(connection, selection, earlier, totals)
    except (TypeError, ValueError) as error:
        raise BankError("the bank's anchors are damaged; run `anchorbank check`") from error
    if not np.isin(found[2], totals[0]).all():
        raise BankError("the bank's categories are damaged; run `anchorbank check`")
    order = found[0].argsort(kind="stable")
    ids, keys, owned_by = (column[order] for column in found)
    named, parents = dict(zip(owners, names, strict=True)), read_parents(connection)
    return Catalogue(ids, keys, owned_by, named, parents, worded, totals, newest or 0)


@reads
def read_file_shapes(connection: Connection, fingerprint: str) -> Catalogue:
    """The library's shapes that an encoder has embedded."""
    query = select(func.json_group_array(embeddings.c.shape_id), _joined_keys(file_shapes.c.digest))
    query = query.join(file_shapes, file_shapes.c.shape_id == embeddings.c.shape_id)
    return _of_library(
        *connection.execute(query.where(embeddings.c.fingerprint == fingerprint)).one()
    )


@reads
def read_pictured(connection: Connection, fingerprint: str) -> Catalogue:
    """The library's appearances that a words model has embedded."""
    query = select(func.json_group_array(appearances.c.id), _joined_keys(appearances.c.digest))
    query = query.join(image_embeddings).where(image_embeddings.c.fingerprint == fingerprint)
    return _of_library(*connection.execute(query).one())


def _of_library(found: str, digits: str | None) -> Catalogue:
    ids = np.array(json.loads(found), np.int64)
    try:
        keys = _keys(digits or "").reshape(len(ids))
    except ValueError as error:
        raise BankError("the bank is damaged; run `anchorbank check`") from error
    order = ids.argsort()
    return Catalogue(ids[order], keys[order], ids[order] // _RUN_OF_IDS)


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


def _read_changes(
    connection: Connection, selection: Selection, earlier: Catalogue, totals: Integers
) -> list[Integers]:
    """As `_read_anchors`, taking the categories that are unchanged from the `earlier` catalogue."""
    # Ids are never reused, so a category is the same if its count is and none of it is new.
    grown = connection.scalars(_GROWN, {"newest": earlier.newest}).all()
    same = np.isin(totals[0] << 32 | totals[1], earlier.totals[0] << 32 | earlier.totals[1])
    same &= ~np.isin(totals[0], grown)
    read = _read_anchors(connection, selection, totals[0, ~same].tolist())
    kept = np.isin(earlier.categories, totals[0, same])
    before = (earlier.ids, earlier.keys, earlier.categories)
    return [np.concatenate([old[kept], new]) for old, new in zip(before, read, strict=True)]


def _read_anchors(
    connection: Connection, selection: Selection, within: list[int] | None = None
) -> list[Integers]:
    """The ids, keys and categories of the selected anchors, or those `within` some categories."""
    listing = _listing(selection, of_listed=within is not None)
    ids, digits, owners = connection.execute(listing, {"ids": json.dumps(within)}).one()
    ids, owners = np.array([json.loads(ids), json.loads(owners)], np.int64)
    return [ids, _keys(digits or "").reshape(len(ids)), owners]


@lru_cache(maxsize=16)  # It takes longer to build than to run for a few categories.
def _listing(selection: Selection, *, of_listed: bool) -> Select[Any, Any, Any]:
    selected = _selected(selection, of_listed)
    return select(
        func.json_group_array(selected.c.id),
        _joined_keys(selected.c.digest),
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


def _joined_keys(digests: ColumnElement[str]) -> ColumnElement[str]:
    return func.group_concat(func.substr(digests, 1, _KEY_DIGITS), "")


def _keys(digits: str) -> NDArray[np.uint64]:
    return np.frombuffer(bytes.fromhex(digits), "<u8")
