"""The index path, which brings the library up to date with the disk.

    survey ─► read ─► prepare ─► embed ─► save ─► drop deleted files ─► follow tags

Each step commits as it goes, and a run that is cut short is finished by the next.
"""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, tee
from pathlib import Path
from typing import NamedTuple

import numpy as np

from anchorbank.encoders.pictures import ImageEmbedding, is_coloured, shape_vector, sparsity
from anchorbank.encoders.words import load_model
from anchorbank.errors import ReadError, ShapeError
from anchorbank.geometry.arrays import Floats, Integers, digest
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.proportions import Sample, proportions
from anchorbank.io.dataset_files import TABLE_FORMATS, NoPointsColumnError
from anchorbank.io.inputs import expand
from anchorbank.io.items import Item, source_name
from anchorbank.io.shape import extent_of
from anchorbank.io.sifting import Sieve
from anchorbank.io.stored import Stored
from anchorbank.io.suffixes import EXTRA_FORMATS, FORMATS
from anchorbank.library import colours, disk, tags
from anchorbank.library.listing import words_of
from anchorbank.methods import Method
from anchorbank.methods.preparation import Prepared
from anchorbank.results import Failure, Indexed
from anchorbank.runtime.executor import Executor
from anchorbank.runtime.tasks import Progress, batches, counted
from anchorbank.store import Store, files
from anchorbank.store.catalogue import key_of, read_file_shapes, read_pictured
from anchorbank.store.database import commit_batches
from anchorbank.store.embeddings import Model
from anchorbank.store.files import (
    EndOfFile,
    File,
    Measures,
    NewAppearance,
    NewEntry,
    NewShape,
    WordsModel,
)

BATCH, PICTURED_BATCH = 16, 2
USUAL_UP = 0.4
"""How far to trust that a model stands along the up axis that is usual for its format."""


@dataclass(frozen=True)
class IndexOptions:
    model: Model
    words_model: WordsModel | None
    """Given if files are also to be pictured."""
    afresh: bool
    executor: Executor
    progress: Progress


class _Part(NamedTuple):
    """One of the shapes in a file."""

    root: str
    file: File
    name: str
    item: Item


def index(store: Store, roots: Sequence[str], options: IndexOptions) -> Indexed:
    """Indexes the files at or below the `roots`, and returns what has changed there."""
    roots, state = _outermost(roots), store.state()
    surveys, counts = dict[str, disk.Survey](), Counter[str]()
    for root in roots:
        surveys[root], moved = _survey(store, root, options)
        counts["moved"] += moved
    errors = (error for survey in surveys.values() for error in survey.errors)
    failures = [Failure.of(source_name(error.path), error) for error in errors]

    if any(survey.changed or survey.unseen for survey in surveys.values()):
        before = _appearances_by_place(store, roots)
        failures += _read_and_save(store, surveys, options)
        away = set().union(*(_drop_deleted(store, *each) for each in surveys.items()))
        counts += _differences(before, _appearances_by_place(store, roots), away)

    tags.follow_moves(store)
    if store.state() != state:
        files.remove_unused_shapes(store)
    total = sum(files.count(store, root) for root in roots)
    unchanged = max(total - counts.total() + counts["removed"], 0)
    return Indexed(**counts, unchanged=unchanged, failures=tuple(failures))


def usual_up(cloud: Cloud) -> Floats:
    """(3,) a hint of which way is up for `upright_hypotheses`, from the cloud's file."""
    direction = cloud.cues.file_up.direction if cloud.cues.file_up else (0, 0, 1)
    return np.multiply(USUAL_UP, direction)


def _survey(store: Store, root: str, options: IndexOptions) -> tuple[disk.Survey, int]:
    """What must be read below `root`, and how many entries were found to have moved there."""
    stamps = files.stamps(store, root)
    again = [*stamps] if options.afresh else []
    if options.words_model:
        again += files.without_images(store, root, options.words_model.fingerprint)
        again += colours.with_changed_materials(store, root)
    survey = disk.survey(root, stamps | dict.fromkeys(again, b""))
    if not (new := [file for file in survey.changed if file.path not in stamps]):
        return survey, 0

    # The files of a folder that was moved or renamed are known without being read.
    known = files.with_inodes(store, {file.inode for file in new})
    gone = {_identity(file): file.path for file in known if not os.path.lexists(file.path)}
    moves = [
        (gone.pop(key), file.path)
        for file in new
        for stamp in (file.stamp, file.stamp[: files.UNFINISHED_STAMP])
        if (key := _identity(file._replace(stamp=stamp))) in gone
    ]
    named = partial(words_of, root)
    moved = sum(files.move(store, dict(batch), named) for batch in commit_batches(moves))
    return (_survey(store, root, options)[0] if moved else survey), moved


def _read_and_save(
    store: Store, surveys: Mapping[str, disk.Survey], options: IndexOptions
) -> list[Failure]:
    """Reads, embeds and saves the changed files, and returns those that could not be used."""
    if not (total := sum(len(survey.changed) for survey in surveys.values())):
        return []
    words_model, fingerprint = options.words_model, options.model.fingerprint
    held = np.empty(0, np.uint64) if options.afresh else read_file_shapes(store, fingerprint).keys
    pictured: Integers = np.empty(0, np.uint64)
    if words_model and not options.afresh:
        pictured = read_pictured(store, words_model.fingerprint).keys

    found = chain.from_iterable(_parts_by_file(*each) for each in surveys.items())
    ahead, behind = tee(chain.from_iterable(counted(found, total, options.progress)))
    items = (each.item if isinstance(each, _Part) else None for each in ahead)
    work = partial(_embed_batch, options.model.method, held, pictured, words_model)
    tasks = batches(items, PICTURED_BATCH if words_model else BATCH)
    outcomes = chain.from_iterable(options.executor.map(work, tasks))

    failures, complete = [], True
    for batch in commit_batches(zip(behind, outcomes, strict=True)):
        failures += [outcome for _, outcome in batch if isinstance(outcome, Failure)]
        complete &= files.save(store, options.model, words_model, [_row(*each) for each in batch])
    if complete:
        return failures
    # Another writer removed a shape that was not embedded because the library held it.
    unfinished = {root: _survey(store, root, options)[0] for root in surveys}
    return _read_and_save(store, unfinished, replace(options, afresh=True))


def _parts_by_file(root: str, survey: disk.Survey) -> Iterator[Iterable[_Part | EndOfFile]]:
    """For each changed file, its shapes and then its end."""
    sieve = Sieve({*FORMATS, *TABLE_FORMATS})
    for file in survey.changed:
        path = Path(file.path)
        if file.path == root:
            yield _parts(root, file, expand([path]))
        elif models := sieve.shapes(Stored(path), beside_gltf=str(path.parent) in survey.with_gltf):
            yield _parts(root, file, _items(models))
        elif Stored(path).suffix not in EXTRA_FORMATS:  # Those wait for the extra's installation.
            yield [EndOfFile(file, ())]
    if survey.changed:
        for other in survey.others:
            sieve.shapes(Stored(Path(other)))
        sieve.report(root)


def _parts(root: str, file: File, items: Iterable[Item]) -> Iterator[_Part | EndOfFile]:
    names = set()
    for item in items:
        names.add(name := item.source[len(source_name(file.path)) :])
        yield _Part(root, file, name, item)
    yield EndOfFile(file, names)


def _items(models: Iterable[Stored]) -> Iterator[Item]:
    for model in models:
        items = [Item.from_file(model)] if model.members else expand([model.path])
        yield from (item for item in items if not isinstance(item.content, NoPointsColumnError))


_Outcome = tuple[str, NewShape | None, Measures, NewAppearance | None] | Failure | None
"""The last fields of an item's `NewEntry`, or its failure."""


def _embed_batch(
    method: Method,
    held: Integers,
    pictured: Integers,
    words_model: WordsModel | None,
    items: Sequence[Item | None],
) -> list[_Outcome]:
    """Runs anywhere. It skips the shapes and appearances whose keys are `held` and `pictured`."""

    def embed(item: Item) -> _Outcome:
        read = item.read(colours=words_model is not None)
        content, prepare = digest(read.points), cache(partial(method.prepare, read))
        shape = None if (held == key_of(content)).any() else _new_shape(method, prepare())
        if not words_model:
            return content, shape, _measures(read), None
        appearance = colours.appearance_of(read, content, item)
        if not (pictured == key_of(appearance.digest)).any():
            appearance = appearance._replace(image=_image(words_model, prepare()))
        return content, shape, _measures(read), appearance

    def attempt(item: Item) -> _Outcome:
        try:
            return embed(item)
        except (ReadError, ShapeError) as error:
            return Failure.of(item.source, error)

    return [attempt(item) if item else None for item in items]


def _new_shape(method: Method, prepared: Prepared) -> NewShape:
    sample = Sample.of(prepared.sample, prepared.mesh, len(prepared.read))
    return NewShape(sample, proportions(prepared.sample.points), method.embed([prepared.cloud]))


def _image(words_model: WordsModel, prepared: Prepared) -> ImageEmbedding:
    model, drawable = load_model(words_model.source), prepared.drawable()
    vector = shape_vector(model, prepared.cloud, drawable, usual_up(prepared.read))
    return ImageEmbedding(vector, sparsity(drawable), is_coloured(drawable))


def _measures(read: Cloud) -> Measures:
    points, faces = (read.mesh.vertices, read.mesh.faces) if read.mesh else (read.coordinates, ())
    return Measures(len(points), len(faces), extent_of(points))


def _row(part: _Part | EndOfFile, outcome: _Outcome) -> NewEntry | EndOfFile:
    if isinstance(part, EndOfFile):
        return part
    read = outcome if isinstance(outcome, tuple) else (None, None, Measures(), None)
    words = words_of(part.root, part.file.path, part.name)
    return NewEntry(part.file, part.name, words, *read)


def _drop_deleted(store: Store, root: str, survey: disk.Survey) -> set[str]:
    """Drops the unseen files that were deleted, and returns those that are only out of reach."""
    devices = files.devices(store, root) if survey.unseen else {}
    unseen = devices.keys() & survey.unseen
    # Earlier releases indexed recycle bins.
    binned = {path for path in unseen if disk.is_in_bin(path[len(root) :])}
    deleted = binned | {path for path in unseen if disk.is_deleted(path, devices[path], root)}
    files.remove(store, sorted(deleted))
    return {path for path in unseen - deleted if not disk.exists(path)}


def _appearances_by_place(store: Store, roots: Sequence[str]) -> dict[tuple[str, str], int | None]:
    return dict(chain.from_iterable(files.appearances_within(store, r).items() for r in roots))


def _differences(
    before: Mapping[tuple[str, str], int | None],
    after: Mapping[tuple[str, str], int | None],
    away: set[str],
) -> Counter[str]:
    """Counts entries by what became of them. What left one place for another has moved."""
    arrived = Counter(held for place, held in after.items() if held and not before.get(place))
    left = Counter(held for place, held in before.items() if held and place not in after)
    changed = sum(before.get(place) not in (None, held) for place, held in after.items() if held)
    moved = (arrived & left).total()
    return Counter(
        added=arrived.total() - moved,
        changed=changed,
        moved=moved,
        removed=left.total() - moved,
        away=sum(path in away for (path, _), held in after.items() if held),
    )


def _outermost(roots: Sequence[str]) -> list[str]:
    named = dict.fromkeys(roots)
    return [root for root in named if not any(str(up) in named for up in Path(root).parents)]


def _identity(file: File) -> File:
    """What stays the same of a file when its folder is moved."""
    return file._replace(path=Path(file.path).name)
