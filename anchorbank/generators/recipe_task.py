"""What a language model is told when it is asked for a recipe."""

import json
import re

from anchorbank import recipes
from anchorbank.generators.recipe import built_in
from anchorbank.recipes import library

EXAMPLES = 2

_TASK = """\
Write a recipe for this object: {prompt}

A recipe is a YAML file that describes a kind of object as 3D parts. Each random seed draws a \
different shape from it. Model only the overall shape and the main parts, in realistic \
proportions, and use ranges and `variants` to cover the object's common forms.

Z is up and the front faces -Y. Lengths are metres and angles degrees. Any number may be a formula \
over the names under `sizes`, a range a..b or a choice a|b. Parts may overlap. Each part has \
exactly one of these keys, and only the options listed with it:
- box, ellipsoid, cylinder (along Z): [x, y, z] extents, each a full length centred on 0 or \
[from, to]. All take taper (the top's scale); box also round, corner, without; ellipsoid square; \
cylinder square, wall, open.
- tube: a path of [x, y, z] points. Needs radius (one or a list); takes smooth, ends, bend, \
flatten, square.
- revolve: [radius, z] points spun round Z. Takes smooth, open, wall, loop, square.
- extrude: an outline of [a, b] points. Needs depth (an extent); takes plane, smooth, taper.
- ring: its radius, round Z. Needs radius (of its section); takes sweep.
- parts (a group), one_of (a choice of parts) or use (a name under `define`).
Any part then takes, applied in this order: sizes; chance or when; scale; turn (about X, Y, Z); \
at; repeat with step or to; around with axis and arc; mirror; vary (copies differ); cut (carves \
the parts before it).

It must follow this JSON schema:
{schema}

Recipes of other objects:
{examples}

Reply with the recipe for "{prompt}" in one ```yaml block, and nothing else."""


def recipe_task(prompt: str) -> str:
    """The format in words, its schema, and the built-in recipes with the nearest names."""
    thing = re.sub(r"^An? |\.$", "", prompt)
    examples = [built_in(name).text.strip() for name in library.closest(thing, EXAMPLES)]
    return _TASK.format(
        prompt=prompt,
        schema=json.dumps(_brief(recipes.json_schema()), separators=(",", ":")),
        examples="\n".join(f"```yaml\n{example}\n```" for example in examples),
    )


def _brief(schema: object) -> object:
    """`schema` without titles and null alternatives, since local models have small contexts."""
    if not isinstance(schema, dict):
        return schema
    if schema.get("anyOf", [])[1:] == [{"type": "null"}]:
        return _brief(schema["anyOf"][0])
    return {key: _brief(value) for key, value in schema.items() if key != "title"}
