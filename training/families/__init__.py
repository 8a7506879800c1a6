"""Nameless categories, composed at random and written as recipes.

No family is modelled on a real category. There are thousands, so some resemble one by chance.
"""

import numpy as np

from anchorbank import recipes
from training.families.assemblies import assembly
from training.families.creatures import creature
from training.families.outlines import outlined, revolved
from training.families.sketch import Sketch

KINDS = (*[assembly] * 21, *[creature] * 8, revolved, outlined)


def family(number: int) -> recipes.Recipe:
    """A random recipe, seeded by `number`."""
    sketch = Sketch(np.random.default_rng(number))
    parts = KINDS[number % len(KINDS)](sketch)
    return recipes.parse(sketch.text(parts), f"family {number}")


def is_jointed(number: int) -> bool:
    return KINDS[number % len(KINDS)] is creature
