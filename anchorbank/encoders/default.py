"""anchorbank's own encoder: a vector to shortlist anchors, and a grid to align with them."""

import hashlib
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from anchorbank import data, extras
from anchorbank.devices import gpu_count
from anchorbank.encoders import grids
from anchorbank.encoders.base import Embeddings, Encoder, Prepared
from anchorbank.encoders.tokens import tokenise
from anchorbank.errors import UsageError
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.cleaning import Cleaned, clean
from anchorbank.geometry.frames import box_in_frame, find_frame
from anchorbank.geometry.rotations import random_rotation
from anchorbank.geometry.scanner import Sensor, scan

FOLDER = Path(data.__file__).parent / "encoder"
DIMENSIONS = 128
GRID_WEIGHT = 0.6
VIEW_SENSOR = Sensor(distance=5.0, shadow=1.2, steepest=3.0, noise=0.0)

Forward = Callable[[Floats], Sequence[Floats]]
"""From tokens (B, TOKENS, FEATURES) to vectors (B, DIMENSIONS) and grids (B, grids.SIZE)."""

_PROPER = np.linalg.det(grids.SYMMETRIES) > 0


@dataclass(frozen=True)
class DefaultEncoder:
    fingerprint: str
    device: str = "cpu"
    batch_size: int = 16
    name: str = "default"
    dimensions: int = DIMENSIONS
    grid_size: int = grids.SIZE
    threshold: float = 0.5

    def views(self, points: Points) -> list[Points]:
        cloud = clean(points)
        rng = np.random.default_rng(zlib.crc32(points.tobytes()))
        scans = [scan(cloud, random_rotation(rng), VIEW_SENSOR, rng) for _ in range(8)]
        return [points, *scans]

    def prepare(self, points: Points) -> Prepared:
        return _prepared(clean(points))

    def encode(self, clouds: Sequence[Prepared]) -> Embeddings:
        vectors, layouts = self._forward(np.stack([cloud.features for cloud in clouds]))
        frames = np.array([cloud.frame for cloud in clouds], np.float32)
        return Embeddings(np.asarray(vectors, np.float32), grids.quantise(layouts), frames)

    def compare(self, queries: Embeddings, anchors: Embeddings, rows: Integers) -> Floats:
        aligned = grids.agreements(queries.grids, anchors.grids, rows).max(axis=2)
        overall = np.einsum("qd,qsd->qs", queries.vectors, anchors.vectors[rows])
        similarities = (GRID_WEIGHT * aligned + (1 - GRID_WEIGHT) * overall).clip(0, 1)
        return np.where(rows < 0, np.nan, similarities)

    def score(self, similarities: Floats, anchor_counts: Integers) -> Floats:
        return similarities[..., 0]

    def rotations(self, queries: Embeddings, anchors: Embeddings) -> Floats:
        pairs = np.arange(len(queries))[:, None]
        cosines = grids.agreements(queries.grids, anchors.grids, pairs)[:, 0, _PROPER]
        turns = grids.SYMMETRIES[_PROPER][cosines.argmax(axis=1)]
        return np.asarray(anchors.frames.transpose(0, 2, 1) @ turns @ queries.frames)

    def __getstate__(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if key != "_forward"}

    @cached_property
    def _forward(self) -> Forward:
        if self.device == "cuda":
            from anchorbank.encoders.network import cuda_forward

            return cuda_forward(FOLDER / "weights.safetensors")
        return _onnx_forward(FOLDER / "network.onnx")


def load(checkpoint: Path | None = None) -> Encoder:
    if checkpoint is not None:
        raise UsageError("the default encoder takes no checkpoint; name another with --encoder")
    return DefaultEncoder(hashlib.sha256((FOLDER / "network.onnx").read_bytes()).hexdigest()[:16])


def on_gpu(encoder: Encoder) -> Encoder:
    """The default encoder on CUDA if it can run there. Starting up takes seconds."""
    if not (isinstance(encoder, DefaultEncoder) and gpu_count() and extras.installed("torch")):
        return encoder
    import torch

    return replace(encoder, device="cuda", batch_size=512) if torch.cuda.is_available() else encoder


def _prepared(cloud: Cleaned) -> Prepared:
    frame = find_frame(cloud)
    alternative = _prepared(cloud.alternative) if cloud.alternative else None
    return Prepared(tokenise(cloud.patches, frame), frame, *box_in_frame(cloud, frame), alternative)


def _onnx_forward(path: Path) -> Forward:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # One call per core beats one call over all cores.
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    return lambda tokens: session.run(None, {"tokens": tokens})
