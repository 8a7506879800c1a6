"""Which generators an `add` uses."""

from collections.abc import Sequence

from anchorbank.errors import GeneratorError, UsageError
from anchorbank.generators import chat, shap_e
from anchorbank.generators.base import RECIPE, Generator
from anchorbank.generators.gaussiandreamer import GaussianDreamer
from anchorbank.generators.recipe import LlmRecipe, RecipeGenerator, no_recipe, stored
from anchorbank.generators.shap_e import ShapE
from anchorbank.provenance import WORDS, Provenance
from anchorbank.recipes import Recipe, library
from anchorbank.runtime import extras

AUTO = "auto"

_NO_PROMPTS = "a recipe cannot follow --prompt or --describe"
_WAYS = (
    "Use example files (--from PATH), write a recipe (--recipe FILE), "
    f"let a language model write one (set {chat.URL} and {chat.MODEL}), "
    "or use Shap-E (--generator shap-e, which needs the shap-e extra and is slow without a GPU)"
)


class Words(Generator):
    """Draws nothing: pictures of queries are compared with the name itself."""

    name = WORDS

    def known_prompts(
        self, name: str, prompts: Sequence[str], existing: Sequence[Provenance]
    ) -> Sequence[str]:
        return []


def choose(
    wanted: Sequence[str],
    name: str,
    existing: Sequence[Provenance],
    *,
    prompts: Sequence[str],
    described: bool,
    recipe: Recipe | None,
    gpu: bool = True,
) -> list[Generator]:
    """The generators called `wanted`, for the category `name`. With no names, `auto`'s choice.

    `recipe` is the user's own, if they gave one. Without `gpu`, `auto` passes over Shap-E.
    """
    recipes = RecipeGenerator(recipe or (None if prompts else _latest_recipe(existing)))
    offered: list[Generator] = [ShapE(), recipes, LlmRecipe(), GaussianDreamer(), Words()]
    by_name = {generator.name: generator for generator in offered}
    built_in = [AUTO, *by_name]
    for each in wanted:
        if each not in built_in:
            by_name[each] = extras.load_plugin(extras.GENERATORS, each, built_in)()

    beyond_recipes = described or bool(prompts and not recipes.follows(prompts))

    def automatic() -> str:
        """The name of the first generator that can serve, in the order that the manual gives."""
        if recipe or (recipes.own and not beyond_recipes):
            return recipes.name
        if gpu and shap_e.has_gpu():
            by_name[ShapE.name] = ShapE(gpu_only=ShapE.name not in wanted)
            return ShapE.name
        if not beyond_recipes and (prompts or recipes.knows(name, existing)):
            return recipes.name
        if chat.configured() or any(anchor.generator == LlmRecipe.name for anchor in existing):
            return LlmRecipe.name
        if not beyond_recipes and library.fallback(name):
            return recipes.name
        if beyond_recipes:
            raise GeneratorError(f"{_NO_PROMPTS}. {_WAYS}")
        if extras.installed("words"):
            return Words.name
        by_words = f"To recognise it by its name, {extras.install_hint('words')}"
        raise GeneratorError(f"{no_recipe(name)}. {by_words}. Or: {_WAYS}")

    names = list(dict.fromkeys(automatic() if each == AUTO else each for each in wanted or [AUTO]))
    if recipe and recipes.name not in names:
        raise UsageError("--recipe is for the recipe generator: add --generator recipe")
    if beyond_recipes and names == [recipes.name]:
        raise UsageError(f"{_NO_PROMPTS}: choose --generator shap-e, llm-recipe or gaussiandreamer")
    if (prompts or described) and names == [Words.name]:
        raise UsageError("words use the category's own name: leave out --prompt and --describe")
    return [by_name[each] for each in names]


def _latest_recipe(existing: Sequence[Provenance]) -> Recipe | None:
    """The user's own recipe that the category's latest anchors record, if any do."""
    texts = [a.settings.get(RECIPE) for a in existing if a.generator == RecipeGenerator.name]
    return next(map(stored, filter(None, reversed(texts))), None)
