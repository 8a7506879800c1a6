"""The simulated scans that an anchor is stored under."""

import numpy as np
import pytest

from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import NO_CUES, UPRIGHT_IN_METRES, Cues
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.transforms import random_rotation
from anchorbank.methods.preparation import VIEWS, WALKS, CleaningAndViews
from tests.helpers.shapes import box, sphere


def views_of(points, cues):
    return CleaningAndViews().views(downsample(Cloud(points, cues=cues)))


@pytest.mark.parametrize("cues", [NO_CUES, UPRIGHT_IN_METRES, Cues(up=(1.0, 0.0, 0.0))])
def test_each_view_shows_the_side_that_faces_its_viewpoint(cues):
    views = views_of(sphere(2048, 0.5) + 10, cues)
    assert len(views) == VIEWS
    for view in views:
        shown, sensor = view.coordinates.mean(axis=0) - 10, np.subtract(view.cues.viewpoint, 10)
        assert shown @ sensor > 0.8 * np.linalg.norm(shown) * np.linalg.norm(sensor)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("units", [1, 0.001])
def test_a_walk_sees_neither_the_underside_nor_what_is_high_up(seed, units):
    turn = random_rotation(np.random.default_rng(seed))
    tower = box((1, 1, 6), seed=seed) @ turn.T / units
    for view in views_of(tower, Cues(units, tuple(turn[:, 2])))[: len(WALKS)]:
        heights = view.coordinates @ turn[:, 2] * units + 3
        assert 0.05 < heights.min() < 0.6 and 1.5 < heights.max() < 4.3


def test_a_sheet_on_the_floor_keeps_its_views():
    sheet = np.random.default_rng(0).random((2048, 3)) * (2, 1, 0)
    assert len(views_of(sheet, UPRIGHT_IN_METRES)) == VIEWS
