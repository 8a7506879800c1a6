"""The bank: named categories of anchors, and the queries that they answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypedDict, Unpack

import numpy as np

from anchorbank import recipes
from anchorbank.datasets import Input, Item, expand, open_dataset
from anchorbank.embedding import Transform
from anchorbank.encoders import Encoder
from anchorbank.errors import BankError, UsageError
from anchorbank.geometry.arrays import Points
from anchorbank.index.catalogue import EVERYTHING
from anchorbank.intake import Added, Intake, counted, few_shots, labelled
from anchorbank.pairing import Pairing
from anchorbank.progress import Progress, silent
from anchorbank.recipes import Recipe
from anchorbank.recipes.naming import built_in_naming
from anchorbank.results import Result
from anchorbank.search import Searcher, Selection
from anchorbank.store import Store, anchors, categories, integrity
from anchorbank.store.anchors import Anchor

if TYPE_CHECKING:
    from anchorbank.evaluation import Outcome, Report

__all__ = ["Added", "Anchor", "Bank"]

FilePath = str | PathLike[str]
Inputs = Iterable[Input] | FilePath | Item


class QueryOptions(TypedDict, total=False):
    """As for `Bank.query`, and two that only suit many shapes."""

    top: int
    neighbours: int
    threshold: float | None
    selection: Selection
    segment: bool
    """Split each scene into objects, and give a result for each."""
    ray: str | None


class Bank:
    """A bank file, safe to use from several threads and processes at once.

    The file appears when its first anchor is saved; with `create=False` it must exist. `encoder`
    and `checkpoint` choose a new bank's encoder, which it then remembers.
    """

    def __init__(
        self,
        path: FilePath = "anchorbank.db",
        *,
        encoder: str | None = None,
        checkpoint: FilePath | None = None,
        create: bool = True,
    ) -> None:
        self.store = Store(path, create=create)
        self.path = self.store.path
        self._pairing = Pairing(self.store, encoder, checkpoint)

    def add(
        self,
        name: str | None = None,
        n: int | None = None,
        *,
        generators: str | Sequence[str] = (),
        prompts: str | Sequence[str] = (),
        describe: int | None = None,
        recipe: FilePath | Recipe | None = None,
        seed: int = 0,
        ray: str | None = None,
        progress: Progress = silent,
    ) -> Added:
        """Generates anchors until the category has `n` from each generator and prompt.

        Calling it again changes nothing, and a larger `n` adds the rest. Without a `name`, the
        category takes that of the `recipe`.
        """
        from anchorbank.generators.planning import plan

        own = recipe if recipe is None or isinstance(recipe, Recipe) else recipes.load(recipe)
        if name is None:
            if own is None:
                raise UsageError("give a name or a recipe")
            name = own.name
        intake = self._intake([name])
        category, existing = intake.standing(name)
        missing = plan(
            category,
            [anchor.provenance for anchor in existing],
            n=n,
            generators=[generators] if isinstance(generators, str) else generators,
            prompts=[prompts] if isinstance(prompts, str) else prompts,
            describe=describe,
            recipe=own,
            seed=seed,
        )
        drafts = counted(missing.draw(ray), missing.count, progress)
        embedded = intake.embed_drafts(name, drafts, missing.slow)
        added = intake.save(embedded, singly=missing.slow)
        intake.name_lookalikes(category, missing.recipes)
        if own:
            intake.adopt_names(name, own.text)
        return self._indexed(added)

    def query(
        self,
        shape: Input,
        *,
        top: int = 3,
        neighbours: int = 0,
        threshold: float | None = None,
        selection: Selection = EVERYTHING,
    ) -> Result:
        """Classifies one file or (N, 3) array, and raises if it cannot be read.

        The result has the `top` categories and the `neighbours` most similar anchors. Its label
        is None if the best score is under `threshold`, which is the encoder's own by default.
        """
        items = list(islice(expand([shape]), 2))
        if len(items) != 1:
            raise UsageError(f"{shape!s} does not hold exactly one shape; use query_many")
        (result,) = self.searcher.search(
            items, top=top, neighbours=neighbours, threshold=threshold, selection=selection
        )
        if result.failure:
            raise result.failure.exception()
        return result

    def query_many(self, shapes: Inputs, **options: Unpack[QueryOptions]) -> list[Result]:
        """Classifies files, folders, data sets and arrays. A bad one's result has an `error`."""
        return list(self.query_stream(shapes, **options))

    def query_stream(self, shapes: Inputs, **options: Unpack[QueryOptions]) -> Iterator[Result]:
        """The results of `query_many` as they come, in flat memory."""
        return self.searcher.search(expand(_several(shapes)), **options)

    def add_examples(
        self, name: str, shapes: Inputs, *, ray: str | None = None, progress: Progress = silent
    ) -> Added:
        """Adds files, folders and (N, 3) arrays as anchors, skipping those already there."""
        intake = self._intake([name])
        embedded = intake.embed_items(labelled(expand(_several(shapes)), name), ray)
        return self._indexed(intake.save(counted(embedded, None, progress)))

    def import_dataset(
        self,
        dataset: FilePath,
        *,
        split: str | None = None,
        shots: int | None = None,
        seed: int = 0,
        ray: str | None = None,
        progress: Progress = silent,
    ) -> Added:
        """Adds a labelled data set's train split, or `shots` random shapes of each class."""
        shapes = open_dataset(dataset, split, default_split="train")
        intake = self._intake(shapes.labels)
        items, total = few_shots(shapes, shots, seed)
        return self._indexed(intake.save(counted(intake.embed_items(items, ray), total, progress)))

    def evaluate(
        self,
        dataset: FilePath,
        *,
        split: str | None = None,
        rotate: bool = True,
        single_view: bool = False,
        seed: int = 0,
        selection: Selection = EVERYTHING,
        leave_one_out: bool = False,
        transform: Transform | None = None,
        ray: str | None = None,
        progress: Progress = silent,
        record: "Callable[[Outcome], None] | None" = None,
    ) -> "Report":
        """Scores the bank on a labelled data set's test split, each shape randomly rotated."""
        from anchorbank.evaluation import evaluate

        return evaluate(
            self,
            dataset,
            split=split,
            rotate=rotate,
            single_view=single_view,
            seed=seed,
            selection=selection,
            leave_one_out=leave_one_out,
            transform=transform,
            ray=ray,
            progress=progress,
            record=record,
        )

    def remove(self, *names: str) -> dict[str, int]:
        """Removes every one of these categories or none, and returns how many anchors each had."""
        with self.store.editing() as connection:
            return categories.remove(connection, names)

    def remove_anchor(self, *ids: int) -> None:
        """Removes every one of these anchors or none. A category goes with its last anchor."""
        with self.store.editing() as connection:
            for anchor in dict.fromkeys(ids):
                anchors.remove(connection, anchor)

    def rename(self, old: str, new: str) -> None:
        with self.store.editing() as connection:
            categories.rename(connection, old, new, built_in_naming(categories.checked_name(new)))

    def categories(self) -> dict[str, int]:
        """Each category's number of anchors, in order of name."""
        with self.store.reading() as connection:
            return categories.sizes(connection)

    def resolve(self, label: str) -> str | None:
        """The category that `label` refers to, by its spelling or as one of its aliases."""
        with self.store.reading() as connection:
            found = categories.find(connection, label)
        return found.name if found else None

    def anchors(self, name: str) -> list[Anchor]:
        """A category's anchors, oldest first."""
        with self.store.reading() as connection:
            return anchors.of_category(connection, categories.require(connection, name).id)

    def points(self, anchor: int) -> Points:
        """An anchor's (N, 3) stored points, near the origin and of about unit radius."""
        with self.store.reading() as connection:
            return anchors.points(connection, anchor)

    def backup(self, path: FilePath) -> None:
        """Copies the bank as it is at one moment, to a new file or over its earlier backup."""
        self.store.back_up(Path(path))

    def export(self, path: FilePath, *names: str, progress: Progress = silent) -> int:
        """Writes the named categories, or all, to a Parquet file. Returns the anchor count."""
        from anchorbank.exchange import write_parquet

        return write_parquet(Path(path), self.store, names, progress)

    def export_ply(self, folder: FilePath, *names: str, progress: Progress = silent) -> int:
        """Writes one point cloud for each anchor, in class folders. Returns the anchor count."""
        from anchorbank.exchange import from_store, write_ply

        source = from_store(self.store, names)
        return write_ply(folder, counted(source.anchors, source.count, progress))

    def merge(
        self, path: FilePath, *, ray: str | None = None, progress: Progress = silent
    ) -> Added:
        """Adds the anchors that this bank lacks from an exported file or another bank."""
        from anchorbank.exchange import open_source

        with open_source(path) as source:
            intake = self._intake(source.sizes)
            embedded = intake.embed_copies(source.anchors, ray)
            added = intake.save(counted(embedded, source.count, progress))
        return self._indexed(added)

    def reembed(
        self,
        encoder: str | None = None,
        checkpoint: FilePath | None = None,
        *,
        ray: str | None = None,
        progress: Progress = silent,
    ) -> None:
        """Embeds every anchor again from its stored points, all or nothing."""
        self._pairing.change(encoder, checkpoint, ray, progress)
        self.searcher.rebuild()

    def check(self) -> list[str]:
        """Verifies the whole file and returns its problems. With none, rebuilds the index."""
        problems = integrity.problems(self.store)
        if not problems:
            self.searcher.rebuild()
        return problems

    @property
    def encoder(self) -> Encoder:
        return self._pairing.model().encoder

    @property
    def searcher(self) -> Searcher:
        return self._pairing.searcher()

    def close(self) -> None:
        self._pairing.close()
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _intake(self, labels: Iterable[str]) -> Intake:
        if not self.store.writable:  # Said now, not after minutes of generation.
            raise BankError(f"{self.path}: the bank or its folder is read-only")
        return Intake(self.store, self._pairing.model(), labels)

    def _indexed(self, added: Added) -> Added:
        """Lets the writer pay for a large bank's new index, rather than the next query."""
        if added.added:
            self.searcher.refresh()
        return added


def _several(shapes: Inputs) -> Iterable[Input]:
    """A lone path or cloud as a list of one, not as its letters or its rows."""
    if isinstance(shapes, str | PathLike | Item):
        return [shapes]
    return [shapes] if isinstance(shapes, np.ndarray) and shapes.ndim == 2 else shapes
