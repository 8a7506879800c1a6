"""Anchors from Shap-E, the paper's main generator. Importing this does not import torch."""

import logging
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from anchorbank.errors import GeneratorError, ShapeError
from anchorbank.generators.base import POINT_COUNT, REPLACES_SEED, Generator, Subject, generated
from anchorbank.geometry.arrays import Floats, Points
from anchorbank.io.items import Item
from anchorbank.provenance import Provenance
from anchorbank.runtime import devices, extras
from anchorbank.runtime.executor import Executor

if TYPE_CHECKING:
    from anchorbank.generators.shap_e_model import ShapEModel

R = TypeVar("R")

FOLDER = "ANCHORBANK_SHAP_E"
"""Names a copy of the Hub repository, to be used instead of downloading it."""

SETTINGS = {"guidance": 15.0, "steps": 64, "grid": 128}
"""The settings that Shap-E's authors use for text."""
MAX_REDRAWS = 4
GPU_BATCH = 8
GPU_MEMORY = 3 * 2**30
"""Free bytes to ask of a GPU: 1.8 GB of weights, and an estimate for a batch."""
RAY_BATCH = 2
"""Anchors in one Ray task: few, so that those of one category spread over several workers."""
CORE_MINUTES = 40
"""Roughly the minutes that one anchor takes on one CPU core."""
MAX_FILL = 0.98
"""A field that is inside almost everywhere shows only the cube it was sampled in."""

log = logging.getLogger("anchorbank")


class GpuFailedError(GeneratorError):
    """Shap-E was to run only on a GPU, and that has failed."""


class ShapE(Generator):
    """With `gpu_only`, it raises `GpuFailedError` instead of going on for hours on the CPU."""

    name = "shap-e"

    def __init__(self, *, gpu_only: bool = False) -> None:
        self.gpu_only = gpu_only

    def subject(self, prompt: str, existing: Sequence[Provenance]) -> Subject:
        return Subject(prompt, SETTINGS)

    def generate(self, orders: Sequence[Provenance], executor: Executor) -> Iterator[Item]:
        named = os.environ.get(FOLDER)
        folder = Path(named).expanduser().absolute() if named else None
        draw = partial(self._draw, folder)
        if executor.remote:
            tasks = (
                orders[start : start + RAY_BATCH] for start in range(0, len(orders), RAY_BATCH)
            )
            return chain.from_iterable(executor.map(lambda task: list(draw(task)), tasks, gpus=1))
        # Loaded now, so that missing weights stop an `add` before it changes the bank.
        if not (_try_gpu(partial(_load, folder, "cuda")) or self.gpu_only):
            _load(folder, "cpu")
        return draw(orders)

    def _draw(self, folder: Path | None, orders: Sequence[Provenance]) -> Iterator[Item]:
        """A shape for each order: in batches while the GPU works, and then singly on the CPU."""
        while items := _try_gpu(partial(_draw_batch, folder, "cuda", orders[:GPU_BATCH])):
            yield from items
            if not (orders := orders[GPU_BATCH:]):
                return
        if self.gpu_only:
            raise GpuFailedError(
                "Shap-E could not go on without the GPU; finished anchors are kept. "
                "Give --generator shap-e to use the CPU, or --generator words"
            )
        minutes = CORE_MINUTES / devices.core_count()
        log.info(
            "Shap-E has no GPU here: expect about %.0f minutes an anchor, %.1f hours in all. "
            "Each anchor is saved when it is done",
            minutes,
            minutes * len(orders) / 60,
        )
        for order in orders:
            yield from _draw_batch(folder, "cpu", [order])


def has_gpu() -> bool:
    """Whether Shap-E can run on a GPU here. If there is one that it cannot use, a line says why."""
    if not devices.gpu_count():
        return False
    if not extras.installed("shap-e"):
        log.info("there is a GPU; to use Shap-E on it, %s", extras.install_hint("shap-e"))
        return False
    return devices.gpu_works(GPU_MEMORY)


def _try_gpu(work: Callable[[], R]) -> R | None:
    extras.require("shap-e", "Shap-E")
    return devices.try_gpu(work, GPU_MEMORY)


def _draw_batch(folder: Path | None, device: str, orders: Sequence[Provenance]) -> list[Item]:
    model = _load(folder, device)
    fields = model.fields(orders)
    return [_usable(model, order, field) for order, field in zip(orders, fields, strict=True)]


def _usable(model: "ShapEModel", asked: Provenance, field: Floats) -> Item:
    """The shape in `field` or, if it holds none, that of the first new seed that gives one."""
    # New seeds follow from the one asked for, so batching and resuming cannot change them.
    spare_seeds = np.random.default_rng(asked.seed).integers(2**30, 2**31, MAX_REDRAWS).tolist()
    order = asked
    while True:
        try:
            points = sample_isosurface(field, POINT_COUNT, order.seed or 0)
        except ShapeError as error:
            if not spare_seeds:
                raise GeneratorError(
                    f'Shap-E gave no usable shape for "{asked.prompt}" in {MAX_REDRAWS + 1} tries '
                    f"({error}): reword it with --prompt"
                ) from error
            log.info('seed %d of "%s" is drawn again: %s', order.seed, order.prompt, error)
            settings = {**asked.settings, REPLACES_SEED: asked.seed}
            order = replace(asked, seed=spare_seeds.pop(), settings=settings)
            (field,) = model.fields([order])
        else:
            return generated(order, points, **model.identity)


def _load(folder: Path | None, device: str) -> "ShapEModel":
    """The model on `device`. An error says what else the user can do."""
    from anchorbank.generators.shap_e_model import load

    try:
        return load(folder, device)
    except GeneratorError as error:
        raise GeneratorError(
            f"{error}. Copy the Hub repository openai/shap-e to a folder and set {FOLDER} to it, "
            "or use --generator recipe"
        ) from error


def sample_isosurface(field: Floats, count: int, seed: int) -> Points:
    """Up to (count, 3) points, spread by area, on the zero level of a (G, G, G) field.

    The field spans [-1, 1] on each axis and is positive inside the shape. No mesh is built.
    """
    if not np.isfinite(field).all():
        raise ShapeError("the shape is not finite")
    if (field > 0).mean() > MAX_FILL:
        raise ShapeError("the shape fills the whole volume")
    # The border closes a shape that touches the side of the volume.
    closed = np.pad(field, 1, constant_values=-1)
    crossings = np.concatenate([_crossings(closed, axis) for axis in range(3)])
    if len(crossings) < 2 * len(field):  # Fewer than the thinnest rod of half the width has.
        raise ShapeError("the shape is empty")

    areas = _areas(closed, crossings)
    chosen = np.random.default_rng(seed).choice(
        len(crossings), min(count, len(crossings)), replace=False, p=areas / areas.sum()
    )
    points: Points = (crossings[chosen] - 1) * (2 / (len(field) - 1)) - 1
    return points.astype(np.float32)


def _crossings(field: Floats, axis: int) -> Points:
    """(N, 3) grid coordinates at which the field is zero on the edges along `axis`."""
    starts = np.argwhere(np.diff(field > 0, axis=axis))
    step = np.eye(3, dtype=int)[axis]
    before, after = field[*starts.T], field[*(starts + step).T]
    crossings: Points = starts + (before / (before - after))[:, None] * step
    return crossings


def _areas(field: Floats, crossings: Points) -> Floats:
    """(N,) the surface that each crossing stands for.

    A unit of area with normal n cuts |nx| + |ny| + |nz| edges, so slanted faces have more.
    """
    nodes = np.rint(crossings).astype(int).clip(1, len(field) - 2)
    steps = np.eye(3, dtype=int)
    slopes = [field[*(nodes + step).T] - field[*(nodes - step).T] for step in steps]
    gradients = np.abs(slopes, dtype=np.float64) + 1e-12
    areas: Floats = np.linalg.norm(gradients, axis=0) / gradients.sum(axis=0)
    return areas
