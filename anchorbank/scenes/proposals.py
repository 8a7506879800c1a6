"""Proposes groups of supervoxels as objects, and chooses among them once they are classified."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.scenes.features import describe
from anchorbank.scenes.groups import Groups, Predictions, describe_groups
from anchorbank.scenes.layout import Layout
from anchorbank.scenes.supervoxels import Supervoxels
from anchorbank.scenes.support import network

READINGS = ((1, 1), (1, 0.55), (1, 1.2), (0.25, 0.7), (0.25, 1.15))
"""Powers of objectness and of area. The best split under each gives candidates to classify."""
LEAST_OBJECTNESS = 0.35
SMALLEST, LARGE = 16, 300
"""Voxels. A large group is listed however doubtful it is, since something stands there."""
SMALLEST_RIVAL, LEAST_OF_A_RIVAL = 100, 0.2
"""The area and objectness from which a group of a less likely split is worth classifying."""
SOLID_STRUCTURE = 0.8
"""A mesh's piece is dropped as a wall only if this share of it looks like one."""


@dataclass(frozen=True)
class Proposals:
    groups: Groups
    areas: Floats
    """(G,) in voxels."""
    objectness: Floats
    """(G,) the probability that each group is most of one object, and little else."""
    candidates: Integers
    """(C,) the groups that are worth classifying."""

    @staticmethod
    def of(layout: Layout, solids: Integers | None = None) -> "Proposals":
        """For a mesh, (F,) `solids` gives each supervoxel's connected piece, or -1."""
        structure, affinities, embeddings, _ = network("graph")(*describe(layout))
        predicted = Predictions(expit(structure), expit(affinities), embeddings)
        supervoxels = layout.supervoxels
        if solids is not None:
            supervoxels, predicted = _with_solids(supervoxels, predicted, solids)
        groups = Groups.of(supervoxels, predicted)
        (logits,) = network("groups")(describe_groups(groups, supervoxels, predicted))
        areas, objectness = groups.members @ supervoxels.counts, expit(logits[:, 0])
        return Proposals(groups, areas, objectness, _candidates(groups, areas, objectness))

    def choose(self, scores: Floats) -> Integers:
        """The places of the disjoint candidates that are objects, given their (C,) best scores.

        A candidate gains its area once if it is an object, and once more if it is rightly named.
        """
        objectness, areas = self.objectness[self.candidates], self.areas[self.candidates]
        objectness = scores + (1 - scores) * objectness
        gains = np.full(len(self.groups), -1.0)
        gains[self.candidates] = (objectness + scores) * areas
        best = np.isin(self.candidates, self.groups.best_disjoint(gains))
        return np.flatnonzero(best & ((objectness > LEAST_OBJECTNESS) | (areas > LARGE)))


def _candidates(groups: Groups, areas: Floats, objectness: Floats) -> Integers:
    """The likeliest split's objects, and the larger groups of other splits."""
    likeliest, *others = (
        groups.best_disjoint(np.where(areas >= SMALLEST, objectness**p * areas**q, -1))
        for p, q in READINGS
    )
    likeliest = likeliest[(objectness[likeliest] > LEAST_OBJECTNESS) | (areas[likeliest] > LARGE)]
    rivals = np.setdiff1d(np.concatenate([*others, groups.levels[-1]]), [-1])
    is_fair = (areas[rivals] >= SMALLEST_RIVAL) & (objectness[rivals] > LEAST_OF_A_RIVAL)
    return np.union1d(likeliest, rivals[is_fair])


def _with_solids(
    supervoxels: Supervoxels, predicted: Predictions, solids: Integers
) -> tuple[Supervoxels, Predictions]:
    """A solid is never split, and two are joined only where they touch."""
    ours, theirs = solids[:, None], solids[supervoxels.links]
    known = (ours >= 0) & (theirs >= 0)
    apart = known & (ours != theirs) & (supervoxels.borders[:, :, 0] == 0)
    links = np.where(apart, np.arange(len(solids))[:, None], supervoxels.links)
    affinities = np.where(known & (ours == theirs), 1, predicted.affinities)
    _, numbers = np.unique(solids, return_inverse=True)
    areas = supervoxels.counts
    shares = np.bincount(numbers, areas * predicted.structure) / np.bincount(numbers, areas)
    structure = np.where(solids >= 0, shares[numbers] > SOLID_STRUCTURE, predicted.structure)
    return replace(supervoxels, links=links), Predictions(
        structure, affinities, predicted.embeddings
    )
