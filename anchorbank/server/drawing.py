"""Shapes as PNG thumbnails, and as the vertex arrays that the page's viewer draws."""

import io
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike
from PIL import Image

from anchorbank import recipes
from anchorbank.bank import Bank, library_of, searcher_of
from anchorbank.errors import RecipeError
from anchorbank.generators import recipe as recipe_generators
from anchorbank.generators.base import RECIPE
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.downsampling import without_infinite
from anchorbank.geometry.rasterising import Triangles, rotated_in_full, surface_of, surfels_of
from anchorbank.geometry.rendering import portrait, upright_rotation
from anchorbank.geometry.surface import sample_surface
from anchorbank.plots import upright_anchor
from anchorbank.provenance import RECIPE_VERSION, Provenance
from anchorbank.recipes import library
from anchorbank.recipes.assembly import assemble
from anchorbank.recipes.document import SamplingError
from anchorbank.recipes.surface import surface_triangles
from anchorbank.store import anchors, files

Geometry = dict[str, Any]
"""JSON with Z up and a radius of 1. Its arrays are base64, with a row for each vertex."""

PICTURE_SIZE = 320
MOST_FACES, MOST_POINTS, LARGEST_TEXTURE = 300_000, 150_000, 2048
"""What the viewer is sent. A mesh with more faces is sent as points."""


def png(cloud: Cloud) -> bytes:
    return _encoded(Image.fromarray(portrait(cloud, PICTURE_SIZE)), "png", compress_level=2)


def data_url(content: bytes, kind: str = "png") -> str:
    return f"data:image/{kind};base64,{b64encode(content).decode()}"


def packed(values: ArrayLike, dtype: DTypeLike) -> str:
    return b64encode(np.asarray(values).astype(dtype).tobytes()).decode()


def anchor_shape(bank: Bank, anchor: int) -> Cloud:
    """An anchor to draw, in full if the library holds its shape or its recipe can build it."""
    store, stored = searcher_of(bank).store, upright_anchor(bank, anchor)
    held = anchors.read(store, anchor)
    if entry := files.entry_with_digest(store, held.digest):
        return library_of(bank).upright(entry)
    made = held.provenance
    with suppress(RecipeError, SamplingError), np.errstate(all="ignore"):
        if (recipe := _recipe_of(made)) and made.seed is not None:
            corners = surface_triangles(assemble(recipe.blueprint, made.seed)).reshape(-1, 3)
            return replace(stored, mesh=Mesh(corners, np.arange(len(corners)).reshape(-1, 3)))
    return stored


def shape_geometry(cloud: Cloud) -> Geometry:
    """A mesh or a cloud, upright if its up is known."""
    cloud = rotated_in_full(cloud, upright_rotation(cloud.cues.up or (0, 0, 1)))
    if cloud.mesh and len(cloud.mesh.faces) <= MOST_FACES:
        triangles = surface_of(cloud)
        assert isinstance(triangles, Triangles)
        return _triangle_arrays(triangles)
    return _surfel_arrays(drawn_points(cloud))


def scene_geometry(drawn: Cloud, upright: Floats, segments: Integers, boxes: Points) -> Geometry:
    """The `drawn_points` of a scene, each one's object or -1, and the objects' (K, 8, 3) boxes."""
    points = drawn.points @ upright.T
    centre = points.min(axis=0) / 2 + points.max(axis=0) / 2
    radius = np.linalg.norm(points - centre, axis=1).max() or 1
    eye = drawn.cues.viewpoint
    return _surfel_arrays(replace(drawn, points=(points - centre) / radius)) | {
        "segments": packed(segments, "<i2"),
        "boxes": ((boxes @ upright.T - centre) / radius).tolist(),
        "viewpoint": eye and ((upright @ eye - centre) / radius).tolist(),
    }


def drawn_points(cloud: Cloud) -> Cloud:
    """At most `MOST_POINTS` of a cloud or on a mesh, with their rows and colours.

    Remote points are left out, since they would shrink the rest to a dot.
    """
    if mesh := cloud.mesh:
        points, faces = sample_surface(mesh.vertices, mesh.faces, MOST_POINTS, seed=0)
        rows = mesh.faces[faces, 0] if mesh.rows is None else mesh.rows[mesh.faces[faces, 0]]
        return Cloud(points, rows, cues=cloud.cues, appearance=mesh.appearance_at(points, faces))
    cloud = without_infinite(cloud)
    cloud = cloud[np.random.default_rng(0).random(len(cloud)) < MOST_POINTS / len(cloud)]
    points = cloud.coordinates.astype(float)
    distances = np.linalg.norm(points - np.median(points, axis=0), axis=1)
    whole = replace(cloud, points=points, origin=np.zeros(3), scale=1.0)
    return whole[distances <= 2 * np.quantile(distances, 0.95)]


def _recipe_of(made: Provenance) -> recipes.Recipe | None:
    """The recipe that drew an anchor, unless a built-in one has changed since."""
    if RECIPE in made.settings:
        return recipe_generators.stored(made.settings[RECIPE])
    recipe = library.find(made.prompt or "")
    return recipe if recipe and recipe.version == made.settings.get(RECIPE_VERSION) else None


def _triangle_arrays(triangles: Triangles) -> Geometry:
    """Three vertices for each face. The faces are in batches, one for each texture."""
    points, faces, normals, appearance = triangles
    textures = appearance.paint["texture"][:, 0] if appearance else np.zeros(len(faces), int)
    order = textures.argsort(kind="stable")
    normals = normals / np.linalg.norm(normals, axis=2, keepdims=True).clip(1e-20)
    images: Sequence[Any] = appearance.textures if appearance else ()
    geometry = {
        "positions": packed(points[faces[order]], "<f4"),
        "normals": packed(127 * np.broadcast_to(normals, (len(faces), 3, 3))[order], "i1"),
        "batches": [
            {"count": 3 * int(count), "texture": _texture(images[number - 1]) if number else None}
            for number, count in zip(*np.unique(textures, return_counts=True), strict=True)
        ],
    }
    if appearance:
        paint = appearance.paint[order]
        geometry |= {"colours": packed(paint["rgb"], "u1"), "uvs": packed(paint["uv"], "<f4")}
    return geometry


def _surfel_arrays(cloud: Cloud) -> Geometry:
    surfels = surfels_of(cloud.points)
    geometry = {
        "positions": packed(surfels.points, "<f4"),
        "normals": packed(127 * surfels.normals, "i1"),
        "radii": packed(surfels.radii, "<f4"),
        "batches": [{"count": len(cloud), "texture": None}],
    }
    if appearance := cloud.shown_appearance:
        geometry["colours"] = packed(255 * appearance.colours(), "u1")
    return geometry


def _texture(pixels: Any) -> str:
    image = Image.fromarray(pixels)
    image.thumbnail((LARGEST_TEXTURE, LARGEST_TEXTURE))
    return data_url(_encoded(image, "jpeg", quality=90), "jpeg")


def _encoded(image: Image.Image, kind: str, **options: int) -> bytes:
    content = io.BytesIO()
    image.save(content, kind, **options)
    return content.getvalue()
