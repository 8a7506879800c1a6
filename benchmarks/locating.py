"""Reproduces the figures for `locate` in docs/figures.md: `python -m benchmarks.locating DATA`."""

import json
import tracemalloc
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Annotated, Any, NamedTuple

import numpy as np
import typer
from PIL import Image
from scipy.ndimage import zoom
from scipy.spatial import KDTree
from scipy.spatial.distance import pdist

from anchorbank import Bank
from anchorbank.cli.terminal import say, say_table
from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.cloud import Mesh
from anchorbank.geometry.transforms import moved, random_rotation, similarities
from anchorbank.io.reading import read_cloud

SETS = {"real frames": "frames_dev", "totes": "bins_dev"}
RIGHT = 0.1
"""A pose's mean error (ADD, or ADD-S for a symmetric part), in diameters."""
NEAR = 10
"""Where only a pixel is marked, its point must lie within so many millimetres of the posed part."""
OPENCV_STEPS = (0.1, 0.07)

Poses = list[tuple[str, Floats]]


class Model(NamedTuple):
    """In millimetres, as are the frames."""

    file: Path
    mesh: Mesh
    tree: KDTree
    diameter: float


@cache
def model(file: Path) -> Model:
    mesh = read_cloud(file).mesh
    assert mesh
    points = mesh.sample(8000).points
    return Model(file, mesh, KDTree(points), float(pdist(points[::4]).max()))


class Frame(NamedTuple):
    depths: Floats
    intrinsics: Floats
    objects: list[dict[str, Any]]
    models: dict[str, Model]
    """Of its parts, and of some that are absent."""

    def points(self) -> Points:
        """(H, W, 3)"""
        (fx, fy, cx, cy), (rows, columns) = self.intrinsics, np.indices(self.depths.shape)
        rays = np.stack([(columns - cx) / fx, (rows - cy) / fy, np.ones_like(rows)], axis=2)
        return np.asarray(rays * self.depths[..., None], np.float32)

    def error(self, true: dict[str, Any], name: str, pose: Floats) -> float:
        """How far a pose is from being the `true` object, where 1 is the limit."""
        _, _, tree, diameter = self.models[name]
        if name != true["part"]:
            return np.inf
        if "transform" not in true:
            point = self.points()[true["pixel"][1], true["pixel"][0]]
            return float(tree.query(moved(point[None], np.linalg.inv(pose)))[0][0] / NEAR)
        own = tree.data[::16]
        placed = moved(own, np.linalg.solve(true["transform"], pose))
        gaps = tree.query(placed)[0] if true["symmetric"] else np.linalg.norm(placed - own, axis=1)
        return float(gaps.mean() / diameter / RIGHT)

    def matched(self, poses: Poses) -> list[dict[str, Any]]:
        """The true objects that `poses` match, each at most once."""
        left, found = list(self.objects), []
        for name, pose in poses:
            errors = [self.error(true, name, pose) for true in left]
            if min(errors, default=1) < 1:
                found.append(left.pop(int(np.argmin(errors))))
        return found


def frames(data: Path, name: str) -> Iterator[Frame]:
    for folder in sorted((data / name).iterdir()):
        truth, camera = (
            json.loads((folder / f"{n}.json").read_text()) for n in ("truth", "camera")
        )
        if objects := [each for each in truth["objects"] if "part" in each]:
            names = sorted({each["part"] for each in objects}) + truth["absent"]
            yield Frame(
                np.array(Image.open(folder / "depth.png"), np.float32) * camera["depth_scale"],
                np.array([camera[key] for key in ("fx", "fy", "cx", "cy")]),
                objects,
                {name: model(data / f"cad_dev/{name}.ply") for name in names},
            )


Method = Callable[[Frame], tuple[Poses, float]]
"""Gives a frame's poses, and the processor seconds for each part that it sought."""


def timed(bank: Bank, frame: Any, parts: list[str], **options: Any) -> tuple[Poses, float]:
    bank.locate_stream([], parts=parts)  # Prepares them.
    started = process_time()
    found = bank.locate(frame, parts=parts, units="mm", **options)
    poses = [(str(each.label), np.array(each.transform)) for each in found]
    return poses, (process_time() - started) / len(parts)


def from_depths(bank: Bank, frame: Frame, **options: Any) -> tuple[Poses, float]:
    return timed(bank, frame.depths, [*frame.models], intrinsics=frame.intrinsics, **options)


def one_at_a_time(bank: Bank, frame: Frame) -> tuple[Poses, float]:
    runs = [timed(bank, frame.depths, [name], intrinsics=frame.intrinsics) for name in frame.models]
    return [pose for poses, _ in runs for pose in poses], float(np.mean([run[1] for run in runs]))


def without_viewpoint(bank: Bank, frame: Frame) -> tuple[Poses, float]:
    motion = similarities(random_rotation(np.random.default_rng(0)), np.array([900, -400, 0]))
    poses, seconds = timed(bank, moved(frame.points()[frame.depths > 0], motion), [*frame.models])
    return [(name, np.linalg.solve(motion, pose)) for name, pose in poses], seconds


def by_opencv(step: float) -> Method:
    """It is told how many of each part there are. Only its voting, ICP and ranking are timed."""
    from benchmarks.opencv_ppf import OpenCVLocator

    locators: dict[str, OpenCVLocator] = {}

    def method(frame: Frame) -> tuple[Poses, float]:
        poses, seconds, names = Poses(), [], [each["part"] for each in frame.objects]
        for name in dict.fromkeys(names):
            if name not in locators:
                _, mesh, _, diameter = frame.models[name]
                locators[name] = OpenCVLocator(mesh, diameter, step)
            scene = locators[name].prepare(frame.points()[frame.depths > 0])
            started = process_time()
            poses += [(name, pose) for pose in locators[name](scene, names.count(name))]
            seconds.append(process_time() - started)
        return poses, float(np.mean(seconds))

    return method


def measured(title: str, method: Method, shown: list[Frame]) -> list[str]:
    def in_view(objects: list[dict[str, Any]]) -> int:
        return sum(each.get("visible", 1) >= 0.5 for each in objects)

    counts, seconds = np.zeros((2, 2), int), []
    for frame in shown:
        poses, taken = method(frame)
        matched = frame.matched(poses)
        counts += [(in_view(matched), in_view(frame.objects)), (len(matched), len(poses))]
        seconds.append(taken)
    shares = [f"{100 * some / max(every, 1):.0f} ({some} of {every})" for some, every in counts]
    return [title, *shares, f"{1000 * np.median(seconds):.0f}"]


def growth(bank: Bank, frame: Frame) -> Iterator[list[str]]:
    """The same frame at finer resolutions."""
    for times in (1, 10):
        depths = zoom(frame.depths, times**0.5, order=0)
        finer = frame._replace(depths=depths, intrinsics=frame.intrinsics * times**0.5)
        _, seconds = from_depths(bank, finer)
        tracemalloc.start()
        from_depths(bank, finer)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        yield [f"{depths.size:,}", f"{1000 * seconds:.0f}", f"{peak / 1e6:.0f}"]


def main(
    data: Annotated[
        Path, typer.Argument(help="Holds frames_dev, bins_dev and cad_dev.", exists=True)
    ],
    opencv: Annotated[bool, typer.Option(help="Compare with OpenCV, which takes minutes.")] = False,
) -> None:
    """How many parts `locate` finds, how many of its poses are right, and in how much time."""
    with TemporaryDirectory() as folder, Bank(Path(folder, "parts.db")) as bank:
        for file in sorted((data / "cad_dev").glob("*.ply")):
            bank.add_examples(file.stem, file, units="mm")
        methods: dict[str, Method] = {
            "anchorbank": partial(from_depths, bank),
            "  with a threshold of 0.3": partial(from_depths, bank, threshold=0.3),
            "  one part a call": partial(one_at_a_time, bank),
            "  as a moved cloud with no viewpoint": partial(without_viewpoint, bank),
        }
        methods |= {f"OpenCV, step {step}": by_opencv(step) for step in OPENCV_STEPS if opencv}
        for title, name in SETS.items():
            shown = list(frames(data, name))
            from_depths(bank, shown[0])  # Loads the compiled code.
            rows = [measured(label, method, shown) for label, method in methods.items()]
            say_table([title, "found %", "right %", "median ms a part"], rows)
            say()
        say_table(["pixels", "ms a part", "MB of arrays"], list(growth(bank, shown[0])))


if __name__ == "__main__":
    typer.run(main)
