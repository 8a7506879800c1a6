"""The paper's way of using a network: its preparation, and the nearest anchor by cosine."""

from collections.abc import Sequence
from copy import deepcopy
from threading import Lock

import numpy as np
import torch
from torch import nn

from anchorbank.encoders.base import Embeddings, Prepared
from anchorbank.encoders.checkpoints import weights_digest
from anchorbank.errors import EncoderError
from anchorbank.geometry.arrays import Floats, Integers, Mask, Points
from anchorbank.geometry.compiled import kernel
from anchorbank.geometry.frames import bounding_box
from anchorbank.geometry.thinning import condense

POINTS = 1024
REVISION = 1
"""Part of the fingerprint. Raise it when the same weights would give other embeddings."""


def unit_sample(points: Points) -> Points:
    """Equation 3 of the paper: the farthest 1,024 points, centred and in the unit ball.

    Sampling starts at the outermost point, so that it follows neither pose nor file order. A
    smaller cloud is repeated, which keeps the reach of a point's nearest neighbours the same.
    """
    centred = points - points.mean(axis=0, dtype=np.float64)
    radii = np.linalg.norm(centred, axis=1)
    scaled: Points = (centred / radii.max()).astype(np.float32)
    chosen = farthest_points(scaled, min(POINTS, len(points)), int(radii.argmax()))
    return scaled[np.resize(chosen, POINTS)]


@kernel
def farthest_points(points: Points, count: int, start: int) -> Integers:
    """(count,) rows of `points`, each the farthest from those before it."""
    x, y, z = points.T.copy()
    chosen = np.empty(count, np.int64)
    gaps = np.full(len(points), np.inf, points.dtype)
    last = start
    for place in range(count):
        chosen[place] = last
        from_x, from_y, from_z = x[last], y[last], z[last]
        for row in range(len(points)):
            gap = (x[row] - from_x) ** 2 + (y[row] - from_y) ** 2 + (z[row] - from_z) ** 2
            gaps[row] = min(gaps[row], gap)
        last = int(gaps.argmax())
    return chosen


class PaperEncoder:
    """An `Encoder` around a network that turns (B, 1024, 3) points into (B, 256) features."""

    dimensions = 256
    grid_size = 0
    threshold = 0.0

    def __init__(self, name: str, network: nn.Module, device: str | None = None) -> None:
        self.name = name
        self.fingerprint = f"{name}-{REVISION}-{weights_digest(network)[:16]}"
        self.device = device or ("cuda" if torch.cuda.is_available() else "cpu")
        self.batch_size = 1 if self.device == "cpu" else 16
        self.network = network.eval().to(self.device)
        # Torch spreads one call over all the cores; more at once would only fight for them.
        self._busy = Lock()

    def __reduce__(self) -> tuple[type["PaperEncoder"], tuple[str, nn.Module]]:
        # A Ray worker may lack this machine's checkpoint file, or its GPU.
        return PaperEncoder, (self.name, deepcopy(self.network).cpu())

    def views(self, points: Points) -> list[Points]:
        return [points]

    def prepare(self, points: Points) -> Prepared:
        kept = condense(points)
        centre, extent = bounding_box(kept.points)
        return Prepared(
            features=unit_sample(kept.points),
            frame=np.eye(3),
            centre=centre * kept.scale + kept.origin,
            extent=extent * kept.scale,
        )

    def encode(self, clouds: Sequence[Prepared]) -> Embeddings:
        points = torch.from_numpy(np.stack([cloud.features for cloud in clouds]))
        with self._busy, torch.inference_mode():
            features = self.network(points.to(self.device))
            vectors = nn.functional.normalize(features).cpu().numpy()
        if not np.isfinite(vectors).all():
            raise EncoderError(f"the {self.name} checkpoint gives features that are not finite")
        frames = np.stack([cloud.frame for cloud in clouds], dtype=np.float32)
        return Embeddings(vectors, np.empty((len(clouds), 0), np.int8), frames)

    def needs_views(self, queries: Embeddings) -> Mask:
        return np.zeros(len(queries), bool)

    def compare(self, queries: Embeddings, anchors: Embeddings, rows: Integers) -> Floats:
        rows = rows[:, :, 0]
        cosines = np.einsum("qd,qsd->qs", queries.vectors, anchors.vectors[rows], dtype=np.float64)
        return np.where(rows < 0, np.nan, np.clip((1 + cosines) / 2, 0, 1))

    def score(self, similarities: Floats, anchor_counts: Integers) -> Floats:
        return similarities[..., 0]

    def rotations(self, queries: Embeddings, anchors: Embeddings, rows: Integers) -> None:
        return None
