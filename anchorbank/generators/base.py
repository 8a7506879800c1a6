"""What a generator is."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from anchorbank.geometry.arrays import Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.io.items import Item
from anchorbank.provenance import Provenance
from anchorbank.runtime.executor import Executor

POINT_COUNT = 2048
"""Points sampled from each generated surface."""

# Settings that a later `add` reads back from the bank.
RECIPE = "recipe"
"""The text of a recipe that is not built in."""
DESCRIPTIONS = "descriptions"
"""All the prompts that a language model gave for the category."""
REPLACES_SEED = "replaces_seed"
"""The seed that was asked for, when its shape was unusable and another was drawn."""


@dataclass(frozen=True)
class Subject:
    """A prompt and its settings, from which a generator draws one shape for each seed."""

    prompt: str
    settings: Mapping[str, Any] = field(default_factory=dict)


class Generator:
    """Turns prompts and seeds into shapes. A simple one needs only a `name` and `shape`."""

    name: str
    default_count = 7
    """Anchors when there is no --n. This is the paper's number, which suits slow generators."""
    slow = True
    """Whether each anchor costs enough to be worth saving as soon as it is done."""

    def known_prompts(
        self, name: str, prompts: Sequence[str], existing: Sequence[Provenance]
    ) -> Sequence[str] | None:
        """The prompts that it can draw for the category `name`; None if it follows any text."""
        return None

    def subject(self, prompt: str, existing: Sequence[Provenance]) -> Subject:
        """`prompt` with the settings to record, given the category's `existing` anchors from it."""
        return Subject(prompt)

    def shape(self, prompt: str, seed: int, settings: Mapping[str, Any]) -> Points | Cloud:
        """(N, 3) points on the surface; or a cloud, to give their units and up as well."""
        raise NotImplementedError

    def generate(self, orders: Sequence[Provenance], executor: Executor) -> Iterator[Item]:
        """An item for each order, which is an anchor's provenance. Workers draw quick shapes.

        Whatever the generator needs is checked by the call itself, before any shape is drawn.
        """
        for order in orders:
            draw = partial(self.shape, str(order.prompt), order.seed or 0, order.settings)
            yield generated(order, draw() if self.slow else draw)


def generated(order: Provenance, content: Any, **settings: object) -> Item:
    """The item for one order. `content` is as for `Item`; `settings` join the order's own."""
    provenance = replace(order, settings={**order.settings, **settings})
    return Item(f'"{order.prompt}", seed {order.seed}', None, content, made=provenance)
