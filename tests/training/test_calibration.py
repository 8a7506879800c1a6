"""The script that fits the scores."""

import json

import numpy as np
import pytest

from anchorbank.methods.log_odds import Calibration
from training.calibration import __main__ as calibration


@pytest.mark.heavy
def test_a_small_run_writes_a_calibration_in_which_nearer_is_likelier(tmp_path, monkeypatch):
    monkeypatch.setattr(calibration, "MANY", 8)
    monkeypatch.setattr(calibration, "NEGATIVES", 24)
    monkeypatch.setattr(calibration, "LARGE", 2)
    monkeypatch.setattr(calibration, "MOST", 24)
    calibration.calibrate(tmp_path, banks=12, categories=12)
    fitted, shipped = Calibration.load(tmp_path), Calibration.load()
    for term in json.loads((tmp_path / "calibration.json").read_text())["terms"]:
        assert getattr(fitted, term).shape == getattr(shipped, term).shape
    assert np.linalg.norm(fitted.references, axis=1) == pytest.approx(1, abs=0.01)
    sharpness, by_distance = fitted.shape[0], fitted.known[1]
    assert sharpness > 0 > by_distance
