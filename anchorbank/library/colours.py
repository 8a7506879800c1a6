"""What a library records of a file's colours: which they are, and which files they came from."""

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from xxhash import xxh3_128

from anchorbank.geometry.cloud import MESH_SAMPLES, Cloud
from anchorbank.geometry.surface import sample_surface
from anchorbank.io.items import Item
from anchorbank.library import disk
from anchorbank.store import Store, files
from anchorbank.store.files import NewAppearance

SAME_PALETTE = 10
"""Of 255. Sampling, or saving a model in another format, moves its palette by less."""
_MOST_POINTS = 2**18


def appearance_of(read: Cloud, content: str, item: Item) -> NewAppearance:
    """Of an `item` that was `read` with its colours, and whose shape has the digest `content`."""
    materials = {}
    if (found := (read.mesh or read).appearance) and isinstance(path := item.content, Path):
        names = (os.path.relpath(file, path.parent) for file in found.files)
        materials = disk.stamps_beside(str(path), names)
    if not (shown := read.shown_appearance):
        return NewAppearance(content, b"", materials)
    both = xxh3_128((content + shown.digest()).encode()).hexdigest()
    return NewAppearance(both, _palette(read), materials)


def with_changed_materials(store: Store, root: str) -> Iterator[str]:
    """The files at or below `root` of which a texture or the like has changed, come or gone."""
    for path, recorded in files.materials(store, root):
        try:
            stamps = dict(json.loads(recorded))
        except (TypeError, ValueError):
            stamps = {}
        if not stamps or disk.stamps_beside(path, stamps) != stamps:
            yield path


def palettes_differ(palettes: Sequence[bytes]) -> bool:
    """Whether some files have colours that others lack. An empty palette is that of none."""
    if len(set(map(len, palettes))) != 1:
        return bool(palettes)
    levels = np.array([list(palette) for palette in palettes])
    return bool((np.ptp(levels, axis=0) > SAME_PALETTE).any())


def _palette(read: Cloud) -> bytes:
    """Each channel's mean and standard deviation over the surface, whatever its pose or format."""
    if mesh := read.mesh:
        sampled = mesh.appearance_at(*sample_surface(*mesh[:2], 4 * MESH_SAMPLES, seed=0))
    else:
        sampled = read.appearance_of(np.arange(0, len(read), 1 + len(read) // _MOST_POINTS))
    assert sampled
    colours = sampled.colours()
    moments = np.concatenate([colours.mean(axis=0, dtype=float), colours.std(axis=0, dtype=float)])
    return bytes((255 * moments).round().astype(np.uint8))
