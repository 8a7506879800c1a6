"""Which shapes are copies of one another."""

from itertools import permutations

import numpy as np
import pytest
import trimesh
from trimesh import creation

from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.duplicates import congruent_shapes
from anchorbank.geometry.ground import off_the_ground
from anchorbank.geometry.proportions import Sample, proportions
from anchorbank.geometry.triangles import TriangleTree
from anchorbank.io.reading import read_cloud
from anchorbank.runtime.tasks import silent
from benchmarks.machined import machined
from tests.helpers.models import MESHES, bracket, elsewhere


def groups(shapes, unreadable=(), reads=None):
    """The names of `shapes` (meshes, clouds or points) that are grouped with another."""
    names, samples, meshes = list(shapes), [], []
    for name, shape in shapes.items():
        if isinstance(shape, trimesh.Trimesh):
            shape = Mesh(np.array(shape.vertices, np.float32), np.array(shape.faces)).sample()
        cloud = shape if isinstance(shape, Cloud) else Cloud(shape)
        downsampled, mesh = off_the_ground(cloud)
        samples.append(Sample.of(downsampled, mesh, len(cloud)))
        meshes.append(None if name in unreadable else mesh)

    def read_mesh(number):
        if reads is not None:
            reads.add(names[number])
        return meshes[number]

    described = np.array([proportions(each.cloud.points) for each in samples])
    found = congruent_shapes(
        np.arange(len(names)), described, samples.__getitem__, read_mesh, silent
    )
    assert sorted(number for group in found for number in group) == list(range(len(names)))
    return sorted(sorted(names[number] for number in group) for group in found if len(group) > 1)


def block(sides, *holes):
    """A block with square holes through it along Z, each given by its middle and its width."""
    cuts = [(x - w / 2, x + w / 2, y - w / 2, y + w / 2, 0, sides[2]) for x, y, w in holes]
    mesh = machined([(0, sides[0], 0, sides[1], 0, sides[2])], cuts)
    return trimesh.Trimesh(mesh.vertices, mesh.faces)


def mount(screw, shift=0.0):
    """It is 100 long, so a screw that is 1 wider moves the walls of its holes by 0.5 %."""
    return block((100, 60, 4), (10, 10, screw), (90, 10, screw), (30 + shift, 50, screw))


def disc(*holes, thickness=0.1, sides=64):
    """Of radius 1, with triangular holes, each given by its bearing in degrees and its radius."""
    from scipy.spatial import Delaunay

    def ring(count):
        return np.exp(2j * np.pi * np.arange(count) / count)

    rims = [np.exp(1j * np.radians(bearing)) * (0.7 + size * ring(3)) for bearing, size in holes]
    points = np.concatenate([*rims, ring(sides)]).view(float).reshape(-1, 2)
    faces = Delaunay(points).simplices
    faces = faces[(np.ptp(faces // 3, axis=1) > 0) | (faces.max(axis=1) >= 3 * len(holes))]
    if thickness:
        return creation.extrude_triangulation(points, faces, thickness)
    return trimesh.Trimesh(np.pad(points, ((0, 0), (0, 1))), faces)


def retriangulated(mesh, seed):
    """The same surface, with a tenth of its faces split in three, and somewhere else."""
    rng, count = np.random.default_rng(seed), len(mesh.faces) // 10
    split, kept = np.split(rng.permutation(mesh.faces), [count])
    inner = np.einsum("fc,fci->fi", rng.dirichlet([4] * 3, count), mesh.vertices[split])
    rows = len(mesh.vertices) + np.arange(count)
    fans = [np.c_[split[:, corner - 1], split[:, corner], rows] for corner in range(3)]
    finer = trimesh.Trimesh(np.r_[mesh.vertices, inner], np.vstack([kept, *fans]), process=False)
    return elsewhere(finer, seed, mirrored=seed % 2)


def scanned(mesh):
    return np.array(trimesh.sample.sample_surface(mesh, 6000, seed=0)[0])


def test_parts_that_differ_in_the_size_of_their_holes_are_apart():
    parts = {f"m{size}": mount(size + 0.2) for size in (3, 4, 5)}
    parts["copy"] = elsewhere(parts["m3"], 0)
    assert groups(parts) == [["copy", "m3"]]
    (by_samples_alone,) = groups(parts, unreadable=parts)
    assert {"m3", "m4"} < set(by_samples_alone)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("percent", "grouped"), [(0.2, True), (0.4, False)])
def test_the_limit_is_three_thousandths_of_the_length(seed, percent, grouped):
    for other in (mount(3 + 2 * percent), mount(3, shift=percent)):
        assert bool(groups({"part": mount(3), "other": elsewhere(other, seed)})) == grouped


PATTERNS = {
    "plate": lambda at: block((100, 60, 4), (10, 10, 2), (80 + at, 25, 2)),
    "square": lambda at: block((60, 60, 4), (10, 20, 2), (40 + at, 45, 2)),
    "cube": lambda at: block((60, 60, 60), (10 + at, 20, 1)),
    "disc": lambda at: disc((0, 0.04), (100 + at, 0.04)),
    "bolt circle": lambda at: disc((at, 0.04), *((72 * step, 0.04) for step in range(1, 5))),
    "sheet": lambda at: disc((at, 0.04), (120, 0.04), (240, 0.04), thickness=0),
}


@pytest.mark.parametrize("pattern", PATTERNS.values(), ids=PATTERNS)
def test_a_symmetric_outline_is_posed_by_its_holes(pattern):
    part, other = pattern(0), pattern(6)
    copies = {f"copy {seed}": retriangulated(part, seed) for seed in range(6)} | {"part": part}
    assert groups(copies | {"other": elsewhere(other, 9)}) == [[*copies]]


def test_a_round_part_may_be_exported_with_a_few_more_sides():
    holes = (0, 0.04), (100, 0.04)
    copies = {f"{sides}": elsewhere(disc(*holes, sides=sides), sides) for sides in (80, 90, 96)}
    assert groups(copies) == [[*copies]]


def test_one_vertex_among_thousands_makes_a_difference():
    ball = creation.icosphere(4).apply_scale((1, 0.9, 0.8))
    dented = ball.copy()
    dented.vertices[77] *= 0.985
    shapes = {"ball": ball, "dented": dented, "copy": retriangulated(dented, 1)}
    assert groups(shapes) == [["copy", "dented"]]


@pytest.mark.parametrize("kind", ["cloud", "finer", "coarser", "unreadable"])
def test_a_rough_copy_does_not_join_two_different_parts(kind):
    m3, m4 = (mount(screw).subdivide() for screw in (3.2, 4.2))
    rough = {"cloud": scanned(m3), "finer": m3.subdivide(), "coarser": mount(3.2), "unreadable": m3}
    shapes = {"m3": elsewhere(m3, 0), "m4": elsewhere(m4, 1), kind: rough[kind]}
    for order in permutations(shapes):
        (group,) = groups({name: shapes[name] for name in order}, unreadable=["unreadable"])
        assert len(group) == 2 and kind in group


def test_a_coarser_copy_goes_with_its_own_part():
    parts = {f"m{size}": mount(size + 0.2) for size in (3, 4, 5)}
    finer = {f"{name} fine": elsewhere(mesh.subdivide(), 0) for name, mesh in parts.items()}
    assert groups(parts | finer) == [[name, f"{name} fine"] for name in parts]


def test_meshes_are_read_only_where_their_samples_match():
    shapes = {**MESHES, "longer": bracket(1.05), "copy": elsewhere(MESHES["ring"], 0)}
    shapes |= {"cloud": scanned(MESHES["ball"]), "finer": MESHES["rod"].subdivide()}
    found = groups(shapes, reads=(reads := set()))
    assert found == [["ball", "cloud"], ["copy", "ring"], ["finer", "rod"]]
    assert reads == {"copy", "ring"}


@pytest.mark.parametrize("count", [1, 2, 7, 100])
def test_the_closest_points_on_triangles_are_exact(count):
    rng = np.random.default_rng(count)
    corners = (rng.normal(0, 0.02, (count, 3, 3)) + rng.normal(0, 0.02, (count, 1, 3))).astype("f4")
    corners[1::5, 2] = corners[1::5, 1]  # No area.
    points = rng.normal(0, 0.02, (60, 3))
    surfels, _ = TriangleTree.of(corners).correspondences(points, np.eye(4)[None])

    weights = rng.dirichlet([0.3] * 3, 2000)
    dense = np.einsum("nc,fci->fni", weights, corners).reshape(-1, 3)
    nearly = np.array([np.linalg.norm(dense - point, axis=1).min() for point in points])
    found = np.linalg.norm(surfels.centres - points, axis=1)
    assert (found <= nearly + 1e-7).all() and (found > nearly - 0.002).all()


def test_real_mounts(shared):
    clouds = {path.name: read_cloud(path) for path in (shared / "faults/open/mounts").iterdir()}
    assert len(clouds) == 4 and groups(clouds) == [["copy_of_m3.obj", "mount_m3.stl"]]
