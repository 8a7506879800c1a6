"""Anchors from Shap-E, the paper's main generator. Importing this does not import torch."""

import logging
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from anchorbank.errors import GeneratorError, ShapeError
from anchorbank.generators.base import (
    POINT_COUNT,
    REPLACES_SEED,
    Generator,
    Subject,
    generated,
)
from anchorbank.generators.isosurface import sample_isosurface
from anchorbank.geometry.arrays import Floats
from anchorbank.io.items import Item
from anchorbank.provenance import Provenance
from anchorbank.runtime import devices, extras
from anchorbank.runtime.executor import Executor

if TYPE_CHECKING:
    from anchorbank.generators.shap_e_model import ShapEModel

FOLDER = "ANCHORBANK_SHAP_E"
"""Names a copy of the Hub repository, to be used instead of downloading it."""

SETTINGS = {"guidance": 15.0, "steps": 64, "grid": 128}
"""Those of Shap-E's authors, for text."""
MAX_REDRAWS = 4
GPU_BATCH = 8
RAY_BATCH = 2
"""Small, so that the few anchors of one category spread over several workers."""
CORE_MINUTES = 40
"""Roughly what one anchor costs without a GPU."""

log = logging.getLogger("anchorbank")


class ShapE(Generator):
    name = "shap-e"

    def subject(self, prompt: str, existing: Sequence[Provenance]) -> Subject:
        return Subject(prompt, SETTINGS)

    def generate(self, orders: Sequence[Provenance], executor: Executor) -> Iterator[Item]:
        named = os.environ.get(FOLDER)
        folder = Path(named).expanduser().absolute() if named else None
        work = partial(draw_batch, folder)
        if executor.remote:
            return chain.from_iterable(executor.map(work, _batches(orders, RAY_BATCH), gpus=1))
        _load(folder)
        if has_cuda():
            return chain.from_iterable(map(work, _batches(orders, GPU_BATCH)))
        minutes = CORE_MINUTES / devices.core_count()
        log.info(
            "Shap-E has no GPU here: expect about %.0f minutes an anchor, %.1f hours in all. "
            "Each anchor is saved when it is done",
            minutes,
            minutes * len(orders) / 60,
        )
        return chain.from_iterable(map(work, _batches(orders, 1)))


def has_cuda() -> bool:
    import torch

    return torch.cuda.is_available()


def draw_batch(folder: Path | None, orders: Sequence[Provenance]) -> list[Item]:
    """The work of one GPU, here or on a cluster."""
    model = _load(folder)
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


def _load(folder: Path | None) -> "ShapEModel":
    extras.require("shap-e", "Shap-E")
    from anchorbank.generators.shap_e_model import load

    try:
        return load(folder)
    except GeneratorError as error:
        raise GeneratorError(
            f"{error}. Copy the Hub repository openai/shap-e to a folder and set {FOLDER} to it, "
            "or use --generator recipe"
        ) from error


def _batches(orders: Sequence[Provenance], size: int) -> list[Sequence[Provenance]]:
    return [orders[start : start + size] for start in range(0, len(orders), size)]
