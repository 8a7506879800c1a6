"""Finds a model's pose in a scan, by a knockout contest among hundreds of short ICPs.

    every side and roll ─► heats ─► final ─► its winner's near-symmetries ─► heats ─► final

A pose takes the normalised scan to the normalised model.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.thinning import WORKING_POINTS
from anchorbank.registration.free_space import trespass
from anchorbank.registration.icp import descend
from anchorbank.registration.registrands import PreparedModel, Scan
from anchorbank.registration.similarities import rotation_of, scale_of, similarities
from anchorbank.registration.starts import NEAR_SYMMETRIES, as_a_view, as_a_whole


class Heat(NamedTuple):
    points: int
    steps: int
    width: float
    """The distance at which a point is half an outlier, in the scan's tolerance."""
    survivors: int


OPENING = (Heat(32, 3, 6, 96), Heat(64, 4, 2, 24), Heat(256, 4, 1, 2))
RETURN = (Heat(64, 4, 3, 16), Heat(256, 4, 1, 2))
FINAL = Heat(WORKING_POINTS // 2, 3, 1, 1)
POLISH = Heat(WORKING_POINTS, 6, 1, 1)
CHALLENGES = 3
"""The most times that a winner meets its near-symmetries."""
PROGRESS = 0.01
"""The fall in cost that earns another."""

HIDING, OUTSIDE = 2.0, 0.15
"""The cost of a model that is wholly before the scan, or wholly beyond its outline. The second is
low because an occluder has the same effect."""
TRUST = 0.5
"""How much contradicting the hunch adds to a cost of 1. It fades with the square of the cost, so a
close fit overrules the hunch, and a model that is only roughly the scan's shape keeps to it."""
SAME = 0.1
"""Poses that move the scan's points less than about this far apart count as one."""
NEARLY = 1.5
"""A usual scale is tried if the fitted one is within this factor of it."""
PARSIMONY = 0.02
"""The cost that a fitted scale must save to be preferred to a usual one."""


class Registration(NamedTuple):
    pose: Floats
    """(4, 4)"""
    cost: float
    """About the share of the scan that the pose fails to explain. Other models' can be compared."""


@dataclass(frozen=True)
class Contest:
    model: PreparedModel
    scan: Scan
    scale: float | None
    """None if it is to be fitted."""
    hunch: Floats | None = None
    """(3, 3) a rotation that there is other reason to expect."""

    def winner(self, usual_scales: Sequence[float] = ()) -> Registration:
        """A scale that is to be fitted is one of the `usual_scales`, if that fits about as well."""
        best = self._challenged(self._run(OPENING, self._starts())[0])
        for scale in usual_scales:
            if 1 / NEARLY < (factor := scale / scale_of(best.pose)) < NEARLY:
                rescaled = best.pose @ similarities(factor * np.eye(3))
                rigid = replace(self, scale=scale)._challenged(rescaled[None])
                if rigid.cost < best.cost + PARSIMONY:
                    return rigid
        return best

    def _starts(self) -> Floats:
        images = self.scan.images
        starts = [as_a_view(self.model.aspects, image.camera, self.scale) for image in images]
        return np.concatenate([*starts, as_a_whole(self.scale)] if len(images) > 1 else starts)

    def _challenged(self, leaders: Floats) -> Registration:
        """A mug fits almost as well with its handle anywhere, and no ICP turns it that far."""
        best = self._final(leaders)
        hunches = [] if self.hunch is None else [similarities((self.scale or 1) * self.hunch)]
        for _ in range(CHALLENGES):
            challengers = np.array([*NEAR_SYMMETRIES @ best.pose, *hunches])
            finalists, _ = self._run(RETURN, challengers)
            before, best = best, self._final(np.concatenate([best.pose[None], finalists]))
            if best.cost > before.cost - PROGRESS:
                break
        return self._final(best.pose[None], POLISH)

    def _final(self, finalists: Floats, heat: Heat = FINAL) -> Registration:
        poses, costs = self._run([heat], finalists)
        return Registration(poses[0], float(costs[0]))

    def _run(self, heats: Sequence[Heat], poses: Floats) -> tuple[Floats, Floats]:
        """The poses that survive, best first, and their costs."""
        scan, rigid = self.scan, self.scale is not None
        for heat in heats:
            points, width = scan.sample(heat.points), heat.width * scan.tolerance
            poses, gaps = descend(self.model.surface, points, poses, heat.steps, width, rigid)
            costs = 1 - np.mean(1 / (1 + np.square(gaps / width)), axis=1, dtype=float)
            hopeful = costs.argsort()[: 3 * heat.survivors // 2 + 16]
            poses, costs = poses[hopeful], costs[hopeful]
            costs += self._free_space(poses, heat, width) + self._surprise(poses) * costs**2
            survivors = _distinct(poses, costs.argsort())[: heat.survivors]
            poses, costs = poses[survivors], costs[survivors]
        return poses, costs

    def _free_space(self, poses: Floats, heat: Heat, width: float) -> Floats:
        probes, placings = self.model.probes[: 3 * heat.points // 2], np.linalg.inv(poses)
        shares = np.array([trespass(each, probes, placings, width) for each in self.scan.images])
        return np.asarray((shares @ (HIDING, OUTSIDE)).min(axis=0))

    def _surprise(self, poses: Floats) -> Floats | float:
        if self.hunch is None:
            return 0.0
        return np.asarray(TRUST * (3 - np.sum(rotation_of(poses) * self.hunch, axis=(1, 2))) / 4)


def _distinct(poses: Floats, order: Integers) -> Integers:
    """The `order`, without the poses that repeat an earlier one."""
    flat = poses[order, :3].reshape(-1, 12).astype(np.float32)
    products = flat @ flat.T
    squares = products.diagonal()
    same = squares[:, None] + squares - 2 * products < SAME**2
    return np.asarray(order[same.argmax(axis=1) == np.arange(len(order))])
