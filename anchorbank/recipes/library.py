"""The built-in recipes: listed, searched, and found by name or head noun."""

from functools import cache

from anchorbank.recipes import index
from anchorbank.recipes.head_nouns import fallback
from anchorbank.recipes.index import Entry, category
from anchorbank.recipes.recipe import Recipe, parse
from anchorbank.recipes.search import search

__all__ = ["Entry", "aliases", "category", "entries", "fallback", "find", "names", "search"]


def names() -> list[str]:
    """The built-in categories, in alphabetical order."""
    return list(index.by_name())


def entries() -> list[Entry]:
    """What each of them is called, is a kind of, and looks like."""
    return list(index.by_name().values())


def aliases() -> dict[str, tuple[str, ...]]:
    """Each built-in category's other names."""
    return {entry.name: entry.aliases for entry in entries()}


def find(name: str) -> Recipe | None:
    """The recipe of `category(name)`."""
    known = category(name)
    return _read(known) if known else None


@cache
def _read(name: str) -> Recipe:
    file = index.DATA / "recipes" / f"{name.replace(' ', '_')}.yaml"
    return parse(file.read_text(encoding="utf-8"), f"built-in recipe {name!r}")
