"""Finds points that lie apart from the object."""

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.geometry.compiled import kernel
from anchorbank.geometry.patches import Patches, squared_distance

LINK, SPARSE_LINK = 1.9, 3.5
"""Patches this many spacings apart are connected, which keeps poles and antennas attached.

Where each patch is a lone point, chance leaves wider gaps between them.
"""
LEASH = 40.0
"""A loose piece that holds 1 % of the points may lie 0.4 of the object's radius further off."""
LARGEST_STRAY = 0.15
"""A piece with a greater share of the points is part of the object wherever it is."""
LONE, CRAMMED = 4, 48
"""Points in a patch of strays, and in a patch of an object that has been left too few."""


def stray_points(patches: Patches) -> Mask | None:
    """(N,) which points are strays, or None if there are none."""
    counts = patches.counts
    if counts @ counts > CRAMMED * len(patches.members):
        lone = counts <= LONE
        if np.count_nonzero(lone) > len(lone) / 2:  # A haze of strays has used up the patches.
            return np.asarray(lone[patches.members])
    link = LINK + (SPARSE_LINK - LINK) * len(counts) / len(patches.members)
    strays, count = _stray_patches(patches.means, counts, link * patches.spacing)
    return strays[patches.members] if count else None


@kernel
def _stray_patches(means: Floats, counts: Floats, link: float) -> tuple[Mask, int]:
    size = len(counts)
    pieces = _connected_pieces(means, link)
    held = np.zeros(size)
    total = largest = 0.0
    for patch in range(size):
        held[pieces[patch]] += counts[patch]
        total += counts[patch]
        largest = max(largest, held[pieces[patch]])
    strays = np.zeros(size, np.bool_)
    if largest == total:
        return strays, 0

    body = np.zeros(size, np.bool_)
    for patch in range(size):
        body[patch] = held[pieces[patch]] >= min(largest / 4, LARGEST_STRAY * total)
    gaps = np.zeros(size)
    for patch in range(size):
        gaps[patch] = np.inf
    squares = pairs = 0.0
    for member in range(size):
        for patch in range(size if body[member] else 0):
            square = float(squared_distance(means, member, patch))
            if body[patch]:
                squares, pairs = squares + square, pairs + 1
            else:
                gaps[pieces[patch]] = min(gaps[pieces[patch]], np.sqrt(square))
    radius, count = np.sqrt(squares / pairs / 2), 0
    for patch in range(size):
        piece = pieces[patch]
        if not body[patch] and gaps[piece] > link + LEASH * radius * (held[piece] - 1) / total:
            strays[patch] = True
            count += 1
    return strays, count


@kernel
def _connected_pieces(means: Floats, link: float) -> Integers:
    """(P,) for each patch, the first patch of the piece it is connected to."""
    size = means.shape[1]
    pieces = np.empty(size, np.int32)
    pieces.fill(-1)
    waiting = np.empty(size, np.int32)
    waiting.fill(1)
    limit, patch = np.float32(link * link), 0
    for _ in range(size):
        piece = np.int32(pieces[patch] if pieces[patch] >= 0 else patch)
        pieces[patch], waiting[patch] = piece, 0
        # Written without branches, so that it vectorises. Patches already reached go first.
        following = np.int32(2 * size)
        for other in range(size):
            near = squared_distance(means, patch, other) < limit
            reached = piece if near else pieces[other]
            pieces[other] = reached
            turn = np.int32(other + (size if reached < 0 else 0))
            following = min(following, turn if waiting[other] else np.int32(2 * size))
        patch = int(following) % size
    return pieces
