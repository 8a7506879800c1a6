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
    """Samples the user's `own` recipe, or without one the built-in that each prompt names."""

    name = "recipe"
    default_count = DEFAULT_COUNT
    slow = False

    def __init__(self, own: recipes.Recipe | None = None) -> None:
        self.own = own

    def follows(self, prompts: Sequence[str]) -> bool:
        """Whether each prompt names a built-in recipe, the only kind that a recipe can follow."""
        return self.own is None and all(map(library.find, prompts))

    def prompts(
        self, name: str, prompts: Sequence[str], existing: Sequence[Provenance]
    ) -> Sequence[str]:
        """The recipes to draw for a category. One that was renamed goes on with those it has."""
        if prompts and self.follows(prompts):
            return prompts
        if self.own or library.find(name):
            return [name]
        used = (a.prompt for a in existing if a.generator == self.name and a.prompt)
        return list(dict.fromkeys(used)) or [name]

    def subject(self, prompt: str, existing: Sequence[Provenance]) -> Subject:
        if self.own is None:
            return Subject(built_in(prompt).name, {})
        if others := sum(anchor.settings.get(RECIPE) != self.own.text for anchor in existing):
            log.info(
                "%s keeps %d anchors from another version of its recipe; "
                "remove the category first to replace them",
                prompt,
                others,
            )
        return Subject(self.own.name, {RECIPE: self.own.text})

    def draw(self, orders: Sequence[Order], ray: str | None) -> Iterator[Draft]:
        return (order.draft(self.name, sample(order, self.own)) for order in orders)


def sample(order: Order, recipe: recipes.Recipe | None) -> Points:
    """(POINT_COUNT, 3) points from `recipe`, or from the built-in one that `order` names."""
    return recipes.sample(recipe or built_in(order.prompt), order.seed, POINT_COUNT)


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
def stored(text: str) -> recipes.Recipe:
    return recipes.parse(text, "the recipe stored in the bank")
