"""A network's steps of gradient descent, and the checkpoints that let a run resume."""

from pathlib import Path

import torch
from torch import Tensor, nn

from anchorbank.runtime.files import replacing
from training.muon import Muon

WEIGHT_DECAY = 0.05


class Optimiser:
    """Muon for a network's matrices and AdamW for the rest, with a warm-up and a cool-down."""

    def __init__(
        self,
        network: nn.Module,
        rate: float,
        *,
        warm_up_steps: int = 100,
        cool_down: float = 0.7,
        narrowest: int = 32,
        adam_decay: float = WEIGHT_DECAY,
        float32: bool = False,
    ) -> None:
        """The rate falls to zero over the last `cool_down` of a run.

        A matrix with a side under `narrowest` is left to AdamW.
        """
        self.network, self.steps, self.seconds = network, 0, 0.0
        self._rate, self._warm_up_steps, self._cool_down = rate, warm_up_steps, cool_down
        self.bfloat16 = not float32 and (next(network.parameters()).is_cuda or _cpu_has_bfloat16())
        matrices = [p for p in network.parameters() if p.ndim == 2 and min(p.shape) >= narrowest]
        rest = [p for p in network.parameters() if not any(p is matrix for matrix in matrices)]
        self._optimisers = (
            Muon(matrices, rate, WEIGHT_DECAY, self.bfloat16),
            torch.optim.AdamW(rest, rate, (0.9, 0.98), weight_decay=adam_decay),
        )

    def descend(self, loss: Tensor, progress: float) -> None:
        """Takes one step, at a `progress` through the run from 0 to 1."""
        loss.backward()
        self.steps += 1
        share = min(self.steps / self._warm_up_steps, (1 - progress) / self._cool_down, 1)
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


def _cpu_has_bfloat16() -> bool:
    return any(has for name, has in torch.cpu.get_capabilities().items() if name.endswith("bf16"))
