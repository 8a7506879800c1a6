"""The script that fits the verifier of `locate`."""

import numpy as np
import pytest

from anchorbank.geometry.transforms import similarities, spins
from anchorbank.geometry.verification import FEATURES, judge
from training.locating import examples, frames

pytest.importorskip("torch")


@pytest.fixture(autouse=True)
def few_shapes(monkeypatch):
    for module in (examples, frames):
        monkeypatch.setattr(module, "SHAPES", 16)


def test_only_poses_near_a_true_one_are_labelled_right():
    frame = frames.compose(np.random.default_rng(1))
    number, pose = next(each for each in frame.things if np.linalg.det(each.pose) > 0)
    part = frames.shape(number).part._replace(diameter=frame.kinds[number])
    moves = [np.eye(4), similarities(spins(0, 180)[1]), similarities(np.eye(3), np.full(3, 0.1))]
    labels = examples.label(
        frame._replace(things=[frames.Placed(number, pose)]), number, part, pose @ moves
    )
    assert labels.tolist() == [[True, True], [True, True], [False, False]]


def test_a_few_frames_teach_a_network_to_rank_their_poses():
    from training.locating.__main__ import calibrated, fit, joined

    drawn = joined(examples.draw(None, seed) for seed in range(3))
    right = drawn.labels[:, 0]
    assert drawn.features.shape == (len(right), FEATURES) and np.isfinite(drawn.features).all()
    layers = calibrated(fit(drawn, 100), drawn._replace(reported=np.ones_like(right)))
    odds = judge(drawn.features, layers)[:, 0]
    assert np.median(odds[right]) > 0 > np.median(odds[~right])
