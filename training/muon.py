"""The Muon optimiser (Jordan et al. 2024), which learns more than Adam in few steps.

Torch's own always computes in bfloat16, which many CPUs have to emulate, and takes one matrix at a
time, which leaves a GPU waiting.
"""

from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.95
NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)


class Muon(torch.optim.Optimizer):
    """For matrices. Its steps are scaled to be as large as AdamW's at the same rate."""

    def __init__(
        self, matrices: Iterable[Tensor], lr: float, weight_decay: float, bfloat16: bool = False
    ) -> None:
        super().__init__(matrices, {"lr": lr, "weight_decay": weight_decay})
        self._precision = torch.bfloat16 if bfloat16 else torch.float32

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        by_shape = defaultdict(list)
        for matrix in group["params"]:
            by_shape[matrix.shape].append(matrix)
        for shape, matrices in by_shape.items():
            gradients = torch.stack([matrix.grad for matrix in matrices])
            momenta = self.state[matrices[0]].setdefault("momenta", torch.zeros_like(gradients))
            ahead = gradients.lerp(momenta.lerp_(gradients, 1 - MOMENTUM), MOMENTUM)
            updates = _orthogonalised(ahead.to(self._precision))
            for matrix, update in zip(matrices, updates, strict=True):
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.sub_(update, alpha=0.2 * max(shape) ** 0.5 * group["lr"])


def _orthogonalised(matrices: Tensor) -> Tensor:
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonalised(matrices.mT).mT
    first, third, fifth = NEWTON_SCHULZ
    matrices = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    for _ in range(5):
        gram = matrices @ matrices.mT
        step = gram.baddbmm(gram, gram, beta=third, alpha=fifth)
        matrices = matrices.baddbmm(step, matrices, beta=first)
    return matrices
