"""A library as it is at one moment, with the indexes that search it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from anchorbank.encoders import Embeddings
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.io.items import source_name
from anchorbank.library import disk
from anchorbank.library.holdings import Holdings
from anchorbank.library.labels import Labels
from anchorbank.library.results import Found
from anchorbank.library.vectors import Vectors, VectorSource
from anchorbank.search.searcher import Searcher
from anchorbank.store import Store, files, shapes
from anchorbank.store.files import Location


def snapshot_path(store: Store) -> Path:
    return store.path.absolute().with_name(f"{store.path.name}.library")


class Shelf:
    """Its indexes are built when first needed, from those of an `earlier` one."""

    def __init__(self, searcher: Searcher, holdings: Holdings, earlier: "Shelf | None") -> None:
        self.searcher, self.store, self.holdings = searcher, searcher.store, holdings
        self.labels = Labels(searcher, holdings, "")
        self._earlier: dict[str, Vectors] = earlier._earlier | earlier._looks if earlier else {}
        self._looks: dict[str, Vectors] = {}

    @cached_property
    def by_shape(self) -> Vectors:
        fingerprint = self.searcher.method.encoder.fingerprint
        with self.store.reading() as connection:
            roster = shapes.embedded_by(connection, fingerprint)
        path = snapshot_path(self.store)
        source = VectorSource(fingerprint, lambda ids: self.embeddings(ids).vectors, path)
        self._earlier[fingerprint] = source.index(roster, self._earlier.get(fingerprint))
        return self._earlier[fingerprint]

    def by_look(self, fingerprint: str) -> Vectors:
        """Of the shapes that this words model has seen."""
        if fingerprint not in self._looks:
            with self.store.reading() as connection:
                roster = shapes.seen_by(connection, fingerprint)
            source = VectorSource(fingerprint, lambda ids: self.looks(fingerprint, ids))
            self._looks[fingerprint] = source.index(roster, self._earlier.get(fingerprint))
        return self._looks[fingerprint]

    def embeddings(self, ids: Sequence[int]) -> Embeddings:
        with self.store.reading() as connection:
            return shapes.read_embeddings(connection, self.searcher.method.encoder, ids)

    def looks(self, fingerprint: str, ids: Sequence[int]) -> Floats:
        with self.store.reading() as connection:
            return shapes.read_looks(connection, fingerprint, ids)[0]

    def present(
        self, positions: Integers, *, unchanged: bool = False
    ) -> Iterator[tuple[int, Location]]:
        """Which of `positions`, by their order there, are on disk now. It looks only as it must."""
        start, size = 0, 16
        while start < len(positions):
            ids = self.holdings.entries[positions[start : start + size]].tolist()
            with self.store.reading() as connection:
                places = files.places(connection, ids)
            for rank, entry in enumerate(ids, start):
                if entry in places and disk.is_present(places[entry], unchanged=unchanged):
                    yield rank, places[entry]
            start, size = start + size, min(4 * size, 4096)

    def found(
        self, positions: Integers, scores: Floats | None, present: Iterable[tuple[int, Location]]
    ) -> list[Found]:
        """The files that are `present` among `positions`."""
        chosen = dict(present)
        positions = positions[[*chosen]] if chosen else np.empty(0, int)
        labels = self.labels.at(positions, keep=len(positions) > 1000)
        return [
            Found(
                source_name(place.path) + place.part,
                None if scores is None else float(scores[rank]),
                label.name,
                position in self.holdings.tags,
                int(self.holdings.entries[position]),
                Path(place.path),
            )
            for (rank, place), position, label in zip(
                chosen.items(), positions.tolist(), labels, strict=True
            )
        ]
