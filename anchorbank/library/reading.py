"""From a file to what the library keeps of it. This runs anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

import numpy as np
from numpy.typing import NDArray

from anchorbank.datasets import Item
from anchorbank.errors import ReadError, ShapeError
from anchorbank.geometry.arrays import Floats, Integers, digest
from anchorbank.geometry.cloud import MESH_SAMPLES, Cloud, Mesh
from anchorbank.geometry.ground import off_the_ground
from anchorbank.geometry.surface import sample_surface
from anchorbank.geometry.thinning import thin
from anchorbank.library.proportions import moments, proportions
from anchorbank.methods import Method
from anchorbank.rendering import in_full
from anchorbank.results import Failure
from anchorbank.search.batch import Look, Query
from anchorbank.store.catalogue import tag_of
from anchorbank.store.shapes import NewShape, Sample
from anchorbank.words import load_model, shape_vector
from anchorbank.words.looking import sparsity

USUAL_UP = 0.4
"""How far to trust that a file's up is the one that is usual for its format."""
_Y_UP = {".obj", ".fbx", ".dae", ".glb", ".gltf", ".usd", ".usda", ".usdc", ".usdz"}


@dataclass(frozen=True)
class Read:
    digest: str
    new: NewShape | None = None
    """None if the library holds it."""
    look: Look | None = None


@dataclass(frozen=True)
class Reader:
    method: Method
    held: Integers
    """The tags of the shapes that need no more than reading."""
    words_model: str | None

    def __call__(self, items: Sequence[Item | None]) -> list[Read | Failure | None]:
        return [self._read(item) if item else None for item in items]

    def _read(self, item: Item) -> Read | Failure:
        try:
            cloud = item.read()
            content = digest(cloud.points)
            if (self.held == tag_of(content)).any():
                return Read(content)
            thinned, mesh = off_the_ground(cloud)
            prepared = self.method.preparation.prepare(thinned)
            embedding = self.method.encoder.embed([prepared])
        except (ReadError, ShapeError) as error:
            return Failure.of(item.source, error)
        if mesh:
            sample = Sample(thinned, len(mesh.faces), _normals(mesh), moments(mesh))
        else:
            sample = Sample(thinned, len(cloud), np.empty((0, 3), np.int8), np.empty(0))
        new = NewShape(sample, proportions(thinned.points), embedding)
        if self.words_model is None:
            return Read(content, new)
        whole = drawable(item.source, prepared, cloud, mesh)
        vector = shape_vector(load_model(self.words_model), prepared, whole, usual_up(item.source))
        return Read(content, new, Look(vector, sparsity(whole)))


def drawable(source: str, prepared: Cloud, read: Cloud, mesh: Mesh | None) -> Cloud:
    return Query(0, source, "", prepared, whole=in_full(prepared, read, mesh)).drawable


def usual_up(source: str) -> Floats:
    """(3,) a hint for `likely_stances`."""
    return np.asarray(USUAL_UP * np.eye(3)[1 if PurePath(source).suffix.lower() in _Y_UP else 2])


def _normals(mesh: Mesh) -> NDArray[np.int8]:
    """(N, 3) of length 127, at each of the mesh's thinned samples, which are drawn again."""
    points, faces = sample_surface(mesh.vertices, mesh.faces, MESH_SAMPLES, seed=0)
    corners = mesh.vertices[mesh.faces[faces[thin(Cloud(points)).rows]].T].astype(np.float64)
    normals = np.cross(corners[1] - corners[0], corners[2] - corners[0])
    lengths = np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-300)
    return np.asarray(np.rint(127 * normals / lengths), np.int8)
