"""Every group of a scene's facets that may be an object, with the chance that it is a whole one."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.scenes.features import describe
from anchorbank.scenes.groups import Groups, Judged, describe_groups
from anchorbank.scenes.layout import Layout
from anchorbank.scenes.networks import network

AREA_POWER = 0.85
"""At 1 a split would gain nothing for its extra objects, and at 0 scraps would win by number."""
OTHER_READINGS = ((1, 0.55), (1, 1.2), (0.25, 0.7), (0.25, 1.15))
"""Powers of wholeness and of area. What is best under any of them is shown to the recogniser."""
RECOGNISED = 1.5
"""What a group gains, as a share, for surely being of one of the bank's categories."""
LEAST_WHOLE = 0.35
SMALLEST, LARGE = 25, 300
"""Cells. A large group is listed however doubtful it is, since something stands there."""


@dataclass(frozen=True)
class Proposals:
    layout: Layout
    groups: Groups
    wholeness: Floats
    """(G,) the chance that each group is most of one object, and little else."""

    @staticmethod
    def of(layout: Layout) -> "Proposals":
        structure, affinities, traits, _ = network("facets")(*describe(layout))
        judged = Judged(expit(structure), expit(affinities), traits)
        groups = Groups.of(layout.facets, judged)
        (logits,) = network("groups")(describe_groups(groups, layout.facets, judged))
        return Proposals(layout, groups, np.asarray(expit(logits[:, 0])))

    def contested(self) -> Integers:
        """The groups that some fair readings of the scene take for objects, and others do not."""
        readings = [self._best(self.wholeness**p, q) for p, q in ((1, AREA_POWER), *OTHER_READINGS)]
        groups, votes = np.unique(np.concatenate(readings), return_counts=True)
        return np.asarray(groups[(votes < len(readings)) & (self.areas[groups] >= 4 * SMALLEST)])

    def choose(self, contested: Integers, scores: Floats) -> Integers:
        """(F,) each facet's object or -1, given the best score of each `contested` group."""
        merits = self.wholeness.copy()
        merits[contested] *= 1 + RECOGNISED * scores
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
