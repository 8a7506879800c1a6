"""What the default encoder is trained to do."""

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from anchorbank.encoders import grids
from anchorbank.encoders.default import GRID_WEIGHT
from anchorbank.geometry.transforms import SYMMETRIES
from training.pairs import Pairs

TEMPERATURE = 0.055
POSE_WEIGHT = 0.6
PARTIALITY_WEIGHT = 0.3


class MatchingLoss(nn.Module):
    reorderings: Tensor
    flip_signs: Tensor
    symmetries: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("reorderings", torch.tensor(grids.REORDERINGS.astype(int)).flatten())
        self.register_buffer("flip_signs", torch.tensor(grids.FLIP_SIGNS))
        self.register_buffer("symmetries", torch.tensor(SYMMETRIES).float())

    def forward(self, outputs: tuple[Tensor, Tensor, Tensor], ups: Tensor, pairs: Pairs) -> Tensor:
        """The loss of the network's `outputs` for B queries followed by their B anchors."""
        vectors, feature_grids, logits = outputs
        query_vectors, anchor_vectors = vectors.chunk(2)
        queries, anchors = self._blocks(*feature_grids.chunk(2))
        overall, aligned = query_vectors @ anchor_vectors.T, self._best_symmetry(queries, anchors)
        # Vectors alone make the shortlist, grids alone the pose, and both together the score.
        cosines = (overall, aligned, overall.lerp(aligned, GRID_WEIGHT))
        matching = torch.stack([contrastive(each, pairs.related) for each in cosines]).mean()
        own = (torch.sum(queries * anchors, dim=2).permute(2, 0, 1) @ self.flip_signs).flatten(1)
        partiality = binary_cross_entropy_with_logits(logits[:, 0], pairs.partial.float())
        return 2 * matching + POSE_WEIGHT * self._upright(own, ups) + PARTIALITY_WEIGHT * partiality

    def agreement(self, queries: Tensor, anchors: Tensor) -> Tensor:
        """(Q, A) the best of `grids.agreements` for every pair of grids, with gradients."""
        return self._best_symmetry(*self._blocks(queries, anchors))

    def _blocks(self, queries: Tensor, anchors: Tensor) -> tuple[Tensor, Tensor]:
        """(6, 8, BLOCK, Q) under each order of the axes, and (8, BLOCK, A)."""
        rotated = queries.T.contiguous().index_select(0, self.reorderings)
        return rotated.unflatten(0, (6, 8, -1)), anchors.T.unflatten(0, (8, -1))

    def _best_symmetry(self, queries: Tensor, anchors: Tensor) -> Tensor:
        by_block = queries.mT @ anchors
        by_flip = self.flip_signs @ by_block.flatten(2)
        return by_flip.reshape(48, *by_block.shape[2:]).max(0).values

    def _upright(self, agreements: Tensor, ups: Tensor) -> Tensor:
        """The pose loss: of (B, 48) `agreements`, one that keeps up pointing up should be best."""
        upright = torch.einsum("sij,bj,bi->bs", self.symmetries, *ups.chunk(2)) > 0.9
        logits = agreements / TEMPERATURE
        cross_entropy = logits.logsumexp(1) - logits.masked_fill(~upright, -100).logsumexp(1)
        return (cross_entropy * upright.any(1)).mean()


def contrastive(cosines: Tensor, related: Tensor) -> Tensor:
    """The symmetric InfoNCE loss of (B, B) `cosines`. `related` pairs are no negatives."""
    others = related & ~torch.eye(len(related), dtype=torch.bool, device=related.device)
    logits = (cosines / TEMPERATURE).masked_fill(others, -torch.inf)
    return ((logits.logsumexp(0) + logits.logsumexp(1)) / 2 - logits.diagonal()).mean()
