"""A query, turned to match, beside its best anchors."""

from pathlib import Path

import numpy as np

from anchorbank.bank import Bank
from anchorbank.geometry.arrays import Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.thinning import thin
from anchorbank.pictures.sheet import save_sheet
from anchorbank.results import Result

MOST_MATCHES = 6
MOST_NEIGHBOURS = 48
_DRAWN_POINTS = 8192


def save_match(bank: Bank, result: Result, path: str | Path) -> None:
    """Draw the points that `result` has kept, then its neighbours or else its matches."""
    assert result.points is not None
    captions = _captions(result)
    pose = "as given" if result.rotation is None else "turned to match"
    save_sheet(
        [as_matched(result.points, result), *map(bank.points, captions)],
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
    kept = thin(Cloud(points), _DRAWN_POINTS)
    cloud: Points = kept.points
    if result.centre is not None and result.extent is not None:
        # A stray point metres away would shrink the object to a dot.
        distances = np.linalg.norm(cloud * kept.scale + (kept.origin - result.centre), axis=1)
        cloud = cloud[distances <= max(0.6 * np.linalg.norm(result.extent), distances.min())]
    return cloud if result.rotation is None else cloud @ result.rotation.T
