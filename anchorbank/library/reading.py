"""From a file to what the library keeps of it. This runs anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

import numpy as np

from anchorbank.encoders.pictures import shape_vector, sparsity
from anchorbank.encoders.words import load_model
from anchorbank.errors import ReadError, ShapeError
from anchorbank.geometry.arrays import Floats, Integers, digest
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.ground import off_the_ground
from anchorbank.geometry.proportions import Sample, proportions
from anchorbank.geometry.rasterising import in_full
from anchorbank.io.items import Item
from anchorbank.methods import Method
from anchorbank.results import Failure
from anchorbank.search.batch import ImageEmbedding, Query
from anchorbank.store.catalogue import tag_of
from anchorbank.store.shapes import NewShape

USUAL_UP = 0.4
"""How far to trust that a file's up is the one that is usual for its format."""
_Y_UP = {".obj", ".fbx", ".dae", ".glb", ".gltf", ".usd", ".usda", ".usdc", ".usdz"}


@dataclass(frozen=True)
class Read:
    digest: str
    new: NewShape | None = None
    """None if the library holds it."""
    look: ImageEmbedding | None = None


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
        sample = Sample.of(thinned, mesh, len(cloud))
        new = NewShape(sample, proportions(thinned.points), embedding)
        if self.words_model is None:
            return Read(content, new)
        whole = drawable(item.source, prepared, cloud, mesh)
        vector = shape_vector(load_model(self.words_model), prepared, whole, usual_up(item.source))
        return Read(content, new, ImageEmbedding(vector, sparsity(whole)))


def drawable(source: str, prepared: Cloud, read: Cloud, mesh: Mesh | None) -> Cloud:
    return Query(0, source, "", prepared, whole=in_full(prepared, read, mesh)).drawable


def usual_up(source: str) -> Floats:
    """(3,) a hint for `upright_hypotheses`."""
    return np.asarray(USUAL_UP * np.eye(3)[1 if PurePath(source).suffix.lower() in _Y_UP else 2])
