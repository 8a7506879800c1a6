"""anchorbank's own encoder: a vector to shortlist anchors, and a grid to align with them."""

import hashlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Self

import numpy as np

from anchorbank.encoders import grids, upright
from anchorbank.encoders.base import Embeddings, Encoder
from anchorbank.encoders.tokens import tokenise
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.transforms import SYMMETRIES
from anchorbank.runtime import devices, extras
from anchorbank.runtime.networks import Forward, onnx_forward
from anchorbank.tuned import TUNED

FOLDER = Path(str(files("anchorbank.data"))) / "encoder"
REVISION = 6
"""Part of the fingerprint. Raise it when the same weights would give other embeddings."""
PARTIALITY_SHARE = 0.15
"""The share of a vector's squared length that encodes partiality, so that in a search whole shapes
find whole anchors, and partial scans find anchors' views."""
GRID_WEIGHT = 0.5
"""The grid's share of a whole query's distance, as in training."""

_SHAPE_LENGTH = (1 - PARTIALITY_SHARE) ** 0.5


class DefaultEncoder(Encoder):
    name = "default"
    dimensions = grids.SHAPE_DIMENSIONS + 2
    grid_size = grids.SIZE + upright.SIZE
    symmetries = SYMMETRIES

    def __init__(self, device: str = "cpu") -> None:
        networks = (FOLDER / name for name in ("weights.safetensors", "upright.onnx"))
        weights = hashlib.sha256(b"".join(map(Path.read_bytes, networks))).hexdigest()
        self.fingerprint = f"default-{REVISION}-{weights[:16]}"
        self.device, self.batch_size = device, 8 if device == "cpu" else 512

    def embed(self, clouds: Sequence[Cloud]) -> Embeddings:
        tokens = np.stack([tokenise(cloud.patches, cloud.frame) for cloud in clouds])
        outputs = None
        if self.device == "cuda":
            outputs = devices.try_gpu(lambda: _forward("cuda")(tokens))
        shapes, features, logits = outputs or _forward("cpu")(tokens)
        rows = [grids.quantise(features), upright.embed(FOLDER / "upright.onnx", clouds)]
        return Embeddings.of(clouds, pack_vectors(shapes, logits), np.hstack(rows))

    def compare(self, queries: Embeddings, anchors: Embeddings, rows: Integers) -> Floats:
        shapes = shape_vectors(queries.vectors)[:, :, None]
        overall = anchors.vectors[rows, : grids.SHAPE_DIMENSIONS] @ shapes / _SHAPE_LENGTH
        aligned = grids.agreements(queries.grids, anchors.grids, rows)
        partial = partiality(queries.vectors)[:, None, None]
        weights = GRID_WEIGHT + (TUNED.partial_grid_weight - GRID_WEIGHT) * partial
        return np.asarray(1 - (1 - weights) * overall - weights * aligned)

    def compare_upright(self, queries: Embeddings, anchors: Embeddings, rows: Integers) -> Floats:
        return upright.distances(queries, anchors, rows)

    def partiality(self, embeddings: Embeddings) -> Floats:
        return partiality(embeddings.vectors)

    def on_gpu(self) -> Self:
        return type(self)("cuda") if extras.installed("torch") and devices.gpu_works() else self


def pack_vectors(shapes: Floats, partiality_logits: Floats) -> Floats:
    """(N, dimensions) unit vectors, from (N, SHAPE_DIMENSIONS) `shapes` and (N, 1) logits."""
    partial = (1 + np.tanh(partiality_logits / 2)) / 2
    flags = np.sqrt(PARTIALITY_SHARE * np.hstack([1 - partial, partial]))
    return np.hstack([_SHAPE_LENGTH * shapes, flags])


def partiality(vectors: Floats) -> Floats:
    """(N,) the probability that each of the packed `vectors` is of a partial scan."""
    return np.asarray(vectors[:, -1] ** 2 / PARTIALITY_SHARE)


def shape_vectors(vectors: Floats) -> Floats:
    """(N, SHAPE_DIMENSIONS) unit vectors: the packed `vectors` without their partiality."""
    return np.asarray(vectors[:, : grids.SHAPE_DIMENSIONS] / _SHAPE_LENGTH)


@cache
def _forward(device: str) -> Forward:
    if device == "cuda":
        from anchorbank.encoders.network import cuda_forward

        return cuda_forward(FOLDER / "weights.safetensors")
    return onnx_forward(FOLDER / "network.onnx")
