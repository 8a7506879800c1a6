"""Stands a library's shapes up, to be drawn."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from anchorbank.encoders.pictures import upright_hypotheses
from anchorbank.errors import ReadError, ShapeError
from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import NO_CUES
from anchorbank.geometry.ground import off_the_ground
from anchorbank.geometry.rasterising import rotated_in_full
from anchorbank.geometry.rendering import axes_of, upright_rotation
from anchorbank.io.dataset_files import TABLE_FORMATS
from anchorbank.io.inputs import expand
from anchorbank.library.reading import drawable, usual_up
from anchorbank.library.shelf import Shelf
from anchorbank.store import anchors, shapes

LARGEST_READ = 32 * 2**20
"""The bytes of a file beyond which its stored points are drawn instead."""


def upright(shelf: Shelf, position: int) -> Cloud:
    """By its format's up, or else by its best anchor and the spread of its surface."""
    shape, source = int(shelf.holdings.shapes[position]), ""
    with shelf.store.reading() as connection:
        read = shapes.read_sample(connection, shape).cloud
    thinned, mesh = read, None
    for _, place in shelf.present(np.array([position]), unchanged=True):
        source, path = place.path + place.part, Path(place.path)
        with suppress(ReadError, ShapeError, OSError):
            if path.stat().st_size < LARGEST_READ and path.suffix.lower() not in TABLE_FORMATS:
                read = next(expand([source])).read()
                thinned, mesh = off_the_ground(read)
    cleaned = shelf.searcher.method.preparation.prepare(thinned)
    whole = drawable(source, cleaned, read, mesh)
    if whole.cues.up:
        stood = upright_rotation(whole.cues.up)
    else:
        hint = usual_up(source) + _up_by_pose(shelf, shape)
        stood, _ = upright_hypotheses(cleaned, axes_of(cleaned, mesh), None, hint)[0]
    return replace(rotated_in_full(whole, stood), cues=NO_CUES)


def _up_by_pose(shelf: Shelf, shape: int) -> Floats:
    """(3,) as long as the match is likely; zero for a shape with no label."""
    result = shelf.labels.answers([shape]).get(shape) if shelf.labels.basis else None
    if not (result and result.label and result.rotation is not None):
        return np.zeros(3)
    if (best := result.matches[0].anchor) is None:
        return np.zeros(3)
    with shelf.store.reading() as connection:
        up = anchors.cloud(connection, best).cues.up or (0, 0, 0)
    return np.asarray(result.matches[0].score * (np.array(up) @ result.rotation))
