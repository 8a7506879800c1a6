"""What a generator is, and the data that passes through one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from anchorbank.geometry.arrays import Points
from anchorbank.provenance import Provenance

POINT_COUNT = 2048
"""Points sampled from each generated surface."""
SLOW_COUNT = 7
"""The paper's number of anchors, and the default where each takes seconds or more."""

# Settings that a later `add` reads back from the bank.
RECIPE = "recipe"
"""The text of a recipe that is not built in."""
DESCRIPTIONS = "descriptions"
"""All the prompts that a language model gave for the category."""
REPLACES_SEED = "replaces_seed"
"""The seed that was asked for, when its shape was unusable and another was drawn."""


@dataclass(frozen=True)
class Draft:
    """A generated shape that is not yet in a bank."""

    points: Points
    provenance: Provenance


@dataclass(frozen=True)
class Subject:
    """What a generator draws, once for each seed."""

    prompt: str
    settings: Mapping[str, Any]


@dataclass(frozen=True)
class Order:
    """One shape to draw."""

    prompt: str
    seed: int
    settings: Mapping[str, Any]

    def draft(self, generator: str, points: Points, **learnt: object) -> Draft:
        settings = {**self.settings, **learnt}
        return Draft(points, Provenance(generator, self.prompt, self.seed, settings))


class Generator(Protocol):
    """Turns prompts and seeds into shapes."""

    name: str
    default_count: int
    slow: bool
    """Whether each anchor costs enough to be worth saving as soon as it is done."""

    def subject(self, prompt: str, existing: Sequence[Provenance]) -> Subject:
        """What `prompt` stands for, given this generator's anchors in the category so far."""

    def draw(self, orders: Sequence[Order], ray: str | None) -> Iterator[Draft]:
        """One shape for each order, in turn.

        Whatever the generator needs is checked by the call itself, before any shape is drawn.
        """
