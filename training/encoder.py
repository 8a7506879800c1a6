"""Trains the default encoder and writes its files: `python -m training.encoder data/encoder`."""

import json
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import onnx
import torch
import typer
from safetensors.torch import save

from anchorbank.encoders.network import Network
from anchorbank.encoders.tokens import FEATURES, TOKENS
from training.corpus import Capture, Corpus, build_corpus
from training.losses import total_loss
from training.pairs import draw_pairs

PAIRS = 192
LEARNING_RATE = 4e-3
WEIGHT_DECAY = 0.05
CROWD = 3072


def train(
    folder: Path, steps: int = 5000, families: int = 12_000, groups: int = 10, seed: int = 0
) -> None:
    """Train on `groups` groups of shapes from each category, and one from each random family."""
    start = time.monotonic()
    corpus = build_corpus(families, groups, seed)
    print(f"{len(corpus.sources):,} shapes drawn after {time.monotonic() - start:.0f} s")
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)  # Attention to distant tokens underflows, which is slow.
    network = Network().to("cuda" if torch.cuda.is_available() else "cpu")
    for step, loss in enumerate(fit(network, corpus, steps, np.random.default_rng(seed)), 1):
        if step % 100 == 0 or step == steps:
            print(f"step {step}: loss {loss:.3f} after {time.monotonic() - start:.0f} s")

    folder.mkdir(parents=True, exist_ok=True)
    export(network.cpu().eval(), folder)
    np.save(folder / "crowd.npy", crowd(network, corpus, np.random.default_rng(seed)))
    categories = sorted({source for source in corpus.sources if isinstance(source, str)})
    record = {"steps": steps, "families": families, "groups": groups, "seed": seed}
    text = json.dumps(record | {"categories": categories}, indent=1)
    (folder / "training.json").write_text(text + "\n")


def fit(network: Network, corpus: Corpus, steps: int, rng: np.random.Generator) -> Iterator[float]:
    """Train in place, yielding each step's loss."""
    device = next(network.parameters()).device
    tokens, ups = torch.from_numpy(corpus.tokens).to(device), torch.tensor(corpus.ups).to(device)
    optimisers = _optimisers(network)
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min(20 * (step + 1) / steps, 1 - step / steps)
        )
        for optimiser in optimisers
    ]
    for pairs in islice(draw_pairs(corpus, PAIRS, rng), steps):
        shapes, captures, categories = (
            torch.from_numpy(part).to(device)
            for part in (pairs.shapes, pairs.captures, pairs.categories)
        )
        with torch.autocast(device.type, torch.bfloat16):
            outputs = network(tokens[shapes, captures].float())
        one_sided = (captures == Capture.CLEAN_VIEW) | (captures == Capture.ROUGH_VIEW)
        loss = total_loss(outputs, categories, ups[shapes, captures], one_sided)
        network.zero_grad()
        loss.backward()
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
        yield loss.item()


def export(network: Network, folder: Path) -> None:
    (folder / "weights.safetensors").write_bytes(save(network.state_dict()))
    program = torch.onnx.export(
        network,
        (torch.rand(2, FEATURES, TOKENS),),
        input_names=["tokens"],
        dynamic_shapes=({0: "batch"},),
        verbose=False,
    )
    assert program is not None
    model = program.model_proto
    # The exporter notes the source file of every node, with its full path.
    for part in (model.graph, *model.graph.node, *model.graph.value_info):
        part.ClearField("metadata_props")
    onnx.save(model, folder / "network.onnx")


@torch.inference_mode()
def crowd(network: Network, corpus: Corpus, rng: np.random.Generator) -> np.ndarray:
    """Vectors of assorted training shapes, against which a query's distances are judged."""
    is_named = np.array([isinstance(source, str) for source in corpus.sources])
    odds = np.where(is_named, 2 / is_named.sum(), 1 / (~is_named).sum())
    shapes = rng.choice(len(odds), min(CROWD, len(odds)), replace=False, p=odds / odds.sum())
    captures = rng.choice([Capture.WHOLE, Capture.CLEAN_VIEW], len(shapes), p=[0.7, 0.3])
    tokens = torch.from_numpy(corpus.tokens[shapes, captures]).float()
    return torch.cat([network(batch)[0] for batch in tokens.split(64)]).half().numpy()


def _optimisers(network: Network) -> list[torch.optim.Optimizer]:
    """Muon for the large matrices, which learns more in the few steps that a CPU can afford."""
    matrices = [p for p in network.parameters() if p.ndim == 2 and min(p.shape) >= 32]
    rest = [p for p in network.parameters() if not any(p is matrix for matrix in matrices)]
    return [
        torch.optim.Muon(matrices, LEARNING_RATE, WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, LEARNING_RATE, betas=(0.9, 0.98), weight_decay=WEIGHT_DECAY),
    ]


if __name__ == "__main__":
    typer.run(train)
