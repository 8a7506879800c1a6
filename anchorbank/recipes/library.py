"""The built-in recipes, found by name or alias."""

import difflib
from functools import cache
from importlib.resources import files

from anchorbank.names import canonical
from anchorbank.recipes.document import read_document
from anchorbank.recipes.recipe import Recipe, parse


def names() -> list[str]:
    """The built-in categories, in alphabetical order."""
    return list(_texts())


def aliases() -> dict[str, tuple[str, ...]]:
    """Each built-in category's other names."""
    return {name: _aliases_of(name) for name in _texts()}


def category(name: str) -> str | None:
    """The category with this name or alias, in any spelling, or as a plain plural."""
    wanted = canonical(name)
    spellings = [wanted, wanted.removesuffix("s"), wanted.removesuffix("es")]
    if wanted.endswith("ies"):
        spellings.append(wanted.removesuffix("ies") + "y")
    return next(filter(None, map(_spellings().get, spellings)), None)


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
def _aliases_of(name: str) -> tuple[str, ...]:
    # Built-in recipes give their aliases before their description, and the rest is slow to read.
    heading = _texts()[name].partition("\ndescription:")[0]
    return tuple(read_document(heading, name).get("aliases", ()))


@cache
def _spellings() -> dict[str, str]:
    by_alias = {canonical(alias): name for name, others in aliases().items() for alias in others}
    return by_alias | {canonical(name): name for name in _texts()}


@cache
def _recipe(name: str) -> Recipe:
    return parse(_texts()[name], f"built-in recipe {name!r}")
