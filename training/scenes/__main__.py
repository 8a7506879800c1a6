"""Writes the networks that split scenes: `python -m training.scenes data/scenes`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer

from anchorbank.runtime.executor import LOCAL
from training.export import save_onnx
from training.scenes.examples import draw, draw_planes
from training.scenes.networks import (
    GraphNetwork,
    fit_graph,
    fit_groups,
    fit_supports,
    group_network,
    support_network,
    tensors,
)

UNSEEN = 0.12
"""The share of scenes that the group network has to itself, where the graph network errs as it
will in use."""


def train(
    folder: Annotated[Path, typer.Argument(help="Where the networks go.")],
    scenes: Annotated[int, typer.Option(help="Rooms, tables, totes, streets and lawns.")] = 4000,
    steps: int = 9000,
) -> None:
    """Compose and scan scenes, and fit the three networks to them."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    drawn = list(LOCAL.map(draw, range(scenes)))
    examples = [example for example, _ in drawn if example]
    planes = [plane for _, own in drawn for plane in own]
    planes += [plane for own in LOCAL.map(draw_planes, range(scenes)) for plane in own]
    print(f"{len(examples):,} scenes and {len(planes):,} planes drawn", flush=True)

    graph, groups, supports = GraphNetwork(), group_network(), support_network()
    unseen = round(UNSEEN * len(examples))
    _report("supports", fit_supports(supports, planes, steps))
    _report("graph", fit_graph(graph, examples[unseen:], steps))
    _report("groups", fit_groups(groups, graph, examples[: 3 * unseen], steps // 2))

    folder.mkdir(parents=True, exist_ok=True)
    save_onnx(graph.eval(), tensors(examples[0].graph), folder / "graph.onnx")
    for name, classifier in (("groups", groups), ("supports", supports)):
        rows = torch.zeros(2, next(classifier.parameters()).shape[1])
        save_onnx(classifier.eval(), (rows,), folder / f"{name}.onnx")


def _report(name: str, losses: Iterable[float]) -> None:
    means = [np.mean(part) for part in np.array_split(list(losses), 4)]
    print(f"{name}: loss {' '.join(f'{mean:.3f}' for mean in means)}", flush=True)


if __name__ == "__main__":
    typer.run(train)
