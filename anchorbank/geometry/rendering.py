"""Draws meshes and point clouds as shaded surfaces, on the CPU and with no display."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.rasterising import Surface, rasterise, surface_of
from anchorbank.geometry.transforms import looking_along, shortest_rotations
from anchorbank.runtime.compiled import kernel

AZIMUTH, ELEVATION = 30.0, 20.0
_Z = np.array([0.0, 0.0, 1.0])
_SQUARE, _PLUMB = np.cos(np.radians([3, 10]))


def axes_of(sample: Cloud, mesh: Mesh | None) -> Floats:
    """(3, 3) the file's own axes if the mesh was modelled along them, or else the cloud's frame."""
    if mesh is None:
        return sample.frame
    corners = mesh.vertices[mesh.faces[:: len(mesh.faces) // 2000 + 1]].astype(np.float64)
    edges = np.abs(corners - np.roll(corners, 1, axis=1)).reshape(-1, 3)
    square = edges < 1e-4 * edges.max(axis=1, keepdims=True)
    return np.eye(3) if (square.mean(axis=0) > 0.01).all() else sample.frame


def standing(cloud: Cloud, frame: Floats) -> Cloud:
    """The cloud, with the up that its file states if no other is known.

    Not if the object's own (3, 3) `frame` shows that it was saved askew.
    """
    if cloud.cues.up or not (file_up := cloud.cues.file_up) or not file_up.stated:
        return cloud
    level = np.abs(frame).max() > _SQUARE or np.abs(frame @ file_up.direction).max() > _PLUMB
    return replace(cloud, cues=replace(cloud.cues, up=file_up.direction)) if level else cloud


def upright_rotation(up: ArrayLike) -> Floats:
    """The smallest (3, 3) rotation that brings `up` to Z. It turns glTF's front to -Y."""
    up = np.divide(up, np.linalg.norm(up))
    return shortest_rotations(up, _Z) if up[2] > -0.9999 else np.diag([1.0, -1.0, -1.0])


def camera(
    upright: Floats | None = None, azimuth: float = AZIMUTH, elevation: float = ELEVATION
) -> Floats:
    """(3, 3) rows: right, down and away, for an object that the rotation `upright` leaves Z up.

    The angles are in degrees: to the right of its front, which is -Y, and above the level.
    """
    yaw, tilt = np.radians([azimuth, elevation])
    view = looking_along((-np.sin(yaw), np.cos(yaw), -np.tan(tilt)))
    return view if upright is None else view @ upright


Colour = tuple[float, float, float]
"""What a light of 1 would give. No surface gets that much, so a channel may exceed 1."""
Picture = NDArray[np.uint8]
"""(S, S, 4) RGBA, with a transparent background."""

BLUE = (0.5, 0.74, 1.1)
AMBIENT = 0.3
LIGHTS = np.array([[-0.26, -0.42, -0.34], [0.16, -0.02, -0.14]], np.float32)
"""Towards a key light and a fill light, along the camera's axes. A length is a brightness."""
OCCLUSION = 0.9
"""How much of its light a pixel would lose with nearer surfaces all round."""
_SUPERSAMPLING = 2
_PROBES = 16
_FULL_LIGHT = 0.8
"""That under which a surface shows its own colours as they are."""


def draw(
    surface: Surface, camera: Floats, size: int = 256, colour: Colour = BLUE, shading: float = 1
) -> Picture:
    """The surface, as large as fits, through a (3, 3) `camera`, in its own colours or `colour`.

    Its own colours get only the share `shading` of the lighting.
    """
    depths, normals, own = rasterise(surface, camera, size * _SUPERSAMPLING)
    light, cover = np.zeros((2, size, size), np.float32)
    _shade(depths, normals, LIGHTS, _probes(len(depths)), AMBIENT, OCCLUSION, light, cover)
    light /= np.maximum(cover, 1)
    if own is None:
        channels = [light * each for each in colour]
    else:
        samples = own.reshape(size, _SUPERSAMPLING, size, _SUPERSAMPLING, 3).sum(axis=1).sum(axis=2)
        gain = (1 - shading + shading * light / _FULL_LIGHT) / np.maximum(cover, 1)
        channels = [gain * each for each in samples.transpose(2, 0, 1)]
    channels.append(cover / _SUPERSAMPLING**2)
    return np.asarray(np.stack(channels, axis=2).clip(0, 1) * 255 + 0.5, np.uint8)


def _probes(size: int) -> Floats:
    """(4, P, 2) offsets on a spiral: other ones for each sample of a pixel, which hides bands."""
    steps = np.arange(_PROBES * _SUPERSAMPLING**2).reshape(_PROBES, -1).T
    reach, angle = 1.5 + 0.09 * size * (steps / steps.size) ** 1.5, steps * np.pi * (3 - 5**0.5)
    return np.ascontiguousarray(
        np.stack([np.cos(angle), np.sin(angle)], 2) * reach[..., None]
    ).round()


@kernel
def _shade(
    depths: Floats,
    normals: Floats,
    lights: Floats,
    probes: Floats,
    ambient: float,
    occlusion: float,
    light: Floats,
    cover: Floats,
) -> None:
    """Sums each pixel's samples. One is shaded by the neighbours that rise above its plane."""
    size = len(depths)
    for row in range(size):
        for column in range(size):
            if depths[row, column] == np.inf:
                continue
            x, y, z = normals[row, column, 0], normals[row, column, 1], normals[row, column, 2]
            length = np.sqrt(x * x + y * y + z * z) + 1e-20
            x, y, z = x / length, y / length, z / length
            lit, hidden = ambient, 0.0
            for lamp in range(len(lights)):
                lit += max(x * lights[lamp, 0] + y * lights[lamp, 1] + z * lights[lamp, 2], 0.0)
            sample = row % _SUPERSAMPLING * _SUPERSAMPLING + column % _SUPERSAMPLING
            for probe in range(probes.shape[1]):
                dx, dy = probes[sample, probe, 0], probes[sample, probe, 1]
                there = (
                    min(max(row + int(dy), 0), size - 1),
                    min(max(column + int(dx), 0), size - 1),
                )
                dz = depths[there] - depths[row, column]
                if dz < np.inf:
                    distance = np.sqrt(dx * dx + dy * dy + dz * dz)
                    rise = (x * dx + y * dy + z * dz) / distance - 0.1
                    hidden += max(rise, 0.0) / (1 + 4 * distance / size)
            pixel = row // _SUPERSAMPLING, column // _SUPERSAMPLING
            light[pixel] += lit * (1 - occlusion * hidden / probes.shape[1])
            cover[pixel] += 1


def portrait(cloud: Cloud, size: int = 256, colour: Colour = BLUE) -> Picture:
    """The cloud, or the mesh that it came from, from the front right. Its up is Z unless known."""
    return draw(
        surface_of(cloud), camera(upright_rotation(cloud.cues.up or (0, 0, 1))), size, colour
    )
