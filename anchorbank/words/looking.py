"""From a shape to the vector that is compared with names."""

from typing import TYPE_CHECKING

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.cloud import Cloud
from anchorbank.rendering import axes_of, draw, surface_of
from anchorbank.rendering.surfaces import MOST_SURFELS
from anchorbank.words.views import best_camera, likely_stances

if TYPE_CHECKING:
    from anchorbank.words.siglip import Siglip

GREY = (0.85, 0.85, 0.85)


def shape_vector(model: "Siglip", cloud: Cloud, whole: Cloud, hint: Floats | None = None) -> Floats:
    """(D,) the mean over pictures of `whole`, which is the thinned `cloud` in full.

    Unless its up is known it is stood up in several ways, guided by any `hint` of that.
    """
    surface, up, viewpoint = surface_of(whole), whole.cues.up, whole.cues.viewpoint
    sight = None if viewpoint is None else cloud.box.centre - viewpoint
    frame = axes_of(cloud, whole.mesh)
    vector = np.zeros(model.dimensions, np.float32)
    for stood, weight in likely_stances(cloud, frame, None if up is None else np.array(up), hint):
        picture = draw(surface, best_camera(surface, stood, sight), model.size, GREY)
        vector += weight * model.picture_vector(picture)
    return vector


def sparsity(whole: Cloud) -> float:
    """0 for a mesh or a cloud that is drawn as finely, and 1 more for each e times fewer points."""
    return 0.0 if whole.mesh else max(float(np.log(MOST_SURFELS / len(whole))), 0.0)
