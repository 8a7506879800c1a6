"""Large and many files, from the file to the answer, beside the usual library only reading them."""

import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

import laspy
import numpy as np
import trimesh

from anchorbank import Bank
from anchorbank.geometry.arrays import Points
from anchorbank.geometry.surface import sample_surface
from anchorbank.io.reading import read_cloud
from anchorbank.runtime.devices import core_count
from benchmarks.measure import ANCHORBANK, Figure, command_seconds, peak_megabytes, seconds
from benchmarks.workloads import category_names, fresh_shapes, recipe_bank, write_ply

MESH_COUNTS = {"stl": 5000, "ply": 5000, "obj": 500}
"""Fewer OBJ files, since trimesh takes minutes over 5,000."""
DISTINCT_MESHES = 20
LOAD_FOLDER = """
import sys, trimesh
from multiprocessing import get_context
from pathlib import Path
def load(path):
    trimesh.load(path, process={process})
with get_context("fork").Pool({cores}) as pool:
    pool.map(load, sorted(Path(sys.argv[1]).iterdir()), chunksize=8)
"""
LOAD_SCAN = {
    "ply": ("trimesh", "load"),
    "laz": ("laspy", "read"),
    "xyz": ("numpy", "loadtxt"),
}


def figures(folder: Path, scale: float = 1.0) -> Iterator[Figure]:
    names = category_names(10)
    path = recipe_bank(folder / "reading.db", names)
    query = (*ANCHORBANK, "query", "--json", "--bank", path)
    yield from mesh_folders(folder, query, scale)
    with Bank(path) as bank:
        yield from scans(folder, query, bank, round(10_000_000 * scale))

    clouds = np.array([points for _, points in fresh_shapes(names, 50)], np.float16)
    peaks = []
    for copies in (max(1, round(20 * scale)), max(10, round(200 * scale))):
        np.savez_compressed(folder / "clouds.npz", points=np.tile(clouds, (copies, 1, 1)))
        peaks.append(peak_megabytes(*query, folder / "clouds.npz"))
    work = f"query of {50 * copies:,} compressed clouds, peak memory"
    yield Figure(work, peaks[1], "a tenth as many", peaks[0], 1.2, "MB")


def mesh_folders(folder: Path, query: tuple[object, ...], scale: float) -> Iterator[Figure]:
    rng = np.random.default_rng(0)
    for kind, full_count in MESH_COUNTS.items():
        meshes = folder / f"{kind} meshes"
        meshes.mkdir()
        count = max(DISTINCT_MESHES, round(full_count * scale))
        paths = [meshes / f"{number}.{kind}" for number in range(count)]
        for path in paths[:DISTINCT_MESHES]:
            torus(250, 100).apply_scale(rng.uniform(1, 3, 3)).export(path)
        for number in range(DISTINCT_MESHES, count):  # Links, or they would fill 12 GB.
            paths[number].hardlink_to(paths[number % DISTINCT_MESHES])
        read_cloud(paths[0])  # Leaves the compiled kernels in their cache.

        work = f"query of {count:,} {kind.upper()} meshes of 50,000 faces"
        ours = command_seconds(*query, meshes, repeats=1)
        for name, process in [("trimesh.load", True), ("trimesh.load, process=False", False)]:
            code = LOAD_FOLDER.format(process=process, cores=core_count())
            theirs = command_seconds(sys.executable, "-c", code, meshes, repeats=1)
            yield Figure(work, ours, name, theirs, 1.5)


def scans(folder: Path, query: tuple[object, ...], bank: Bank, count: int) -> Iterator[Figure]:
    mesh = torus(64, 32).apply_scale((1, 2, 3))
    points, _ = sample_surface(mesh.vertices, mesh.faces, count, seed=0)
    for kind, (library, function) in LOAD_SCAN.items():
        small = write_scan(folder / f"small.{kind}", points[: count // 10])
        large = write_scan(folder / f"large.{kind}", points)
        scan = f"a {kind.upper()} scan of {count:,} points"

        times = [seconds(partial(read_cloud, path)) for path in (large, small)]
        yield Figure(f"reading {scan}", times[0], "a tenth of the points", times[1], 15)
        peaks = [peak_megabytes(*query, path) for path in (large, small)]
        yield Figure(f"query of {scan}, peak memory", peaks[0], "a tenth", peaks[1], 10, "MB")

        code = f"import sys, {library}; {library}.{function}(sys.argv[1])"
        theirs = command_seconds(sys.executable, "-c", code, large)
        ours = command_seconds(*query, large)
        yield Figure(f"query of {scan}", ours, f"{library}.{function}", theirs, 1.5)

        theirs = seconds(partial(getattr(import_module(library), function), large))
        ours = seconds(partial(bank.query, large))
        yield Figure(f"warm Bank.query of {scan}", ours, f"{library}.{function}", theirs, 1.5)
        large.unlink()


def torus(around: int, across: int) -> trimesh.Trimesh:
    return trimesh.creation.torus(2, 1, around, across)


def write_scan(path: Path, points: Points) -> Path:
    if path.suffix == ".ply":
        return write_ply(path, points)
    if path.suffix == ".laz":
        scan = laspy.create(point_format=3)
        scan.header.scales = [1e-4] * 3
        scan.x, scan.y, scan.z = points.T
        scan.write(path)
        return path
    with path.open("w") as file:
        for block in np.array_split(points, 100):
            file.write("%.5f %.5f %.5f\n" * len(block) % tuple(block.ravel().tolist()))
    return path
