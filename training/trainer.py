"""Trains the default encoder, one step at a time."""

from pathlib import Path

import torch
from torch import Tensor

from anchorbank.encoders.network import KEYS, Network
from training.corpus import Corpus
from training.groups import Capture
from training.losses import MatchingLoss
from training.optimiser import Optimiser
from training.pairs import Pairs, PairSampler

LEARNING_RATE = 2e-3
ALL_TOKENS = 0.15
"""The share of a run, at its end, in which a CPU sees every token. Until then it sees `KEYS`."""


class Trainer(Optimiser):
    def __init__(self, network: Network, corpus: Corpus, pairs: int, seed: int) -> None:
        super().__init__(network, LEARNING_RATE)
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
