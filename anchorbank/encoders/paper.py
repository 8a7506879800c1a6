"""The paper's way of feeding a network."""

from collections.abc import Sequence
from copy import deepcopy
from threading import Lock

import numpy as np
import torch
from torch import nn

from anchorbank.encoders.base import Embeddings, Encoder
from anchorbank.encoders.checkpoints import weights_digest
from anchorbank.errors import EncoderError
from anchorbank.geometry.arrays import Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.patches import farthest_points

POINTS = 1024
REVISION = 2
"""Part of the fingerprint. Raise it when the same weights would give other embeddings."""


def unit_sample(points: Points) -> Points:
    """Equation 3 of the paper: a thinned cloud's farthest 1,024 points, in the unit ball.

    Sampling starts at the outermost point, so that it follows neither pose nor file order. A
    smaller cloud is repeated, which keeps the reach of a point's nearest neighbours the same.
    """
    centred = points - points.mean(axis=0, dtype=np.float64)
    radii = np.linalg.norm(centred, axis=1)
    scaled: Points = (centred / radii.max()).astype(np.float32)
    chosen, _ = farthest_points(scaled, min(POINTS, len(points)), int(radii.argmax()), exact=True)
    return scaled[np.resize(chosen, POINTS)]


class PaperEncoder(Encoder):
    """Around a network that turns (B, 1024, 3) points into (B, 256) features."""

    dimensions = 256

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

    def embed(self, clouds: Sequence[Cloud]) -> Embeddings:
        points = torch.from_numpy(np.stack([unit_sample(cloud.points) for cloud in clouds]))
        with self._busy, torch.inference_mode():
            features = self.network(points.to(self.device)).cpu().numpy()
        if not np.isfinite(features).all():
            raise EncoderError(f"the {self.name} checkpoint gives features that are not finite")
        return Embeddings.of(clouds, features)
