"""The built-in recipes: listed, searched, and found by name or head noun."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from anchorbank.errors import RecipeError
from anchorbank.names import Naming, canonical, plurals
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


def built_in_naming(name: str) -> Naming:
    """The other names and the parent that the library gives `name`. A cereal box is a box."""
    if (known := category(name)) is None:
        return Naming(parent=fallback(name))
    entry = index.by_name()[known]
    return Naming(_with_plurals([entry.name, *entry.aliases]), entry.parent)


def own_naming(name: str, text: str) -> Naming:
    """The same from the user's recipe `text`, if `name` is one of its names.

    A copy of the chair's recipe that is added as "my chair" must not answer to "chair".
    """
    # The text may come from an export or an old bank, whose anchors are of use without it.
    with suppress(RecipeError):
        recipe = parse(text)
        aliases = _with_plurals([recipe.name, *recipe.aliases])
        if canonical(name) in map(canonical, aliases):
            return Naming(aliases, recipe.blueprint.parent)
    return Naming()


def _with_plurals(names: Iterable[str]) -> tuple[str, ...]:
    """Leaves out a plural that means something else, as "glasses" does."""
    return tuple(
        form
        for name in names
        for form in (name, *plurals(name.lower()))
        if category(form) in (None, category(name))
    )
