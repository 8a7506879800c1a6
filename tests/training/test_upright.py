"""The script that trains the upright embedding."""

import json
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
import pytest

from anchorbank.encoders import upright
from anchorbank.generators.recipe import sample
from anchorbank.geometry.downsampling import downsample
from anchorbank.recipes import library
from training import shards
from training.upright import __main__ as script


@contextmanager
def in_this_process(folder, count, seed, draw):
    yield [SimpleNamespace(result=lambda: shards.shard(folder, seed, 0, draw))]


@pytest.mark.heavy
def test_a_resumed_run_writes_a_network_that_embeds(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(shards, "SHARD_GROUPS", 4)
    monkeypatch.setattr(script, "drawing", in_this_process)
    monkeypatch.setattr(script, "CHECKPOINT_STEPS", 5)
    with monkeypatch.context() as patch:
        patch.setattr(script, "save_onnx", lambda *_: None)
        script.train(tmp_path, tmp_path, steps=5, shapes=1, scenes=1)
    script.train(tmp_path, tmp_path, steps=10, shapes=1, scenes=1)
    lines = [line for line in capsys.readouterr().out.splitlines() if line.startswith("step")]
    first, second = (float(line.split()[-1]) for line in lines)
    assert second < first
    assert json.loads((tmp_path / "upright.json").read_text())["recipes"] == len(library.names())
    chair = downsample(sample(library.find("chair"), 0))
    vectors = upright.embed(tmp_path / "upright.onnx", [chair]).reshape(2, -1)
    assert np.abs(vectors).max(axis=1).tolist() == [127, 127]
