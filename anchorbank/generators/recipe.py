"""Anchors from a built-in recipe or the user's own."""

import logging
from collections.abc import Iterator, Sequence
from functools import lru_cache

from anchorbank import recipes
from anchorbank.errors import GeneratorError
from anchorbank.generators.base import POINT_COUNT, RECIPE, Draft, Order, Subject
from anchorbank.geometry.arrays import Points
from anchorbank.provenance import Provenance
from anchorbank.recipes import library

DEFAULT_COUNT = 64
"""Anchors per category, unless the user says otherwise."""

log = logging.getLogger("anchorbank")


class RecipeGenerator:
    """Samples the recipe `text`, or without one the built-in recipe that each prompt names."""

    name = "recipe"
    default_count = DEFAULT_COUNT
    slow = False

    def __init__(self, text: str | None = None) -> None:
        self.text = text

    def follows(self, prompts: Sequence[str]) -> bool:
        """Whether each prompt names a built-in recipe, the only kind that a recipe can follow."""
        return self.text is None and all(map(library.find, prompts))

    def prompts(
        self, name: str, prompts: Sequence[str], existing: Sequence[Provenance]
    ) -> Sequence[str]:
        """The recipes to draw for a category. One that was renamed goes on with those it has."""
        if prompts and self.follows(prompts):
            return prompts
        if self.text is not None or library.find(name):
            return [name]
        used = (a.prompt for a in existing if a.generator == self.name and a.prompt)
        return list(dict.fromkeys(used)) or [name]

    def subject(self, prompt: str, existing: Sequence[Provenance]) -> Subject:
        if self.text is None:
            return Subject(built_in(prompt).name, {})
        if others := sum(anchor.settings.get(RECIPE) != self.text for anchor in existing):
            log.info(
                "%s keeps %d anchors from another version of its recipe; "
                "remove the category first to replace them",
                prompt,
                others,
            )
        return Subject(_parse(self.text).name, {RECIPE: self.text})

    def draw(self, orders: Sequence[Order], ray: str | None) -> Iterator[Draft]:
        return (order.draft(self.name, sample(order)) for order in orders)


def sample(order: Order) -> Points:
    """(POINT_COUNT, 3) points from the recipe that `order` holds, or the built-in one it names."""
    text = order.settings.get(RECIPE)
    recipe = built_in(order.prompt) if text is None else _parse(text)
    return recipes.sample(recipe, order.seed, POINT_COUNT)


def built_in(name: str) -> recipes.Recipe:
    if recipe := library.find(name):
        return recipe
    raise GeneratorError(
        f"{no_recipe(name)}. Write your own and pass it with --recipe FILE, "
        "or use example files with --from PATH"
    )


def no_recipe(name: str) -> str:
    closest = ", ".join(library.closest(name, 3))
    return f'no recipe knows "{name}"' + (f" (closest: {closest})" if closest else "")


@lru_cache(maxsize=64)
def _parse(text: str) -> recipes.Recipe:
    return recipes.parse(text, "the recipe stored in the bank")
