"""Anchors from a built-in recipe or the user's own."""

import logging
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from anchorbank import recipes
from anchorbank.errors import GeneratorError
from anchorbank.generators.base import POINT_COUNT, RECIPE, Generator, Subject
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import UPRIGHT_IN_METRES
from anchorbank.provenance import RECIPE_VERSION, Provenance
from anchorbank.recipes import library

DEFAULT_COUNT = 64
"""Anchors per category, unless the user says otherwise."""

log = logging.getLogger("anchorbank")


class RecipeGenerator(Generator):
    """Samples the user's `own` recipe, or without one the built-in that each prompt names."""

    name = "recipe"
    default_count = DEFAULT_COUNT
    slow = False

    def __init__(self, own: recipes.Recipe | None = None) -> None:
        self.own = own

    def follows(self, prompts: Sequence[str]) -> bool:
        """Whether each prompt names a built-in recipe, the only kind that a recipe can follow."""
        return self.own is None and all(map(library.category, prompts))

    def knows(self, name: str, existing: Sequence[Provenance]) -> bool:
        """Whether a category has a built-in recipe without falling back on its head noun."""
        return bool(library.category(name) or self._used(existing))

    def known_prompts(
        self, name: str, prompts: Sequence[str], existing: Sequence[Provenance]
    ) -> Sequence[str]:
        """The recipes to draw for a category. One that was renamed goes on with those it has."""
        if prompts and self.follows(prompts):
            return prompts
        if self.own:
            return [name]
        known, used = library.category(name), self._used(existing)
        if known and used and known not in used and RECIPE_VERSION not in existing[0].settings:
            # The name was only an alias when these anchors were drawn, as armchair was of chair.
            log.info("%s: keeps to the recipe %s; remove it first to use its own", name, used[0])
            return used
        if known or used:
            return [name] if known else used
        if head := library.fallback(name):
            log.info("%s: has no recipe of its own, so it falls back on %s", name, head)
        return [head or name]

    def subject(self, prompt: str, existing: Sequence[Provenance]) -> Subject:
        recipe = self.own or built_in(prompt)
        rivals = (a.settings for a in existing if self.own or a.prompt == recipe.name)
        versions = (own_version(each) or each.get(RECIPE_VERSION) for each in rivals)
        if others := sum(version not in (recipe.version, None) for version in versions):
            log.info(
                "%s keeps %d anchors from another version of its recipe; "
                "remove the category first to replace them",
                prompt,
                others,
            )
        text = {RECIPE: recipe.text} if self.own else {}
        return Subject(recipe.name, {**text, RECIPE_VERSION: recipe.version})

    def shape(self, prompt: str, seed: int, settings: Mapping[str, Any]) -> Cloud:
        return sample(self.own or built_in(prompt), seed)

    def _used(self, existing: Sequence[Provenance]) -> list[str]:
        drawn = (a for a in existing if a.generator == self.name and RECIPE not in a.settings)
        return list(dict.fromkeys(filter(None, (library.category(a.prompt or "") for a in drawn))))


def own_version(settings: Mapping[str, Any]) -> str | None:
    """The version of the recipe that an anchor's `settings` hold; None for a built-in one."""
    return stored(settings[RECIPE]).version if RECIPE in settings else None


def sample(recipe: recipes.Recipe, seed: int) -> Cloud:
    return Cloud(recipes.sample(recipe, seed, POINT_COUNT), cues=UPRIGHT_IN_METRES, modelled=True)


def built_in(name: str) -> recipes.Recipe:
    if recipe := library.find(name):
        return recipe
    raise GeneratorError(
        f"{no_recipe(name)}. Write your own and pass it with --recipe FILE, "
        "or use example files with --from PATH"
    )


def no_recipe(name: str) -> str:
    closest = ", ".join(entry.name for entry in library.search(name)[:3])
    return f'no recipe knows "{name}"' + (f" (closest: {closest})" if closest else "")


@lru_cache(maxsize=64)
def stored(text: str) -> recipes.Recipe:
    return recipes.parse(text, "the recipe stored in the bank")
