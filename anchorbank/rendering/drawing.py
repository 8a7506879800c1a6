"""Lights a surface as a matte model in a studio."""

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Floats
from anchorbank.rendering.raster import rasterise
from anchorbank.rendering.surfaces import Surface
from anchorbank.runtime.compiled import kernel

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


def draw(surface: Surface, camera: Floats, size: int = 256, colour: Colour = BLUE) -> Picture:
    """The surface, as large as fits, through a (3, 3) `camera`."""
    depths, normals = rasterise(surface, camera, size * _SUPERSAMPLING)
    light, cover = np.zeros((2, size, size), np.float32)
    _shade(depths, normals, LIGHTS, _probes(len(depths)), AMBIENT, OCCLUSION, light, cover)
    light /= np.maximum(cover, 1)
    channels = [*(light * each for each in colour), cover / _SUPERSAMPLING**2]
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
