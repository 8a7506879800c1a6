"""Which function reads each suffix. Its module is imported when such a file is first met."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

EXTRA_FORMATS = {
    ".fbx": "assimp.read_fbx",
    **dict.fromkeys((".usdz", ".usd", ".usdc", ".usda"), "usd.read"),
    ".dae": "assimp.read_collada",
    ".3ds": "assimp.read_3ds",
    **dict.fromkeys((".step", ".stp"), "step.read"),
}
"""These need the `formats` extra."""
FORMATS = {
    ".ply": "ply.read",
    ".obj": "meshes.read_obj",
    ".off": "meshes.read_off",
    ".stl": "meshes.read_stl",
    **dict.fromkeys((".glb", ".gltf"), "gltf.read"),
    ".3mf": "threemf.read",
    ".pcd": "pcd.read",
    **dict.fromkeys((".las", ".laz"), "las.read"),
    ".e57": "e57.read",
    **EXTRA_FORMATS,
    ".bin": "lidar.read",
    ".ptx": "point_tables.read",
    **dict.fromkeys((".npy", ".npz"), "npy.read"),
    **dict.fromkeys(
        (".xyz", ".xyzn", ".xyzrgb", ".pts", ".asc", ".txt", ".csv", ".tsv"), "point_tables.read"
    ),
}
"""Of an archive's model in several formats, the earliest here is read."""
SHARED_SUFFIXES = {
    **dict.fromkeys((".txt", ".csv", ".tsv", ".asc", ".ptx"), "point_tables.glance"),
    ".bin": "lidar.floats_per_point",
}
"""Suffixes that other files use too. Each function raises `NotPointsError` for such a file."""
COMPRESSIONS = {".gz": "gzip", ".bz2": "bz2"}
"""The standard library's module for each."""
ARCHIVE = ".zip"


def imported(name: str) -> Callable[..., Any]:
    """The function that a value of the tables above names."""
    module, _, attribute = name.partition(".")
    function: Callable[..., Any] = getattr(import_module(f"anchorbank.io.{module}"), attribute)
    return function
