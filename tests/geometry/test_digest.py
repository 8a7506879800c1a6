"""Banks keep digests, so their values are part of the format."""

import numpy as np
import pytest

from anchorbank.geometry.arrays import ROWS_IN_CACHE, digest

POINTS = np.arange(3 * (ROWS_IN_CACHE + 5), dtype=np.float32).reshape(-1, 3)


def test_the_values_never_change():
    assert digest(POINTS) == "9b6e11a85fc2b2f98fbb3d6c14796d91"
    assert digest(POINTS.astype(np.float64) / 3) == "71ec1053ccb6bfe58ab965885e21f8d0"


def test_float_type_and_memory_order_do_not_matter():
    assert digest(np.asfortranarray(POINTS, np.float64)) == digest(POINTS)


@pytest.mark.parametrize("row", [0, -1])
@pytest.mark.parametrize("change", [1e-9, 1e300])
def test_any_change_matters(row, change):
    changed = POINTS.astype(np.float64)
    changed[row, 1] += change
    assert digest(changed) != digest(POINTS)
