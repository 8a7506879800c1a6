"""Accuracy and speed on rooms and tables, beside Open3D: `python -m benchmarks.scenes DATA`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import numpy as np
import typer

from anchorbank import Bank, Result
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
ROOM: dict[str, Any] = {"segment": True, "units": "m", "up": "z"}
TABLE: dict[str, Any] = {"segment": True, "units": "m", "viewpoint": "0,0,0"}
SMALLEST = 128
"""Points in a true object."""

Scene = dict[str, Any]
Found = tuple[Integers, str | None]
"""An object's rows and its label."""


def f1(scenes: Sequence[Scene], found: Sequence[Sequence[Found]], *, named: bool) -> float:
    """A match shares over half of the union of the points and, if `named`, has the right label."""
    matches = total = 0
    for scene, objects in zip(scenes, found, strict=True):
        instances = scene["instance"]
        sizes, names = np.bincount(instances), scene.get("instance_label")
        counted = np.arange(len(sizes)) > 0 if names is None else np.isin(names, FURNITURE)
        true = (sizes >= SMALLEST) & counted[: len(sizes)]
        listed = [(rows, label) for rows, label in objects if label or not named]
        total += len(listed) + int(true.sum())
        for rows, label in listed:
            shared = np.bincount(instances[rows], minlength=len(sizes))
            best = shared.argmax()
            overlaps = shared[best] > (len(rows) + sizes[best] - shared[best]) / 2
            right = not named or scene["instance_label"][best] == label
            matches += bool(true[best] and overlaps and right)
    return 200 * matches / total


def split(bank: Bank, options: dict[str, Any], points: Points) -> list[Found]:
    results: list[Result] = bank.query_many(points, **options)
    return [(each.indices, each.label) for each in results if each.indices is not None]


def split_by_open3d(points: Points) -> list[Found]:
    """A RANSAC plane, and then DBSCAN at 1 cm."""
    import open3d

    open3d.utility.random.seed(0)
    cloud = open3d.geometry.PointCloud(open3d.utility.Vector3dVector(points))
    _, plane = cloud.segment_plane(0.008, 3, 200)
    rest = np.setdiff1d(np.arange(len(points)), plane, assume_unique=True)
    clusters = np.array(cloud.select_by_index(plane, invert=True).cluster_dbscan(0.01, 10))
    large = np.flatnonzero(np.bincount(clusters + 1)[1:] >= SMALLEST)
    return [(rest[clusters == each], None) for each in large]


def speed(house: Bank, shop: Bank, rooms: list[Scene], tables: list[Scene]) -> Iterator[Figure]:
    def typical(work: Callable[[Points], object], scenes: list[Scene]) -> float:
        return median(seconds(partial(work, scene["points"])) for scene in scenes)

    ours, theirs = typical(partial(split, shop, TABLE), tables), typical(split_by_open3d, tables)
    yield Figure("split and name a table", ours, "Open3D, only splitting", theirs, 2)
    room = typical(partial(split, house, ROOM), rooms)
    yield Figure("a room of 50,000 points", room, "two seconds", 2, 1)

    dense = _floor_of(rooms[:10])
    one = median(seconds(partial(split, house, ROOM, each), 1) for each in dense)
    ten = seconds(partial(split, house, ROOM, floor := np.concatenate(dense)), 1)
    yield Figure("ten rooms, 5 million points", ten, "one of them", one, 15)
    np.save(path := house.path.with_name("floor.npy"), floor)
    options = "--segment", "--units", "m", "--up", "z", "--bank", house.path
    command = (*ANCHORBANK, "query", path, *options)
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
    data: Annotated[Path, typer.Argument(help="Holds rooms_dev/ and tabletops_dev/.", exists=True)],
) -> None:
    rooms, tables = (
        [dict(np.load(path)) for path in sorted((data / name).glob("*.npz"))]
        for name in ("rooms_dev", "tabletops_dev")
    )
    with (
        TemporaryDirectory() as folder,
        Bank(recipe_bank(Path(folder, "house.db"), FURNITURE)) as house,
        Bank(recipe_bank(Path(folder, "shop.db"), GROCERIES)) as shop,
    ):
        bare = {"segment": True}
        trials: list[tuple[str, list[Scene], Callable[[Points], list[Found]], bool]] = [
            ("named furniture", rooms, partial(split, house, ROOM), True),
            ("named furniture, without cues", rooms, partial(split, house, bare), True),
            ("objects on tables", tables, partial(split, shop, TABLE), False),
            ("objects on tables, without cues", tables, partial(split, shop, bare), False),
            ("objects on tables, by Open3D", tables, split_by_open3d, False),
        ]
        scores = [
            (title, f"{f1(scenes, [work(each['points']) for each in scenes], named=named):.1f}")
            for title, scenes, work, named in trials
        ]
        say_table(["scenes", "F1"], scores)
        say()
        say_figures("speed", speed(house, shop, rooms, tables))


if __name__ == "__main__":
    typer.run(main)
