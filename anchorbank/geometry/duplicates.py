"""Groups a library's congruent shapes, comparing as few pairs as it can."""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Integers, connected
from anchorbank.geometry.cloud import Mesh
from anchorbank.geometry.congruence import (
    ExactShape,
    SampledShape,
    Summary,
    match_samples,
    meshes_agree,
)
from anchorbank.geometry.proportions import Sample
from anchorbank.runtime.executor import THREADS
from anchorbank.runtime.tasks import Progress, counted

SIMILAR = 0.07
"""Shapes whose proportions lie farther apart are not compared. Sampling alone can make 0.055."""
MOST_COMPARED = 8
"""Groups that one shape is tried in, so that a library of near twins takes no quadratic time."""
_NEIGHBOURS = 64
_CACHED_SAMPLES, _CACHED_MESHES = 512, 16
"""A sample takes 0.2 MB, and a mesh 85 to 170 bytes a face."""


def congruent_shapes(
    ids: Integers,
    proportions: Floats,
    read_sample: Callable[[int], Sample],
    read_mesh: Callable[[int], Mesh | None],
    progress: Progress,
) -> list[list[int]]:
    """All of the (N,) `ids` in groups of copies, given their (N, 12) `proportions`.

    `read_mesh` gives the mesh that a shape's sample was drawn from, or None if it cannot. Both
    readers are called from several threads.
    """
    if not len(ids):
        return []
    similar, faces, summaries = _similar_rows(proportions), np.zeros(len(ids)), {}
    for row, shape in enumerate(ids.tolist()):
        if len(similar[row]):
            sample = read_sample(shape)
            summaries[shape] = Summary(sample.detail, sample.moments)
            faces[row] = sample.detail if len(sample.moments) else 0
    belongs = _membership_test(summaries, read_sample, read_mesh)
    groups: dict[int, list[int]] = {}
    firsts: dict[int, int] = {}

    def first_of(row: int) -> int:
        """The first shape of the group that it joins, which may be itself."""
        shape = int(ids[row])
        rivals = dict.fromkeys(firsts[each] for each in similar[row].tolist() if each in firsts)
        # A decimated copy may match several near twins, and its moments tell which is its own.
        closest = sorted(rivals, key=lambda first: summaries[shape].difference(summaries[first]))
        return next(
            (each for each in closest[:MOST_COMPARED] if belongs(shape, groups[each])), shape
        )

    # Shapes that may be compared come together, so that they are cached together. Among those,
    # the more faces the earlier, so that each group starts with its most faithful copy.
    order = np.lexsort((-faces, _components(similar))).tolist()
    # Threads run a few shapes ahead, before the groups of those between are known. Their answers
    # are therefore only guesses, but leave nearly every comparison in the cache.
    guesses = counted(THREADS.map(first_of, order), len(ids), progress)
    for row, _ in zip(order, guesses, strict=True):
        groups.setdefault(first := first_of(row), []).append(int(ids[row]))
        firsts[row] = first
    return list(groups.values())


def _similar_rows(proportions: Floats) -> list[Integers]:
    """For each row, the others that have similar proportions, closest first."""
    _, near = KDTree(proportions).query(proportions, _NEIGHBOURS, distance_upper_bound=SIMILAR)
    return [others[(others < len(near)) & (others != row)] for row, others in enumerate(near)]


def _components(similar: list[Integers]) -> Integers:
    """(N,) each row's connected component in the graph of `similar` rows."""
    rows = np.arange(len(similar)).repeat([*map(len, similar)])
    return connected(rows, np.concatenate(similar), len(similar))


def _membership_test(
    summaries: dict[int, Summary],
    read_sample: Callable[[int], Sample],
    read_mesh: Callable[[int], Mesh | None],
) -> Callable[[int, list[int]], bool]:
    """A function of whether a shape belongs in a group, whose members have no fewer faces.

    Its sample must match that of the group's first, so that differences never add up. Its mesh
    must also agree with that of the first member that has about as many faces and can be read.
    So a cloud or a decimated copy, which matches two near twins, does not bring them together.
    """

    @lru_cache(_CACHED_SAMPLES)
    def sampled(shape: int) -> SampledShape:
        return SampledShape(read_sample(shape))

    @lru_cache(_CACHED_MESHES)
    def exact(shape: int) -> ExactShape | None:
        mesh = read_mesh(shape)
        return None if mesh is None else ExactShape(mesh)

    @cache
    def is_readable(shape: int) -> bool:
        return exact(shape) is not None

    @lru_cache(_CACHED_SAMPLES)
    def rotation_between(member: int, shape: int) -> Floats | None:
        if (tolerance := summaries[member].tolerance(summaries[shape])) is None:
            return None
        return match_samples(sampled(member), sampled(shape), tolerance)

    @lru_cache(_CACHED_SAMPLES)
    def agree(member: int, shape: int) -> bool:
        if (rotation := rotation_between(member, shape)) is None:
            return False
        target, source = exact(member), exact(shape)
        return not (target and source) or meshes_agree(target, source, rotation)

    def belongs(shape: int, group: list[int]) -> bool:
        if rotation_between(group[0], shape) is None:
            return False
        own = summaries[shape]
        peers = group[bisect_left(group, True, key=lambda each: own.is_peer_of(summaries[each])) :]
        peer = next(filter(is_readable, peers), None) if peers and is_readable(shape) else None
        return peer is None or agree(peer, shape)

    return belongs
