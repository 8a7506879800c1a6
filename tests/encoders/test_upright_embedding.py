"""What the upright embedding sees, and what it is blind to."""

import numpy as np
import pytest

from anchorbank.encoders.default import DefaultEncoder
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import Cues, as_vector
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.transforms import random_rotation
from anchorbank.recipes import library, sample

UP = (0.0, 0.0, 1.0)


def distance(first, second):
    encoder = DefaultEncoder()
    ours, theirs = (encoder.embed([downsample(each)]) for each in (first, second))
    return encoder.compare_upright(ours, theirs, np.zeros((1, 1), np.int64)).item()


def drawn(name):
    return sample(library.find(name), 700_000, 2048).astype(float)


@pytest.mark.parametrize("mirror", [1, -1])
@pytest.mark.parametrize(("seed", "name"), list(enumerate(["chair", "car", "mug"])))
def test_pose_mirroring_and_the_unit_do_not_count(seed, name, mirror):
    points, moved = drawn(name), mirror * random_rotation(np.random.default_rng(seed))
    other = Cloud(100 * points @ moved.T + 7, cues=Cues(0.01, as_vector(moved[:, 2])))
    assert distance(Cloud(points, cues=Cues(1.0, UP)), other) < 0.01


def test_up_counts_and_so_does_size_where_both_know_theirs():
    points = drawn("table")
    table = Cloud(points, cues=Cues(1.0, UP))
    assert distance(table, Cloud(-points, cues=Cues(1.0, UP))) > 0.2
    assert distance(table, Cloud(points, cues=Cues(0.1, UP))) > 0.1
    assert distance(table, Cloud(points / 10, cues=Cues(None, UP))) < 0.01
    assert np.isnan(distance(table, Cloud(points, cues=Cues(1.0))))


def test_height_above_the_floor_counts_where_a_scene_gives_it():
    points = drawn("cabinet")
    unknown, standing, hung = (
        Cloud(points, cues=Cues(1.0, UP, elevation=each)) for each in (None, 0.0, 1.4)
    )
    assert distance(standing, hung) > 0.02
    assert distance(unknown, standing) < distance(unknown, hung)
