"""Trains the default encoder and writes its files: `python -m training.encoder data/encoder`."""

import json
import time
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import torch
import typer
from safetensors.torch import load_file

from anchorbank.encoders.network import Network
from training.corpus import cached_corpus
from training.export import export
from training.trainer import Trainer

CHECKPOINT_STEPS = 100


def train(
    folder: Annotated[Path, typer.Argument(help="Where the encoder's files go.")],
    work: Annotated[
        Path, typer.Option(help="Keeps the corpus and a checkpoint, from which a run resumes.")
    ] = Path("build/training"),
    start: Annotated[
        Path | None, typer.Option(help="An encoder's folder to start from, instead of scratch.")
    ] = None,
    steps: int = 20_000,
    families: Annotated[int, typer.Option(help="Random families, of one group each.")] = 11_000,
    groups: Annotated[int, typer.Option(help="Groups of shapes for a typical category.")] = 6,
    seed: int = 0,
) -> None:
    """Train the default encoder on generated shapes."""
    work.mkdir(parents=True, exist_ok=True)
    corpus = cached_corpus(work, families, groups, seed)
    print(f"{len(corpus.sources):,} shapes of {len(corpus.categories)} categories")
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)  # Attention to distant tokens underflows, which is slow.
    network = Network()
    record: dict[str, list[Any]] = {"runs": [], "categories": []}
    if start:
        network.load_state_dict(load_file(start / "weights.safetensors"))
        record = json.loads((start / "training.json").read_text())
    trainer = Trainer(network.to("cuda" if torch.cuda.is_available() else "cpu"), corpus, seed)
    fit(trainer, steps, work / f"checkpoint-{families}-{groups}-{seed}.pt")

    folder.mkdir(parents=True, exist_ok=True)
    export(network.cpu().eval(), folder)
    run = {"steps": trainer.steps_done, "families": families, "groups": groups, "seed": seed}
    record["runs"].append(run)
    record["categories"] = sorted({*record["categories"], *corpus.categories})
    (folder / "training.json").write_text(json.dumps(record, indent=1) + "\n")


def fit(trainer: Trainer, steps: int, checkpoint: Path) -> None:
    if checkpoint.exists():
        trainer.resume(checkpoint)
        print(f"resuming {checkpoint} at step {trainer.steps_done}")
    began = time.monotonic()
    while left := max(steps - trainer.steps_done, 0):
        loss = np.mean([trainer.step(steps) for _ in range(min(left, CHECKPOINT_STEPS))])
        trainer.save(checkpoint)
        elapsed = time.monotonic() - began
        print(f"step {trainer.steps_done}: loss {loss:.3f} after {elapsed:.0f} s", flush=True)


if __name__ == "__main__":
    typer.run(train)
