"""The rotation that turns each query to its best anchor."""

import numpy as np

from anchorbank.encoders import Embeddings, Encoder
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.transforms import shortest_rotations
from anchorbank.search.alignment import by_turn, disagreement, every_view, needs_views
from anchorbank.store.index import Index

SAME_UP = 0.7
"""The cosine within which two turns agree about which way is up."""
NEARLY_UP = 0.9


def find_poses(
    index: Index, encoder: Encoder, queries: Embeddings, anchors: Integers
) -> Floats | None:
    """(Q, 3, 3), for (Q,) anchor ids: the best turn between frames, over each one's views."""
    if encoder.symmetries is None:
        return None
    views = index.views.fetch(anchors[:, None], needs_views(encoder, queries))
    rows = every_view(views)[:, 0]
    costs = np.fmax(disagreement(encoder, queries, views, rows), 0)
    distances = np.fmin(by_turn(encoder, queries, views, rows) + costs, np.inf)  # NaN is padding.
    placements, each = views.embeddings.placements[rows], np.arange(len(rows))
    proper = encoder.proper_rotations

    # If a reflection fits best, as with a left-hand and a right-hand sofa, it still knows which way
    # is up; the best rotation of all might turn one of them over to make them agree. Without an up
    # to keep, a mirror image says nothing of the pose.
    mirrors_count = np.isfinite(placements["up"][:, 0, :1])
    distances = np.where((proper | mirrors_count)[:, None], distances, np.inf)
    view = distances.min(axis=2).argmin(axis=1)
    distances, placement = distances[each, view], placements[each, view]
    ups = placement["up"] @ encoder.symmetries  # (K, Q, 3)
    overturned = np.vecdot(ups, ups[distances.argmin(axis=1), each]).T < SAME_UP
    turn = np.where(proper, distances + 2 * overturned, np.inf).argmin(axis=1)
    frames = placement["frame"].mT, queries.placements["frame"]
    rotations = frames[0] @ encoder.symmetries[turn] @ frames[1]
    if np.isnan(queries.placements["up"]).all():
        return np.asarray(rotations)
    ours = np.einsum("qij,qkj,qk->qi", rotations, frames[1], queries.placements["up"])
    return _levelled(rotations, ours, np.einsum("qij,qj->qi", frames[0], placement["up"]))


def _levelled(rotations: Floats, ours: Floats, theirs: Floats) -> Floats:
    """Frames are a few degrees off, so (Q, 3) ups that nearly agree are made to agree."""
    near = np.sum(ours * theirs, axis=1) > NEARLY_UP
    rotations[near] = shortest_rotations(ours[near], theirs[near]) @ rotations[near]
    return rotations
