"""The built-in recipes, found by name or alias."""

import difflib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from anchorbank.names import canonical, plurals
from anchorbank.recipes.document import read_document
from anchorbank.recipes.recipe import Recipe, parse


@dataclass(frozen=True)
class Entry:
    """What the library lists about a recipe."""

    name: str
    aliases: tuple[str, ...]
    parent: str | None


def names() -> list[str]:
    """The built-in categories, in alphabetical order."""
    return list(_texts())


def aliases() -> dict[str, tuple[str, ...]]:
    """Each built-in category's other names."""
    return {name: entry(name).aliases for name in _texts()}


def category(name: str) -> str | None:
    """The category with this name or alias, in any spelling, or as a plain plural."""
    return _spellings().get(canonical(name))


def find(name: str) -> Recipe | None:
    """The recipe of `category(name)`."""
    known = category(name)
    return _recipe(known) if known else None


def closest(name: str, count: int = 3) -> list[str]:
    """The `count` categories with a name or alias spelt most like `name`, best first."""
    wanted, words = canonical(name[:100]), {canonical(word) for word in name.split()}

    def likeness(spelling: str) -> float:
        return difflib.SequenceMatcher(None, wanted, spelling).ratio() + (spelling in words)

    ranked = sorted(_spellings(), key=likeness, reverse=True)
    return list(dict.fromkeys(_spellings()[spelling] for spelling in ranked))[:count]


@cache
def _texts() -> dict[str, str]:
    """Each file's text by category. A file is named after its category, with _ for a space."""
    texts = {
        file.name.removesuffix(".yaml").replace("_", " "): file.read_text(encoding="utf-8")
        for file in (files("anchorbank.data") / "recipes").iterdir()
        if file.name.endswith(".yaml")
    }
    return dict(sorted(texts.items()))


@cache
def entry(name: str) -> Entry:
    # Built-in recipes give their aliases before their description, and the rest is slow to read.
    heading = read_document(_texts()[name].partition("\ndescription:")[0], name)
    return Entry(name, tuple(heading.get("aliases", ())), heading.get("parent"))


@cache
def _spellings() -> dict[str, str]:
    by_alias = {canonical(alias): name for name, others in aliases().items() for alias in others}
    singular = by_alias | {canonical(name): name for name in _texts()}
    return {form: name for key, name in singular.items() for form in plurals(key)} | singular


@cache
def _recipe(name: str) -> Recipe:
    return parse(_texts()[name], f"built-in recipe {name!r}")
