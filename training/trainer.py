"""One step of training at a time, and the checkpoints that let a run resume."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from anchorbank.encoders.network import KEYS, Network
from anchorbank.encoders.tokens import TOKENS
from anchorbank.geometry.arrays import Integers
from training.corpus import Capture, Corpus
from training.losses import matching_loss
from training.muon import Muon
from training.pairs import PairSampler

PAIRS = 128
LEARNING_RATE = 2e-3
WEIGHT_DECAY = 0.05
WARM_UP_STEPS = 100
COOL_DOWN = 0.7
"""The share of a run, at its end, over which the rate falls to zero."""
ALL_TOKENS = 0.1
"""The share of a run, at its end, that sees every token. The rest sees `KEYS`, which is cheaper."""


class Trainer:
    def __init__(self, network: Network, corpus: Corpus, seed: int) -> None:
        self.network, self.steps_done = network, 0
        self._corpus, self._seed, self._sampler = corpus, seed, PairSampler(corpus)
        self._device = next(network.parameters()).device
        # Each shape's latest vector, by which look-alikes and close relatives are found.
        self._recent = self._whole_vectors()
        matrices = [p for p in network.parameters() if p.ndim == 2 and min(p.shape) >= 32]
        rest = [p for p in network.parameters() if not any(p is matrix for matrix in matrices)]
        self._optimisers = (
            Muon(matrices, LEARNING_RATE, WEIGHT_DECAY),
            torch.optim.AdamW(rest, LEARNING_RATE, (0.9, 0.98), weight_decay=WEIGHT_DECAY),
        )

    def step(self, steps: int) -> float:
        """Take the next of a run of `steps`, and return its loss."""
        left = 1 - self.steps_done / steps
        rng = np.random.default_rng((self._seed, self.steps_done))
        pairs = self._sampler.draw(PAIRS, self._recent.numpy(), rng)
        shapes, captures = pairs.shapes, pairs.captures
        tokens = self._tokens(shapes, captures, TOKENS if left <= ALL_TOKENS else KEYS)
        outputs = self.network.train()(tokens)

        scanned = np.isin(captures, (Capture.CLEAN_SCAN, Capture.ROUGH_SCAN))
        facts = (pairs.related, self._corpus.ups[shapes, captures], scanned)
        loss = matching_loss(outputs, *map(self._tensor, facts))
        loss.backward()
        self._descend(min((self.steps_done + 1) / WARM_UP_STEPS, left / COOL_DOWN, 1))

        whole = captures == Capture.WHOLE
        self._recent[shapes[whole]] = outputs[0].detach().cpu()[whole]
        self.steps_done += 1
        return loss.item()

    def save(self, path: Path) -> None:
        state = {
            "network": self.network.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in self._optimisers],
            "recent": self._recent,
            "steps_done": self.steps_done,
        }
        unfinished = path.with_suffix(".part")
        torch.save(state, unfinished)
        unfinished.replace(path)

    def resume(self, path: Path) -> None:
        state = torch.load(path, "cpu", weights_only=True)
        self.network.load_state_dict(state["network"])
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        self._recent, self.steps_done = state["recent"], state["steps_done"]

    def _descend(self, share_of_rate: float) -> None:
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * share_of_rate
            optimiser.step()
            optimiser.zero_grad()

    @torch.no_grad()
    def _whole_vectors(self) -> Tensor:
        """(S, D) on the CPU."""
        wholes, network = self._corpus.tokens[:, Capture.WHOLE, :, :KEYS], self.network.eval()
        batches = np.array_split(wholes, len(wholes) // PAIRS + 1)
        return torch.cat([network(self._tensor(each.copy()).float())[0].cpu() for each in batches])

    def _tokens(self, shapes: Integers, captures: Integers, count: int) -> Tensor:
        return self._tensor(self._corpus.tokens[shapes, captures, :, :count]).float()

    def _tensor(self, array: np.ndarray[Any, Any]) -> Tensor:
        return torch.as_tensor(array, device=self._device)
