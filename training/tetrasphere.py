"""Trains TetraSphere on a labelled data set, with chosen classes left out.

The paper's headline figure uses an unpublished checkpoint that saw ModelNet40 without ModelNet10:

    python -m training.tetrasphere ModelNet40/ modelnet30.ckpt --without modelnet10

The optimiser, schedule and augmentation follow TetraSphere's authors.
"""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer
from torch import Tensor

from anchorbank.encoders.paper import unit_sample
from anchorbank.encoders.tetrasphere import TetraSphere
from anchorbank.geometry.ground import without_ground
from anchorbank.io.inputs import open_dataset
from anchorbank.names import canonical
from anchorbank.runtime.devices import gpu_works
from anchorbank.runtime.files import replacing
from training.held_out import MODELNET10


def load_shapes(path: Path, without: Collection[str]) -> tuple[Tensor, Tensor, list[str]]:
    """The train split's (S, 1024, 3) clouds, their (S,) class numbers, and the classes."""
    shapes = open_dataset(path, None, default_split="train")
    groups = (MODELNET10 if canonical(name) == "modelnet10" else [name] for name in without)
    left_out = {canonical(name) for group in groups for name in group}
    # A misspelt class would be trained on, and spoil every figure measured with the checkpoint.
    if unknown := left_out - set(map(canonical, shapes.labels)):
        raise typer.BadParameter(f"{path} has no class {', '.join(sorted(unknown))}")
    classes = sorted({label for label in shapes.labels if canonical(label) not in left_out})
    if len(classes) < 2:
        raise typer.BadParameter("at least two classes must remain")
    kept = (item for item in shapes if item.label in classes)
    clouds = np.stack([unit_sample(without_ground(item.read()).points) for item in kept])
    numbers = [classes.index(label) for label in shapes.labels if label in classes]
    return torch.from_numpy(clouds), torch.tensor(numbers), classes


def fit(
    network: TetraSphere, clouds: Tensor, labels: Tensor, epochs: int, batch_size: int
) -> Iterator[float]:
    """Train in place, yielding each epoch's mean loss."""
    optimiser = torch.optim.SGD(network.parameters(), lr=0.1, momentum=0.9, weight_decay=1e-4)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, epochs, eta_min=0.001)
    network.train()
    for _ in range(epochs):
        losses = []
        # Batches of nearly equal size: batch normalisation cannot learn from a lone shape.
        for rows in torch.randperm(len(clouds)).tensor_split(max(1, len(clouds) // batch_size)):
            logits = network.logits(augment(clouds[rows]))
            loss = torch.nn.functional.cross_entropy(logits, labels[rows], label_smoothing=0.2)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            losses.append(loss.item())
        schedule.step()
        yield float(np.mean(losses))


def augment(clouds: Tensor) -> Tensor:
    """Stretch and shift each cloud along its axes. The network is blind to rotations."""
    stretch = torch.empty_like(clouds[:, :1]).uniform_(2 / 3, 3 / 2)
    return clouds * stretch + torch.empty_like(stretch).uniform_(-0.2, 0.2)


def train(
    dataset: Path,
    out: Path,
    without: Annotated[
        list[str] | None, typer.Option(help="A class to leave out, or modelnet10 for its ten.")
    ] = None,
    spheres: Annotated[int, typer.Option(min=1)] = 8,
    epochs: Annotated[int, typer.Option(min=1)] = 250,
    batch_size: Annotated[int, typer.Option(min=2)] = 32,
    seed: int = 0,
) -> None:
    """Train on DATASET, saving the checkpoint to OUT after each epoch."""
    clouds, labels, classes = load_shapes(dataset, without or ())
    device = "cuda" if gpu_works() else "cpu"
    print(f"{len(clouds)} shapes of {len(classes)} classes, on {device}")
    torch.manual_seed(seed)
    network = TetraSphere(spheres, len(classes)).to(device)
    losses = fit(network, clouds.to(device), labels.to(device), epochs, batch_size)
    for epoch, loss in enumerate(losses, 1):
        with replacing(out) as draft:
            torch.save({"state_dict": network.state_dict(), "classes": classes}, draft)
        print(f"epoch {epoch}: loss {loss:.3f}", flush=True)


if __name__ == "__main__":
    typer.run(train)
