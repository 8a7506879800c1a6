"""Which anchors take part in a search."""

import json
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, Subquery, bindparam, func, select

from anchorbank.errors import BankError, UsageError
from anchorbank.geometry.arrays import Integers
from anchorbank.store.schema import anchors, categories

LISTED_IDS = select(func.json_each(bindparam("ids")).table_valued("value"))
"""Any number of ids, passed as one JSON array."""
_TAG_DIGITS = 16


class AnchorsGoneError(BankError):
    """Anchors that a catalogue lists are not in the store: usually, they were just removed."""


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


EVERYTHING = Selection()


@dataclass(frozen=True)
class Catalogue:
    """A selection's anchors, by category and then by id. An anchor's position is its *slot*."""

    ids: Integers
    tags: NDArray[np.uint64]
    """The start of each anchor's digest."""
    categories: Integers
    """Each anchor's category id."""
    names: dict[int, str]
    """Of every category in the bank, by id."""

    def __len__(self) -> int:
        return len(self.ids)

    def category_sizes(self, slots: Integers) -> Integers:
        """How many anchors share a category with each of `slots`."""
        wanted, every = self.categories[slots], self.categories
        return np.searchsorted(every, wanted, "right") - np.searchsorted(every, wanted, "left")

    def slots_of(self, other: "Catalogue") -> Integers:
        """Where each anchor of `other` stands here, or -1."""
        order = np.argsort(self.ids)
        slots = order[np.searchsorted(self.ids, other.ids, sorter=order) % len(self)]
        # Ids alone would not do: a bank restored from a backup gives the same ones out again.
        same = (self.ids[slots] == other.ids) & (self.tags[slots] == other.tags)
        return np.where(same & (self.categories[slots] == other.categories), slots, -1)


def tag_of(digest: str) -> NDArray[np.uint64]:
    return _tags(digest[:_TAG_DIGITS])


def _tags(digits: str) -> NDArray[np.uint64]:
    return np.frombuffer(bytes.fromhex(digits), "<u8")


def read_catalogue(connection: Connection, selection: Selection) -> Catalogue:
    rows = _selected(selection).c
    # Three long strings cross into Python far faster than 100,000 rows.
    ids, owners, digits = connection.execute(
        select(
            func.json_group_array(rows.id),
            func.json_group_array(rows.category_id),
            func.group_concat(func.substr(rows.digest, 1, _TAG_DIGITS), ""),
        )
    ).one()
    names = {row.id: row.name for row in connection.execute(select(categories))}
    try:
        ids, owners = np.array([json.loads(ids), json.loads(owners)], np.int64)
        tags = _tags(digits or "").reshape(len(ids))
    except ValueError as error:
        raise BankError("the bank's anchors are damaged; run `anchorbank check`") from error
    if not np.isin(owners, list(names)).all():
        raise BankError("the bank's categories are damaged; run `anchorbank check`")
    order = np.lexsort((ids, owners))
    return Catalogue(ids[order], tags[order], owners[order], names)


def _selected(selection: Selection) -> Subquery:
    query = select(anchors.c.id, anchors.c.category_id, anchors.c.digest)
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


def explain_empty(connection: Connection, selection: Selection) -> str:
    """Why `selection` holds no anchors, and what would."""
    for column, wanted in (("generator", selection.generator), ("prompt", selection.prompt)):
        held = connection.scalars(select(anchors.c[column]).distinct()).all()
        if held and wanted is not None and wanted not in held:
            choices = ", ".join(repr(value) for value in sorted(filter(None, held))[:10])
            return f"no anchor has the {column} {wanted!r}; the bank has {choices or 'none'}"
    if held:
        return f"no {selection.generator} anchor has the prompt {selection.prompt!r}"
    return "the bank is empty; add a category with `anchorbank add NAME`"


def read_sources(connection: Connection, ids: Collection[int]) -> dict[int, str | None]:
    query = select(anchors.c.id, anchors.c.source).where(anchors.c.id.in_(LISTED_IDS))
    sources = {row.id: row.source for row in connection.execute(query, {"ids": json.dumps([*ids])})}
    if len(sources) < len(ids):
        raise AnchorsGoneError("some anchors are missing; run `anchorbank check`")
    return sources


def count_anchors(connection: Connection) -> int:
    return connection.scalar(select(func.sum(categories.c.anchor_count))) or 0
