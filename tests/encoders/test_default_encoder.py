"""The shipped network."""

import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from anchorbank import Bank
from anchorbank.encoders import grids
from anchorbank.encoders.default import FOLDER, DefaultEncoder
from anchorbank.encoders.network import Network
from anchorbank.encoders.tokens import tokenise
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.transforms import SYMMETRIES
from anchorbank.runtime.networks import onnx_forward
from tests.helpers.shapes import fresh


@pytest.fixture(scope="module")
def clouds():
    shapes = [fresh("chair"), fresh("spider"), fresh("gear", count=40)]
    return [downsample(Cloud(points)) for points in shapes]


def test_the_shipped_files_are_one_network(clouds):
    tokens = np.stack([tokenise(cloud.patches, cloud.frame) for cloud in clouds])
    network = Network().eval()
    network.load_state_dict(load_file(FOLDER / "weights.safetensors"))
    exported = onnx_forward(FOLDER / "network.onnx")(tokens)
    for ours, theirs in zip(exported, network(torch.from_numpy(tokens)), strict=True):
        assert ours == pytest.approx(theirs.detach().numpy(), abs=2e-4)


@pytest.mark.parametrize("flips", [(-1, 1, 1), (1, -1, 1), (1, 1, -1), (-1, -1, -1)])
def test_flipping_the_frame_keeps_the_vector_and_mirrors_the_grid(clouds, flips):
    forward, turn = onnx_forward(FOLDER / "network.onnx"), np.diag(flips)
    (vectors, layouts, _), (flipped_vectors, flipped_layouts, _) = (
        forward(np.stack([tokenise(cloud.patches, each @ cloud.frame) for cloud in clouds]))
        for each in (np.eye(3), turn)
    )
    assert flipped_vectors == pytest.approx(vectors, abs=1e-3)
    pair = grids.quantise(layouts), grids.quantise(flipped_layouts)
    cosines = grids.agreements(*pair, np.arange(len(clouds))[:, None])
    assert cosines[:, 0, (turn == SYMMETRIES).all(axis=(1, 2))].min() > 0.999


def test_the_shipped_files_are_small_and_name_no_source_file():
    contents = b"".join(path.read_bytes() for path in FOLDER.iterdir())
    assert len(contents) < 10e6
    assert b"network.py" not in contents


@pytest.mark.gpu
def test_cuda_gives_the_cpus_embeddings(clouds):
    cpu = DefaultEncoder()
    cuda = cpu.on_gpu()
    assert (cuda.device, cuda.fingerprint) == ("cuda", cpu.fingerprint)
    ours, theirs = cuda.embed(clouds), cpu.embed(clouds)
    assert ours.vectors == pytest.approx(theirs.vectors, abs=1e-4)
    assert np.abs(ours.grids.astype(int) - theirs.grids).max() <= 1


def test_embeddings_do_not_change_under_one_fingerprint(tmp_path):
    """If this fails after a change to the geometry, raise `default.REVISION`."""
    with Bank(shutil.copy(Path(__file__).parents[1] / "banks/0001.db", tmp_path)) as bank:
        anchors = bank.anchors("bottle")
        assert len(anchors) == 2
        for anchor in anchors:
            (nearest,) = bank.query(bank.points(anchor.id), neighbours=1).neighbours
            assert (nearest.anchor, nearest.score) == (anchor.id, pytest.approx(1, abs=1e-3))
