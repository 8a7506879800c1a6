"""Trains the default encoder and writes its files: `python -m training.encoder data/encoder`."""

import json
import time
from collections import deque
from concurrent.futures import Future
from pathlib import Path
from typing import Annotated, Any

import torch
import typer
from safetensors.torch import load_file

from anchorbank.encoders.network import Network
from anchorbank.runtime.devices import gpu_works
from training.corpus import Corpus
from training.export import export
from training.groups import draw_group
from training.held_out import training_categories
from training.shards import SHARD_GROUPS, drawing
from training.trainer import Trainer

FIRST_SHARDS = 0.05
"""The share of the corpus that training waits for. The rest joins in as it is drawn."""
CHECKPOINT_SECONDS = 30


def train(
    folder: Annotated[Path, typer.Argument(help="Where the encoder's files go.")],
    work: Annotated[
        Path, typer.Option(help="Keeps the corpus and a checkpoint, from which a run resumes.")
    ] = Path("build/training"),
    start: Annotated[
        Path | None, typer.Option(help="An encoder's folder to start from, instead of scratch.")
    ] = None,
    minutes: Annotated[float, typer.Option(help="How long to train for.")] = 62,
    shards: Annotated[int, typer.Option(min=1, help="Of 512 shapes and 25 MB each.")] = 180,
    pairs: Annotated[int, typer.Option(min=8, help="Queries and anchors in a step.")] = 192,
    seed: int = 0,
) -> None:
    """Train the default encoder on generated shapes."""
    work.mkdir(parents=True, exist_ok=True)
    device = torch.device("cuda" if gpu_works() else "cpu")
    torch.manual_seed(seed)
    torch.set_float32_matmul_precision("high" if device.type == "cuda" else "highest")
    torch.set_flush_denormal(True)  # Attention to distant tokens underflows, which is slow.
    network = Network()
    record: dict[str, list[Any]] = {"runs": [], "categories": []}
    if start:
        network.load_state_dict(load_file(start / "weights.safetensors"))
        record = json.loads((start / "training.json").read_text())
    trainer = Trainer(network.to(device), Corpus(shards * SHARD_GROUPS, device), pairs, seed)
    with drawing(work, shards, seed, draw_group) as coming:
        fit(trainer, coming, 60 * minutes, work / f"checkpoint-{seed}.pt")

    folder.mkdir(parents=True, exist_ok=True)
    export(network.cpu().eval(), folder)
    run = {"steps": trainer.steps, "pairs": pairs, "shapes": trainer.corpus.size, "seed": seed}
    record["runs"].append(run)
    record["categories"] = sorted({*record["categories"], *training_categories()})
    (folder / "training.json").write_text(json.dumps(record, indent=1) + "\n")


def fit(trainer: Trainer, coming: deque[Future[Path]], seconds: float, checkpoint: Path) -> None:
    if checkpoint.exists():
        trainer.resume(checkpoint)
        print(f"resuming {checkpoint} at step {trainer.steps}")
    for _ in range(1 + int(FIRST_SHARDS * len(coming))):
        trainer.add_shard(coming.popleft().result())
    while trainer.seconds < seconds:
        losses, pause = [], min(trainer.seconds + CHECKPOINT_SECONDS, seconds)
        began = time.monotonic() - trainer.seconds
        while trainer.seconds < pause:
            if coming and coming[0].done():
                trainer.add_shard(coming.popleft().result())
            losses.append(trainer.step(trainer.seconds / seconds))
            trainer.seconds = time.monotonic() - began
        trainer.save(checkpoint)
        loss, spent = torch.stack(losses).mean(), trainer.seconds / 60
        print(f"step {trainer.steps}: loss {loss:.3f} after {spent:.1f} minutes", flush=True)


if __name__ == "__main__":
    typer.run(train)
