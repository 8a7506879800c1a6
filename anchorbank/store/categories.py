"""Categories, and which one a name refers to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from anchorbank.errors import BankError, UsageError
from anchorbank.names import canonical
from anchorbank.store.schema import categories
from anchorbank.store.sqlite import storable

MAX_NAME_LENGTH = 200

_WITH_KEYS = (
    select(categories.c.id, categories.c.name, categories.c.key, categories.c.exact)
    .where(categories.c.key.in_(bindparam("keys", expanding=True)))
    .order_by(categories.c.id)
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


def find(connection: Connection, name: str, *, aliases: bool = True) -> Category | None:
    """The category spelt like `name`, or else one that is another name of the same recipe."""
    found = _with_keys(connection, [_key(name)])
    if not found and aliases:
        found = [other for other in _with_keys(connection, _synonyms(name)) if not other.exact]
    return found[0] if found else None


def require(connection: Connection, name: str) -> Category:
    if found := find(connection, name):
        return found
    close = get_close_matches(name, sizes(connection))
    hint = f"did you mean {' or '.join(map(repr, close))}?" if close else "see `anchorbank list`"
    raise BankError(f"the bank has no category {name!r}; {hint}")


def told_apart(labels: Iterable[str]) -> set[str]:
    """The `labels` that name the same recipe as another of them, as cup and mug might.

    Whoever chose both meant two things, so aliases must not join them.
    """
    labels = set(labels)
    spellings = Counter(map(_synonyms, {_key(label) for label in labels}))
    return {label for label in labels if _synonyms(label) and spellings[_synonyms(label)] > 1}


def create(connection: Connection, name: str) -> int:
    row = {"name": name, "key": _key(name), "anchor_count": 0, "exact": False}
    return int(connection.execute(insert(categories), row).lastrowid)


def resize(connection: Connection, category: int, change: int) -> None:
    """Records anchors gained or lost. A category goes with its last anchor."""
    this = categories.c.id == category
    connection.execute(
        update(categories).where(this).values(anchor_count=categories.c.anchor_count + change)
    )
    emptied = select(categories.c.name).where(this, categories.c.anchor_count == 0)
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


def rename(connection: Connection, old: str, new: str) -> None:
    category, new = require(connection, old), checked_name(new)
    if (taken := find(connection, new, aliases=False)) and taken != category:
        raise BankError(f"the bank already has a category {taken.name!r}")
    _retire_name(connection, category)
    this = categories.c.id == category.id
    connection.execute(update(categories).where(this).values(name=new, key=_key(new)))


def _retire_name(connection: Connection, category: Category) -> None:
    """Stops the name passing to a neighbour, or a second `remove mug` would take the cups."""
    neighbours = categories.c.key.in_(_synonyms(category.name) - {category.key})
    connection.execute(update(categories).where(neighbours).values(exact=True))


def _with_keys(connection: Connection, keys: Iterable[str]) -> list[Category]:
    return [Category(*row) for row in connection.execute(_WITH_KEYS, {"keys": list(keys)})]


def _key(name: str) -> str:
    return canonical(storable(name))


def _synonyms(name: str) -> frozenset[str]:
    """The keys of every name of the recipe that knows `name`."""
    return _recipe_names().get(_key(name), frozenset())


@cache
def _recipe_names() -> dict[str, frozenset[str]]:
    from anchorbank.recipes import library

    groups = [frozenset(map(canonical, (name, *rest))) for name, rest in library.aliases().items()]
    return {key: group for group in groups for key in group}
