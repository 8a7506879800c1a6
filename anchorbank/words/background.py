"""Lets a few of a picture's empty patches stand for all of them, which halves the work."""

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask

REGISTERS = 16
"""The model keeps its notes in certain empty patches, and is lost without them."""
BLOCKS = 3
"""Along each side. The other empty patches of a block are all much alike."""
EMPHASIS = 0.5
"""A patch that stands for N draws N to this power times the attention."""


def find_registers(lengths: Floats) -> Integers:
    """From (L, T) the tokens' lengths after each layer, for a nearly empty picture."""
    excess = (lengths / np.median(lengths, axis=1, keepdims=True)).max(axis=0)
    return np.asarray(np.argsort(-excess)[:REGISTERS])


def needed_patches(empty: Mask, registers: Integers) -> tuple[Integers, Floats]:
    """Of a (P, P) grid: which patches to keep, and the log-odds to add for attending to each."""
    places = np.argwhere(np.ones_like(empty))
    blocks = (places * BLOCKS // len(empty)) @ (BLOCKS, 1)
    spare = empty.flatten()
    spare[registers] = False
    counts = (~spare).astype(np.float32)
    for block in np.unique(blocks[spare]):
        members = np.flatnonzero(spare & (blocks == block))
        offsets = places[members] - places[members].mean(axis=0)
        counts[members[np.square(offsets).sum(axis=1).argmin()]] = len(members)
    kept = np.flatnonzero(counts)
    return kept, EMPHASIS * np.log(counts[kept])
