"""The bank: named categories of anchors, and the queries that they answer."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from anchorbank import recipes
from anchorbank.active_model import ActiveModel
from anchorbank.adding.add import add_generated, add_items
from anchorbank.adding.saving import Added
from anchorbank.errors import UsageError
from anchorbank.generators.planning import AddRequest, library_requests
from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.cues import Cues, Place
from anchorbank.io.inputs import Input, Inputs, expand, open_dataset
from anchorbank.io.shots import few_shots
from anchorbank.library import Duplicates, Found, Indexed, Library
from anchorbank.methods import Method
from anchorbank.recipes import Recipe
from anchorbank.recipes.library import built_in_naming
from anchorbank.results import Result
from anchorbank.runtime.executor import choose_executor
from anchorbank.runtime.tasks import Progress, silent
from anchorbank.search import QueryOptions, Selection
from anchorbank.search.query import query, vectors_of
from anchorbank.search.searcher import Searcher
from anchorbank.search.words import settle_words
from anchorbank.store import Store, anchors, categories, integrity
from anchorbank.store.anchors import Anchor
from anchorbank.store.catalogue import EVERYTHING

if TYPE_CHECKING:
    from anchorbank.search.report import Outcome, Report, Transform

__all__ = ["Added", "Anchor", "Bank", "Duplicates", "Found", "Indexed"]

FilePath = str | PathLike[str]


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
        self.store = Store(path, create=create)
        self.path = self.store.path
        self._active = ActiveModel(self.store, encoder, checkpoint, words_model)
        self.library = Library(self.store, self._active)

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
        wish = AddRequest(n, _listed(generators), _listed(prompts), describe, own, seed)
        return self._generate({name: wish}, ray, progress)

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

    def query(self, shape: Input, **options: Any) -> Result:
        """Classifies one file, array or object, and raises if it cannot be read.

        The `options` are those of `QueryOptions`.
        """
        items = list(islice(expand([shape]), 2))
        if len(items) != 1 or options.get("segment"):
            raise UsageError(f"{shape!s} does not hold exactly one shape; use query_many")
        (result,) = self.query_stream(items, **options)
        if result.failure:
            raise result.failure.exception()
        return result

    def query_many(self, shapes: Inputs, **options: Any) -> list[Result]:
        """Classifies files, folders, data sets and arrays. A bad one's result has an `error`."""
        return list(self.query_stream(shapes, **options))

    def query_stream(
        self, shapes: Inputs, *, ray: str | None = None, **options: Any
    ) -> Iterator[Result]:
        """The results of `query_many` as they come, in flat memory."""
        asked = QueryOptions(**options)
        items = expand(shapes, depth_images=asked.camera is not None)
        if asked.segment:
            from anchorbank.search.scenes import query_scenes  # It loads SciPy.

            return query_scenes(self.searcher, items, asked, choose_executor(ray))
        return query(self.searcher, items, asked, choose_executor(ray))

    def embed(self, shapes: Inputs, *, ray: str | None = None) -> Floats:
        """(N, dimensions) unit vectors, one for each shape. Raises if any cannot be read."""
        return vectors_of(self.method, expand(shapes), choose_executor(ray))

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

        shapes, encoder = open_dataset(dataset, split, default_split="test"), self.method.encoder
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
        options = settle_words(self.searcher, options)
        settings = Settings(
            str(dataset), shapes.split, posing, encoder.name, encoder.fingerprint, options
        )
        return grade(self.searcher, shapes, settings, choose_executor(ray), progress, record)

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
        return self.library.index(paths, words, afresh, choose_executor(ray), progress)

    def forget(self, paths: FilePath | Iterable[FilePath]) -> int:
        """Takes files and folders out of the library, and returns how many files that was."""
        return self.library.forget(paths)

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
        return self.library.find(text, like, label, top, skip, words)

    def duplicates(self, *, progress: Progress = silent) -> list[Duplicates]:
        """Groups of indexed files with the same shape, whatever their format, pose or scale."""
        return self.library.duplicates(progress)

    def tag(self, files: FilePath | Found | Iterable[FilePath | Found], name: str | None) -> int:
        """Sets the label of indexed files, or with None leaves it to the bank. Returns how many."""
        return self.library.tag(
            [files] if isinstance(files, str | PathLike | Found) else files, name
        )

    def remove(self, *names: str) -> dict[str, int]:
        """Removes every one of these categories or none, and returns how many anchors each had."""
        with self._active.editing() as connection:
            return categories.remove(connection, names)

    def remove_anchor(self, *ids: int) -> None:
        """Removes every one of these anchors or none. A category goes with its last anchor,
        unless it relies on words.
        """
        with self._active.editing() as connection:
            for anchor in dict.fromkeys(ids):
                anchors.remove(connection, anchor)

    def rename(self, old: str, new: str) -> None:
        with self._active.editing() as connection:
            categories.rename(connection, old, new, built_in_naming(categories.checked_name(new)))

    def categories(self) -> dict[str, int]:
        """Each category's number of anchors, in order of name."""
        with self.store.reading() as connection:
            return categories.sizes(connection)

    def worded(self) -> list[str]:
        """The categories that rely on words, with or without anchors."""
        with self.store.reading() as connection:
            return categories.worded(connection)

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
            return anchors.cloud(connection, anchor).points

    def backup(self, path: FilePath) -> None:
        """Copies the bank as it is at one moment, to a new file or over its earlier backup."""
        self.store.back_up(Path(path))

    def export(self, path: FilePath, *names: str, progress: Progress = silent) -> int:
        """Writes the named categories, or all, to a Parquet file. Returns the anchor count."""
        from anchorbank.adding.exporting import write_parquet

        return write_parquet(Path(path), self.searcher.store, self.method.encoder, names, progress)

    def export_ply(self, folder: FilePath, *names: str, progress: Progress = silent) -> int:
        """Writes one point cloud for each anchor, in class folders. Returns the anchor count."""
        from anchorbank.adding.exporting import write_ply

        return write_ply(Path(folder), self.store, names, progress)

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
        self.searcher.index.refresh(rebuild=True)
        self.library.reembed(choose_executor(ray), progress)

    def check(self) -> list[str]:
        """Verifies the whole file and returns its problems. With none, rebuilds the index."""
        problems = integrity.problems(self.store)
        if not problems:
            self.searcher.index.refresh(rebuild=True)
            self.library.rebuild()
        return problems

    @property
    def method(self) -> Method:
        return self._active.model().method

    @property
    def searcher(self) -> Searcher:
        return self._active.searcher()

    def close(self) -> None:
        self.library.close()
        self._active.close()
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _generate(
        self, wishes: Mapping[str, AddRequest], ray: str | None, progress: Progress
    ) -> Added:
        with self._active.adding(wishes) as destination:
            names = self.searcher.names
            return add_generated(destination, wishes, names, choose_executor(ray), progress)


def _listed(texts: str | Sequence[str]) -> Sequence[str]:
    return [texts] if isinstance(texts, str) else texts
