"""What recipes say about a category's name, for a bank to keep."""

from collections.abc import Iterable
from contextlib import suppress

from anchorbank.errors import RecipeError
from anchorbank.names import Naming, canonical, plurals
from anchorbank.recipes import index, library
from anchorbank.recipes.recipe import parse


def built_in_naming(name: str) -> Naming:
    """The other names and the parent that the library gives `name`. A cereal box is a box."""
    if (known := library.category(name)) is None:
        return Naming(parent=library.fallback(name))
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
        if library.category(form) in (None, library.category(name))
    )
