"""Trains the upright network and writes its files: `python -m training.upright data/encoder`."""

import json
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import torch
import typer
from torch import Tensor, nn

from anchorbank.encoders.upright import FEATURES, POINTS, UNKNOWN
from anchorbank.recipes import library
from training.export import save_onnx
from training.held_out import is_held_out, lineage
from training.optimiser import Optimiser
from training.shards import Draw, drawing
from training.trainer import ALL_TOKENS
from training.upright.captures import CAPTURES, Captures, draw_candidates, draw_captures
from training.upright.network import ProxyLoss, UprightNetwork

PAIRS, CANDIDATES = 144, 96
"""In a step: lone shapes, each in two captures, and candidates of scenes."""
LEARNING_RATE = 5e-3
FEWER_POINTS = 40
"""How many of its points, at random, a capture shows until the last `ALL_TOKENS` of a run."""
SIZE_SPREAD, SIDE_SPREAD = 0.12, 0.1
"""How far real things differ from a recipe, in size and in each side, as logarithms."""
WITH_ELEVATION, RAISED = 0.4, 0.25
"""The shares of captures whose elevation is known, and of lone shapes that stand on something."""
CHECKPOINT_STEPS = 500


class Examples(NamedTuple):
    """The fields of many `Captures`, with a row for each capture."""

    features: Tensor
    sides: Tensor
    elevations: Tensor
    categories: Tensor

    @staticmethod
    def drawn(folder: Path, shards: int, seed: int, draw: Draw) -> "Examples":
        folder.mkdir(parents=True, exist_ok=True)
        with drawing(folder, shards, seed, draw) as coming:
            saved = [dict(np.load(each.result())) for each in coming]
        columns = (np.concatenate([each.pop(name) for each in saved]) for name in Captures._fields)
        return Examples(*(torch.from_numpy(each).flatten(0, 1) for each in columns))

    def take(self, rows: Tensor, points: Tensor) -> "Examples":
        """Those `rows`, with only those of their `points`."""
        places = (rows[:, None] * POINTS + points).ravel()
        shown = self.features.flatten(0, 1).index_select(0, places)
        return Examples(shown.unflatten(0, (len(rows), -1)), *(each[rows] for each in self[1:]))


def train(
    folder: Annotated[Path, typer.Argument(help="Where the network's files go.")],
    work: Annotated[
        Path, typer.Option(help="Keeps the captures and a checkpoint, from which a run resumes.")
    ] = Path("build/upright"),
    steps: Annotated[int, typer.Option(min=1)] = 16_000,
    shapes: Annotated[int, typer.Option(min=1, help="Shards of 128 shapes, 3 MB each.")] = 1000,
    scenes: Annotated[int, typer.Option(min=1, help="Shards of 8,192 candidates, 50 MB each.")] = 8,
    hold_out: Annotated[
        bool, typer.Option(help="Leave out the default encoder's held-out categories.")
    ] = False,
    seed: int = 0,
) -> None:
    """Train the upright network on simulated scans of every recipe, and on composed scenes."""
    lone = Examples.drawn(work / "shapes", shapes, seed, draw_captures)
    among = Examples.drawn(work / "scenes", scenes, seed, draw_candidates)
    names = library.names()
    allowed = torch.tensor([*(not (hold_out and is_held_out(name)) for name in names), True])
    (firsts,) = torch.where(allowed[lone.categories[::CAPTURES]])
    (candidates,) = torch.where(allowed[among.categories])

    torch.manual_seed(seed)
    network, loss_of = UprightNetwork(), ProxyLoss(_related(names))
    optimiser = Optimiser(nn.ModuleList([network, loss_of]), LEARNING_RATE)
    checkpoint = work / f"checkpoint-{seed}{'-held-out' * hold_out}.pt"
    if checkpoint.exists():
        optimiser.resume(checkpoint)
    while (progress := optimiser.steps / steps) < 1:
        torch.manual_seed(seed * 2**32 + optimiser.steps)
        points = torch.randperm(POINTS)[: FEWER_POINTS if progress < 1 - ALL_TOKENS else POINTS]
        two = torch.rand(PAIRS, CAPTURES).argsort()[:, :2]
        pairs = lone.take((_some(firsts, PAIRS)[:, None] * CAPTURES + two).ravel(), points)
        parts = _raised(pairs), among.take(_some(candidates, CANDIDATES), points)
        batch = Examples(*map(torch.cat, zip(*parts, strict=True)))
        with torch.autocast("cpu", enabled=optimiser.bfloat16):
            vectors = network(batch.features.float(), _measured(batch))
        loss = loss_of(vectors, batch.categories, PAIRS)
        optimiser.descend(loss, progress)
        if optimiser.steps % CHECKPOINT_STEPS == 0:
            optimiser.save(checkpoint)
            print(f"step {optimiser.steps}: loss {loss:.3f}", flush=True)

    folder.mkdir(parents=True, exist_ok=True)
    example = torch.rand(2, POINTS, FEATURES), torch.rand(2, 4)
    save_onnx(network.eval(), example, folder / "upright.onnx")
    counts = {"shapes": len(firsts), "candidates": len(candidates)}
    record = {"steps": steps, **counts, "recipes": int(allowed[:-1].sum()), "seed": seed}
    (folder / "upright.json").write_text(json.dumps(record, indent=1) + "\n")


def _some(rows: Tensor, count: int) -> Tensor:
    return rows[torch.randint(len(rows), (count,))]


def _raised(lone: Examples) -> Examples:
    """Some of the shapes put on furniture or on a wall, under a ceiling."""
    room = (2 - lone.sides[:, 2]).clamp(min=0)
    rises = room * torch.rand_like(room) * (torch.rand_like(room) < RAISED)
    return lone._replace(elevations=lone.elevations + rises)


def _measured(batch: Examples) -> Tensor:
    """(B, 4) the network's lengths, with errors, and often without the elevation."""
    count = len(batch.sides)
    errors = SIZE_SPREAD * torch.randn(count, 1) + SIDE_SPREAD * torch.randn(count, 4)
    lengths = torch.column_stack([batch.sides, batch.elevations]) * errors.exp()
    lengths[torch.rand(count) > WITH_ELEVATION, 3] = UNKNOWN
    return lengths


def _related(names: list[str]) -> Tensor:
    """(K, K) whether either of two categories is a kind of the other."""
    kinds = torch.from_numpy(np.array([np.isin(names, list(lineage(name))) for name in names]))
    return kinds | kinds.T


if __name__ == "__main__":
    typer.run(train)
