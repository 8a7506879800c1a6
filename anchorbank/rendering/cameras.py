"""How an object stands, and from where it is seen."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.rotations import looking_along, shortest_turns

AZIMUTH, ELEVATION = 30.0, 20.0
_Z = np.array([0.0, 0.0, 1.0])
_Y_UP = (".glb", ".gltf")
_SQUARE, _PLUMB = np.cos(np.radians([3, 10]))


def axes_of(thinned: Cloud, mesh: Mesh | None) -> Floats:
    """(3, 3) the file's own axes if the mesh was modelled along them, or else the cloud's frame."""
    if mesh is None:
        return thinned.frame
    corners = mesh.vertices[mesh.faces[:: len(mesh.faces) // 2000 + 1]].astype(np.float64)
    edges = np.abs(corners - np.roll(corners, 1, axis=1)).reshape(-1, 3)
    square = edges < 1e-4 * edges.max(axis=1, keepdims=True)
    return np.eye(3) if (square.mean(axis=0) > 0.01).all() else thinned.frame


def standing(cloud: Cloud, source: str | None, frame: Floats) -> Cloud:
    """The cloud, with the up of its file's format if no other is known.

    Not if the object's own (3, 3) `frame` shows that it was saved askew.
    """
    level = np.abs(frame).max() > _SQUARE or np.abs(frame[:, 1]).max() > _PLUMB
    if cloud.cues.up or not level or not (source or "").lower().endswith(_Y_UP):
        return cloud
    return replace(cloud, cues=replace(cloud.cues, up=(0.0, 1.0, 0.0)))


def stance(up: ArrayLike) -> Floats:
    """The smallest (3, 3) rotation that brings `up` to Z. It turns glTF's front to -Y."""
    up = np.divide(up, np.linalg.norm(up))
    return shortest_turns(up, _Z) if up[2] > -0.9999 else np.diag([1.0, -1.0, -1.0])


def camera(
    stood: Floats | None = None, azimuth: float = AZIMUTH, elevation: float = ELEVATION
) -> Floats:
    """(3, 3) rows: right, down and away, for an object that the rotation `stood` leaves Z up.

    The angles are in degrees: to the right of its front, which is -Y, and above the level.
    """
    turn, tilt = np.radians([azimuth, elevation])
    view = looking_along((-np.sin(turn), np.cos(turn), -np.tan(tilt)))
    return view if stood is None else view @ stood
