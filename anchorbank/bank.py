"""The bank: named categories of anchors, and the queries that they answer."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import replace
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

import numpy as np

from anchorbank import recipes
from anchorbank.active_model import ActiveModel, FilePath
from anchorbank.adding.add import Added, add_generated, add_items
from anchorbank.errors import UsageError
from anchorbank.generators.planning import AddRequest, library_requests
from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.cues import Cues, Place
from anchorbank.io.calibration import Intrinsics
from anchorbank.io.dataset_files import few_shots
from anchorbank.io.depth import ColourImage, ImageMask
from anchorbank.io.inputs import Input, Inputs, expand, expand_each, open_dataset
from anchorbank.io.items import Item
from anchorbank.library import Library
from anchorbank.library.tags import waiting_tags
from anchorbank.recipes import Recipe
from anchorbank.recipes.library import built_in_naming
from anchorbank.results import Duplicates, Found, Indexed, Located, Result, WaitingTag
from anchorbank.runtime.executor import Executor, choose_executor
from anchorbank.runtime.tasks import Progress, silent
from anchorbank.search import QueryOptions, Selection
from anchorbank.search.batch import embeddings_of, only_item
from anchorbank.search.query import query
from anchorbank.search.searcher import Searcher
from anchorbank.store import Store, anchors, categories, files, gpu, integrity
from anchorbank.store.anchors import Anchor
from anchorbank.store.catalogue import EVERYTHING
from anchorbank.store.database import ANCHOR_CACHE
from anchorbank.store.snapshot import Snapshot, erase_removed
from anchorbank.store.words import recorded_model

if TYPE_CHECKING:
    from anchorbank.search.report import Outcome, Report, Transform

__all__ = ["Added", "Anchor", "Bank", "Duplicates", "Found", "Indexed"]

T = TypeVar("T")

log = logging.getLogger("anchorbank")


class Bank:
    """A bank file, safe to use from several threads and processes at once.

    The file appears when its first anchor is saved; with `create=False` it must exist. `encoder`
    and `checkpoint` choose a new bank's encoder, which it then remembers. `words_model` is a
    SigLIP model's folder or name on the Hugging Face Hub, to use in place of the bank's own.
    """

    def __init__(
        self,
        path: FilePath = "anchorbank.db",
        *,
        encoder: str | None = None,
        checkpoint: FilePath | None = None,
        words_model: FilePath | None = None,
        create: bool = True,
    ) -> None:
        self._store = Store(path, create=create)
        self.path = self._store.path
        self._active = ActiveModel(self._store, encoder, checkpoint, words_model)
        self._library = Library(self._store, self._active)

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
        own = recipe if recipe is None or isinstance(recipe, Recipe) else recipes.load(recipe)
        if name is None:
            if own is None:
                raise UsageError("give a name or a recipe")
            name = own.name
        request = AddRequest(n, _listed(generators), _listed(prompts), describe, own, seed)
        return self._generate({name: request}, ray, progress)

    def add_all(
        self,
        n: int | None = None,
        *,
        seed: int = 0,
        ray: str | None = None,
        progress: Progress = silent,
    ) -> Added:
        """Adds every built-in recipe, with `n` anchors each or else as few as serve."""
        return self._generate(library_requests(n, seed), ray, progress)

    def query(
        self,
        shape: Input,
        *,
        top: int = 3,
        neighbours: int = 0,
        threshold: float | None = None,
        selection: Selection = EVERYTHING,
        segment: bool = False,
        units: str | None = None,
        up: Place | None = None,
        viewpoint: Place | None = None,
        intrinsics: Intrinsics | None = None,
        depth_scale: float | None = None,
        mask: ImageMask | None = None,
        rgb: ColourImage | None = None,
        refine: bool = False,
        words: bool | None = None,
        indices: bool = True,
        leave_one_out: bool = False,
        keep_points: bool = False,
        ray: str | None = None,
    ) -> Result:
        """Classifies one file, array or object, and raises if it cannot be read.

        `QueryOptions` explains the options.
        """
        options = QueryOptions.among(locals())
        if segment:
            raise UsageError("a scene has a result for each object; use query_many to segment it")
        (result,) = self._query([only_item(shape, "use query_many")], options, ray, True)
        if result.failure:
            raise result.failure.exception()
        return result

    def query_many(
        self,
        shapes: Inputs,
        *,
        top: int = 3,
        neighbours: int = 0,
        threshold: float | None = None,
        selection: Selection = EVERYTHING,
        segment: bool = False,
        units: str | None = None,
        up: Place | None = None,
        viewpoint: Place | None = None,
        intrinsics: Intrinsics | None = None,
        depth_scale: float | None = None,
        mask: ImageMask | None = None,
        rgb: ColourImage | None = None,
        refine: bool = False,
        words: bool | None = None,
        indices: bool = True,
        leave_one_out: bool = False,
        keep_points: bool = False,
        ray: str | None = None,
    ) -> list[Result]:
        """Classifies files, folders, data sets and arrays. A bad one's result has an `error`."""
        return list(self._query(shapes, QueryOptions.among(locals()), ray, read_ahead=True))

    def query_stream(
        self,
        shapes: Inputs,
        *,
        top: int = 3,
        neighbours: int = 0,
        threshold: float | None = None,
        selection: Selection = EVERYTHING,
        segment: bool = False,
        units: str | None = None,
        up: Place | None = None,
        viewpoint: Place | None = None,
        intrinsics: Intrinsics | None = None,
        depth_scale: float | None = None,
        mask: ImageMask | None = None,
        rgb: ColourImage | None = None,
        refine: bool = False,
        words: bool | None = None,
        indices: bool = True,
        leave_one_out: bool = False,
        keep_points: bool = False,
        ray: str | None = None,
        read_ahead: bool = False,
    ) -> Iterator[Result]:
        """The results of `query_many` as they come, in flat memory.

        An iterator may be a live sensor, so each of its inputs is answered before the next is asked
        for. With `read_ahead` they are taken in batches, as those of a list are, which is faster.
        """
        return self._query(shapes, QueryOptions.among(locals()), ray, read_ahead)

    def query_scenes(
        self,
        frames: Inputs,
        *,
        top: int = 3,
        neighbours: int = 0,
        threshold: float | None = None,
        selection: Selection = EVERYTHING,
        units: str | None = None,
        up: Place | None = None,
        viewpoint: Place | None = None,
        intrinsics: Intrinsics | None = None,
        depth_scale: float | None = None,
        mask: ImageMask | None = None,
        rgb: ColourImage | None = None,
        refine: bool = False,
        words: bool | None = None,
        indices: bool = True,
        keep_points: bool = False,
        ray: str | None = None,
        read_ahead: bool = False,
    ) -> Iterator[list[Result]]:
        """As `query_stream` with `segment`, but one list for each frame, even if it is empty."""
        return self._scenes(
            frames, QueryOptions.among(locals() | {"segment": True}), ray, read_ahead
        )

    def locate(
        self,
        frame: Input,
        *,
        parts: str | Sequence[str] = (),
        count: int | None = None,
        threshold: float = 0.5,
        units: str | None = None,
        viewpoint: Place | None = None,
        intrinsics: Intrinsics | None = None,
        depth_scale: float | None = None,
        mask: ImageMask | None = None,
    ) -> list[Located]:
        """The instances of known parts in one frame, best first. Raises if it cannot be read.

        The parts are the bank's own examples whose units are known, or those of the categories
        named in `parts`. At most `count` instances of each category are listed.
        """
        options = QueryOptions.among(locals())
        (found,) = self._locate(
            [only_item(frame, "use locate_stream")], options, parts, count, True
        )
        if found and found[0].failure:
            raise found[0].failure.exception()
        return found

    def locate_stream(
        self,
        frames: Inputs,
        *,
        parts: str | Sequence[str] = (),
        count: int | None = None,
        threshold: float = 0.5,
        units: str | None = None,
        viewpoint: Place | None = None,
        intrinsics: Intrinsics | None = None,
        depth_scale: float | None = None,
        mask: ImageMask | None = None,
        read_ahead: bool = False,
    ) -> Iterator[list[Located]]:
        """The list of `locate` for each frame, even if it is empty, paced as `query_stream` is.

        A bad frame's list holds one result, with an `error`.
        """
        return self._locate(frames, QueryOptions.among(locals()), parts, count, read_ahead)

    def embed(self, shapes: Inputs, *, ray: str | None = None) -> Floats:
        """(N, dimensions) unit vectors, one for each shape. Raises if any cannot be read."""
        method = self._active.model().method
        parts = embeddings_of(method, expand(shapes), choose_executor(ray))
        nothing = np.empty((0, method.encoder.dimensions), np.float32)
        return np.concatenate([nothing, *(part.vectors for part in parts)])

    def add_examples(
        self,
        name: str,
        shapes: Inputs,
        *,
        units: str | None = None,
        up: Place | None = None,
        ray: str | None = None,
        progress: Progress = silent,
    ) -> Added:
        """Adds files, folders and (N, 3) arrays as anchors, skipping those already there."""
        items = (replace(item, label=name) for item in expand(shapes))
        cues = Cues.given(units, up)
        with self._active.adding([name]) as destination:
            return add_items(destination, items, None, cues, choose_executor(ray), progress)

    def import_dataset(
        self,
        dataset: FilePath,
        *,
        split: str | None = None,
        shots: int | None = None,
        seed: int = 0,
        units: str | None = None,
        up: Place | None = None,
        ray: str | None = None,
        progress: Progress = silent,
    ) -> Added:
        """Adds a labelled data set's train split, or `shots` random shapes of each class."""
        shapes = open_dataset(dataset, split, default_split="train")
        shapes = shapes if shots is None else few_shots(shapes, shots, seed)
        cues = Cues.given(units, up)
        with self._active.adding(shapes.labels) as destination:
            return add_items(destination, shapes, len(shapes), cues, choose_executor(ray), progress)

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
        units: str | None = None,
        up: Place | None = None,
        viewpoint: Place | None = None,
        words: bool | None = None,
        transform: "Transform | None" = None,
        ray: str | None = None,
        progress: Progress = silent,
        record: "Callable[[Outcome], None] | None" = None,
    ) -> "Report":
        """Scores the bank on a labelled data set's test split, each shape randomly rotated.

        `transform` degrades each cloud before that. Shapes that are anchors are left out, unless
        `leave_one_out` scores each against all the others. Given `record`, outcomes go to it
        instead of into the report, and memory stays flat.
        """
        from anchorbank.search.grading import grade
        from anchorbank.search.report import Posing, Settings

        shapes = open_dataset(dataset, split, default_split="test")
        searcher = self._active.searcher()
        encoder = searcher.method.encoder
        posing = Posing(seed, rotate, single_view, transform)
        options = QueryOptions(
            threshold=0.0,
            indices=False,
            selection=selection,
            units=units,
            up=up,
            viewpoint=viewpoint,
            leave_one_out=leave_one_out,
            words=words,
        )
        options = searcher.resolved(options)
        settings = Settings(
            str(dataset), shapes.split, posing, encoder.name, encoder.fingerprint, options
        )
        return grade(searcher, shapes, settings, choose_executor(ray), progress, record)

    def index(
        self,
        paths: FilePath | Iterable[FilePath],
        *,
        words: bool | None = None,
        afresh: bool = False,
        ray: str | None = None,
        progress: Progress = silent,
    ) -> Indexed:
        """Catalogues files and folders, or follows what has become of them. They are not anchors.

        Each file is also pictured for `words`, by default if that extra is installed.
        """
        return self._library.index(paths, words, afresh, choose_executor(ray), progress)

    def forget(self, paths: FilePath | Iterable[FilePath]) -> int:
        """Takes files and folders out of the library, and returns how many files that was."""
        return self._library.forget(paths)

    def find(
        self,
        text: str | None = None,
        *,
        like: Input | Found | None = None,
        label: str | None = None,
        top: int | None = None,
        skip: int = 0,
        words: bool | None = None,
    ) -> list[Found]:
        """Indexed files, best first: ten by `text` or example, or else all, or all with a label."""
        return self._library.find(text, like, label, top, skip, words)

    def duplicates(self, *, progress: Progress = silent) -> list[Duplicates]:
        """Groups of indexed files with the same shape, whatever their format, pose or scale."""
        return self._library.duplicates(progress)

    def tag(self, files: FilePath | Found | Iterable[FilePath | Found], name: str | None) -> int:
        """Sets the label of indexed files, or with None leaves it to the bank. Returns how many."""
        return self._library.tag(
            [files] if isinstance(files, str | PathLike | Found) else files, name
        )

    def waiting_tags(self) -> list[WaitingTag]:
        """The tags whose files are missing, and have not been recognised anywhere else."""
        return waiting_tags(self._store)

    def file_count(self) -> int:
        """The number of indexed files, those that are out of reach included."""
        return files.count(self._store)

    def own_examples(self, *names: str, ids: Iterable[int] = ()) -> int:
        """How many of the user's own examples removing these categories or anchors would delete."""
        own = sum(categories.to_remove(self._store, names).values())
        return own + anchors.count_supplied(self._store, ids)

    def remove(self, *names: str) -> dict[str, int]:
        """Removes every one of these categories or none, and returns how many anchors each had.

        One that holds the user's own examples must be given by its name, and not by an alias.
        """
        removed = categories.remove(self._store, names)
        self._after_removal()
        return removed

    def remove_anchor(self, *ids: int) -> None:
        """Removes every one of these anchors or none. A category goes with its last anchor,
        unless it relies on words.
        """
        anchors.remove(self._store, ids)
        self._after_removal()

    def rename(self, old: str, new: str) -> None:
        """Renames a category, and the tags that have its name."""
        naming = built_in_naming(categories.checked_name(new))
        if count := categories.rename(self._store, old, new, naming):
            log.info("renamed %s tag%s too", f"{count:,}", "s" * (count > 1))
        self._active.refresh()

    def categories(self) -> dict[str, int]:
        """Each category's number of anchors, in order of name."""
        return categories.sizes(self._store)

    def worded(self) -> list[str]:
        """The categories that rely on words, with or without anchors."""
        return categories.worded(self._store)

    def resolve(self, label: str) -> str | None:
        """The category that `label` refers to, by its spelling or as one of its aliases."""
        found = categories.find(self._store, label)
        return found.name if found else None

    def anchors(self, name: str) -> list[Anchor]:
        """A category's anchors, oldest first."""
        return anchors.of_category(self._store, categories.require(self._store, name).id)

    def points(self, anchor: int) -> Points:
        """An anchor's (N, 3) stored points, near the origin and of about unit radius."""
        return anchors.cloud(self._store, anchor).points

    def info(self) -> dict[str, Any]:
        """What the bank holds, its encoder, and the index that would serve bulk queries."""
        searcher, sizes = self._active.searcher(), self.categories()
        encoder, count = searcher.method.encoder, sum(sizes.values())
        index = searcher.index.current(on_gpu=gpu.usable()) if count else None
        return {
            "bank": str(self.path),
            "exists": self.path.exists(),
            "bytes": self.path.stat().st_size if self.path.exists() else 0,
            "categories": len(sizes),
            "anchors": count,
            "indexed_files": self.file_count(),
            "waiting_tags": len(self.waiting_tags()),
            "encoder": encoder.name,
            "fingerprint": encoder.fingerprint,
            "checkpoint": self._store.state().checkpoint,
            "words_model": recorded_model(self._store),
            "dimensions": encoder.dimensions,
            "threshold": searcher.method.scoring.threshold,
            "encoder_device": encoder.device,
            "index": "snapshot" if index and isinstance(index.bulk, Snapshot) else "exact",
            "index_device": "cuda" if (index.on_gpu if index else gpu.usable()) else "cpu",
            "vectors": count * index.views_per_shape if index else 0,
        }

    def backup(self, path: FilePath) -> None:
        """Copies the bank as it is at one moment, to a new file or over its earlier backup."""
        self._store.back_up(Path(path))

    def export(
        self, path: FilePath, *names: str, force: bool = False, progress: Progress = silent
    ) -> int:
        """Writes the named categories, or all, to a Parquet file. Returns the anchor count.

        `force` lets it replace a file that is no earlier export, unless that holds shapes.
        """
        from anchorbank.adding.exchange import write_parquet

        encoder = self._active.model().method.encoder
        return write_parquet(Path(path), self._store, encoder, names, progress, force)

    def export_ply(self, folder: FilePath, *names: str, progress: Progress = silent) -> int:
        """Writes one point cloud for each anchor, in class folders. Returns the anchor count."""
        from anchorbank.adding.exchange import write_ply

        return write_ply(Path(folder), self._store, names, progress)

    def merge(
        self, path: FilePath, *, ray: str | None = None, progress: Progress = silent
    ) -> Added:
        """Adds the anchors that this bank lacks from an exported file or another bank."""
        from anchorbank.adding.exchange import merge, open_export

        with (
            open_export(Path(path)) as export,
            self._active.adding([*export.sizes, *export.worded]) as destination,
        ):
            return merge(destination, export, choose_executor(ray), progress)

    def reembed(
        self,
        encoder: str | None = None,
        checkpoint: FilePath | None = None,
        *,
        ray: str | None = None,
        progress: Progress = silent,
    ) -> None:
        """Embeds every anchor again from its stored points, all or nothing."""
        self._active.change(encoder, checkpoint, choose_executor(ray), progress)
        self._active.searcher().index.refresh(rebuild=True)
        self._library.reembed(choose_executor(ray), progress)

    def check(self) -> list[str]:
        """Verifies the whole file and returns its problems. With none, rebuilds the index."""
        problems = integrity.problems(self._store)
        if not problems:
            self._active.searcher().index.refresh(rebuild=True)
            self._library.rebuild()
        return problems

    def close(self) -> None:
        self._library.close()
        self._active.close()
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _generate(
        self, requests: Mapping[str, AddRequest], ray: str | None, progress: Progress
    ) -> Added:
        with self._active.adding(requests) as destination:
            words = self._active.searcher().words
            return add_generated(destination, requests, words, choose_executor(ray), progress)

    def _query(
        self, shapes: Inputs, options: QueryOptions, ray: str | None, read_ahead: bool
    ) -> Iterator[Result]:
        if options.segment:
            return chain.from_iterable(self._scenes(shapes, options, ray, read_ahead))
        return self._stream(query, shapes, options, ray, read_ahead)

    def _scenes(
        self, frames: Inputs, options: QueryOptions, ray: str | None, read_ahead: bool
    ) -> Iterator[list[Result]]:
        from anchorbank.search.scenes import query_scenes  # It loads SciPy.

        return self._stream(query_scenes, frames, options, ray, read_ahead)

    def _locate(
        self,
        frames: Inputs,
        options: QueryOptions,
        parts: str | Sequence[str],
        count: int | None,
        read_ahead: bool,
    ) -> Iterator[list[Located]]:
        from anchorbank.search.locate import locate_frames  # It loads SciPy.

        def path(items: Iterable[Item]) -> Iterator[list[Located]]:
            return locate_frames(self._store, items, options, _listed(parts), count)

        inputs = expand_each(frames, depth_images=options.camera is not None)
        if read_ahead or isinstance(frames, Sized):
            return path(chain.from_iterable(inputs))
        path(())  # Prepares the parts, or refuses them, before any frame is waited for.
        return chain.from_iterable(map(path, inputs))

    def _stream(
        self,
        path: Callable[[Searcher, Iterable[Item], QueryOptions, Executor], Iterator[T]],
        shapes: Inputs,
        options: QueryOptions,
        ray: str | None,
        read_ahead: bool,
    ) -> Iterator[T]:
        """Runs a query `path` over all the `shapes` at once, or else over one input at a time."""
        inputs = expand_each(shapes, depth_images=options.camera is not None)
        executor = choose_executor(ray)
        self._active.searcher().resolved(options)  # Refuses an empty bank before any input is read.

        def run(items: Iterator[Item]) -> Iterator[T]:
            first = list(islice(items, 1))
            brings_rgb = first and first[0].rgb is not None and options.words is None
            asked = replace(options, words=True) if brings_rgb else options
            return path(self._active.searcher(), chain(first, items), asked, executor)

        at_once = read_ahead or ray or isinstance(shapes, Sized)
        return chain.from_iterable(map(run, [chain.from_iterable(inputs)] if at_once else inputs))

    def _after_removal(self) -> None:
        erase_removed(self._store, ANCHOR_CACHE)
        self._active.refresh()


def searcher_of(bank: Bank) -> Searcher:
    """The bank's store, method and index, for anchorbank's own tools. They are no public API."""
    return bank._active.searcher()


def library_of(bank: Bank) -> Library:
    """The same for its library of files."""
    return bank._library


def _listed(texts: str | Sequence[str]) -> Sequence[str]:
    return [texts] if isinstance(texts, str) else texts
