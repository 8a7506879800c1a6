"""A query, turned to match, beside its best anchors."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from anchorbank.geometry.arrays import Points
from anchorbank.geometry.thinning import condense
from anchorbank.pictures.sheet import save_sheet
from anchorbank.results import Result

if TYPE_CHECKING:
    from anchorbank.bank import Bank

MOST_MATCHES = 6
MOST_NEIGHBOURS = 48
_DRAWN_POINTS = 8192


def save_match(bank: "Bank", points: Points, result: Result, path: str | Path) -> None:
    """Draw the (N, 3) `points` that gave `result`, then its neighbours or else its matches."""
    if result.failure:
        raise result.failure.exception()
    captions = _captions(result)
    pose = "as given" if result.rotation is None else "turned to match"
    save_sheet(
        [as_matched(points, result), *map(bank.points, captions)],
        [f"query, {pose}: {result.label or 'unknown'}", *captions.values()],
        path,
    )


def _captions(result: Result) -> dict[int, str]:
    """For each anchor to draw, by its id."""
    if result.neighbours:
        return {
            near.anchor: f"{near.score:.2f} {near.category} (anchor {near.anchor}) "
            + Path(near.source or "").name
            for near in result.neighbours[:MOST_NEIGHBOURS]
        }
    return {
        match.anchor: f"{match.score:.2f} {match.category} (anchor {match.anchor})"
        for match in result.matches[:MOST_MATCHES]
    }


def as_matched(points: Points, result: Result) -> Points:
    """The queried object in its best anchor's orientation, if the encoder gives one."""
    kept = condense(points, _DRAWN_POINTS)
    cloud: Points = kept.points
    if result.centre is not None and result.extent is not None:
        # A stray point metres away would shrink the object to a dot.
        distances = np.linalg.norm(cloud * kept.scale + (kept.origin - result.centre), axis=1)
        cloud = cloud[distances <= max(0.6 * np.linalg.norm(result.extent), distances.min())]
    return cloud if result.rotation is None else cloud @ result.rotation.T
