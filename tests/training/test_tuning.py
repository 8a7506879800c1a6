"""The search that chooses weights on dev data."""

import json
from dataclasses import asdict

import numpy as np
import pytest

from anchorbank import Bank
from anchorbank.bank import searcher_of
from anchorbank.store.embeddings import read_views
from anchorbank.tuned import PATH, TUNED
from tests.helpers.shapes import fresh
from training.tuning import __main__ as tuning


def test_every_shipped_weight_is_a_value_that_the_search_tries():
    grids = tuning.BY_SHAPE | tuning.LOPSIDED | tuning.WITH_WORDS
    grids |= tuning.IN_COLOUR | tuning.FINDING
    weights = json.loads(PATH.read_text())["weights"]
    assert weights.keys() == grids.keys()
    assert all(value in grids[name] for name, value in weights.items())


@pytest.mark.parametrize(("helped", "chosen"), [(20, 0.3), (2, 0.7)])
def test_a_weight_moves_only_for_a_significant_gain(helped, chosen, monkeypatch):
    monkeypatch.setattr(TUNED, "view_weight", 0.7)

    def task():
        return np.where(np.arange(100) < helped, 1 - abs(TUNED.view_weight - 0.3), 0.5)

    tuning.search({"view_weight": (0, 0.3, 0.5, 1)}, [task])
    assert TUNED.view_weight == chosen


def test_other_weights_change_scores_and_no_embedding(tmp_path, monkeypatch):
    def scores_and_bytes(path):
        with Bank(path) as bank:
            bank.add("chair", 2)
            result = bank.query(fresh("chair"), viewpoint=(0, -3, 1))
            ids = np.array([anchor.id for anchor in bank.anchors("chair")])
            searcher = searcher_of(bank)
            stored, _ = read_views(searcher.store, searcher.method.encoder, ids)
        return result.score, (searcher.method.encoder.fingerprint, stored.vectors.tobytes())

    score, stored = scores_and_bytes(tmp_path / "before.db")
    for name, value in asdict(TUNED).items():
        monkeypatch.setattr(TUNED, name, value / 2)
    other_score, other_stored = scores_and_bytes(tmp_path / "after.db")
    assert other_score != score and other_stored == stored
