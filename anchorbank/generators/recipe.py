"""Anchors from a recipe: a built-in one, the user's own, or one that a language model writes."""

import json
import logging
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from anchorbank import recipes
from anchorbank.errors import GeneratorError, RecipeError, ShapeError
from anchorbank.generators import chat
from anchorbank.generators.base import POINT_COUNT, RECIPE, Generator, Subject
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import UPRIGHT_IN_METRES
from anchorbank.geometry.downsampling import downsample
from anchorbank.names import canonical
from anchorbank.provenance import RECIPE_VERSION, Provenance
from anchorbank.recipes import library

DEFAULT_COUNT = 64
"""Anchors per category, unless the user says otherwise."""
ATTEMPTS = 3
"""How many tries a language model has to write a usable recipe."""
USUAL_EXAMPLES = ("mug", "drill")
"""Shown to the model when the library has nothing nearer."""
TRIAL_SEEDS = 16
"""A recipe is accepted once it has drawn this many shapes."""

_TASK = """\
Write a recipe for this object: {prompt}

A recipe is a YAML file that describes a kind of object as 3D parts. Each random seed draws a \
different shape from it. Model only the overall shape and the main parts, in realistic \
proportions, and use ranges and variants to cover the object's common forms.

It must follow this JSON schema:
{schema}

Recipes of other objects:
{examples}

Reply with the recipe for "{prompt}" in one ```yaml block, and nothing else."""
_RETRY = "That recipe cannot be used: {error}\nReply with the whole corrected recipe."
_FENCED = re.compile(r"```[\w ]*\n(.*?)(?:```|\Z)", re.DOTALL)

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
        earlier = (a.settings for a in existing if self.own or a.prompt == recipe.name)
        versions = (own_version(each) or each.get(RECIPE_VERSION) for each in earlier)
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
        """The names of the built-in recipes from which the `existing` anchors came."""
        drawn = (a for a in existing if a.generator == self.name and RECIPE not in a.settings)
        return list(dict.fromkeys(filter(None, (library.category(a.prompt or "") for a in drawn))))


def own_version(settings: Mapping[str, Any]) -> str | None:
    """The version of the recipe that an anchor's `settings` hold; None for a built-in one."""
    return stored(settings[RECIPE]).version if RECIPE in settings else None


def sample(recipe: recipes.Recipe, seed: int) -> Cloud:
    """`POINT_COUNT` points on the shape that `seed` draws, upright and in metres."""
    return Cloud(recipes.sample(recipe, seed, POINT_COUNT), cues=UPRIGHT_IN_METRES, modelled=True)


def built_in(name: str) -> recipes.Recipe:
    """The built-in recipe with that name or alias. If there is none, the error suggests some."""
    if recipe := library.find(name):
        return recipe
    raise GeneratorError(
        f"{no_recipe(name)}. Write your own and pass it with --recipe FILE, "
        "or use example files with --from PATH"
    )


def no_recipe(name: str) -> str:
    """A clause for a message: that no recipe knows `name`, and which come closest."""
    closest = ", ".join(entry.name for entry in library.search(name)[:3])
    return f'no recipe knows "{name}"' + (f" (closest: {closest})" if closest else "")


@lru_cache(maxsize=64)
def stored(text: str) -> recipes.Recipe:
    """The recipe whose `text` an anchor's settings hold."""
    return recipes.parse(text, "the recipe stored in the bank")


class LlmRecipe(Generator):
    """Samples a recipe that the language model writes once, and that each anchor records."""

    name = "llm-recipe"
    default_count = DEFAULT_COUNT
    slow = False

    def subject(self, prompt: str, existing: Sequence[Provenance]) -> Subject:
        for anchor in existing:
            if canonical(anchor.prompt or "") == canonical(prompt) and RECIPE in anchor.settings:
                return Subject(prompt, anchor.settings)
        endpoint = chat.endpoint()
        return Subject(prompt, {RECIPE: _write(endpoint, prompt), "model": endpoint.model})

    def shape(self, prompt: str, seed: int, settings: Mapping[str, Any]) -> Cloud:
        return sample(stored(settings[RECIPE]), seed)


def _write(endpoint: chat.Endpoint, prompt: str) -> str:
    """The text of a working recipe. Each failure goes back to the model to be mended."""
    question: chat.Message = {"role": "user", "content": _task(prompt)}
    messages = [question]
    for attempt in range(1, ATTEMPTS + 1):
        log.info('asking %s for a recipe of "%s", attempt %d', endpoint.model, prompt, attempt)
        reply = endpoint.ask(messages)
        try:
            return _working_recipe(reply)
        except (RecipeError, ShapeError) as error:
            problem = str(error)
        # Only the latest try goes back, to stay within a small model's context.
        messages = [
            question,
            {"role": "assistant", "content": reply.text or "(nothing)"},
            {"role": "user", "content": _RETRY.format(error=problem)},
        ]
    raise GeneratorError(
        f'{endpoint.model} wrote no usable recipe for "{prompt}" in {ATTEMPTS} attempts '
        f"({problem}): try a larger model, --recipe FILE or --from PATH"
    )


def _task(prompt: str) -> str:
    """The request for a recipe, with the schema and the nearest built-in ones as examples."""
    thing = re.sub(r"^An? |\.$", "", prompt)
    related = dict.fromkeys([*(entry.name for entry in library.search(thing)), *USUAL_EXAMPLES])
    examples = [built_in(name).text.strip() for name in list(related)[: len(USUAL_EXAMPLES)]]
    return _TASK.format(
        prompt=prompt,
        schema=json.dumps(recipes.json_schema(), separators=(",", ":")),
        examples="\n".join(f"```yaml\n{example}\n```" for example in examples),
    )


def _working_recipe(reply: chat.Reply) -> str:
    """The text of the recipe in `reply`. Raises unless it draws `TRIAL_SEEDS` shapes."""
    # The start of a recipe can be valid by itself, and would be an object with parts missing.
    if reply.cut_short:
        raise RecipeError(f"the reply was cut short at the limit that {chat.TOKENS} sets")
    text = max(_FENCED.findall(reply.text), key=len, default=reply.text)
    if not text.strip():
        raise RecipeError("the reply was empty")
    recipe = recipes.parse(text, "the reply")
    for seed in range(TRIAL_SEEDS):
        downsample(sample(recipe, seed))
    return str(text)
