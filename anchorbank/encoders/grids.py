"""Compares two objects' feature grids under all 48 axis orders and flips.

A grid is stored folded: along each axis, as the sums and the differences of mirrored cells. That
gives eight blocks, one for each choice of even or odd along x, y and z, and a flip only negates
the blocks that are odd along its axis. So each of the six axis orders takes one pass over the
grid, and its eight flips are signed sums of eight numbers.
"""

from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.runtime.compiled import kernel

SHAPE_DIMENSIONS = 126
"""The length of the vector that the network gives beside each grid."""
CELLS = 3
"""Cells along each half axis."""
AXIAL = 2
"""Triples of channels that belong to the x, y and z axes, and are reordered with them."""
PLAIN = 3
"""Channels that belong to no axis."""
CHANNELS = 3 * AXIAL + PLAIN
BLOCK = CELLS**3 * CHANNELS
SIZE = 8 * BLOCK

_WIDTH = (BLOCK + 63) // 64 * 64
"""A block, padded to whole vector registers."""
_ORDERS = list(permutations(range(3)))
_BITS = np.array(list(product((0, 1), repeat=3)))

FLIP_SIGNS = ((-1.0) ** (_BITS @ _BITS.T)).astype(np.float32)
"""(8 flips, 8 blocks) the sign that each flip gives each block."""


def _reordering(order: tuple[int, ...]) -> Integers:
    entries = np.arange(SIZE).reshape(2, 2, 2, CELLS, CELLS, CELLS, CHANNELS)
    moved = entries.transpose(*order, *(3 + axis for axis in order), 6)
    axial = [3 * triple + axis for triple in range(AXIAL) for axis in order]
    return moved[..., [*axial, *range(3 * AXIAL, CHANNELS)]].ravel()


REORDERINGS = np.array([_reordering(order) for order in _ORDERS], np.uint32)
"""(6, SIZE) where each entry comes from, under each axis order."""


def quantise(grids: Floats) -> NDArray[np.int8]:
    """(N, SIZE) bytes. Only a grid's direction matters, so each uses the full range."""
    peaks = np.abs(grids).max(axis=1, keepdims=True)
    return np.asarray(np.rint(grids * (127 / np.maximum(peaks, 1e-12))), np.int8)


def agreements(queries: NDArray[np.int8], anchors: NDArray[np.int8], rows: Integers) -> Floats:
    """(Q, S, 48) cosines of each query, under each symmetry, with its S `rows` of `anchors`."""
    cosines, dots = np.zeros((*rows.shape, 6, 8), np.float32), np.empty((6, 8), np.float32)
    rotated, anchor = np.zeros((6, 8, _WIDTH), np.int16), np.zeros((8, _WIDTH), np.int16)
    _correlate(queries, anchors, rows, REORDERINGS, rotated, anchor, dots, cosines)
    return cosines.reshape(*rows.shape, 48)


@kernel
def _correlate(
    queries: NDArray[np.int8],
    anchors: NDArray[np.int8],
    rows: Integers,
    reorderings: Integers,
    rotated: NDArray[np.int16],
    anchor: NDArray[np.int16],
    dots: Floats,
    cosines: Floats,
) -> None:
    """Fills `cosines`; `rotated`, `anchor` and `dots` are scratch space.

    Each sum is cast to 32 bits, so that one instruction multiplies and adds 16-bit pairs.
    """
    for query in range(len(queries)):
        ours, our_square = queries[query], np.int32(0)
        for entry in range(SIZE):
            our_square = np.int32(our_square + ours[entry] * ours[entry])
        for order in range(6):
            for block in range(8):
                for entry in range(BLOCK):
                    rotated[order, block, entry] = ours[reorderings[order, block * BLOCK + entry]]
        for place in range(rows.shape[1]):
            if rows[query, place] < 0:
                continue
            theirs, their_square = anchors[rows[query, place]], np.int32(0)
            for entry in range(SIZE):
                their_square = np.int32(their_square + theirs[entry] * theirs[entry])
            for block in range(8):
                for entry in range(BLOCK):
                    anchor[block, entry] = theirs[block * BLOCK + entry]
            for block in range(8):
                for order in range(6):
                    dot = np.int32(0)
                    for entry in range(_WIDTH):
                        dot = np.int32(dot + rotated[order, block, entry] * anchor[block, entry])
                    dots[order, block] = dot
            scale = np.float32(1 / np.sqrt(float(our_square) * their_square + 1e-6))
            for order in range(6):
                for flip in range(8):
                    total = np.float32(0)
                    for block in range(8):
                        total += FLIP_SIGNS[flip, block] * dots[order, block]
                    cosines[query, place, order, flip] = total * scale
