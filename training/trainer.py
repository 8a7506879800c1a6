"""One step of training at a time, and the checkpoints that let a run resume."""

from pathlib import Path

import torch
from torch import Tensor, nn

from anchorbank.encoders.network import KEYS, Network
from anchorbank.runtime.files import replacing
from training.corpus import Corpus
from training.groups import Capture
from training.losses import MatchingLoss
from training.muon import Muon
from training.pairs import Pairs, PairSampler

LEARNING_RATE = 2e-3
WEIGHT_DECAY = 0.05
WARM_UP_STEPS = 100
COOL_DOWN = 0.7
"""The share of a run, at its end, over which the rate falls to zero."""
ALL_TOKENS = 0.15
"""The share of a run, at its end, in which a CPU sees every token. Until then it sees `KEYS`."""


class Optimiser:
    """Muon for a network's matrices and AdamW for the rest, with a warm-up and a cool-down."""

    def __init__(self, network: nn.Module, rate: float = LEARNING_RATE) -> None:
        self.network, self.steps, self.seconds, self._rate = network, 0, 0.0, rate
        self.bfloat16 = next(network.parameters()).is_cuda or _cpu_has_bfloat16()
        matrices = [p for p in network.parameters() if p.ndim == 2 and min(p.shape) >= 32]
        rest = [p for p in network.parameters() if not any(p is matrix for matrix in matrices)]
        self._optimisers = (
            Muon(matrices, rate, WEIGHT_DECAY, self.bfloat16),
            torch.optim.AdamW(rest, rate, (0.9, 0.98), weight_decay=WEIGHT_DECAY),
        )

    def descend(self, loss: Tensor, progress: float) -> None:
        """Takes one step, at a `progress` through the run from 0 to 1."""
        loss.backward()
        self.steps += 1
        share = min(self.steps / WARM_UP_STEPS, (1 - progress) / COOL_DOWN, 1)
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = self._rate * share
            optimiser.step()
            optimiser.zero_grad()

    def save(self, path: Path) -> None:
        state = {
            "network": self.network.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in self._optimisers],
            "spent": (self.steps, self.seconds),
        }
        with replacing(path, "training") as unfinished, unfinished.open("wb") as file:
            torch.save(state, file)

    def resume(self, path: Path) -> None:
        state = torch.load(path, "cpu", weights_only=True)
        self.network.load_state_dict(state["network"])
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        self.steps, self.seconds = state["spent"]


class Trainer(Optimiser):
    """Trains the default encoder."""

    def __init__(self, network: Network, corpus: Corpus, pairs: int, seed: int) -> None:
        super().__init__(network)
        self.corpus, self._pairs, self._seed = corpus, pairs, seed
        self._sampler, self._loss = PairSampler(corpus), MatchingLoss().to(corpus.tokens.device)
        self._compiled_loss = torch.compile(self._loss_and_vectors, dynamic=False)

    @torch.no_grad()
    def add_shard(self, shard: Path) -> None:
        """Adds a shard to the corpus, and embeds its whole shapes."""
        rows = self.corpus.add(shard)
        wholes = self.corpus.tokens[rows, Capture.WHOLE].float()
        self.corpus.vectors[rows] = self.network.eval()(wholes)[0]
        self.network.train()

    def step(self, progress: float) -> Tensor:
        """The loss of one step, at a `progress` through the run from 0 to 1."""
        torch.manual_seed(self._seed * 2**32 + self.steps)
        corpus, pairs = self.corpus, self._sampler.draw(self._pairs)
        tokens, ups = (each[pairs.shapes, pairs.captures] for each in (corpus.tokens, corpus.ups))
        if not tokens.is_cuda and progress < 1 - ALL_TOKENS:
            tokens = tokens[:, :, :KEYS]
        loss, vectors = self._compiled_loss(tokens.float(), ups, pairs)
        self.descend(loss, progress)

        is_whole = pairs.captures[:, None] == Capture.WHOLE
        corpus.vectors[pairs.shapes] = vectors.where(is_whole, corpus.vectors[pairs.shapes])
        return loss.detach()

    def _loss_and_vectors(self, tokens: Tensor, ups: Tensor, pairs: Pairs) -> tuple[Tensor, Tensor]:
        outputs = self.network(tokens, self.bfloat16)
        return self._loss(outputs, ups, pairs), outputs[0].detach()


def _cpu_has_bfloat16() -> bool:
    return any(has for name, has in torch.cpu.get_capabilities().items() if name.endswith("bf16"))
