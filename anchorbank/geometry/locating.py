"""Finds every instance of known rigid parts in a cluttered scene.

Poses are proposed by voting, registered by ICP, and verified against the range image. Of those that
claim the same points, the best is kept.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.icp import icp
from anchorbank.geometry.parts import WIDE, Part, Sighting
from anchorbank.geometry.range_image import RangeImage, lengths, range_images
from anchorbank.geometry.registration import NEAR_SYMMETRIES, distinct
from anchorbank.geometry.transforms import similarities
from anchorbank.geometry.verification import Candidate, explained, verify

FEWEST_PIXELS = 8
"""Across a part. It is not sought so far off that it would have fewer."""
EVERY_REFERENCE, MOST_REFERENCES = 2, 2000
"""Which of the scene's samples vote for a pose."""
LEAST_AGREEMENT = 0.15
MOST_VERIFIED = 32
"""Proposals for one part in one round."""
PROMISING = -2.5
"""The log-odds from which a pose is polished, and tried against its near-symmetries."""
CLOSE_ODDS, CLOSE_SUPPORT = 2.0, 0.96
"""Two poses fit about as well if their log-odds and their `support` are this close."""
MOST_SHARED = 0.3
"""The share of a pose's inliers that better instances may have claimed."""
BY_SUPPORT, RIVALS_BY_SUPPORT = 2.0, 30.0
"""What the logarithm of `support` adds to the log-odds when poses are ranked. A piece of one part
may pass for another, so the pose that explains more goes first, above all among its own rivals."""


class Stage(NamedTuple):
    """A round of ICP."""

    surfels: int
    steps: int
    reach: float
    """How far apart a match may lie, in the part's `grain`."""


SEATING, COARSE, RESTART = Stage(64, 2, 3.5), Stage(96, 3, 1.5), Stage(192, 4, 1.2)
FINE, POLISH = Stage(320, 5, 0.75), Stage(1536, 5, 0.5)

Verifier = Callable[[RangeImage, Part, Floats], list[Candidate]]


class Detection(NamedTuple):
    """A pose that has held against its rivals."""

    candidate: Candidate
    pixels: Integers
    """All those that lie on the part."""
    ambiguous: bool


class Instance(NamedTuple):
    part: int
    """Its place among those that were sought."""
    score: float
    transform: Floats
    """(4, 4) from the coordinates of the part's cloud to the scene's."""
    visible: float
    ambiguous: bool
    rows: Integers
    """The scene's points that the sensor sees of it."""


def locate(scene: Cloud, parts: Sequence[Part], threshold: float) -> list[Instance]:
    """The instances in a scene whose score reaches the `threshold`, best first.

    Its points must be finite, and its units known. Without a viewpoint a few likely ones are tried,
    and the one that shows most is taken.
    """
    places = {id(part): place for place, part in enumerate(parts)}
    views = [
        list(_instances(image, search(image, parts, logit(threshold)), places))
        for image in range_images(scene)
    ]
    best = max(views, key=lambda found: sum(each.score * len(each.rows) for each in found))
    return sorted(best, key=lambda each: -each.score)


def search(
    image: RangeImage, parts: Sequence[Part], least_odds: float, verify: Verifier = verify
) -> list[Detection]:
    """Each round searches what the likely instances so far leave over, until one adds no more."""
    found, likely, remaining = list[Detection](), 0, image
    for round_ in count():
        for part in parts:
            if len(poses := propose(remaining, part, round_)):
                tried = verify(image, part, register(remaining, part, poses, FINE))
                found += _detections(image, tried, verify)
        instances = suppress(image, found, 0.0)
        if len(instances) <= likely:
            break
        # Their pixels are then ignored, as those of a wide plane are.
        likely, remaining = len(instances), image._replace(plane_widths=image.plane_widths.copy())
        remaining.plane_widths[np.concatenate([each.pixels for each in instances])] = np.inf
    return suppress(image, found, least_odds)


def propose(image: RangeImage, part: Part, round_: int) -> Floats:
    """(P, 4, 4) a few rough and different poses, best first. Each round samples other pixels."""
    pixels = np.flatnonzero((image.ranges > 0) & (image.plane_widths < WIDE * part.diameter))
    widths = image.pixel_widths(pixels) / part.diameter
    rows, columns = np.divmod(pixels, image.grid.width)
    # The R2 sequence, of which any threshold leaves an even pattern.
    dither = (0.7548777 * rows + 0.5698403 * columns + 0.382 * round_) % 1
    ranks = dither / np.minimum(np.square(widths / part.grain), 1)
    sampled = (ranks < 1) & (widths < 1 / FEWEST_PIXELS)
    if not len(pixels := pixels[sampled]):
        return np.empty((0, 4, 4))
    references = ranks[sampled].argsort()[
        : min(len(pixels) // EVERY_REFERENCE + 32, MOST_REFERENCES)
    ]
    normals = image.normals(pixels, part.grain * part.diameter)
    poses = part.pairs.vote(image.points[pixels] / part.diameter, normals, references)
    poses[:, :3] *= part.diameter

    rough = Sighting(image, part, COARSE.reach).agreement(COARSE.surfels, poses)
    poses = register(image, part, poses[(-rough).argsort()[: len(poses) // 3 + 32]], COARSE)
    agreement = Sighting(image, part, FINE.reach).agreement(RESTART.surfels, poses)
    return _spread_out(poses[(-agreement).argsort()[: np.sum(agreement > LEAST_AGREEMENT)]], part)


def register(image: RangeImage, part: Part, poses: Floats, stage: Stage) -> Floats:
    """The (P, 4, 4) `poses` after ICP."""
    target, width = Sighting(image, part, stage.reach), stage.reach * part.grain / 2
    return icp(target, part.probes(stage.surfels), poses, stage.steps, width, "rigid")[0]


def suppress(image: RangeImage, found: Sequence[Detection], least_odds: float) -> list[Detection]:
    """Best first, those that reach `least_odds` and lie mostly on pixels that no better one has."""
    claimed, kept = np.zeros(len(image.ranges), bool), []
    for each in sorted(found, key=lambda each: -_merit(each.candidate)):
        if each.candidate.odds[0] >= least_odds and _share(each.candidate, claimed) < MOST_SHARED:
            kept.append(each._replace(pixels=each.pixels[~claimed[each.pixels]]))
            claimed[each.pixels] = True
    return kept


def _merit(candidate: Candidate, by_support: float = BY_SUPPORT) -> float:
    return float(candidate.odds.sum() + by_support * np.log(max(candidate.evidence.support, 1)))


def _share(candidate: Candidate, marked: Mask) -> float:
    """The share of its inliers that are `marked`; 1 if it has none."""
    inliers = candidate.evidence.inliers
    return float(marked[inliers].mean()) if len(inliers) else 1.0


def _spread_out(poses: Floats, part: Part) -> Floats:
    """The first few poses that lie a fifth of a diameter apart, or about 55° in rotation."""
    flat = (poses[:, :3] / part.diameter * (0.14, 0.14, 0.14, 1)).reshape(-1, 12)
    chosen, waiting = list[int](), np.ones(len(poses), bool)
    while len(chosen) < MOST_VERIFIED and waiting.any():
        chosen.append(first := int(waiting.argmax()))
        waiting &= lengths(flat - flat[first]) > 0.18
    return poses[chosen]


def _detections(
    image: RangeImage, tried: Sequence[Candidate], verify: Verifier
) -> Iterator[Detection]:
    """For each promising pose of one part, the best among it and its rivals."""
    claimed = np.zeros(len(image.ranges), bool)
    for candidate in sorted(tried, key=_merit, reverse=True):
        if candidate.odds[0] < PROMISING or _share(candidate, claimed) >= MOST_SHARED:
            continue
        part = candidate.part
        rivals = verify(image, part, _rivals(image, part, candidate.pose))
        # ICP may have taken some to a neighbour, which is no rival but another instance.
        own = np.zeros_like(claimed)
        own[explained(image, part, candidate.pose)] = True
        rivals[1:] = [each for each in rivals[1:] if _share(each, own) > 0.5]
        best = max(rivals, key=partial(_merit, by_support=RIVALS_BY_SUPPORT))
        ambiguous = any(
            each.odds[0] > best.odds[0] - CLOSE_ODDS
            and each.evidence.support > CLOSE_SUPPORT * best.evidence.support
            and not part.is_symmetry(np.linalg.solve(best.pose, each.pose))
            for each in rivals
        )
        pixels = explained(image, part, best.pose)
        claimed[pixels] |= best.odds[0] > 0
        yield Detection(best, pixels, ambiguous)


_RADIUS = 0.3
"""A usual root-mean-square radius in diameters, which is `registration`'s unit of length."""
_MOVES = similarities(NEAR_SYMMETRIES[:, :3, :3], _RADIUS * NEAR_SYMMETRIES[:, :3, 3])


def _rivals(image: RangeImage, part: Part, pose: Floats) -> Floats:
    """(P, 4, 4) the `pose` and the best that ICP finds from its near-symmetries, all polished."""
    poses = register(image, part, pose @ _MOVES, SEATING)
    rough = Sighting(image, part, COARSE.reach).agreement(FINE.surfels, poses)
    poses = register(image, part, poses[(-rough).argsort()[:48]], RESTART)
    # Not as a share of what is in sight, or a pose would gain by hiding a mug's handle.
    support = Sighting(image, part, POLISH.reach).agreement(2048, poses, as_share=False)
    order = distinct(poses / part.diameter * (_RADIUS, _RADIUS, _RADIUS, 1), (-support).argsort())
    return register(image, part, np.array([pose, *poses[order[:5]]]), POLISH)


def _instances(
    image: RangeImage, found: Sequence[Detection], places: dict[int, int]
) -> Iterator[Instance]:
    owners = np.full(len(image.ranges), -1, np.int32)
    for number, each in enumerate(found):
        owners[each.pixels] = number
    rows = np.flatnonzero((owners >= 0)[image.point_pixels])
    owners = owners[image.point_pixels[rows]]
    for number, ((part, pose, evidence, odds), _, ambiguous) in enumerate(found):
        transform = np.linalg.solve(image.to_sensor, pose @ part.normalising)
        score, own = float(expit(odds[0])), rows[owners == number]
        yield Instance(places[id(part)], score, transform, evidence.visible, ambiguous, own)
