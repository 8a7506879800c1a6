"""The scenes that assimp makes of FBX, DAE and 3DS files.

Its binding refuses a scene with lines, and does not say what is hidden. So each format's module
takes those out of the bytes first.
"""

from collections.abc import Hashable

import assimp_py
import numpy as np

from anchorbank.errors import ReadError
from anchorbank.io.assembly import Node, Part, assemble
from anchorbank.io.native import Job, NoSurfacesError
from anchorbank.io.shape import Shape


def convert(job: Job, content: bytes) -> Shape:
    copy = job.scratch / f"model{job.file.suffix}"
    copy.write_bytes(content)
    try:
        scene = assimp_py.import_file(str(copy), assimp_py.Process_Triangulate)
    except RuntimeError as error:
        if "bad_alloc" in str(error):
            raise MemoryError from error
        # The message is no use: for a scene without meshes it is that of an earlier file.
        raise NoSurfacesError(or_damaged=True) from error
    except ValueError as error:
        raise ReadError("has a face of fewer than three corners; export it triangulated") from error

    nodes: dict[Hashable, Node] = {}
    for index, mesh in enumerate(scene.meshes):
        part = Part(np.reshape(mesh.vertices, (-1, 3)), np.reshape(mesh.indices, (-1, 3)))
        nodes["mesh", index] = Node([part], [])
    waiting, placed = [scene.root_node], 0
    while waiting:
        node = waiting.pop()
        waiting += node.children
        placed += len(node.mesh_indices)
        children = [(id(child), np.array(child.transformation)) for child in node.children]
        meshes = [(("mesh", index), np.eye(4)) for index in node.mesh_indices]
        nodes[id(node)] = Node([], [*children, *meshes])
    if not placed:
        raise NoSurfacesError
    # The root's own matrix only changes the file's units and axes to assimp's.
    return assemble(nodes, id(scene.root_node), hidden_as="hidden")
