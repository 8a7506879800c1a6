"""Parts of flat faces, as CAD gives them: thin, hollow or nearly symmetric, so hard to pose."""

from collections.abc import Sequence

import numpy as np

from anchorbank.geometry.cloud import Mesh

Block = tuple[int, int, int, int, int, int]
"""Its least and greatest x, y and z, in millimetres."""


def machined(stock: Sequence[Block], cuts: Sequence[Block] = ()) -> Mesh:
    """The surface, in metres, of the `stock` less the `cuts`."""
    blocks = np.array([*stock, *cuts]).reshape(-1, 3, 2)
    planes = [np.unique(blocks[:, axis]) for axis in range(3)]
    solid = np.zeros([len(each) + 1 for each in planes], bool)  # With air all round.
    for number, block in enumerate(blocks):
        cells = (slice(*1 + np.searchsorted(*pair)) for pair in zip(planes, block, strict=True))
        solid[tuple(cells)] = number < len(stock)

    triangles = []
    for axis in range(3):
        _, u, v = np.roll(np.eye(3, dtype=int), -axis, axis=0)
        walls = np.argwhere(np.diff(solid, axis=axis))
        triangles.append(walls[:, None] - [0 * u, u, u + v, 0 * u, u + v, v])
    corners = np.concatenate(triangles).reshape(-1, 3)
    vertices = np.stack([planes[axis][corners[:, axis]] for axis in range(3)], axis=1)
    return Mesh(vertices / 1000, np.arange(len(vertices)).reshape(-1, 3))


MACHINED = {
    "box": machined([(0, 160, 0, 60, 0, 210)]),
    "bracket": machined([(0, 120, 0, 60, 0, 6), (0, 6, 0, 60, 0, 80)]),
    "step": machined([(0, 120, 0, 70, 0, 25), (0, 50, 0, 70, 0, 55)], [(80, 100, 0, 30, 0, 25)]),
    "channel": machined([(0, 150, 0, 60, 0, 40)], [(0, 150, 4, 56, 4, 40)]),
    "plate": machined([(0, 150, 0, 90, 0, 3)], [(0, 50, 0, 30, 0, 3), (100, 125, 45, 70, 0, 3)]),
    "square": machined([(0, 140, 0, 40, 0, 6), (0, 40, 0, 100, 0, 6)]),
    "tray": machined([(0, 120, 0, 80, 0, 45)], [(3, 117, 3, 77, 3, 45)]),
    "flange": machined([(0, 130, 0, 100, 0, 8), (20, 55, 30, 60, 0, 45)]),
    "notched cube": machined([(0, 80, 0, 80, 0, 80)], [(0, 30, 0, 40, 50, 80)]),
    "clip": machined([(0, 50, 0, 30, 0, 8), (0, 12, 0, 30, 0, 28)]),
}
