"""PLY, OBJ, OFF and STL files."""

from pathlib import Path

import trimesh

from anchorbank.readers.shape import Shape


def read(path: Path) -> Shape:
    loaded = trimesh.load(path, process=False, skip_materials=True)
    if isinstance(loaded, trimesh.Scene):
        loaded = loaded.to_mesh()
    return Shape(loaded.vertices, getattr(loaded, "faces", None))
