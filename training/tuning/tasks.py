"""The tasks on dev data that tuning scores. Each embeds its shapes once, and then only ranks."""

import re
import shutil
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from anchorbank.bank import Bank, searcher_of
from anchorbank.encoders.pictures import is_coloured, sparsity
from anchorbank.geometry.arrays import Floats
from anchorbank.io.inputs import expand, open_dataset
from anchorbank.io.items import Item
from anchorbank.recipes import library
from anchorbank.runtime.executor import LOCAL, THREADS
from anchorbank.search import QueryOptions
from anchorbank.search.batch import QueryBatch, embed_queries
from anchorbank.search.classify import Pictures, classify
from anchorbank.search.report import Posing
from training.words.vectors import Vectors

Task = Callable[[], Floats]
"""Gives (N,) reciprocal ranks of the right answers under the present weights; 0 past `DEPTH`."""

DEPTH = 10
FEW, MANY, PROP_ANCHORS = 7, 1000, 16
NAMED_EVERY = 3
"""One in so many of the library's files keeps its name."""


@dataclass(frozen=True)
class Tasks:
    data: Path
    work: Path
    stack: ExitStack

    def by_shape(self) -> list[Task]:
        return [
            *map(self._dataset, ("modelnet10", "modelnet40", "mcgill", "scannet", "street")),
            self._dataset("modelnet10", single_view=True),
            self._dataset("scannet", units="m", up="z"),
            self._dataset("street", units="m", up="z"),
            self._dataset("street", units="m", up="z", viewpoint="0,0,0"),
            self._dataset("kinect", units="m", viewpoint="0,0,0"),
        ]

    def lopsided(self) -> list[Task]:
        """Classifies ModelNet10 when one class has many anchors, and the others few."""
        shapes = open_dataset(self.data / "modelnet10_dev.npz", None, default_split="test")
        tasks, options = [], QueryOptions(top=DEPTH)
        for large in ("desk", "chair", "night stand"):
            bank = self._bank(f"many {large}", set(shapes.labels), FEW)
            bank.add(large, MANY)
            tasks.append(self._classifying(bank, shapes, shapes.labels, options, Posing()))
        return tasks

    def with_words(self) -> list[Task]:
        bank, files, names = self._named_files("props", PROP_ANCHORS)
        options = QueryOptions(top=DEPTH, words=True)
        return [
            self._classifying(bank, expand(files), names, options, Posing(rotate=False)),
            self._dataset("scannet", units="m", up="z", words=True),
            self._dataset("kinect", units="m", viewpoint="0,0,0", words=True),
        ]

    def in_colour(self) -> list[Task]:
        bank, files, names = self._named_files("kinect_colour", None)
        options = QueryOptions(top=DEPTH, words=True, units="m", viewpoint="0,0,0")
        return [self._classifying(bank, expand(files), names, options, Posing(rotate=False))]

    def finding(self) -> list[Task]:
        """Searches the props by each of their names, when most have been renamed to numbers."""
        bank, files, names = self._named_files("props", PROP_ANCHORS)
        (folder := self.work / "files").mkdir(exist_ok=True)
        shown = {}
        for number, (file, name) in enumerate(zip(files, names, strict=True)):
            copy = folder / (f"{number}{file.suffix}" if number % NAMED_EVERY else file.name)
            shown[Path(shutil.copy2(file, copy)).name] = name
        bank.index(folder, words=True)
        model, texts = searcher_of(bank).words.model(), sorted(set(names))
        vectors = Vectors(model, self.work).of_names(texts)

        def reciprocal_rank(text: str, vector: Floats) -> float:
            with patch.object(model, "name_vectors", lambda _: vector[None]):  # It is slow.
                found = bank.find(text, top=DEPTH)
            return _reciprocal_rank([shown[each.path.name] for each in found], text)

        return [lambda: np.array(list(map(reciprocal_rank, texts, vectors)))]

    def _dataset(self, name: str, *, single_view: bool = False, **options: Any) -> Task:
        """Classifies a data set's shapes, in random poses, among the recipes of its classes."""
        shapes = open_dataset(self.data / f"{name}_dev.npz", None, default_split="test")
        drawn = {each for each in shapes.labels if library.category(each) or library.fallback(each)}
        bank, posing = self._bank(name, drawn), Posing(single_view=single_view)
        return self._classifying(
            bank, shapes, shapes.labels, QueryOptions(top=DEPTH, **options), posing
        )

    def _named_files(self, title: str, anchors: int | None) -> tuple[Bank, list[Path], list[str]]:
        """A bank of the names of a folder's files, those files, and each one's name."""
        files = sorted((self.data / f"{title}_dev").iterdir())
        names = [re.sub(r"(_\d+)+$", "", file.stem).replace("_", " ") for file in files]
        return self._bank(title, set(names), anchors), files, names

    def _bank(self, title: str, names: set[str], anchors: int | None = None) -> Bank:
        bank = self.stack.enter_context(Bank(self.work / f"{title}.db"))
        for name in sorted(names):
            bank.add(name, anchors)
        return bank

    def _classifying(
        self,
        bank: Bank,
        items: Iterable[Item],
        labels: Sequence[str],
        options: QueryOptions,
        posing: Posing,
    ) -> Task:
        searcher = searcher_of(bank)
        index = searcher.index.current()
        right = {label: bank.resolve(label) for label in set(labels)}
        batches = list(embed_queries(searcher.method, items, options, LOCAL, posing))
        pictures = [self._pictures(bank, each) if options.words else None for each in batches]

        def ranks(part: tuple[QueryBatch, Pictures | None]) -> list[float]:
            batch, pictured = part
            _, ranking = classify(searcher, index, batch.embeddings, options, pictures=pictured)
            return [
                _reciprocal_rank(
                    [index.catalogue.names[each] for each in row if each >= 0],
                    right[labels[query.position]],
                )
                for query, row in zip(batch.queries, ranking.categories.tolist(), strict=True)
            ]

        return lambda: np.concatenate([*THREADS.map(ranks, zip(batches, pictures, strict=True))])

    def _pictures(self, bank: Bank, batch: QueryBatch) -> Pictures:
        vectors = Vectors(searcher_of(bank).words.model(), self.work).of_queries(batch.queries)
        drawn = [query.drawable or query.cloud for query in batch.queries]
        sparsities, coloured = (
            np.array([*map(sparsity, drawn)]),
            np.array([*map(is_coloured, drawn)]),
        )
        return Pictures(sparsities, lambda chosen, _: vectors[chosen], coloured)


def _reciprocal_rank(answers: Sequence[str], right: str | None) -> float:
    return 1 / (1 + answers.index(right)) if right in answers[:DEPTH] else 0.0
