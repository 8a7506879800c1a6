"""anchorbank's own encoder: a vector to shortlist anchors, and a grid to align with them."""

import hashlib
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.resources import files
from itertools import product
from pathlib import Path

import numpy as np

from anchorbank import extras
from anchorbank.devices import gpu_count
from anchorbank.encoders import grids, similarity
from anchorbank.encoders.base import Embeddings, Encoder, Prepared
from anchorbank.encoders.tokens import tokenise
from anchorbank.errors import ShapeError, UsageError
from anchorbank.geometry.arrays import Floats, Integers, Mask, Points
from anchorbank.geometry.cleaning import Cleaned, clean
from anchorbank.geometry.frames import box_in_frame, find_frame
from anchorbank.geometry.rotations import looking_along, random_rotation
from anchorbank.geometry.scanner import Sensor, scan

FOLDER = Path(str(files("anchorbank.data"))) / "encoder"
REVISION = 2
"""Part of the fingerprint. Raise it when the same weights would give other embeddings."""
THRESHOLD = 0.5
VIEW_SENSOR = Sensor(distance=5.0, shadow=1.2, steepest=3.0, noise=0.0)

Forward = Callable[[Floats], Sequence[Floats]]
"""`network.Network`, from and to NumPy."""

_CAMERAS = np.array([looking_along(corner) for corner in product((-1, 1), repeat=3)])


@dataclass
class DefaultEncoder:
    """An `Encoder`. Its files are read on first use, so it is cheap to send to a worker."""

    fingerprint: str
    device: str = "cpu"
    batch_size: int = 8
    name: str = "default"
    dimensions: int = similarity.DIMENSIONS
    grid_size: int = grids.SIZE
    threshold: float = THRESHOLD

    def views(self, points: Points) -> list[Points]:
        cloud = clean(points)
        rng = np.random.default_rng(zlib.crc32(points.tobytes()))
        # Each anchor's cameras stand elsewhere, so a category is seen from all round.
        cameras = _CAMERAS @ random_rotation(rng)
        scans = (scan(cloud, camera, VIEW_SENSOR, rng) for camera in cameras)
        return [points, *scans]

    def prepare(self, points: Points) -> Prepared:
        return prepared(clean(points))

    def encode(self, clouds: Sequence[Prepared]) -> Embeddings:
        shapes, layouts, one_sided = self._forward(np.stack([cloud.features for cloud in clouds]))
        return Embeddings(
            similarity.pack_vectors(shapes, one_sided).astype(np.float32),
            grids.quantise(layouts),
            np.array([cloud.frame for cloud in clouds], np.float32),
        )

    def needs_views(self, queries: Embeddings) -> Mask:
        return similarity.view_reliance(queries) > 0

    def compare(self, queries: Embeddings, anchors: Embeddings, rows: Integers) -> Floats:
        apart = similarity.distances(queries, anchors, rows)
        return similarity.similarities(apart, queries, self._crowd)

    def score(self, similarities: Floats, anchor_counts: Integers) -> Floats:
        return similarity.category_scores(similarities, anchor_counts)

    def rotations(self, queries: Embeddings, anchors: Embeddings, rows: Integers) -> Floats:
        return similarity.best_rotations(queries, anchors, rows)

    def __getstate__(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if not key.startswith("_")}

    @cached_property
    def _crowd(self) -> Floats:
        shapes = np.load(FOLDER / "crowd.npy").astype(np.float32)
        return np.pad(shapes, ((0, 0), (0, self.dimensions - shapes.shape[1])))

    @cached_property
    def _forward(self) -> Forward:
        if self.device == "cuda":
            from anchorbank.encoders.network import cuda_forward

            return cuda_forward(FOLDER / "weights.safetensors")
        return onnx_forward(FOLDER / "network.onnx")


def load(checkpoint: Path | None = None) -> Encoder:
    if checkpoint is not None:
        raise UsageError("the default encoder takes no checkpoint; name another with --encoder")
    weights = hashlib.sha256((FOLDER / "weights.safetensors").read_bytes()).hexdigest()
    return DefaultEncoder(f"default-{REVISION}-{weights[:16]}")


def on_gpu(encoder: Encoder) -> Encoder:
    """The default encoder on CUDA if it can run there. Starting up takes seconds."""
    if not (isinstance(encoder, DefaultEncoder) and gpu_count() and extras.installed("torch")):
        return encoder
    import torch

    return replace(encoder, device="cuda", batch_size=512) if torch.cuda.is_available() else encoder


def prepared(cloud: Cleaned) -> Prepared:
    frame = find_frame(cloud)
    alternative = prepared(cloud.alternative) if cloud.alternative else None
    tokens = tokenise(cloud.patches, frame)
    if not np.isfinite(tokens).all():
        raise ShapeError("the points are too close together to compute with")
    return Prepared(tokens, frame, *box_in_frame(cloud, frame), alternative)


def onnx_forward(path: Path) -> Forward:
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # The program may have loaded it before this package.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # One call per core beats one call over all cores.
    slower_when_fused = ["SkipLayerNormFusion"]
    session = onnxruntime.InferenceSession(
        path, options, ["CPUExecutionProvider"], disabled_optimizers=slower_when_fused
    )
    return lambda tokens: session.run(None, {"tokens": tokens})
