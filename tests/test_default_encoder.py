"""The shipped network, and the script that trains it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from anchorbank import Bank, recipes
from anchorbank.encoders import grids, load_encoder
from anchorbank.encoders.default import FOLDER, on_gpu, onnx_forward
from anchorbank.encoders.network import Network
from anchorbank.names import canonical
from anchorbank.recipes import library
from tests.shapes import fresh
from training import corpus, held_out
from training.families import family
from training.losses import all_agreements


@pytest.fixture(scope="module")
def clouds():
    shapes = [fresh("chair"), fresh("spider"), fresh("gear", count=40)]
    return list(map(load_encoder().prepare, shapes))


def assert_onnx_matches_weights(folder, clouds):
    tokens = np.stack([cloud.features for cloud in clouds])
    network = Network().eval()
    network.load_state_dict(load_file(folder / "weights.safetensors"))
    exported = onnx_forward(folder / "network.onnx")(tokens)
    for ours, theirs in zip(exported, network(torch.from_numpy(tokens)), strict=True):
        assert ours == pytest.approx(theirs.detach().numpy(), abs=2e-4)


def test_the_shipped_files_are_one_network(clouds):
    assert_onnx_matches_weights(FOLDER, clouds)


def test_the_shipped_files_are_small_and_name_no_source_file():
    contents = b"".join(path.read_bytes() for path in FOLDER.iterdir())
    assert len(contents) < 10e6
    assert b"network.py" not in contents


def test_the_test_categories_were_held_out():
    trained = json.loads((FOLDER / "training.json").read_text())["categories"]
    barred = {library.find(name).name for name in held_out.HELD_OUT}
    assert barred == held_out.HELD_OUT
    assert len(held_out.MODELNET10) == 10 and len(held_out.MCGILL) == 14
    for categories in (trained, held_out.training_categories()):
        assert len(categories) >= 150
        spellings = {canonical(s) for name in categories for s in (name, *library.aliases()[name])}
        assert not spellings & set(map(canonical, barred))


def test_every_test_label_is_a_held_out_category(shared):
    for name in ("modelnet10_dev", "mcgill_dev"):
        labels = np.load(shared / f"data/{name}.npz")["label"].tolist()
        assert set(map(library.category, labels)) <= held_out.HELD_OUT


def test_random_families_are_valid_and_vary():
    for number in range(60):
        first, second = (recipes.sample(family(number), corpus.FIRST_SEED + s, 256) for s in (0, 1))
        assert np.isfinite(first).all()
        assert not np.allclose(np.ptp(first, axis=0), np.ptp(second, axis=0), rtol=1e-3)


def test_training_and_matching_compare_grids_alike():
    queries, anchors = np.random.default_rng(0).integers(-127, 128, (2, 3, grids.SIZE), np.int8)
    units = (torch.nn.functional.normalize(torch.tensor(g).float()) for g in (queries, anchors))
    matched = grids.agreements(queries, anchors, np.tile(np.arange(3), (3, 1)))
    assert matched == pytest.approx(all_agreements(*units).permute(1, 2, 0).numpy(), abs=1e-5)


@pytest.mark.heavy
def test_training_writes_a_working_encoder(tmp_path, clouds):
    options = ["--steps", "3", "--families", "20", "--groups", "1"]
    command = [sys.executable, "-m", "training.encoder", tmp_path, *options]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[1])
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in FOLDER.iterdir()}
    assert_onnx_matches_weights(tmp_path, clouds)


@pytest.mark.gpu
def test_cuda_gives_the_cpus_embeddings(clouds):
    cpu = load_encoder()
    cuda = on_gpu(cpu)
    assert (cuda.device, cuda.fingerprint) == ("cuda", cpu.fingerprint)
    ours, theirs = cuda.encode(clouds), cpu.encode(clouds)
    assert ours.vectors == pytest.approx(theirs.vectors, abs=1e-4)
    assert np.abs(ours.grids.astype(int) - theirs.grids).max() <= 1


def test_embeddings_do_not_change_under_one_fingerprint(tmp_path):
    """If this fails after a change to the geometry, raise `default.REVISION`."""
    with Bank(shutil.copy(Path(__file__).parent / "banks/0001.db", tmp_path)) as bank:
        for anchor in bank.anchors("bottle"):
            (nearest,) = bank.query(bank.points(anchor.id), neighbours=1).neighbours
            assert (nearest.anchor, nearest.score) == (anchor.id, pytest.approx(1, abs=1e-3))
