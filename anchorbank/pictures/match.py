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
_DRAWN_POINTS = 8192


def save_match(bank: "Bank", points: Points, result: Result, path: str | Path) -> None:
    """Draw the (N, 3) `points` that gave `result`, then each listed category's closest anchor."""
    if result.failure:
        raise result.failure.exception()
    matches = result.matches[:MOST_MATCHES]
    pose = "as given" if result.rotation is None else "turned to match"
    save_sheet(
        [as_matched(points, result), *(bank.points(match.anchor) for match in matches)],
        [
            f"query, {pose}: {result.label or 'unknown'}",
            *(f"{match.score:.2f} {match.category} (anchor {match.anchor})" for match in matches),
        ],
        path,
    )


def as_matched(points: Points, result: Result) -> Points:
    """The queried object in its best anchor's orientation, if the encoder gives one."""
    kept = condense(points, _DRAWN_POINTS)
    cloud: Points = kept.points
    if result.centre is not None and result.extent is not None:
        # A stray point metres away would shrink the object to a dot.
        distances = np.linalg.norm(cloud * kept.scale + (kept.origin - result.centre), axis=1)
        cloud = cloud[distances <= max(0.6 * np.linalg.norm(result.extent), distances.min())]
    return cloud if result.rotation is None else cloud @ result.rotation.T
