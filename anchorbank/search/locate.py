"""The path of `locate`.

    read ─► propose poses ─► register ─► verify against the frame

The last three are `geometry.locating`. This module chooses the bank's parts, and names the results.
"""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial

import numpy as np
from scipy.spatial.transform import Rotation

from anchorbank.errors import BankError, ReadError, ShapeError, UsageError
from anchorbank.geometry.cleaning import Runs, clean
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import without_infinite
from anchorbank.geometry.locating import Instance, locate
from anchorbank.geometry.parts import Part
from anchorbank.geometry.registration import placing
from anchorbank.geometry.transforms import rotation_of
from anchorbank.io.items import Item
from anchorbank.results import Failure, Located
from anchorbank.runtime.executor import THREADS
from anchorbank.search.options import QueryOptions
from anchorbank.store import Store, anchors, categories, shapes
from anchorbank.store.anchors import Anchor

MOST_PARTS = 256
"""That are sought at once, and that stay prepared, in about 1 MB each."""
MESH_POINTS = 400_000
"""A scene that is a mesh is sampled as densely as a camera would see it."""
USUAL_EXTENTS = (0.1, 1000)
"""Of a frame, in a part's diameters. Outside them, one of the two has the wrong units."""

log = logging.getLogger("anchorbank")


def locate_frames(
    store: Store,
    items: Iterable[Item],
    options: QueryOptions,
    names: Sequence[str],
    count: int | None,
) -> Iterator[list[Located]]:
    """For each item, the instances of the named parts or of all, or else one for its failure."""
    if count is not None and count < 1:
        raise UsageError(f"count must be at least 1, got {count}")
    parts = store.retrying(partial(_parts, store, names))
    return THREADS.map(partial(_in_frame, parts, options, count), items)


def _parts(store: Store, names: Sequence[str]) -> list[tuple[Anchor, Part]]:
    """The bank's own examples whose units are known, of the categories with those `names`."""
    known = anchors.examples_with_units(store)
    wanted = {categories.require(store, name).name for name in names}
    advice = "add one with `anchorbank add NAME --from FILE --units mm`"
    if lacking := wanted - {anchor.category for anchor in known}:
        raise BankError(f"{min(lacking)} has no example whose units are known; {advice}")
    if not known:
        raise BankError(f"the bank has no example whose units are known; {advice}")
    chosen = [anchor for anchor in known if not wanted or anchor.category in wanted]
    if len(chosen) > MOST_PARTS:
        raise UsageError(f"{len(chosen):,} parts are over {MOST_PARTS}; name fewer with --part")
    stored = shapes.require(store, [anchor.id for anchor in chosen])
    return [(anchor, part_of(shape.cloud)) for anchor, shape in zip(chosen, stored, strict=True)]


def part_of(anchor: Cloud) -> Part:
    """An anchor's stored cloud, prepared for locating. Its units must be known."""
    assert anchor.cues.units
    part = _prepared(anchor.points.tobytes(), anchor.modelled)
    return part._replace(
        normalising=part.normalising @ np.linalg.inv(placing(anchor)),
        diameter=part.diameter * anchor.scale * anchor.cues.units,
    )


@lru_cache(maxsize=MOST_PARTS)
def _prepared(points: bytes, modelled: bool) -> Part:
    """The cache goes by content, so no edit can outdate it."""
    stored = np.frombuffer(points, np.float32).reshape(-1, 3).copy()
    return Part.of(clean(Cloud(stored, modelled=modelled)), 1.0)


def searchable(frame: Cloud) -> Cloud:
    """A frame as it was read, as dense and finite points."""
    if not frame.cues.units:
        raise ShapeError("its units are unknown; give --units, or --depth-scale for a depth image")
    return without_infinite(frame.mesh.sample(MESH_POINTS, frame.cues) if frame.mesh else frame)


def _in_frame(
    parts: Sequence[tuple[Anchor, Part]], options: QueryOptions, count: int | None, item: Item
) -> list[Located]:
    try:
        frame = searchable(item.read(options.cues, options.camera))
    except (ReadError, ShapeError) as error:
        return [Located(item.source, failure=Failure.of(item.source, error))]
    assert options.threshold is not None
    prepared = [part for _, part in parts]
    if not (instances := locate(frame, prepared, options.threshold)):
        _note_wrong_units(item.source, frame, prepared)
    found, listed = [], Counter[str]()
    for instance in instances:
        anchor = parts[instance.part][0]
        listed[anchor.category] += 1
        if count is None or listed[anchor.category] <= count:
            found.append(_located(item.source, frame, anchor, instance))
    return found


def _located(source: str, frame: Cloud, anchor: Anchor, instance: Instance) -> Located:
    rows = instance.rows if frame.rows is None else np.unique(frame.rows[instance.rows])
    return Located(
        source,
        anchor.category,
        anchor.id,
        instance.score,
        instance.transform,
        position=instance.transform[:3, 3] * (frame.cues.units or 1),
        quaternion=Rotation.from_matrix(rotation_of(instance.transform)).as_quat(canonical=True),
        visible=instance.visible,
        ambiguous=instance.ambiguous,
        members=Runs.of(rows),
    )


def _note_wrong_units(source: str, frame: Cloud, parts: Sequence[Part]) -> None:
    some = frame.coordinates[:: len(frame) // 1000 + 1]
    extent = float(np.linalg.norm(np.ptp(some, axis=0))) * (frame.cues.units or 1)
    if not any(USUAL_EXTENTS[0] < extent / part.diameter < USUAL_EXTENTS[1] for part in parts):
        sizes = f"it is {extent:.3g} m across, and a part {parts[0].diameter:.3g} m"
        log.info("%s: %s; check the units of both", source, sizes)
