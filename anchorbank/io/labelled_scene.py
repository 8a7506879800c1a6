"""A scene as a PLY file in which each point has its object's colour, number and category."""

import json
from collections.abc import Sequence
from colorsys import hsv_to_rgb
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Integers, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.io.outputs import LABELLED_SCENE, writing_result
from anchorbank.results import Result
from anchorbank.runtime.files import write_errors

BACKGROUND = (190, 190, 190)
_PLY_TYPES = {"float32": "float", "float64": "double", "uint8": "uchar", "int32": "int"}


def save_labelled_scene(scene: Cloud, results: Sequence[Result], path: str | Path) -> None:
    """For the `results` of `scene`. The header numbers the categories, in order of name."""
    points, segments = labelled_points(scene, results)
    names = sorted({result.label for result in results if result.label})
    numbers = [names.index(result.label) if result.label else -1 for result in results]
    columns = {
        **dict(zip("xyz", points.T, strict=True)),
        **dict(zip(("red", "green", "blue"), colours(len(results))[segments].T, strict=True)),
        "segment": segments.astype(np.int32),
        "category": np.array([*numbers, -1], np.int32)[segments],
    }
    vertices = np.rec.fromarrays(list(columns.values()), names=list(columns))  # type: ignore[call-overload]
    # As JSON, a name is one line of ASCII whatever it holds.
    header = [f"comment category {number} {_quoted(name)}" for number, name in enumerate(names)]
    header.append(f"element vertex {len(points)}")
    header += [f"property {_PLY_TYPES[each.dtype.name]} {name}" for name, each in columns.items()]
    faces = np.empty(len(scene.mesh.faces) if scene.mesh else 0, "u1, 3<i4")
    if scene.mesh:
        faces["f0"], faces["f1"] = 3, scene.mesh.faces
        header += [f"element face {len(faces)}", "property list uchar int vertex_indices"]
    with writing_result(path := Path(path)) as draft, write_errors(path), draft.open("wb") as file:
        file.write(LABELLED_SCENE + "\n".join([*header, "end_header\n"]).encode())
        vertices.tofile(file)
        faces.tofile(file)


def labelled_points(scene: Cloud, results: Sequence[Result]) -> tuple[Points, Integers]:
    """The scene's points or vertices, and the place in `results` of each one's object, or -1."""
    points, rows = (
        (scene.mesh.vertices, scene.mesh.rows) if scene.mesh else (scene.points, scene.rows)
    )
    segments = np.full(len(points), -1)
    for number, result in enumerate(results):
        if (indices := result.indices) is not None:
            segments[indices if rows is None else np.searchsorted(rows, indices)] = number
    return points, segments


def colours(count: int) -> NDArray[np.uint8]:
    """(count + 1, 3) for so many objects, and last for the rest. Golden steps keep hues apart."""
    shades = [
        hsv_to_rgb((0.58 + 0.618 * n) % 1, 0.75, (235, 175, 205)[n % 3]) for n in range(count)
    ]
    return np.array([*shades, BACKGROUND], np.uint8)


def _quoted(name: str) -> str:
    """Some readers take the first `end_header` that they see, even inside a comment."""
    return json.dumps(name).replace("_", "\\u005f")
