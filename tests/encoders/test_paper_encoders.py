"""TetraSphere and TAP: the authors' features, and their checkpoints read safely."""

import pickle
import zipfile
from pathlib import Path, PurePosixPath

import numpy as np
import pytest
import torch
import typer
from hypothesis import given, settings
from hypothesis import strategies as st

from anchorbank import Bank
from anchorbank.encoders import paper, tap, tetrasphere
from anchorbank.errors import EncoderError
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.transforms import random_rotation
from anchorbank.methods import load_method
from benchmarks.encoders import StraightforwardTetraSphere
from tests.helpers.checkpoints import golden, stand_in_weights, write_checkpoint
from tests.helpers.solids import solid, write_dataset
from training import tetrasphere as training

MODULES = {"tetrasphere": tetrasphere, "tap": tap}
TOLERANCE = {"tetrasphere": 1e-3, "tap": 1e-4}


def load_encoder(name, checkpoint):
    return load_method(name, checkpoint).encoder


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkpoints")
    return {name: write_checkpoint(name, folder / f"{name}.ckpt") for name in MODULES}


@pytest.fixture(scope="module")
def encoder(files):
    return load_encoder("tetrasphere", files["tetrasphere"])


def features(network, name, device="cpu"):
    with torch.inference_mode():
        return network(torch.from_numpy(golden(name)["points"]).to(device)).cpu().numpy()


def vectors(encoder, *clouds):
    return encoder.embed_all([downsample(Cloud(cloud)) for cloud in clouds]).vectors


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
@pytest.mark.parametrize("name", MODULES)
def test_features_match_the_authors(files, name, device):
    network = MODULES[name].load(files[name], device).network.to(device)
    found = features(network, name, device)
    np.testing.assert_allclose(found, golden(name)["features"], rtol=0, atol=TOLERANCE[name])


@pytest.mark.gpu
@pytest.mark.parametrize("name", MODULES)
def test_a_gpu_is_used_and_agrees_with_the_cpu(files, name):
    on_gpu, on_cpu = load_encoder(name, files[name]), MODULES[name].load(files[name], "cpu")
    assert (on_gpu.device, on_gpu.fingerprint) == ("cuda", on_cpu.fingerprint)
    clouds = [solid(kind, 0) for kind in ("ball", "rod", "plate")]
    errors = np.abs(vectors(on_gpu, *clouds) - vectors(on_cpu, *clouds))
    # Rounding can swap two nearly tied neighbours, which moves a few features further.
    assert np.median(errors) < 1e-4 and np.linalg.norm(errors, axis=1).max() < 0.01


def test_the_benchmark_baseline_computes_the_same_function():
    network = StraightforwardTetraSphere(8, 40).eval()
    network.load_state_dict(stand_in_weights("tetrasphere"))
    expected = golden("tetrasphere")["features"]
    np.testing.assert_allclose(features(network, "tetrasphere"), expected, rtol=0, atol=1e-3)


def test_a_new_network_has_the_authors_tetrahedron():
    for name, buffer in tetrasphere.TetraSphere(1, 2).steerable_layer.named_buffers():
        expected = golden("tetrasphere")[f"buffer/steerable_layer.{name}"]
        np.testing.assert_allclose(buffer, expected, atol=1e-6)


@pytest.mark.parametrize(("name", "invariant"), [("tetrasphere", True), ("tap", False)])
def test_both_ignore_place_size_and_order_and_only_tetrasphere_ignores_pose(files, name, invariant):
    rng, cloud = np.random.default_rng(0), solid("plate", 0, 3000)
    moved = rng.permutation(cloud) * 1000 + 4e6
    first, *others = vectors(
        load_encoder(name, files[name]), cloud, moved, cloud @ random_rotation(rng), solid("rod", 0)
    )
    to_moved, to_turned, to_another = np.linalg.norm(others - first, axis=1)
    assert to_moved < to_another / 50
    assert (to_turned < to_another / 50) == invariant


@settings(max_examples=10)
@given(seed=st.integers(0, 999), count=st.integers(4, 2000))
def test_preparation_is_the_papers(seed, count):
    cloud = np.random.default_rng(seed).normal(5, 3, (count, 3))
    unit = (cloud - cloud.mean(0)) / np.linalg.norm(cloud - cloud.mean(0), axis=1).max()
    sample = paper.unit_sample(cloud)
    assert sample.shape == (1024, 3)
    assert len(np.unique(sample, axis=0)) == min(count, 1024)
    gaps, row = np.full(count, np.inf), np.linalg.norm(unit, axis=1).argmax()
    for point in sample[: min(count, 50)]:
        np.testing.assert_allclose(point, unit[row], atol=1e-6)
        gaps = np.minimum(gaps, np.linalg.norm(unit - unit[row], axis=1))
        row = gaps.argmax()


def test_a_bank_answers_with_the_nearest_anchor_by_cosine(
    files, encoder, tmp_path, few_paper_points
):
    anchors = {"ball": [solid("ball", 0)], "rod": [solid("rod", 0), solid("rod", 1)]}
    query = solid("rod", 2) * 10 + 100
    with Bank(tmp_path / "bank.db", encoder="tetrasphere", checkpoint=files["tetrasphere"]) as bank:
        for name, clouds in anchors.items():
            bank.add_examples(name, clouds)
        result = bank.query(query)
    (asked,) = vectors(encoder, query)
    cosines = {name: (vectors(encoder, *clouds) @ asked).max() for name, clouds in anchors.items()}
    assert result.label == "rod"
    scores = {match.category: match.score for match in result.matches}
    assert scores == pytest.approx({name: (1 + c) / 2 for name, c in cosines.items()}, abs=1e-4)
    assert result.rotation is None
    np.testing.assert_allclose(result.centre, 100, atol=0.5)
    assert result.extent[0] == pytest.approx(np.ptp(query, axis=0).max(), rel=0.05)


@pytest.mark.parametrize("name", MODULES)
def test_the_command_line_needs_a_checkpoint_once(cli, cli_json, files, name, few_paper_points):
    np.savez("two.npz", points=[solid("ball", 0), solid("rod", 0)], label=["ball", "rod"])
    np.save("scan.npy", solid("rod", 0) + 1)
    assert "checkpoint" in cli("import", "two.npz", "--encoder", name, status=1).stderr
    assert not Path("anchorbank.db").exists()
    cli("import", "two.npz", "--encoder", name, "--checkpoint", files[name])
    assert cli_json("query", "scan.npy")[0]["label"] == "rod"


def test_an_encoder_travels_to_workers_without_its_file(tmp_path):
    path = write_checkpoint("tetrasphere", tmp_path / "gone.ckpt")
    original = load_encoder("tetrasphere", path)
    path.unlink()
    assert pickle.loads(pickle.dumps(original)).fingerprint == original.fingerprint


def test_spheres_and_classes_come_from_the_checkpoint(encoder, tmp_path):
    weights = stand_in_weights("tetrasphere")
    for key, rows in {
        "steerable_layer.weight": 2,
        "linear3.weight": 15,
        "linear3.bias": 15,
    }.items():
        weights[key] = weights[key][:rows]
    smaller = load_encoder("tetrasphere", write_checkpoint("tetrasphere", tmp_path / "k2", weights))
    assert smaller.fingerprint != encoder.fingerprint
    assert vectors(smaller, solid("rod", 0)).shape == (1, 256)


class Call:
    """Unpickles by calling a function."""

    def __init__(self, function, *arguments):
        self.call = function, arguments

    def __reduce__(self):
        return self.call


def test_a_checkpoint_that_calls_a_method_is_refused_and_never_run(tmp_path):
    path = write_checkpoint("tetrasphere", tmp_path / "x", hook=Call(Path.touch, tmp_path / "ran"))
    with pytest.raises(EncoderError, match="cannot be read safely"):
        load_encoder("tetrasphere", path)
    assert not (tmp_path / "ran").exists()


def test_lightning_extras_are_skipped_and_never_run(encoder, tmp_path):
    weights = stand_in_weights("tetrasphere")
    weights["steerable_layer._weight"] = weights["steerable_layer.weight"]
    hyperparameters = {
        "optim": {"cls": torch.optim.SGD},
        "pred": {"callable": torch.argmax},
        "log": PurePosixPath("logs"),
        "best": np.float64(0.9),
        "hook": Call(open, str(tmp_path / "ran"), "w"),
    }
    path = write_checkpoint(
        "tetrasphere", tmp_path / "full.ckpt", weights, hyper_parameters=hyperparameters, epoch=249
    )
    assert load_encoder("tetrasphere", path).fingerprint == encoder.fingerprint
    assert not (tmp_path / "ran").exists()


def test_tap_is_found_inside_a_whole_model(files, tmp_path):
    weights = {f"encoder.{key}": value for key, value in stand_in_weights("tap").items()}
    weights["generator.weight"] = torch.zeros(3)
    whole = load_encoder("tap", write_checkpoint("tap", tmp_path / "whole.pth", weights))
    assert whole.fingerprint == load_encoder("tap", files["tap"]).fingerprint


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"bn1.bias": None}, "lacks bn1.bias"),
        ({"linear3.weight": None}, "linear3.weight must be present"),
        ({"conv6.weight": torch.zeros(1)}, "unexpected conv6.weight"),
        ({"bn1.bias": torch.zeros(3)}, "wrong shape for bn1.bias"),
        ({"bn1.bias": torch.full((512,), torch.nan)}, "unusable values in bn1.bias"),
        ({"linear3.weight": torch.zeros(1).expand(10**9, 256)}, "1 to 100,000 rows"),
        ({"steerable_layer.weight": None}, "not a tetrasphere checkpoint"),
    ],
)
def test_weights_that_do_not_fit_are_refused(tmp_path, change, cause):
    path = write_checkpoint("tetrasphere", tmp_path / "x", stand_in_weights("tetrasphere") | change)
    with pytest.raises(EncoderError, match=cause) as refusal:
        load_encoder("tetrasphere", path)
    assert str(path) in str(refusal.value)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: b"", "not a PyTorch checkpoint"),
        (lambda whole: whole[:100_000], "cut short"),
        (lambda whole: whole[:5_000_000] + b"\0\0\0\0" + whole[5_000_004:], "damaged"),
        (lambda whole: b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    ],
)
def test_a_spoilt_file_is_refused(files, tmp_path, spoil, cause):
    (tmp_path / "x").write_bytes(spoil(files["tetrasphere"].read_bytes()))
    with pytest.raises(EncoderError, match=cause):
        load_encoder("tetrasphere", tmp_path / "x")


def test_any_corruption_gives_the_true_weights_or_a_clear_error(tmp_path):
    path, rng = tmp_path / "small.pth", np.random.default_rng(0)
    whole = np.fromfile(write_checkpoint("tap", path, {"cls_pos": torch.ones(4)}), np.uint8)
    refused = 0
    for _ in range(300):
        spoilt = whole.copy()
        spoilt[rng.integers(len(whole), size=3)] = rng.integers(256, size=3)
        spoilt.tofile(path)
        try:
            read = paper.StateDict.read(path, "tap", "cls_pos")
        except EncoderError:
            refused += 1
        else:
            assert read.tensors["cls_pos"].tolist() == [1, 1, 1, 1]
    assert 0 < refused < 300


def test_missing_foreign_and_oversized_files_are_refused(files, tmp_path, monkeypatch):
    with pytest.raises(EncoderError, match="No such file"):
        load_encoder("tap", tmp_path / "missing")
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.writestr("notes.txt", "hello")
    with pytest.raises(EncoderError, match="not a PyTorch checkpoint"):
        load_encoder("tap", tmp_path / "other.zip")
    monkeypatch.setattr(paper, "LARGEST_CHECKPOINT", 1000)
    with pytest.raises(EncoderError, match="limit"):
        load_encoder("tap", files["tap"])


def test_training_leaves_classes_out_and_writes_a_usable_checkpoint(tmp_path, monkeypatch):
    monkeypatch.setattr(paper, "POINTS", 64)
    dataset, out = write_dataset(tmp_path / "solids.npz", each=2), tmp_path / "two.ckpt"
    with pytest.raises(typer.BadParameter, match="no class plates"):
        training.train(dataset, out, without=["plates"])
    training.train(dataset, out, without=["Plate"], spheres=2, epochs=2, batch_size=3)
    assert torch.load(out, weights_only=True)["classes"] == ["ball", "rod"]
    trained = load_encoder("tetrasphere", out)
    torch.manual_seed(0)
    for name, initial in tetrasphere.TetraSphere(2, 2).named_parameters():
        if name.endswith("weight"):
            assert (trained.network.get_parameter(name).cpu() - initial).abs().max() > 1e-5, name
    assert np.isfinite(vectors(trained, solid("rod", 9))).all()
