"""The weights that generated shapes cannot fit, and that `training.tuning` chooses on dev data.

No embedding depends on them, so a change re-embeds nothing.
"""

import json
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

PATH = Path(str(files("anchorbank.data"))) / "encoder" / "tuned.json"


@dataclass(slots=True)
class Tuned:
    # Distances to anchors.
    partial_grid_weight: float
    """The grids' share of a partial query's distance, whose vector is less reliable."""
    view_weight: float
    """The share of an anchor's closest view in a partial query's distance."""
    least_partiality: float
    """Below this a query ignores views, since one side of anything resembles too much."""
    disagreement_cost: float
    """Added to a distance under a rotation that quite contradicts the query's up or viewpoint."""
    up_cosine: float
    sight_cosine: float
    """The cosines down to which two ups, and two lines of sight, agree at no cost."""

    # Scores.
    count_gain: float
    """Scales the fitted correction for a category's number of anchors, too weak on real shapes."""
    partial_temperature: float
    """How much less a partial scan's shape counts beside its cues, since real scans mislead."""
    viewpoint_weight: float
    """Scales the fitted viewpoint term, for the same reason."""
    centring: float
    """The share of the mean image embedding that is taken off each."""
    most_sparsity: float
    """From this `pictures.sparsity` on, words leave the anchors' scores alone."""
    colour_allowance: float
    """What is taken off that sparsity for a coloured scan that is pictured from its sensor."""

    # Finding files by a text.
    name_weight: float
    resemblance_weight: float
    """The most that a file scores by its name, and by its shape and picture."""
    image_slope: float
    image_offset: float
    """From the words model's normalised logit to that of the resemblance."""
    least_likeness: float
    """Beside a picture, any lower likeness to the anchors counts as this."""


TUNED = Tuned(**json.loads(PATH.read_text("utf-8"))["weights"])
