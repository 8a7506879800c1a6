"""Finds points that lie apart from the object."""

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.geometry.patches import Patches
from anchorbank.runtime.compiled import kernel

LINK, SPARSE_LINK = 1.9, 3.5
"""Patches this many spacings apart are connected, which keeps poles and antennas attached.

Where each patch is a lone point, chance leaves wider gaps between them.
"""
REACH_PER_SHARE = 40.0
"""A loose piece that holds 1 % of the points may lie 0.4 of the object's radius further off."""
LARGEST_STRAY = 0.15
"""A piece with a greater share of the points is part of the object wherever it is."""
LONE, CRAMMED = 4, 48
"""Points in a patch of strays, and in a patch of an object that has been left too few."""


def stray_points(patches: Patches) -> Mask | None:
    """(N,) which points are strays, or None if there are none."""
    counts, total = patches.counts, len(patches.members)
    if counts @ counts > CRAMMED * total:
        lone = counts <= LONE
        if np.count_nonzero(lone) > len(lone) / 2:  # A haze of strays has used up the patches.
            return np.asarray(lone[patches.members])

    link = patches.spacing * (LINK + (SPARSE_LINK - LINK) * len(counts) / total)
    pieces = np.full(len(counts), -1, np.int32)
    _connect(patches.means, np.float32(link * link), np.ones_like(pieces), pieces)
    if not pieces.any():
        return None
    held = np.bincount(pieces, counts, minlength=len(counts))
    body = held[pieces] >= min(held.max() / 4, LARGEST_STRAY * total)
    if body.all():
        return None
    inner, gaps = patches.means.compress(body, axis=1), np.full(len(counts), np.inf, np.float32)
    _measure_gaps(patches.means, body, inner, pieces, gaps)
    radius = np.linalg.norm(inner - inner.mean(axis=1, keepdims=True)) / inner.shape[1] ** 0.5
    strays = (gaps > link + REACH_PER_SHARE * radius * (held - 1) / total)[pieces] & ~body
    return strays[patches.members] if strays.any() else None


@kernel
def _measure_gaps(means: Floats, body: Mask, inner: Floats, pieces: Integers, gaps: Floats) -> None:
    """How near each piece outside the `body` comes to that, whose means are `inner`."""
    for patch in range(len(pieces)):
        if body[patch]:
            continue
        x, y, z, least = means[0, patch], means[1, patch], means[2, patch], np.float32(np.inf)
        for other in range(inner.shape[1]):
            dx, dy, dz = inner[0, other] - x, inner[1, other] - y, inner[2, other] - z
            least = min(least, dx * dx + dy * dy + dz * dz)
        gaps[pieces[patch]] = min(gaps[pieces[patch]], np.sqrt(least))


@kernel
def _connect(means: Floats, limit: np.float32, waiting: Integers, pieces: Integers) -> None:
    """Gives each patch the first patch of the piece that it is connected to."""
    size, patch = len(pieces), 0
    for _ in range(size):
        piece = np.int32(pieces[patch] if pieces[patch] >= 0 else patch)
        pieces[patch], waiting[patch] = piece, 0
        # Written without branches, so that it vectorises. Patches already reached go first.
        following, unreached = np.int32(2 * size), False
        x, y, z = means[0, patch], means[1, patch], means[2, patch]
        for other in range(size):
            dx, dy, dz = means[0, other] - x, means[1, other] - y, means[2, other] - z
            reached = piece if dx * dx + dy * dy + dz * dz < limit else pieces[other]
            pieces[other] = reached
            unreached |= bool(reached < 0)
            turn = np.int32(other + (size if reached < 0 else 0))
            following = min(following, turn if waiting[other] else np.int32(2 * size))
        if not unreached and piece == 0:  # It is all one piece.
            break
        patch = int(following) % size
