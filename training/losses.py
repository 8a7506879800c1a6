"""What the default encoder is trained to do."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from anchorbank.encoders import grids
from anchorbank.encoders.default import GRID_WEIGHT

TEMPERATURE = 0.055
POSE_WEIGHT = 0.6
ONE_SIDED_WEIGHT = 0.3


def matching_loss(
    outputs: tuple[Tensor, Tensor, Tensor], related: Tensor, ups: Tensor, one_sided: Tensor
) -> Tensor:
    """For a batch of B queries followed by their B anchors."""
    vectors, layouts, logits = outputs
    query_vectors, anchor_vectors = vectors.chunk(2)
    overall = query_vectors @ anchor_vectors.T
    agreements = all_agreements(*layouts.chunk(2))
    aligned = agreements.max(0).values
    # Vectors alone make the shortlist, grids alone the pose, and both together the score.
    cosines = (overall, aligned, overall.lerp(aligned, GRID_WEIGHT))
    return (
        2 * torch.stack([_contrastive(each, related) for each in cosines]).mean()
        + POSE_WEIGHT * _upright(agreements.diagonal(dim1=1, dim2=2).T, *ups.chunk(2))
        + ONE_SIDED_WEIGHT * binary_cross_entropy_with_logits(logits[:, 0], one_sided.float())
    )


def all_agreements(queries: Tensor, anchors: Tensor) -> Tensor:
    """(48, Q, A): `grids.agreements` for every pair, with gradients."""
    reorderings = torch.from_numpy(grids.REORDERINGS.astype(int)).to(queries.device)
    turned = queries.T.contiguous().index_select(0, reorderings.flatten())
    by_block = turned.unflatten(0, (6, 8, -1)).mT @ anchors.T.unflatten(0, (8, -1))
    by_flip: Tensor = queries.new_tensor(grids.FLIP_SIGNS) @ by_block.flatten(2)
    return by_flip.reshape(48, len(queries), len(anchors))


def _contrastive(cosines: Tensor, related: Tensor) -> Tensor:
    """Each query should pick its own anchor, and each anchor its query. Relatives do not count."""
    others = related.clone().fill_diagonal_(False)
    logits = (cosines / TEMPERATURE).masked_fill(others, -torch.inf)
    return -(logits.log_softmax(0) + logits.log_softmax(1)).diagonal().mean() / 2


def _upright(agreements: Tensor, query_ups: Tensor, anchor_ups: Tensor) -> Tensor:
    """Of a pair's (B, 48) symmetries, one that keeps up pointing up should agree best."""
    symmetries = query_ups.new_tensor(grids.SYMMETRIES)
    upright = torch.einsum("sij,bj,bi->bs", symmetries, query_ups, anchor_ups) > 0.9
    logits = agreements / TEMPERATURE
    surprise = logits.logsumexp(1) - logits.masked_fill(~upright, -100).logsumexp(1)
    return (surprise * upright.any(1)).mean()
