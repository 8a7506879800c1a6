"""Accuracy and speed on real scenes, beside Open3D: `python -m benchmarks.scenes DATA`."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import numpy as np
import typer
from PIL import Image

from anchorbank import Bank
from anchorbank.cli.terminal import say, say_table
from anchorbank.geometry.arrays import Integers, Points
from benchmarks.measure import (
    ANCHORBANK,
    Figure,
    command_seconds,
    peak_megabytes,
    say_figures,
    seconds,
)
from benchmarks.workloads import recipe_bank

FURNITURE = (
    "bed", "cabinet", "chair", "desk", "lamp", "monitor", "night stand", "refrigerator", "shelf",
    "sink", "sofa", "table", "toilet",
)  # fmt: skip
GROCERIES = ("book", "bottle", "bowl", "box", "can", "jar", "mug")
HOUSEHOLD = (
    "banana", "baseball cap", "bottle", "bowl", "box", "can", "clamp", "marker pen", "mug",
    "pitcher", "power drill", "scissors",
)  # fmt: skip
ROAD_USERS = ("car", "cyclist", "person")
STREET = (*ROAD_USERS, "truck", "bus", "tree", "pole", "traffic sign", "bush", "bicycle")
ROOM: dict[str, Any] = {"segment": True, "units": "m", "up": "z"}
TABLE: dict[str, Any] = {"segment": True, "units": "m", "viewpoint": "0,0,0"}
SWEEP = ROOM | TABLE
SMALLEST = 128
"""Points in a true object of a room or a table."""
FEWEST_JUDGED = 50
"""Points in a result that counts in a sweep."""
LONGEST = 0.45
"""Metres. A longer result is no match for a thing on a table."""

Scene = dict[str, Any]
Found = tuple[Integers, str | None]
"""An object's rows and its label."""


def load(folder: Path) -> list[Scene]:
    """The annotated clouds in a folder, or the depth frames with names in its subfolders."""
    frames = map(_frame, sorted(folder.glob("*/depth.png")))
    clouds = [dict(np.load(path)) for path in sorted(folder.glob("*.npz"))]
    return clouds + [frame for frame in frames if frame["marks"]]


def _frame(path: Path) -> Scene:
    camera, truth = (
        json.loads(path.with_name(name).read_text()) for name in ("camera.json", "truth.json")
    )
    depths = np.asarray(Image.open(path))
    rows, columns = np.indices(depths.shape)
    fx, fy, cx, cy = intrinsics = [camera[key] for key in ("fx", "fy", "cx", "cy")]
    rays = np.stack([(columns - cx) / fx, (rows - cy) / fy, np.ones(depths.shape)], axis=2)
    named = [each for each in truth["objects"] if "name" in each]
    return {
        "depths": depths,
        "colour": path.with_name("colour.jpg"),
        "intrinsics": intrinsics,
        "points": (rays * depths[..., None] / 1000).reshape(-1, 3),
        "marks": {np.dot(each["pixel"], (1, depths.shape[1])): each["name"] for each in named},
    }


def f1(scenes: Sequence[Scene], found: Sequence[Sequence[Found]], *, named: bool) -> float:
    """A match shares over half of the union of the points and, if `named`, has the right label."""
    matches = total = 0
    for scene, objects in zip(scenes, found, strict=True):
        sizes, names = np.bincount(scene["instance"]), scene.get("instance_label")
        counted = np.arange(len(sizes)) > 0 if names is None else np.isin(names, FURNITURE)
        true = (sizes >= SMALLEST) & counted[: len(sizes)]
        listed = [(rows, label) for rows, label in objects if label or not named]
        total += len(listed) + int(true.sum())
        for rows, label in listed:
            own = _instance_of(rows, scene["instance"], sizes)
            matches += bool(true[own] and (not named or scene["instance_label"][own] == label))
    return 200 * matches / total


def sweep_f1(sweeps: Sequence[Scene], found: Sequence[Sequence[Found]]) -> float:
    """Of road users, among the points that were annotated."""
    matches = total = 0
    for sweep, objects in zip(sweeps, found, strict=True):
        sizes = np.bincount(sweep["instance"][sweep["judged"]])
        total += int(np.count_nonzero(sizes[1:]))
        for rows, label in objects:
            judged = rows[sweep["judged"][rows]]
            if label in ROAD_USERS and len(judged) >= FEWEST_JUDGED and 2 * len(judged) > len(rows):
                own = _instance_of(judged, sweep["instance"], sizes)
                matches += bool(own and sweep["instance_label"][own] == label)
                total += 1
    return float(200 * matches / total)


def frame_f1(frames: Sequence[Scene], found: Sequence[Sequence[Found]]) -> float:
    """A match holds exactly one marked pixel, and has its name. The name "-" is not judged."""
    matches = total = 0
    for frame, objects in zip(frames, found, strict=True):
        total += sum(name != "-" for name in frame["marks"].values())
        for rows, label in objects:
            names = [name for pixel, name in frame["marks"].items() if pixel in rows]
            if label and names != ["-"]:
                points = frame["points"][rows]
                length = np.ptp(points @ np.linalg.eigh(np.cov(points.T))[1][:, -1])
                matches += bool(names == [label] and length < LONGEST)
                total += 1
    return 200 * matches / total


def _instance_of(rows: Integers, instances: Integers, sizes: Integers) -> int:
    """The instance with which `rows` share over half of their union, or 0."""
    shared = np.bincount(instances[rows], minlength=len(sizes))
    best = int(shared.argmax())
    return best if shared[best] > (len(rows) + sizes[best] - shared[best]) / 2 else 0


def split(bank: Bank, options: dict[str, Any], scene: Scene) -> list[Found]:
    if "depths" in scene:
        options = {"segment": True, "units": "mm", "intrinsics": scene["intrinsics"]}
    results = bank.query_many(scene["depths" if "depths" in scene else "points"], **options)
    return [(each.indices, each.label) for each in results if each.indices is not None]


def split_by_open3d(scene: Scene) -> list[Found]:
    """A RANSAC plane, and then DBSCAN at 1 cm."""
    import open3d

    open3d.utility.random.seed(0)
    cloud = open3d.geometry.PointCloud(open3d.utility.Vector3dVector(scene["points"]))
    _, plane = cloud.segment_plane(0.008, 3, 200)
    rest = np.setdiff1d(np.arange(len(scene["points"])), plane, assume_unique=True)
    clusters = np.array(cloud.select_by_index(plane, invert=True).cluster_dbscan(0.01, 10))
    large = np.flatnonzero(np.bincount(clusters + 1)[1:] >= SMALLEST)
    return [(rest[clusters == each], None) for each in large]


def split_voxels_by_open3d(voxel: float, scene: Scene) -> object:
    """The usual way with a whole frame or sweep: voxels of that size, a plane, and DBSCAN."""
    import open3d

    open3d.utility.random.seed(0)
    points = scene["points"][scene["points"][:, 2] != 0].astype(float)
    cloud = open3d.geometry.PointCloud(open3d.utility.Vector3dVector(points))
    cloud = cloud.voxel_down_sample(voxel)
    _, plane = cloud.segment_plane(2 * voxel, 3, 200)
    return cloud.select_by_index(plane, invert=True).cluster_dbscan(3.5 * voxel, 10)


def accuracy(banks: dict[str, Bank], sets: dict[str, list[Scene]]) -> Iterator[tuple[str, str]]:
    named, unnamed, bare = partial(f1, named=True), partial(f1, named=False), {"segment": True}
    trials: list[tuple[str, str, dict[str, Any], Callable[..., float]]] = [
        ("named furniture", "rooms", ROOM, named),
        ("named furniture, without cues", "rooms", bare, named),
        ("objects on tables", "tabletops", TABLE, unnamed),
        ("objects on tables, without cues", "tabletops", bare, unnamed),
        ("named objects in depth frames", "frames", bare, frame_f1),
        ("road users in sweeps", "sweeps", SWEEP, sweep_f1),
        ("road users in sweeps, without a viewpoint", "sweeps", ROOM, sweep_f1),
        ("road users in sweeps, without cues", "sweeps", bare, sweep_f1),
    ]
    for title, kind, options, measure in trials:
        found = [split(banks[kind], options, scene) for scene in sets[kind]]
        yield title, f"{measure(sets[kind], found):.1f}"
    found = list(map(split_by_open3d, sets["tabletops"]))
    yield "objects on tables, by Open3D", f"{unnamed(sets['tabletops'], found):.1f}"


def speed(banks: dict[str, Bank], sets: dict[str, list[Scene]]) -> Iterator[Figure]:
    def typical(work: Callable[[Scene], object], scenes: list[Scene]) -> float:
        return median(seconds(partial(work, scene)) for scene in scenes)

    trials: list[tuple[str, str, dict[str, Any], Callable[[Scene], object], float]] = [
        ("a table", "tabletops", TABLE, split_by_open3d, 2),
        ("a 640 × 480 frame", "frames", {}, partial(split_voxels_by_open3d, 0.005), 0.5),
        ("a sweep", "sweeps", SWEEP, partial(split_voxels_by_open3d, 0.1), 0.7),
    ]
    for title, kind, options, peer, most in trials:
        ours = typical(partial(split, banks[kind], options), sets[kind])
        theirs = typical(peer, sets[kind])
        yield Figure(f"split and name {title}", ours, "Open3D, only splitting", theirs, most)
    house, rooms = banks["rooms"], sets["rooms"]
    room = typical(partial(split, house, ROOM), rooms)
    yield Figure("a room of 50,000 points", room, "two seconds", 2, 1)

    dense = _floor_of(rooms[:10])
    one = median(seconds(partial(split, house, ROOM, {"points": each}), 1) for each in dense)
    ten = seconds(partial(split, house, ROOM, {"points": (floor := np.concatenate(dense))}), 1)
    yield Figure("ten rooms, 5 million points", ten, "one of them", one, 12)
    np.save(path := house.path.with_name("floor.npy"), floor)
    flags = "--segment", "--units", "m", "--up", "z", "--bank", house.path
    command = (*ANCHORBANK, "query", path, *flags)
    yield Figure("the same: memory", peak_megabytes(*command), "2 GB", 2048, 1, "MB")
    np.save(path, rooms[0]["points"])
    yield Figure("a room, as a command", command_seconds(*command), "a room, warm", room)


def _floor_of(rooms: list[Scene]) -> list[Points]:
    """The rooms side by side, each with ten times its points."""
    rng, dense, edge = np.random.default_rng(0), [], 0.0
    for room in rooms:
        points = room["points"]
        level = np.median(points[room["instance_label"][room["instance"]] == "floor", 2])
        points = points.repeat(10, axis=0) - (points[:, 0].min() - edge, 0, level)
        dense.append((points + rng.normal(0, 0.004, points.shape)).astype(np.float32))
        edge = points[:, 0].max() + 0.15
    return dense


def main(
    data: Annotated[Path, typer.Argument(help="Holds rooms_dev/ and its like.", exists=True)],
) -> None:
    names = {"rooms": FURNITURE, "tabletops": GROCERIES, "frames": HOUSEHOLD, "sweeps": STREET}
    sets = {kind: load(data / f"{kind}_dev") for kind in names}
    with TemporaryDirectory() as folder, ExitStack() as stack:
        banks = {
            kind: stack.enter_context(Bank(recipe_bank(Path(folder, f"{kind}.db"), categories)))
            for kind, categories in names.items()
        }
        say_table(["scenes", "F1"], accuracy(banks, sets))
        say()
        say_figures("speed", speed(banks, sets))


if __name__ == "__main__":
    typer.run(main)
