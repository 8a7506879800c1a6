"""Categories, and which one a name refers to."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from sqlalchemy import Connection, bindparam, delete, func, select, update
from sqlalchemy.dialects.sqlite import insert

from anchorbank.errors import BankError, UsageError
from anchorbank.names import Naming, canonical
from anchorbank.provenance import SUPPLIED
from anchorbank.store import tags
from anchorbank.store.database import Store, reads
from anchorbank.store.schema import aliases, anchors, categories, labels, name_vectors, shapes
from anchorbank.store.sqlite import LISTED_IDS, listed, storable

MAX_NAME_LENGTH = 200

_CATEGORIES = select(categories.c.id, categories.c.name, categories.c.key, categories.c.exact)
_WITH_KEY = _CATEGORIES.where(categories.c.key == bindparam("key"))
_WITH_ALIAS = _CATEGORIES.join(aliases).where(aliases.c.key == bindparam("key"))
_PARENTS = select(func.json_group_object(categories.c.id, categories.c.parent)).where(
    categories.c.parent.is_not(None)
)
# The category of each listed key: first as the only one with that alias, and then by its name.
_NAMED = (
    select(aliases.c.key, func.min(aliases.c.category_id))
    .join(categories)
    .where(aliases.c.key.in_(LISTED_IDS), ~categories.c.exact)
    .group_by(aliases.c.key)
    .having(func.count() == 1),
    select(categories.c.key, categories.c.id).where(categories.c.key.in_(LISTED_IDS)),
)


@dataclass(frozen=True)
class Category:
    id: int
    name: str
    key: str
    exact: bool
    """Whether only its own name refers to it, and no alias."""


@dataclass(frozen=True)
class Target:
    """The category that a write goes to. It is looked up under the lock, and made if need be."""

    name: str
    by_alias: bool = True
    default_naming: Callable[[str], Naming] = lambda name: Naming()
    """Gives the aliases and parent of a new category, from its name."""
    namings: tuple[Naming, ...] = ()
    """Those that it gains in any case."""


def checked_name(name: str) -> str:
    """`name` as it will be stored."""
    if not isinstance(name, str) or not canonical(name):
        raise UsageError(f"{name!r} is not a category name: it needs a letter, digit or symbol")
    if len(name) > MAX_NAME_LENGTH:
        raise UsageError(f"the name {name[:20]!r}... is longer than {MAX_NAME_LENGTH} characters")
    return storable(name.strip())


@reads
def sizes(connection: Connection) -> dict[str, int]:
    """Each category's number of anchors, in order of name."""
    query = select(categories.c.name, categories.c.anchor_count).order_by(categories.c.key)
    return {row.name: row.anchor_count for row in connection.execute(query)}


@reads
def worded(connection: Connection) -> list[str]:
    """The names of the categories that rely on words."""
    query = select(categories.c.name).where(categories.c.by_words).order_by(categories.c.key)
    return list(connection.scalars(query))


@reads
def find(connection: Connection, name: str, *, by_alias: bool = True) -> Category | None:
    """The category spelt like `name`, or else the only one that has it as an alias."""
    if row := connection.execute(_WITH_KEY, {"key": _key(name)}).first():
        return Category(*row)
    holders = _with_alias(connection, name) if by_alias else []
    return holders[0] if len(holders) == 1 and not holders[0].exact else None


@reads
def find_each(connection: Connection, names: Iterable[str]) -> dict[str, Category | None]:
    return {name: find(connection, name) for name in names}


@reads
def require(connection: Connection, name: str) -> Category:
    if found := find(connection, name):
        return found
    close = get_close_matches(name, sizes(connection))
    hint = f"did you mean {' or '.join(map(repr, close))}?" if close else "see `anchorbank list`"
    raise BankError(f"the bank has no category {name!r}; {hint}")


@reads
def summary(connection: Connection) -> str:
    """A text that differs after any edit which could change an answer; empty with no categories."""
    if not (rows := connection.execute(select(categories)).all()):
        return ""
    # Ids are never reused, so the newest anchor and the counts stand for all anchors.
    newest = select(anchors.c.digest, anchors.c.id).order_by(anchors.c.id.desc()).limit(1)
    others = select(func.count()).select_from(aliases), newest
    return repr([rows, *(connection.execute(query).all() for query in others)])


def read_parents(connection: Connection) -> dict[int, int]:
    """For each category whose parent the bank holds, under its name or an alias, that one's id."""
    named = json.loads(connection.scalar(_PARENTS) or "{}")
    keys = {name: _key(name) for name in set(named.values())}
    values = listed(keys.values())
    held = {key: id_ for query in _NAMED if named for key, id_ in connection.execute(query, values)}
    return {int(id_): parent for id_, name in named.items() if (parent := held.get(keys[name]))}


def find_or_create(connection: Connection, target: Target) -> int:
    """The id of the `target`."""
    if found := find(connection, target.name, by_alias=target.by_alias):
        category, namings = found.id, target.namings
    else:
        row = {"name": target.name, "key": _key(target.name), "anchor_count": 0, "exact": False}
        category = int(connection.execute(insert(categories), row).lastrowid)
        namings = target.default_naming(target.name), *target.namings
    for naming in namings:
        _add_naming(connection, category, naming)
    return category


def adopt_naming(store: Store, target: Target, naming: Naming) -> None:
    """Gives an existing `target` further aliases and a parent. It writes only if that is news."""
    with store.reading() as connection:
        if not (found := find(connection, target.name, by_alias=target.by_alias)):
            return
        held = connection.scalars(select(aliases.c.key).where(aliases.c.category_id == found.id))
        parent = connection.scalar(select(categories.c.parent).where(categories.c.id == found.id))
        if set(held).issuperset(map(_key, naming.aliases)) and naming.parent in (None, parent):
            return
    with store.writing() as connection:
        if found := find(connection, target.name, by_alias=target.by_alias):
            _add_naming(connection, found.id, naming)


def rely_on_words(connection: Connection, category: int) -> bool:
    """Marks a category as relying on words, and returns whether that is new."""
    this = update(categories).where(categories.c.id == category, ~categories.c.by_words)
    return bool(connection.execute(this.values(by_words=True)).rowcount)


def resize(connection: Connection, category: int, change: int) -> None:
    """Records anchors gained or lost. A category goes with its last, unless it relies on words."""
    this = categories.c.id == category
    connection.execute(
        update(categories).where(this).values(anchor_count=categories.c.anchor_count + change)
    )
    emptied = _CATEGORIES.where(this, categories.c.anchor_count == 0, ~categories.c.by_words)
    if row := connection.execute(emptied).first():
        _delete(connection, Category(*row))


@reads
def to_remove(connection: Connection, names: Iterable[str]) -> dict[Category, int]:
    """The categories that `names` mean, and how many of their anchors are the user's own.

    Those cannot be generated again, so an alias is not enough to remove them.
    """
    found = {}
    for name in names:
        category = require(connection, name)
        own = (anchors.c.category_id == category.id, anchors.c.generator == SUPPLIED)
        found[category] = connection.execute(select(func.count()).where(*own)).scalar_one()
        if found[category] and _key(name) != category.key:
            raise BankError(
                f"{name!r} is another name for {category.name!r}, which holds examples of your "
                f"own; to remove them, give the name {category.name!r}"
            )
    return found


def remove(store: Store, names: Iterable[str]) -> dict[str, int]:
    """Removes every one of `names` or none, and returns how many anchors each had."""
    with store.editing() as connection:
        return {each.name: _delete(connection, each) for each in to_remove(connection, names)}


def rename(store: Store, old: str, new: str, naming: Naming) -> int:
    """Renames a category and the tags that name it, and returns how many tags that was.

    `naming` is that of `new`, and replaces the category's own unless `new` already names it.
    """
    with store.editing() as connection:
        category, new = require(connection, old), checked_name(new)
        if (taken := find(connection, new, by_alias=False)) and taken != category:
            raise BankError(f"the bank already has a category {taken.name!r}")
        retagged = tags.rename(connection, lambda tag: _key(tag) in (category.key, _key(old)), new)
        this = update(categories).where(categories.c.id == category.id)
        if find(connection, new) != category:
            connection.execute(delete(aliases).where(aliases.c.category_id == category.id))
            connection.execute(this.values(parent=None, exact=False))
            _add_naming(connection, category.id, naming)
        _retire_name(connection, category)
        connection.execute(this.values(name=new, key=_key(new)))
    return retagged


def _add_naming(connection: Connection, category: int, naming: Naming) -> None:
    for alias in naming.aliases:
        row = {"category_id": category, "key": _key(alias), "name": storable(alias)}
        connection.execute(insert(aliases).on_conflict_do_nothing(), row)
    if naming.parent:
        this = categories.c.id == category
        connection.execute(update(categories).where(this).values(parent=storable(naming.parent)))


def _delete(connection: Connection, category: Category) -> int:
    """Deletes a category with its anchors' shapes, and returns how many those were."""
    own = select(anchors.c.id).where(anchors.c.category_id == category.id)
    count = connection.execute(delete(shapes).where(shapes.c.id.in_(own))).rowcount
    _retire_name(connection, category)
    connection.execute(delete(categories).where(categories.c.id == category.id))
    return count


def _retire_name(connection: Connection, category: Category) -> None:
    """Drops what was derived from a name, and stops it from becoming another category's alias.

    Otherwise a second `remove couch` would take the sofas.
    """
    others = [other.id for other in _with_alias(connection, category.name) if other != category]
    connection.execute(update(categories).where(categories.c.id.in_(others)).values(exact=True))
    connection.execute(delete(name_vectors).where(name_vectors.c.name == category.name))
    connection.execute(delete(labels).where(labels.c.label == category.name))


def _with_alias(connection: Connection, alias: str) -> list[Category]:
    return [Category(*row) for row in connection.execute(_WITH_ALIAS, {"key": _key(alias)})]


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return canonical(storable(name))
