"""Anchors from a recipe that the user's language model writes."""

import json
import logging
import re
from collections.abc import Mapping, Sequence
from typing import Any

from anchorbank import recipes
from anchorbank.errors import GeneratorError, RecipeError, ShapeError
from anchorbank.generators import chat
from anchorbank.generators.base import RECIPE, Generator, Subject
from anchorbank.generators.recipe import DEFAULT_COUNT, built_in, sample, stored
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import downsample
from anchorbank.names import canonical
from anchorbank.provenance import Provenance
from anchorbank.recipes import library

ATTEMPTS = 3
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


class LlmRecipe(Generator):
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
    thing = re.sub(r"^An? |\.$", "", prompt)
    related = dict.fromkeys([*(entry.name for entry in library.search(thing)), *USUAL_EXAMPLES])
    examples = [built_in(name).text.strip() for name in list(related)[: len(USUAL_EXAMPLES)]]
    return _TASK.format(
        prompt=prompt,
        schema=json.dumps(recipes.json_schema(), separators=(",", ":")),
        examples="\n".join(f"```yaml\n{example}\n```" for example in examples),
    )


def _working_recipe(reply: chat.Reply) -> str:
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
