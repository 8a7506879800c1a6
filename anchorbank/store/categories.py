"""Categories, and which one a name refers to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import starmap

from sqlalchemy import Connection, bindparam, delete, insert, or_, select, update

from anchorbank.errors import BankError, UsageError
from anchorbank.names import canonical
from anchorbank.store.schema import categories
from anchorbank.store.sqlite import storable

MAX_NAME_LENGTH = 200

_CATEGORIES = select(categories.c.id, categories.c.name, categories.c.key, categories.c.exact)
_WITH_KEY = _CATEGORIES.where(categories.c.key == bindparam("key"))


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
    if row := connection.execute(_WITH_KEY, {"key": _key(name)}).first():
        return Category(*row)
    namesakes = _namesakes(connection, name) if aliases else []
    return next((category for category in namesakes if not category.exact), None)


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
    from anchorbank.recipes import library

    recipes = {label: recipe for label in labels if (recipe := library.category(label))}
    spellings = Counter({_key(label): recipe for label, recipe in recipes.items()}.values())
    return {label for label, recipe in recipes.items() if spellings[recipe] > 1}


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
    others = [other.id for other in _namesakes(connection, category.name) if other != category]
    connection.execute(update(categories).where(categories.c.id.in_(others)).values(exact=True))


def _namesakes(connection: Connection, name: str) -> list[Category]:
    """The categories that go by a name of the same recipe as `name`, oldest first."""
    from anchorbank.recipes import library

    if (recipe := library.category(name)) is None:
        return []
    # Only names that begin alike are read; a plural may change the last letter.
    stems = [canonical(spelling)[:-1] for spelling in (recipe, *library.aliases()[recipe])]
    alike = or_(*(categories.c.key.between(stem, f"{stem}\uffff") for stem in stems))
    found = starmap(Category, sorted(map(tuple, connection.execute(_CATEGORIES.where(alike)))))
    return [category for category in found if library.category(category.name) == recipe]


def _key(name: str) -> str:
    return canonical(storable(name))
