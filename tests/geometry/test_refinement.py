"""`refine` gives the best anchor's full pose, in its own file's coordinates."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import trimesh

from anchorbank import Bank
from anchorbank.encoders import Embeddings, Encoder
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.simulated_scans import single_view
from anchorbank.geometry.transforms import (
    moved,
    random_rotation,
    rotation_of,
    scale_of,
    similarities,
)
from anchorbank.methods import Method
from anchorbank.runtime import extras
from anchorbank.search import refinement
from benchmarks.machined import MACHINED, machined
from tests.helpers.bank_files import released_bank
from tests.helpers.shapes import fresh


def crank(arm=70):
    """It has no symmetry, differs from its mirror image, and lies far from its file's origin."""
    blocks = [(0, 120, 0, 30, 0, 24), (0, 26, 0, arm, 0, 24), (85, 120, 0, 30, 0, 60)]
    mesh = machined(blocks)
    return mesh._replace(vertices=mesh.vertices + np.array([3, -2, 1]))


CRANK = crank()


def as_trimesh(mesh, scale=1):
    return trimesh.Trimesh(mesh.vertices * scale, mesh.faces)


def scanned(mesh, seed, scale=1, whole=False):
    """A scan's points, its viewpoint, and the true transform."""
    rng = np.random.default_rng(seed)
    truth = similarities(scale * random_rotation(rng), rng.normal(size=3))
    cloud = downsample(Cloud(moved(rng.choice(mesh.sample(20_000).points, 4000), truth)))
    cloud = cloud if whole else single_view(cloud, rng)
    return cloud.coordinates, cloud.cues.viewpoint, truth


def error(transform, truth, mesh=CRANK):
    """How far the worst corner is from its place, in the diagonal of the box."""
    corners = moved(mesh.vertices, np.linalg.solve(truth, transform))
    gaps = np.linalg.norm(corners - mesh.vertices, axis=1)
    return gaps.max() / np.linalg.norm(np.ptp(mesh.vertices, axis=0))


@pytest.fixture(scope="module")
def crank_bank(tmp_path_factory):
    with Bank(tmp_path_factory.mktemp("poses") / "bank.db") as bank:
        bank.add_examples("crank", [as_trimesh(CRANK)], units="m")
        yield bank


def test_a_model_in_millimetres_is_posed_in_a_scan_in_metres(cli, cli_json):
    as_trimesh(CRANK, 1000).export("crank.stl")
    points, viewpoint, truth = scanned(CRANK, 0)
    np.save("scan.npy", points)
    cli("add", "crank", "--from", "crank.stl", "--units", "mm")
    cues = "--units", "m", "--viewpoint=" + ",".join(map(str, viewpoint))
    (plain,) = cli_json("query", "scan.npy", *cues)
    (found,) = cli_json("query", "scan.npy", *cues, "--refine", "--threshold", 1)

    transform = np.array(found["transform"])
    assert error(transform @ similarities(1000 * np.eye(3)), truth) < 0.02
    assert transform[:3, :3] == pytest.approx(np.array(found["rotation"]).T / 1000, abs=1e-12)
    assert np.linalg.det(found["rotation"]) == pytest.approx(1)
    assert found["size"] == pytest.approx(np.ptp(points @ rotation_of(truth), axis=0), abs=0.002)
    assert found["label"] is None and found["fit"] > 0.95
    assert found["matches"] == plain["matches"] and "transform" not in plain


@pytest.mark.parametrize("cues", [("units", "viewpoint"), ("units",), ("viewpoint",), ()], ids=str)
def test_views_are_posed_at_full_size_whatever_is_known_of_them(crank_bank, cues):
    for seed in range(5):
        points, viewpoint, truth = scanned(CRANK, seed)
        known = {"units": "m", "viewpoint": viewpoint}
        result = crank_bank.query(points, refine=True, **{cue: known[cue] for cue in cues})
        assert error(result.transform, truth) < 0.03, seed
        assert scale_of(result.transform) == pytest.approx(1)


@pytest.mark.parametrize("scale", [0.02, 0.93, 1.06, 37, 1000])
@pytest.mark.parametrize("whole", [False, True])
def test_without_units_the_scale_is_fitted(crank_bank, scale, whole):
    points, viewpoint, truth = scanned(CRANK, 1, scale, whole)
    transform = crank_bank.query(points, refine=True, viewpoint=viewpoint).transform
    assert scale_of(transform) == pytest.approx(scale, rel=0.02)
    assert error(transform, truth) < 0.03


def test_a_thin_plate_is_posed_the_right_side_up(bank):
    bank.add_examples("plate", [as_trimesh(plate := MACHINED["plate"])], units="m")
    for seed in range(4):
        points, viewpoint, truth = scanned(plate, seed)
        result = bank.query(points, refine=True, units="m", viewpoint=viewpoint)
        assert error(result.transform, truth, plate) < 0.03, seed


def test_a_mirror_image_or_another_size_fits_poorly(crank_bank):
    points, _, _ = scanned(CRANK, 2, whole=True)
    assert crank_bank.query(points, refine=True, units="m").fit > 0.95
    for wrong in (points * (1, 1, -1), points * 1.3, points * 0.7):
        result = crank_bank.query(wrong, refine=True, units="m")
        assert result.fit < 0.85
        assert np.linalg.det(result.transform) == pytest.approx(1)


def test_the_anchor_that_fits_best_stands_for_its_category(bank):
    variants = [crank(arm) for arm in (62, 70, 78)]
    for variant in variants:
        bank.add_examples("crank", [as_trimesh(variant)], units="m")
    corrected = 0
    for variant, anchor in zip(variants, bank.anchors("crank"), strict=True):
        for seed in (0, 4):  # Views that show where the arm ends.
            points, viewpoint, truth = scanned(variant, seed)
            asked = {"units": "m", "viewpoint": viewpoint, "neighbours": 3}
            plain, result = (bank.query(points, refine=on, **asked) for on in (False, True))
            (match,) = result.matches
            assert match.anchor == anchor.id and error(result.transform, truth, variant) < 0.03
            assert (match.score, result.label) == (plain.matches[0].score, plain.label)
            likeness = {each.anchor: each.score for each in plain.neighbours}
            assert match.likeness == pytest.approx(likeness[anchor.id], abs=1e-5)
            corrected += plain.matches[0].anchor != anchor.id
    assert corrected

    own, first = as_trimesh(variants[0]), bank.anchors("crank")[0].id
    assert bank.query(own, refine=True).matches[0].anchor == first
    assert bank.query(own, refine=True, leave_one_out=True).matches[0].anchor != first


def test_a_recipe_anchor_stands_another_draw_upright(bank):
    bank.add("chair", 2, generators="recipe")
    turn = random_rotation(np.random.default_rng(0))
    result = bank.query(fresh("chair") @ turn.T, refine=True)
    assert np.trace(result.rotation @ turn) > 2.95 and 0.3 < result.fit < 1


class Radii(Encoder):
    """Like the paper's encoders, it gives only a vector."""

    name, fingerprint, dimensions = "radii", "radii", 5

    def embed(self, clouds):
        radii = (np.linalg.norm(cloud.points, axis=1) for cloud in clouds)
        return Embeddings.of(clouds, [np.quantile(each, np.arange(5) / 4) for each in radii])


def test_an_encoder_that_gives_no_rotation_and_cleans_nothing_still_poses(tmp_path, monkeypatch):
    monkeypatch.setattr(extras, "load_plugin", lambda *_: lambda _: Method(Radii()))
    points, _, truth = scanned(CRANK, 3)
    with Bank(tmp_path / "bank.db", encoder="radii") as bank:
        bank.add_examples("crank", [as_trimesh(CRANK), as_trimesh(MACHINED["box"])])
        assert bank.query(points).rotation is None
        result = bank.query(np.vstack([points, [50, 0, 0]]), refine=True)
    assert error(result.transform, truth) < 0.03


def test_an_anchor_of_format_1_has_its_origin_at_its_most_central_point(tmp_path):
    truth = similarities(random_rotation(np.random.default_rng(4)), np.array([1.0, 2, 3]))
    with Bank(released_bank(1, tmp_path)) as bank:
        (anchor,) = (each for each in bank.anchors("My Table") if each.provenance.source)
        table = bank.points(anchor.id).astype(float) * anchor.size
        table -= table.min(axis=0)  # As in a file whose origin was at a corner.
        result = bank.query(moved(table, truth), refine=True)
    central = table[np.linalg.norm(table - table.mean(axis=0), axis=1).argmin()]
    assert result.matches[0].anchor == anchor.id
    assert result.transform == pytest.approx(truth @ similarities(np.eye(3), central), abs=0.01)


@pytest.mark.parametrize(
    ("count", "spread"), [(4, 1), (40, 1), (40, 1e15), (900, 1), (40, (1, 0, 0)), (900, (1, 1, 0))]
)
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_clouds_that_are_no_surface_still_get_a_pose(crank_bank, bank, count, spread):
    points = np.random.default_rng(count).random((count, 3)) * spread + 6e6
    bank.add_examples("odd", [points], units="m")
    asked = {"refine": True, "units": "m", "viewpoint": points.mean(axis=0)}
    itself, other = bank.query(points, **asked), crank_bank.query(points, **asked)
    assert itself.fit > 0.9 and other.fit < 0.9
    assert np.isfinite([itself.transform, other.transform]).all()


def test_a_query_starts_again_if_its_anchor_is_removed_before_it_is_posed(bank, monkeypatch):
    bank.add_examples("crank", [as_trimesh(CRANK)])
    bank.add_examples("box", [as_trimesh(MACHINED["box"])])
    refine = refinement.refine

    def interrupted(*arguments):
        monkeypatch.setattr(refinement, "refine", refine)
        with Bank(bank.path) as other:
            other.remove("crank")
        return refine(*arguments)

    monkeypatch.setattr(refinement, "refine", interrupted)
    result = bank.query(scanned(CRANK, 0, whole=True)[0], refine=True)
    assert [match.category for match in result.matches] == ["box"] and result.fit < 0.9


def test_threads_and_batches_give_the_same_poses(crank_bank):
    scans = [scanned(CRANK, seed)[0] for seed in range(6)]
    together = crank_bank.query_many([*scans, np.zeros((9, 3))], refine=True)
    with ThreadPoolExecutor(3) as pool:
        apart = list(pool.map(lambda scan: crank_bank.query(scan, refine=True), scans))
    assert together.pop().error
    for one, other in zip(together, apart, strict=True):
        assert one.transform == pytest.approx(other.transform, abs=1e-4)


def test_a_view_of_a_scanned_drill(bank, shared):
    bank.add_examples("drill", shared / "data/parts_dev/power_drill.ply")
    result = bank.query(shared / "faults/drill_view.ply", refine=True)
    right = [[0.948, -0.206, 0.241], [0.314, 0.718, -0.622], [-0.044, 0.665, 0.745]]
    assert result.rotation == pytest.approx(np.array(right), abs=0.01) and result.fit > 0.95
