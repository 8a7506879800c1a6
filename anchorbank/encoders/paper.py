"""The paper's way of feeding a network."""

from collections.abc import Sequence
from copy import deepcopy
from functools import cached_property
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
from anchorbank.runtime import devices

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
        self.device = device or ("cuda" if devices.gpu_works() else "cpu")
        self.batch_size = 1 if self.device == "cpu" else 16
        self.network = network.eval()
        """It stays on the CPU, since a failed GPU cannot give its copy back."""
        # Torch spreads one call over all the cores; more at once would only fight for them.
        self._busy = Lock()

    def __reduce__(self) -> tuple[type["PaperEncoder"], tuple[str, nn.Module]]:
        # A Ray worker may lack this machine's checkpoint file, or its GPU.
        return PaperEncoder, (self.name, self.network)

    def embed(self, clouds: Sequence[Cloud]) -> Embeddings:
        points = torch.from_numpy(np.stack([unit_sample(cloud.points) for cloud in clouds]))
        with self._busy, torch.inference_mode():
            features = None
            if self.device == "cuda":
                features = devices.try_gpu(lambda: self._gpu_network(points.to("cuda")).cpu())
            if features is None:
                features = torch.cat([self.network(each) for each in points.split(1)])
        if not features.isfinite().all():
            raise EncoderError(f"the {self.name} checkpoint gives features that are not finite")
        return Embeddings.of(clouds, features.numpy())

    @cached_property
    def _gpu_network(self) -> nn.Module:
        return deepcopy(self.network).to("cuda")
