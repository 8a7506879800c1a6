"""The words model's vectors, which are slow to compute and so are kept in a work folder."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from xxhash import xxh3_64

from anchorbank.encoders.pictures import shape_vector
from anchorbank.encoders.siglip import Siglip
from anchorbank.geometry.arrays import Floats
from anchorbank.runtime.executor import THREADS
from anchorbank.search.batch import Query


class Vectors:
    """Empty the folder after a change to how pictures are chosen or drawn."""

    def __init__(self, model: Siglip, work: Path) -> None:
        self._model, self._folder = model, work / model.fingerprint
        self._folder.mkdir(parents=True, exist_ok=True)

    def of_names(self, names: Sequence[str]) -> Floats:
        def vector(name: str) -> Floats:
            return self._kept(f"name {name}", lambda: self._model.name_vectors([name])[0])

        return np.array(list(THREADS.map(vector, names)))

    def of_queries(self, queries: Sequence[Query]) -> Floats:
        def vector(query: Query) -> Floats:
            return self._kept(
                f"shape {query.digest}",
                lambda: shape_vector(self._model, query.cloud, query.drawable or query.cloud),
            )

        return np.array(list(THREADS.map(vector, queries)))

    def _kept(self, key: str, compute: Callable[[], Floats]) -> Floats:
        path = self._folder / f"{xxh3_64(key.encode()).hexdigest()}.npy"
        if not path.exists():
            np.save(path, compute())
        return np.asarray(np.load(path))
