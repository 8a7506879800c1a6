"""A library at one moment: searching it, grouping its duplicates, and drawing its files."""

import logging
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from anchorbank.encoders import Embeddings
from anchorbank.encoders.pictures import upright_hypotheses
from anchorbank.errors import BankError, EncoderError, ReadError, ShapeError
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.cues import NO_CUES
from anchorbank.geometry.rasterising import rotated_in_full
from anchorbank.geometry.rendering import axes_of, upright_rotation
from anchorbank.io.dataset_files import TABLE_FORMATS
from anchorbank.io.inputs import expand
from anchorbank.io.items import source_name
from anchorbank.library import disk
from anchorbank.library.colours import palettes_differ
from anchorbank.library.indexing import usual_up
from anchorbank.library.labels import Labels
from anchorbank.library.listing import Listing
from anchorbank.library.ranking import (
    ImageScorer,
    Scorer,
    ShapeScorer,
    TextScorer,
    examples_of,
    ranked,
)
from anchorbank.methods.preparation import Prepared
from anchorbank.names import canonical
from anchorbank.results import Duplicates, Found
from anchorbank.runtime import extras
from anchorbank.runtime.tasks import Progress
from anchorbank.search.searcher import Searcher
from anchorbank.store import categories, embeddings, files
from anchorbank.store.files import Entry
from anchorbank.store.live import LiveIndex
from anchorbank.store.words import has_images

TOP, CLOSEST = 10, 60
CLOSE_LOOK = 0.6
"""From this score, a resemblance counts as a match. It changes no order."""
LARGEST_DRAWN = 32 * 2**20
"""The bytes of a file beyond which its stored points are drawn instead."""

log = logging.getLogger("anchorbank")


class Matches(NamedTuple):
    """Files' ids, best first."""

    ids: list[int]
    near: list[int]
    """The few that come closest among the rest."""


@dataclass(frozen=True)
class Contents:
    searcher: Searcher
    listing: Listing
    labels: Labels
    shape_index: LiveIndex
    image_indexes: dict[str, LiveIndex]
    """By the fingerprint of a words model."""

    def find(
        self,
        text: str | None,
        like: Embeddings | int | None,
        label: str | None,
        top: int | None,
        skip: int,
        words: bool | None,
    ) -> list[Found]:
        """The find path: filter by label, rank, keep what is on disk, and cut out one page."""
        present, scores = self._search(text, like, label, words)
        top = top if text is None and like is None else top or TOP
        return self._found(islice(present, skip, top and skip + top), scores)

    def matches(self, text: str | None, like: int | None, label: str | None) -> Matches:
        """A whole search, with an end. A text matches by name, tag, label or a close look."""
        present, scores = self._search(text, like, label, None)
        if text is None:
            return Matches([each.id for _, each in islice(present, like and CLOSEST)], [])
        named = self.listing.name_scores(text)
        named[[*self.listing.tags]] += self.listing.tag_scores(text)
        named[self._labelled(text)[0]] += CLOSE_LOOK
        if label is not None:
            named[np.setdiff1d(np.arange(len(named)), self._labelled(label)[0])] = 0
        found = Matches([], [])
        for row, entry in present:
            (found.ids if named[row] or scores[row] >= CLOSE_LOOK else found.near).append(entry.id)
            named[row] = 0
            if len(found.near) == CLOSEST:
                break
        rest = np.argsort(-named, kind="stable")[: np.count_nonzero(named)]
        found.ids.extend(entry.id for _, entry in self.listing.present(rest))
        return found

    def _search(
        self, text: str | None, like: Embeddings | int | None, label: str | None, words: bool | None
    ) -> tuple[Iterator[tuple[int, Entry]], dict[int, float]]:
        """The rows that are on disk, best first, and the scores of those that have been read."""
        if not self.listing:
            return iter(()), {}
        rows, label_scores = (
            (np.arange(len(self.listing)), None) if label is None else self._labelled(label)
        )
        scores: dict[int, float] = {}
        order: Iterable[int] = rows
        if text is not None or like is not None:
            allowed = np.zeros(len(self.listing), bool)
            allowed[rows] = True
            ranking = ranked(self._scorers(text, like, allowed, words), allowed)
            order = _noting(ranking, scores)
        elif label_scores is not None:
            order = _noting(zip(rows, label_scores, strict=True), scores)
        return self.listing.present(order), scores

    def with_ids(self, ids: Iterable[int]) -> list[Found]:
        """Those of these files that are on disk, in order of path."""
        rows = np.flatnonzero(np.isin(self.listing.ids, [*ids]))
        return self._found(self.listing.present(rows), {})

    def label_counts(self) -> dict[str, int]:
        """How many files that are on disk have each label, in order of name."""
        groups = (group for _, group in sorted(self.labels.groups.items()))
        counts = {name: len([*self.listing.present(rows)]) for name, rows, _ in groups}
        return {name: count for name, count in counts.items() if count}

    def congruent_shapes(self, progress: Progress) -> tuple[list[list[int]], bool]:
        """Groups of shape ids, and whether every mesh that had a say in them could be read."""
        from anchorbank.geometry.duplicates import congruent_shapes  # It loads SciPy.

        store, unread = self.searcher.store, set()

        def read_mesh(shape: int) -> Mesh | None:
            if not (prepared := self._read_again(shape)):
                unread.add(shape)
            return prepared.mesh if prepared else None

        read_sample = partial(files.read_sample, store)
        groups = congruent_shapes(*files.read_proportions(store), read_sample, read_mesh, progress)
        return groups, not unread

    def duplicates(self, groups: Iterable[list[int]]) -> list[Duplicates]:
        """Only files that are on disk and unchanged, since someone may delete all but one."""
        copies, found = np.bincount(self.listing.shapes), []
        for group in groups:
            if len(group) > 1 or copies[group[0] : group[0] + 1].sum() > 1:
                rows = self.listing.rows_with(np.array(group))
                present = _without_links(self.listing.present(rows, unchanged=True))
                # The first is the one to keep, which a recycle bin's never is.
                present.sort(key=lambda pair: disk.is_in_bin(pair[1].path))
                if len(present) > 1:
                    differ = self._colours_differ([entry.id for _, entry in present])
                    found.append(Duplicates(tuple(self._found(present, {})), differ))
        return sorted(found, key=lambda each: each.sources)

    def upright(self, entry: int) -> Cloud:
        """A file's shape with Z up: by its file's up, or by its best anchor and its proportions."""
        row = self.listing.row_of(entry)
        shape, method = int(self.listing.shapes[row]), self.searcher.method
        prepared = self._read_again(shape, [row], drawn=True) or method.prepare(
            files.read_sample(self.searcher.store, shape).cloud, stored=True
        )
        drawable, cloud = prepared.drawable(), prepared.cloud
        if drawable.cues.up:
            rotation = upright_rotation(drawable.cues.up)
        else:
            hint = usual_up(prepared.read) + self.labels.up_of(int(self.listing.appearances[row]))
            rotation, _ = upright_hypotheses(cloud, axes_of(cloud, prepared.mesh), None, hint)[0]
        return replace(rotated_in_full(drawable, rotation), cues=NO_CUES)

    def _colours_differ(self, entries: list[int]) -> bool | None:
        """None if that depends on files whose colours were not read."""
        palettes = files.read_palettes(self.searcher.store, entries)
        return palettes_differ(palettes) or (None if len(palettes) < len(entries) else False)

    def _labelled(self, label: str) -> tuple[Integers, Floats]:
        """The rows with that label or its category's, and their scores, best first."""
        category, every = categories.find(self.searcher.store, label), self.labels.groups
        keys = dict.fromkeys([canonical(label), *([category.key] if category else [])])
        groups = [every[key][1:] for key in keys if key in every]
        if len(groups) == 1:
            return groups[0]
        rows = np.concatenate([np.empty(0, int), *(each for each, _ in groups)])
        scores = np.concatenate([np.empty(0), *(each for _, each in groups)])
        return rows[order := np.argsort(-scores, kind="stable")], scores[order]

    def _scorers(
        self, text: str | None, like: Embeddings | int | None, allowed: Mask, words: bool | None
    ) -> list[Scorer]:
        searcher, scorers = self.searcher, list[Scorer]()
        if isinstance(like, int):
            shape = self.listing.shapes[[self.listing.row_of(like)]]
            like, _ = embeddings.read_views(searcher.store, searcher.method.encoder, shape)
        if like:
            scorers.append(self._shape_scorer(like))
        if text is not None:
            examples = examples_of(searcher, text)
            shapes = self._shape_scorer(examples) if examples else None
            images = self._image_scorer(text, words)
            scorers.append(TextScorer(self.listing, text, allowed, shapes, images))
        return scorers

    def _shape_scorer(self, examples: Embeddings) -> ShapeScorer:
        return ShapeScorer(self.listing, self.shape_index.current(), self.searcher.method, examples)

    def _image_scorer(self, text: str, words: bool | None) -> ImageScorer | None:
        """Unless `words` decides, pictures count if files have them and their model is at hand."""
        store, encoder = self.searcher.store, self.searcher.method.encoder
        if not (has_images(store) and extras.installed("words") if words is None else words):
            return None
        try:
            fingerprint = self.searcher.words.model().fingerprint
        except EncoderError as error:
            if words:
                raise
            log.warning("searching without pictures: %s", error)
            return None
        if fingerprint not in self.image_indexes:
            self.image_indexes[fingerprint] = LiveIndex.of_images(store, encoder, fingerprint)
        index = self.image_indexes[fingerprint].current()
        return ImageScorer(self.listing, index, self.searcher, text) if index.catalogue else None

    def _found(
        self, present: Iterable[tuple[int, Entry]], scores: Mapping[int, float]
    ) -> list[Found]:
        entries = dict(present)
        labels = self.labels.at([*entries], save=len(entries) > 1000)
        return [
            Found(
                source_name(entry.path) + entry.part,
                scores.get(row),
                label.name,
                row in self.listing.tags,
                entry.id,
                Path(entry.path),
                *disk.size_and_time(entry),
                **entry.measures._asdict(),
            )
            for (row, entry), label in zip(entries.items(), labels, strict=True)
        ]

    def _read_again(
        self, shape: int, rows: Iterable[int] | None = None, *, drawn: bool = False
    ) -> Prepared | None:
        """A shape in full, from the first of its files that is unchanged and can be read."""
        rows = self.listing.rows_with(np.array([shape])) if rows is None else rows
        largest = LARGEST_DRAWN if drawn else np.inf
        for _, entry in self.listing.present(rows, unchanged=True):
            with suppress(BankError, ReadError, ShapeError, OSError):
                path = Path(entry.path)
                if drawn:  # Anyone may ask for a picture, so it must not show another file.
                    disk.open_unchanged(
                        entry, partial(files.with_inodes, self.searcher.store)
                    ).close()
                if path.stat().st_size < largest and path.suffix.lower() not in TABLE_FORMATS:
                    return self.searcher.method.prepare(
                        next(expand([entry.path + entry.part])).read(colours=drawn)
                    )
        return None


def _noting(ranking: Iterable[tuple[int, float]], scores: dict[int, float]) -> Iterator[int]:
    """The rows of a `ranking`, whose scores are put into `scores` as they go by."""
    for row, score in ranking:
        scores[int(row)] = float(score)
        yield row


def _without_links(present: Iterable[tuple[int, Entry]]) -> list[tuple[int, Entry]]:
    """One name for each file. A link is no copy: deleting its target would lose both."""
    names = defaultdict(list)
    for row, entry in present:
        names[os.path.realpath(entry.path), entry.part].append((row, entry))
    return [
        next((each for each in aliases if each[1].path == real), aliases[0])
        for (real, _), aliases in names.items()
    ]
