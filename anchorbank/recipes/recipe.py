"""A recipe: parsed from its text, and sampled as points."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from anchorbank.errors import RecipeError
from anchorbank.recipes.document import (
    MAX_CHARACTERS,
    FormulaError,
    LocatedError,
    SamplingError,
    line_of,
    line_with,
    read_document,
)

# Looking up a name must not wait for pydantic or NumPy: they are imported on first use.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from anchorbank.recipes.schema import Blueprint

# The keys that do not affect the shapes. The name does, since it seeds the draws.
_HEADING = {"aliases", "parent", "keywords", "description"}


@dataclass(frozen=True)
class Recipe:
    """A category described as parts. `text` is its YAML and `source` names it in errors."""

    name: str
    aliases: tuple[str, ...]
    description: str
    version: str
    """A digest of all that decides its shapes."""
    text: str = field(repr=False)
    source: str = field(repr=False, compare=False)
    blueprint: Blueprint = field(repr=False, compare=False)


def parse(text: str, source: str = "recipe") -> Recipe:
    """The recipe in a YAML `text`. Raises RecipeError, naming `source`, the line and the fault."""
    from anchorbank.recipes.schema import validate

    document = read_document(text, source)
    try:
        blueprint = validate(document)
    except LocatedError as error:
        raise RecipeError(f"{source}: line {line_of(text, error.location)}: {error}") from error
    aliases = tuple(blueprint.aliases)
    return Recipe(
        blueprint.name, aliases, blueprint.description, _version(document), text, source, blueprint
    )


def load(path: str | PathLike[str]) -> Recipe:
    """The recipe in a file. Raises RecipeError, as `parse` does."""
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            text = file.read(MAX_CHARACTERS + 1)
    except OSError as error:
        raise RecipeError(f"{path}: {error.strerror}") from error
    except UnicodeError as error:
        raise RecipeError(f"{path}: not UTF-8 text") from error
    return parse(text, str(path))


def sample(recipe: Recipe, seed: int, count: int = 4096) -> NDArray[np.float32]:
    """(count, 3) points spread evenly over the outer surface of the shape that `seed` draws."""
    import numpy as np

    from anchorbank.recipes.assembly import assemble
    from anchorbank.recipes.surface import sample_surface

    if count < 1:
        raise RecipeError(f"{recipe.source}: cannot sample {count} points")
    seed = int(seed)
    try:
        with np.errstate(all="ignore"):  # Degenerate parts end in an error, or have no area.
            placed = assemble(recipe.blueprint, seed)
            return sample_surface(placed, count, np.random.default_rng(seed % 2**64))
    except FormulaError as error:
        line = line_with(recipe.text, error.text)
        raise RecipeError(f"{recipe.source}: line {line}: seed {seed}: {error}") from error
    except SamplingError as error:
        raise RecipeError(f"{recipe.source}: seed {seed}: {error}") from error


def json_schema() -> dict[str, Any]:
    """The recipe format as JSON Schema, for editors and language models."""
    from anchorbank.recipes.schema import Blueprint, CompactJsonSchema

    return Blueprint.model_json_schema(schema_generator=CompactJsonSchema)


def _version(document: dict[str, Any]) -> str:
    geometry = {key: document[key] for key in sorted(document.keys() - _HEADING)}
    return hashlib.sha256(json.dumps(geometry).encode()).hexdigest()[:8]
