"""anchorbank's own encoder: a vector to shortlist anchors, and a grid to align with them."""

import hashlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Self

import numpy as np

from anchorbank.encoders import grids
from anchorbank.encoders.base import Embeddings, Encoder
from anchorbank.encoders.tokens import tokenise
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.transforms import SYMMETRIES
from anchorbank.runtime import devices, extras
from anchorbank.runtime.networks import Forward, onnx_forward

FOLDER = Path(str(files("anchorbank.data"))) / "encoder"
REVISION = 5
"""Part of the fingerprint. Raise it when the same weights would give other embeddings."""
KIND_SHARE = 0.15
"""The part of a vector that says whether it is a whole shape or one view, so like finds like."""
GRID_WEIGHT, ONE_SIDED_GRID_WEIGHT = 0.5, 0.72
"""The grid's share of a distance. A vector drifts further with what a scan has missed."""


class DefaultEncoder(Encoder):
    name = "default"
    dimensions = grids.SHAPE_DIMENSIONS + 2
    grid_size = grids.SIZE
    symmetries = SYMMETRIES

    def __init__(self, device: str = "cpu") -> None:
        weights = hashlib.sha256((FOLDER / "weights.safetensors").read_bytes()).hexdigest()
        self.fingerprint = f"default-{REVISION}-{weights[:16]}"
        self.device, self.batch_size = device, 8 if device == "cpu" else 512

    def embed(self, clouds: Sequence[Cloud]) -> Embeddings:
        tokens = np.stack([tokenise(cloud.patches, cloud.frame) for cloud in clouds])
        outputs = None
        if self.device == "cuda":
            outputs = devices.try_gpu(lambda: _forward("cuda")(tokens))
        shapes, layouts, one_sided = outputs or _forward("cpu")(tokens)
        return Embeddings.of(clouds, pack_vectors(shapes, one_sided), grids.quantise(layouts))

    def compare(self, queries: Embeddings, anchors: Embeddings, rows: Integers) -> Floats:
        shapes = shape_vectors(queries.vectors)[:, :, None]
        overall = anchors.vectors[rows, : grids.SHAPE_DIMENSIONS] @ shapes / (1 - KIND_SHARE) ** 0.5
        aligned = grids.agreements(queries.grids, anchors.grids, rows)
        one_sided = partiality(queries.vectors)[:, None, None]
        weights = GRID_WEIGHT + (ONE_SIDED_GRID_WEIGHT - GRID_WEIGHT) * one_sided
        return np.asarray(1 - (1 - weights) * overall - weights * aligned)

    def partiality(self, embeddings: Embeddings) -> Floats:
        return partiality(embeddings.vectors)

    def on_gpu(self) -> Self:
        return type(self)("cuda") if extras.installed("torch") and devices.gpu_works() else self


def pack_vectors(shapes: Floats, one_sided_logits: Floats) -> Floats:
    """Unit vectors, from the network's (N, SHAPE_DIMENSIONS) and (N, 1)."""
    one_sided = (1 + np.tanh(one_sided_logits / 2)) / 2
    kinds = np.sqrt(KIND_SHARE * np.hstack([1 - one_sided, one_sided]))
    return np.hstack([(1 - KIND_SHARE) ** 0.5 * shapes, kinds])


def partiality(vectors: Floats) -> Floats:
    return np.asarray(vectors[:, -1] ** 2 / KIND_SHARE)


def shape_vectors(vectors: Floats) -> Floats:
    """The network's own unit vectors again."""
    return np.asarray(vectors[:, : grids.SHAPE_DIMENSIONS] / (1 - KIND_SHARE) ** 0.5)


@cache
def _forward(device: str) -> Forward:
    if device == "cuda":
        from anchorbank.encoders.network import cuda_forward

        return cuda_forward(FOLDER / "weights.safetensors")
    return onnx_forward(FOLDER / "network.onnx")
