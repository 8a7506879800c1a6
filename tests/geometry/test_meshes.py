"""What a mesh is made of, whatever the bank holds and whatever came with it in its file."""

import numpy as np
import pytest
import trimesh
from trimesh.creation import box, cylinder

from anchorbank import Bank
from anchorbank.geometry.transforms import random_rotation
from benchmarks.workloads import recipe_bank

CHAIR = [0.91, 0.45, 0.45]


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    names = ["chair", "table", "sofa", "plate", "door", "hinge", "bolt", "hammer"]
    with Bank(recipe_bank(tmp_path_factory.mktemp("meshes") / "bank.db", names, 7)) as bank:
        yield bank


@pytest.fixture
def saved(tmp_path):
    def save(*meshes, seed=None, name="mesh.stl"):
        mesh = trimesh.util.concatenate(meshes)
        if seed is not None:
            mesh.vertices = mesh.vertices @ random_rotation(np.random.default_rng(seed)).T
        mesh.export(tmp_path / name)
        return tmp_path / name

    return save


def block(low, high):
    return box(bounds=np.array([low, high], float))


def chair(x=0, y=0):
    legs = [block([a, b, 0], [a + 0.04, b + 0.04, 0.42]) for a in (0, 0.41) for b in (0, 0.41)]
    seat, back = block([0, 0, 0.42], [0.45, 0.45, 0.46]), block([0, 0.41, 0.46], [0.45, 0.45, 0.91])
    return trimesh.util.concatenate([*legs, seat, back]).apply_translation(
        [x - 0.225, y - 0.225, 0]
    )


def sheet(width, cells=1, roughness=0.0):
    steps = np.linspace(-width / 2, width / 2, cells + 1)
    x, y = (each.ravel() for each in np.meshgrid(steps, steps))
    corners = np.arange(len(x)).reshape(cells + 1, -1)[:-1, :-1].reshape(-1, 1, 1)
    faces = (corners + np.array([[0, 1, cells + 2], [0, cells + 2, cells + 1]])).reshape(-1, 3)
    return trimesh.Trimesh(
        np.c_[x, y, np.random.default_rng(0).normal(0, roughness, len(x))], faces
    )


def door(panel_depth, panels):
    rails = np.linspace(0, 1.88, panels + 1)
    parts = [block([0, -0.022, z], [0.84, 0.022, z + 0.1]) for z in rails]
    parts += [block([x, -0.022, 0], [x + 0.1, 0.022, 1.98]) for x in (0, 0.74)]
    return [*parts, block([0.05, -panel_depth, 0.05], [0.79, panel_depth, 1.9])]


@pytest.mark.parametrize("times", [1.5, 3, 8, 20])
def test_a_shadow_plane_is_no_part_of_the_object(bank, saved, times):
    result = bank.query(saved(chair(), sheet(0.91 * times), seed=int(times)))
    assert result.matches[0].category == "chair"
    assert result.extent == pytest.approx(CHAIR, rel=0.05)


def test_a_scanned_floor_is_no_part_of_the_object(bank, saved):
    result = bank.query(saved(chair(), sheet(1.6, cells=40, roughness=0.002), seed=0))
    assert result.extent == pytest.approx(CHAIR, rel=0.06)


def test_an_example_loses_its_shadow_plane_too(tmp_path, saved):
    with Bank(tmp_path / "bank.db") as bank:
        bank.add_examples("chair", saved(chair(), sheet(6)))
        assert bank.query(saved(chair(), name="bare.stl")).matches[0].likeness > 0.95


def test_inspect_counts_the_ground(cli_json, saved):
    (alone,) = cli_json("inspect", saved(chair()))
    (standing,) = cli_json("inspect", saved(chair(), sheet(6)))
    assert (alone["dropped"]["floor"], standing["dropped"]["floor"] > 1900) == (0, True)


@pytest.mark.parametrize(
    "parts",
    [
        [block([0, -0.03, 0], [0.12, 0.03, 0.002]), block([0.12, -0.008, 0], [0.29, 0.008, 0.014])],
        [
            block([-0.3, -0.3, 0], [0.3, 0.3, 0.004]),
            cylinder(0.06, segment=[[0, 0, 0], [0, 0, 0.4]]),
        ],
        [block([0, 0, 0], [0.9, 2, 0.04]), block([0.7, 1, 0.04], [0.76, 1.06, 0.12])],
    ],
    ids=["spatula", "post on its base", "door with a knob"],
)
def test_a_solids_own_slab_stays_whatever_the_bank_holds(bank, tmp_path, saved, parts):
    path, whole = saved(*parts, seed=1), trimesh.util.concatenate(parts).extents
    with Bank(tmp_path / "other.db") as other:
        other.add_examples("stub", saved(parts[1], name="stub.stl"))
        assert (other.query(path).extent == bank.query(path).extent).all()
    assert (bank.query(path).extent > 0.95 * np.sort(whole)[::-1]).all()


@pytest.mark.parametrize("seed", range(6))
def test_a_flat_object_keeps_its_thickness(bank, saved, seed):
    assert bank.query(saved(*door(0.008, 4), seed=seed)).extent[2] == pytest.approx(
        0.044, abs=0.012
    )


def test_a_re_export_finds_its_original(tmp_path, saved):
    designs = [door(0.008, 4), door(0.02, 1), [block([0, 0, 0], [0.56, 0.04, 1.35])]]
    files = [saved(*parts, name=f"{number}.glb") for number, parts in enumerate(designs)]
    with Bank(tmp_path / "bank.db") as bank:
        bank.add_examples("door", files)
        for file, parts in zip(files, designs, strict=True):
            copy = saved(*parts[::-1], seed=3, name="copy.obj")
            assert bank.query(copy, neighbours=1).neighbours[0].source == str(file)


@pytest.mark.parametrize("floor", [[sheet(6)], []], ids=["on a floor", "on a print plate"])
def test_a_mesh_scene_is_split_into_its_copies(bank, saved, floor):
    chairs = [chair(1.4 * x, 1.6 * y) for x in (-1, 0, 1) for y in (-0.5, 0.5)]
    results = bank.query_many(saved(*chairs, *floor), segment=True)
    assert [result.matches[0].category for result in results] == ["chair"] * 6
    assert np.array([result.extent for result in results]) == pytest.approx(
        np.tile(CHAIR, (6, 1)), rel=0.05
    )


def degrees_between(first, second):
    return np.degrees(np.arccos(np.clip((np.trace(first @ np.transpose(second)) - 1) / 2, -1, 1)))


def test_a_mirror_image_does_not_decide_the_pose_of_a_users_part(tmp_path, saved):
    """The part is its own mirror image across Z, which is not its up."""
    parts = [
        block([0, 0, -1], [9, 2, 1]),
        block([1, -6, -0.8], [3, 0, 0.8]),
        block([-1, -8, -2], [6, -6, 2]),
    ]
    with Bank(tmp_path / "bank.db") as bank:
        bank.add_examples("drill", saved(*parts))
        for seed in range(12):
            result = bank.query(saved(*parts[::-1], seed=seed, name="posed.stl"))
            assert (
                degrees_between(result.rotation, random_rotation(np.random.default_rng(seed)).T)
                < 10
            )


def test_real_meshes_keep_their_blades(bank, shared):
    assert bank.query(shared / "faults/wooden_spatula.glb").extent[0] == pytest.approx(
        0.29, abs=0.005
    )
    for name in ("spoon", "saw", "khukuri", "kitchen_knife", "round_shield"):
        path = shared / f"data/props_dev/{name}.glb"
        assert bank.query(path).extent[0] > 0.93 * trimesh.load(path).extents.max()


def test_real_files_that_came_with_more(bank, shared):
    assert bank.query(shared / "faults/chair_shadow_plane.glb").label == "chair"
    scene = bank.query_many(shared / "faults/six_chairs_mesh.ply", segment=True)
    assert [result.label for result in scene] == ["chair"] * 6


def test_a_real_re_export_and_a_real_view(tmp_path, shared):
    with Bank(tmp_path / "bank.db") as bank:
        bank.add_examples("door", shared / "faults/doors")
        bank.add_examples("drill", shared / "data/parts_dev/power_drill.ply")
        (nearest,) = bank.query(shared / "faults/door_06.obj", neighbours=1).neighbours
        rotation = bank.query(shared / "faults/drill_view.ply").rotation
    assert nearest.source.endswith("door_06.glb")
    right = [[0.948, -0.206, 0.241], [0.314, 0.718, -0.622], [-0.044, 0.665, 0.745]]
    assert degrees_between(rotation, right) < 15
