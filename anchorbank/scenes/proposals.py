"""Every group of a scene's facets that may be an object, with the chance that it is a whole one."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.scenes.features import describe
from anchorbank.scenes.groups import Groups, Judged, describe_groups
from anchorbank.scenes.layout import Layout
from anchorbank.scenes.supervoxels import Supervoxels
from anchorbank.scenes.support import network

AREA_POWER = 1.0
"""A group gains its wholeness times its area to this power. A lower one favours splitting."""
OTHER_READINGS = ((1, 0.55), (1, 1.2), (0.25, 0.7), (0.25, 1.15))
"""Powers of wholeness and of area. What is best under any of them is shown to the recogniser."""
RECOGNISED = 1.5
"""What a group gains, as a share, for surely being of one of the bank's categories."""
SURE = 20
"""A score raised to this power stands in for a lower wholeness, so only a very high one does."""
LEAST_WHOLE = 0.35
SMALLEST, LARGE = 25, 300
"""Cells. A large group is listed however doubtful it is, since something stands there."""


@dataclass(frozen=True)
class Proposals:
    layout: Layout
    groups: Groups
    objectness: Floats
    """(G,) the chance that each group is most of one object, and little else."""

    @staticmethod
    def of(layout: Layout, solids: Integers | None = None) -> "Proposals":
        """For a mesh, (F,) `solids` gives each facet's connected piece, or -1."""
        structure, affinities, traits, _ = network("facets")(*describe(layout))
        judged, facets = Judged(expit(structure), expit(affinities), traits), layout.facets
        if solids is not None:
            facets, judged = _with_solids(facets, judged, solids)
        groups = Groups.of(facets, judged)
        (logits,) = network("groups")(describe_groups(groups, facets, judged))
        return Proposals(layout, groups, np.asarray(expit(logits[:, 0])))

    def contested(self) -> Integers:
        """The groups that some fair readings of the scene take for objects, and others do not."""
        readings = [
            self._best(self.objectness**p, q) for p, q in ((1, AREA_POWER), *OTHER_READINGS)
        ]
        readings.append(np.setdiff1d(self.groups.levels[-1], [-1]))
        groups, votes = np.unique(np.concatenate(readings), return_counts=True)
        return np.asarray(groups[(votes < len(readings)) & (self.areas[groups] >= 4 * SMALLEST)])

    def merits(self, contested: Integers, scores: Floats) -> Floats:
        """(G,) the wholeness, raised by the best score of each `contested` group."""
        merits = self.objectness.copy()
        merits[contested] = np.maximum(merits[contested], scores**SURE) * (1 + RECOGNISED * scores)
        return merits

    def choose(self, merits: Floats) -> Integers:
        """(F,) each facet's object, as a group, or -1."""
        chosen = np.full(len(self.layout.facets.counts), -1)
        for group in self._best(merits, AREA_POWER):
            if merits[group] > LEAST_WHOLE or self.areas[group] > LARGE:
                chosen[self.groups.facets(group)] = group
        return chosen

    @property
    def areas(self) -> Floats:
        return np.asarray(self.groups.members @ self.layout.facets.counts)

    def _best(self, merits: Floats, area_power: float) -> Integers:
        areas = self.areas
        return self.groups.best_disjoint(
            np.where(areas >= SMALLEST, merits * areas**area_power, -1)
        )


def _with_solids(
    facets: Supervoxels, judged: Judged, solids: Integers
) -> tuple[Supervoxels, Judged]:
    """A solid is never split, and two are joined only where they touch."""
    ours, theirs = solids[:, None], solids[facets.links]
    known = (ours >= 0) & (theirs >= 0)
    apart = known & (ours != theirs) & (facets.borders[:, :, 0] == 0)
    links = np.where(apart, np.arange(len(solids))[:, None], facets.links)
    affinities = np.where(known & (ours == theirs), 1, judged.affinities)
    return replace(facets, links=links), replace(judged, affinities=affinities)
