"""Draws meshes and point clouds as shaded surfaces, on the CPU and with no display."""

from anchorbank.geometry.cloud import Cloud
from anchorbank.rendering.cameras import axes_of, camera, stance, standing
from anchorbank.rendering.drawing import BLUE, Colour, Picture, draw
from anchorbank.rendering.surfaces import Surface, in_full, surface_of, turned_in_full

__all__ = [
    "BLUE",
    "Colour",
    "Picture",
    "Surface",
    "axes_of",
    "camera",
    "draw",
    "in_full",
    "portrait",
    "stance",
    "standing",
    "surface_of",
    "turned_in_full",
]


def portrait(cloud: Cloud, size: int = 256, colour: Colour = BLUE) -> Picture:
    """The cloud, or the mesh that it came from, from the front right. Its up is Z unless known."""
    return draw(surface_of(cloud), camera(stance(cloud.cues.up or (0, 0, 1))), size, colour)
