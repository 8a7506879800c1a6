"""LAS and LAZ, through laspy."""

from pathlib import Path

import laspy
import numpy as np

from anchorbank.readers.limits import check_complete, check_count
from anchorbank.readers.shape import Shape


def read(path: Path) -> Shape:
    with laspy.open(path, read_evlrs=False) as file:
        header = file.header
        count = check_count(header.point_count)
        if not header.are_points_compressed:
            stored = path.stat().st_size - header.offset_to_point_data
            check_complete(stored // header.point_format.size, count)
        points = np.empty((count, 3))
        done = 0
        for block in file.chunk_iterator(2**24 // header.point_format.size):
            rows = points[done : done + len(block)]
            for axis, name in enumerate("XYZ"):
                rows[:, axis] = block[name] * header.scales[axis] + header.offsets[axis]
            done += len(block)
    check_complete(done, count)
    return Shape.of(points)
