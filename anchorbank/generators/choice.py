"""Which generators an `add` uses."""

import logging
from collections.abc import Sequence

from anchorbank import devices, extras
from anchorbank.errors import GeneratorError, UsageError
from anchorbank.generators import chat, shap_e
from anchorbank.generators.base import RECIPE, Generator
from anchorbank.generators.gaussiandreamer import GaussianDreamer
from anchorbank.generators.llm_recipe import LlmRecipe
from anchorbank.generators.recipe import RecipeGenerator, no_recipe
from anchorbank.generators.shap_e import ShapE
from anchorbank.provenance import Provenance
from anchorbank.recipes import library

AUTO = "auto"

log = logging.getLogger("anchorbank")


def choose(
    wanted: Sequence[str],
    name: str,
    existing: Sequence[Provenance],
    *,
    prompts: Sequence[str],
    described: bool,
    recipe: str | None,
) -> list[Generator]:
    """The generators called `wanted`. `recipe` is the text of the user's own, if they gave one."""
    own_recipe = recipe or (None if prompts else _latest_recipe(existing))
    recipes = RecipeGenerator(own_recipe)
    offered: list[Generator] = [ShapE(), recipes, LlmRecipe(), GaussianDreamer()]
    by_name = {generator.name: generator for generator in offered}
    for unknown in set(wanted) - {AUTO, *by_name}:
        raise UsageError(f'unknown generator "{unknown}": choose {", ".join([AUTO, *by_name])}')

    def resolve(choice: str) -> str:
        if choice != AUTO:
            return choice
        if recipe or (own_recipe and not described):
            return recipes.name
        return _automatic(name, existing, prompts, described)

    names = list(dict.fromkeys(map(resolve, wanted or [AUTO])))
    if recipe and recipes.name not in names:
        raise UsageError("--recipe is for the recipe generator: add --generator recipe")
    if names == [recipes.name] and (described or not follows(recipes, prompts)):
        raise UsageError(
            "a recipe cannot follow --prompt or --describe: "
            "choose --generator shap-e, llm-recipe or gaussiandreamer"
        )
    return [by_name[name] for name in names]


def follows(generator: RecipeGenerator, prompts: Sequence[str]) -> bool:
    """Whether each prompt names a built-in recipe, which is the only kind a recipe can follow."""
    return not prompts or (generator.text is None and all(map(library.find, prompts)))


def _automatic(
    name: str, existing: Sequence[Provenance], prompts: Sequence[str], described: bool
) -> str:
    if devices.gpu_count():
        if not extras.installed("shap-e"):
            log.info("there is a GPU; to use Shap-E on it, %s", extras.install_hint("shap-e"))
        elif shap_e.has_cuda():
            return ShapE.name
        else:
            log.info("there is a GPU, but Shap-E needs a CUDA build of torch to use it")
    if not described and all(map(library.find, prompts or [name])):
        return RecipeGenerator.name
    if chat.configured() or any(anchor.generator == LlmRecipe.name for anchor in existing):
        return LlmRecipe.name
    problem = "a recipe cannot follow --prompt or --describe"
    raise GeneratorError(
        f"{problem if prompts or described else no_recipe(name)}. "
        "Use example files (--from PATH), write a recipe (--recipe FILE), "
        f"let a language model write one (set {chat.URL} and {chat.MODEL}), "
        "or use Shap-E (--generator shap-e, which needs the shap-e extra and is slow without a GPU)"
    )


def _latest_recipe(existing: Sequence[Provenance]) -> str | None:
    """The recipe file that the category was last given."""
    texts = [a.settings.get(RECIPE) for a in existing if a.generator == RecipeGenerator.name]
    return next(filter(None, reversed(texts)), None)
