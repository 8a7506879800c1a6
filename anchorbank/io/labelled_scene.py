"""A scene as a PLY file in which each point has its object's colour, number and category."""

import json
from collections.abc import Sequence
from colorsys import hsv_to_rgb
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Integers, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.io.outputs import Output, first_bytes
from anchorbank.results import Result
from anchorbank.runtime.files import write_errors

BACKGROUND = (190, 190, 190)
_PLY_TYPES = {"float32": "float", "float64": "double", "uint8": "uchar", "int32": "int"}
_OPENING = b"ply\nformat binary_little_endian 1.0\ncomment labelled by anchorbank\n"

LABELLED_SCENE = Output(
    "labelled scene", (".ply",), lambda path: first_bytes(path).startswith(_OPENING)
)


def save_labelled_scene(
    scene: Cloud, results: Sequence[Result], path: str | Path, *, force: bool = False
) -> None:
    """Writes `scene` with its `results`. The header numbers the categories, in order of name."""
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
    header = [f"comment category {number} {_quoted(name)}" for number, name in enumerate(names)]
    header.append(f"element vertex {len(points)}")
    header += [f"property {_PLY_TYPES[each.dtype.name]} {name}" for name, each in columns.items()]
    faces = np.empty(len(scene.mesh.faces) if scene.mesh else 0, "u1, 3<i4")
    if scene.mesh:
        faces["f0"], faces["f1"] = 3, scene.mesh.faces
        header += [f"element face {len(faces)}", "property list uchar int vertex_indices"]
    path, inputs = Path(path), [Path(result.source) for result in results[:1]]
    with (
        LABELLED_SCENE.writing(path, force=force, inputs=inputs) as draft,
        write_errors(path),
        draft.open("wb") as file,
    ):
        file.write(_OPENING + "\n".join([*header, "end_header\n"]).encode())
        vertices.tofile(file)
        faces.tofile(file)


def labelled_points(scene: Cloud, results: Sequence[Result]) -> tuple[Points, Integers]:
    """The (N, 3) points or vertices, and the (N,) index in `results` of their objects, or -1."""
    points, rows = (
        (scene.mesh.vertices, scene.mesh.rows) if scene.mesh else (scene.points, scene.rows)
    )
    segments = np.full(len(points), -1)
    for number, result in enumerate(results):
        if (indices := result.indices) is not None:
            segments[indices if rows is None else np.searchsorted(rows, indices)] = number
    return points, segments


def colours(count: int) -> NDArray[np.uint8]:
    """(count + 1, 3) RGB: one colour for each object, then the background's."""
    # Steps of the golden ratio keep the hues apart, however many there are.
    shades = [
        hsv_to_rgb((0.58 + 0.618 * n) % 1, 0.75, (235, 175, 205)[n % 3]) for n in range(count)
    ]
    return np.array([*shades, BACKGROUND], np.uint8)


def _quoted(name: str) -> str:
    """`name` as JSON, which is one line of ASCII whatever the name holds."""
    # Some readers stop at the first `end_header` that they see, even inside a comment.
    return json.dumps(name).replace("_", "\\u005f")
