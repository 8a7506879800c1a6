"""Categories, and which one a name refers to."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from sqlalchemy import Connection, bindparam, delete, func, select, update
from sqlalchemy.dialects.sqlite import insert

from anchorbank.errors import BankError, UsageError
from anchorbank.names import Naming, canonical
from anchorbank.store.schema import aliases, anchors, categories, name_vectors
from anchorbank.store.sqlite import LISTED_IDS, storable

MAX_NAME_LENGTH = 200

_CATEGORIES = select(categories.c.id, categories.c.name, categories.c.key, categories.c.exact)
_WITH_KEY = _CATEGORIES.where(categories.c.key == bindparam("key"))
_WITH_ALIAS = _CATEGORIES.join(aliases).where(aliases.c.key == bindparam("key"))
_PARENTS = select(func.json_group_object(categories.c.id, categories.c.parent)).where(
    categories.c.parent.is_not(None)
)
# Of the listed keys: first as one category's alias, and then as a name, which overrules that.
_HOLDERS = (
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


def checked_name(name: str) -> str:
    """`name` as it will be stored."""
    if not isinstance(name, str) or not canonical(name):
        raise UsageError(f"{name!r} is not a category name: it needs a letter, digit or symbol")
    if len(name) > MAX_NAME_LENGTH:
        raise UsageError(f"the name {name[:20]!r}... is longer than {MAX_NAME_LENGTH} characters")
    return storable(name.strip())


def sizes(connection: Connection) -> dict[str, int]:
    query = select(categories.c.name, categories.c.anchor_count).order_by(categories.c.key)
    return {row.name: row.anchor_count for row in connection.execute(query)}


def worded(connection: Connection) -> list[str]:
    """The names of the categories that rely on words."""
    query = select(categories.c.name).where(categories.c.by_words).order_by(categories.c.key)
    return list(connection.scalars(query))


def rely_on_words(connection: Connection, category: int) -> bool:
    """Returns whether that is new."""
    this = update(categories).where(categories.c.id == category, ~categories.c.by_words)
    return bool(connection.execute(this.values(by_words=True)).rowcount)


def find(connection: Connection, name: str, *, by_alias: bool = True) -> Category | None:
    """The category spelt like `name`, or else the only one that has it as an alias."""
    if row := connection.execute(_WITH_KEY, {"key": _key(name)}).first():
        return Category(*row)
    holders = _holders(connection, name) if by_alias else []
    return holders[0] if len(holders) == 1 and not holders[0].exact else None


def summary(connection: Connection) -> str:
    """Differs after any edit that could change an answer, since ids are never reused."""
    newest = select(func.substr(anchors.c.digest, 1, 16), anchors.c.id).order_by(
        anchors.c.id.desc()
    )
    queries = select(categories), select(func.count()).select_from(aliases), newest.limit(1)
    return repr([connection.execute(query).all() for query in queries])


def read_parents(connection: Connection) -> dict[int, int]:
    """For each category whose parent the bank holds, under its name or an alias, that one's id."""
    named = json.loads(connection.scalar(_PARENTS) or "{}")
    keys = {name: _key(name) for name in set(named.values())}
    listed = {"ids": json.dumps([*keys.values()])}
    held = {
        key: id_ for query in _HOLDERS if named for key, id_ in connection.execute(query, listed)
    }
    return {int(id_): parent for id_, name in named.items() if (parent := held.get(keys[name]))}


def require(connection: Connection, name: str) -> Category:
    if found := find(connection, name):
        return found
    close = get_close_matches(name, sizes(connection))
    hint = f"did you mean {' or '.join(map(repr, close))}?" if close else "see `anchorbank list`"
    raise BankError(f"the bank has no category {name!r}; {hint}")


def create(connection: Connection, name: str, naming: Naming) -> int:
    row = {"name": name, "key": _key(name), "anchor_count": 0, "exact": False}
    category = int(connection.execute(insert(categories), row).lastrowid)
    add_naming(connection, category, naming)
    return category


def add_naming(connection: Connection, category: int, naming: Naming) -> None:
    """Gives a category further aliases, and its parent if `naming` has one."""
    for alias in naming.aliases:
        row = {"category_id": category, "key": _key(alias), "name": storable(alias)}
        connection.execute(insert(aliases).on_conflict_do_nothing(), row)
    if naming.parent:
        this = categories.c.id == category
        connection.execute(update(categories).where(this).values(parent=storable(naming.parent)))


def has_naming(connection: Connection, category: int, naming: Naming) -> bool:
    """Whether `add_naming` would change nothing."""
    held = connection.scalars(select(aliases.c.key).where(aliases.c.category_id == category))
    parent = connection.scalar(select(categories.c.parent).where(categories.c.id == category))
    return set(held).issuperset(map(_key, naming.aliases)) and naming.parent in (None, parent)


def resize(connection: Connection, category: int, change: int) -> None:
    """Records anchors gained or lost. A category goes with its last, unless it relies on words."""
    this = categories.c.id == category
    connection.execute(
        update(categories).where(this).values(anchor_count=categories.c.anchor_count + change)
    )
    emptied = select(categories.c.name).where(
        this, categories.c.anchor_count == 0, ~categories.c.by_words
    )
    if name := connection.scalar(emptied):
        remove(connection, [name])


def remove(connection: Connection, names: Iterable[str]) -> dict[str, int]:
    """Removes every one of `names` or none, and returns how many anchors each had."""
    removed = {}
    for category in dict.fromkeys([require(connection, name) for name in names]):
        this = categories.c.id == category.id
        removed[category.name] = connection.execute(
            select(categories.c.anchor_count).where(this)
        ).scalar_one()
        _retire_name(connection, category)
        connection.execute(delete(categories).where(this))
    return removed


def rename(connection: Connection, old: str, new: str, naming: Naming) -> None:
    """`naming` is that of `new`, and replaces the category's own unless `new` already names it."""
    category, new = require(connection, old), checked_name(new)
    if (taken := find(connection, new, by_alias=False)) and taken != category:
        raise BankError(f"the bank already has a category {taken.name!r}")
    this = update(categories).where(categories.c.id == category.id)
    if find(connection, new) != category:
        connection.execute(delete(aliases).where(aliases.c.category_id == category.id))
        connection.execute(this.values(parent=None, exact=False))
        add_naming(connection, category.id, naming)
    _retire_name(connection, category)
    connection.execute(this.values(name=new, key=_key(new)))


def _retire_name(connection: Connection, category: Category) -> None:
    """Stops the name passing to a neighbour, or a second `remove couch` would take the sofas."""
    others = [other.id for other in _holders(connection, category.name) if other.id != category.id]
    connection.execute(update(categories).where(categories.c.id.in_(others)).values(exact=True))
    connection.execute(delete(name_vectors).where(name_vectors.c.name == category.name))


def _holders(connection: Connection, alias: str) -> list[Category]:
    return [Category(*row) for row in connection.execute(_WITH_ALIAS, {"key": _key(alias)})]


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return canonical(storable(name))
