"""Builds a random recipe."""

import json
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np

Part = dict[str, Any]
T = TypeVar("T")


@dataclass(frozen=True)
class Sketch:
    """Draws the choices that a family shares, as formulas that vary among its members."""

    rng: np.random.Generator
    sizes: dict[str, str] = field(default_factory=dict)

    def maybe(self, chance: float) -> bool:
        return bool(self.rng.random() < chance)

    def pick(self, *options: T) -> T:
        return options[self.rng.integers(len(options))]

    def length(self, low: float, high: float, spread: float = 1.3) -> str:
        """A range within a factor `spread` of a value drawn between `low` and `high`."""
        typical = np.exp(self.rng.uniform(np.log(low), np.log(high)))
        return f"({typical / spread:.4f}..{typical * spread:.4f})"

    def offset(self, low: float, high: float, spread: float) -> str:
        """A range within `spread` of a value drawn between `low` and `high`."""
        typical = self.rng.uniform(low, high)
        return f"({typical - spread:.3f}..{typical + spread:.3f})"

    def name(self, formula: str) -> str:
        """A name for `formula`, so that one draw of it can be used in several places."""
        name = f"s{len(self.sizes)}"
        self.sizes[name] = formula
        return name

    def text(self, parts: list[Part]) -> str:
        return json.dumps({"name": "family", "sizes": self.sizes, "parts": parts})
