"""Where an anchor came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

SUPPLIED = "file"
"""The generator recorded for anchors that the user supplied as files or arrays."""
WORDS = "words"
"""The generator of a category that is recognised by its name. It makes no anchors."""
RECIPE_VERSION = "recipe_version"
"""The setting that says which version of a recipe drew an anchor. Older anchors lack it."""


@dataclass(frozen=True)
class Provenance:
    """Enough to make an anchor again: its generator's inputs, or the file it was read from."""

    generator: str
    prompt: str | None = None
    seed: int | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    source: str | None = None
