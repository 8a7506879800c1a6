"""Fits the facet network to examples, and then the group network to what that one proposes."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as surprise
from torch.nn.functional import smooth_l1_loss

from anchorbank.geometry.arrays import Floats
from anchorbank.scenes.features import Graph
from anchorbank.scenes.groups import Groups, Judged, describe_groups
from training.muon import Muon
from training.scenes.examples import Example
from training.scenes.networks import FacetNetwork
from training.scenes.stage import STRUCTURE

LEARNING_RATE, WEIGHT_DECAY = 3e-3, 0.05
SCENES_A_STEP, ROWS_A_STEP = 3, 512
JITTER = 0.06
"""Noise on every feature, since real scans differ from composed ones in ways unforeseen."""


def fit_facets(network: FacetNetwork, examples: Sequence[Example], steps: int) -> Iterator[float]:
    """Yields each step's loss."""
    rng = np.random.default_rng(0)

    def loss() -> Tensor:
        chosen = rng.integers(len(examples), size=SCENES_A_STEP)
        losses, weights = zip(*(_facet_loss(network, examples[row]) for row in chosen), strict=True)
        return torch.stack(losses) @ torch.tensor(weights) / sum(weights)

    return _descend(network, loss, steps)


def fit_groups(
    network: nn.Module, facet_network: FacetNetwork, examples: Sequence[Example], steps: int
) -> Iterator[float]:
    parts = [_proposals(facet_network, example) for example in examples]
    features, overlaps, weights = (torch.cat(each) for each in zip(*parts, strict=True))
    # Softly, whether the group would count as finding its object.
    return _fit_judge(network, features, torch.sigmoid((overlaps - 0.6) * 9), weights, steps)


def fit_supports(
    network: nn.Module, planes: Sequence[tuple[Floats, bool]], steps: int
) -> Iterator[float]:
    features, truths = (torch.tensor(np.array(each)).float() for each in zip(*planes, strict=True))
    return _fit_judge(network, features, truths, 1 - truths / 2, steps)


def _fit_judge(
    network: nn.Module, features: Tensor, truths: Tensor, weights: Tensor, steps: int
) -> Iterator[float]:
    def loss() -> Tensor:
        rows = torch.randint(len(features), (ROWS_A_STEP,))
        return surprise(network(_jittered(features[rows]))[:, 0], truths[rows], weights[rows])

    return _descend(network, loss, steps)


@torch.no_grad()
def judge(network: FacetNetwork, graph: Graph) -> Judged:
    structure, affinities, traits, _ = network(*tensors(graph))
    return Judged(structure.sigmoid().numpy(), affinities.sigmoid().numpy(), traits.numpy())


def _facet_loss(network: FacetNetwork, example: Example) -> tuple[Tensor, float]:
    """And how much the scene should count."""
    facets, links, others = tensors(example.graph)
    structure, affinities, _, extents = network(_jittered(facets), links, others)
    instances, counts = torch.from_numpy(example.instances), torch.tensor(example.facets.counts)
    is_thing, own = instances != STRUCTURE, counts.sqrt()
    # Between counting every facet alike and every object alike.
    fair = is_thing * own * (torch.bincount(instances, counts)[instances].float() + 200) ** -0.4
    same = instances[others] == instances[:, None]
    pairs = fair[:, None] * torch.where(same, 1.0, torch.where(is_thing[others], 2.0, 0.5))
    missed = smooth_l1_loss(
        extents, torch.from_numpy(example.extents()), reduction="none", beta=0.2
    )
    loss = (
        surprise(structure, (~is_thing).float(), own / own.mean())
        + 2 * surprise(affinities, same.float(), pairs / (pairs.mean() + 1e-9))
        + missed.mean(1) @ fair / (fair.sum() + 1e-9)
    )
    return loss, len(counts) ** 0.6


def _proposals(network: FacetNetwork, example: Example) -> tuple[Tensor, Tensor, Tensor]:
    """Each group's features, overlap with its object, and weight."""
    judged = judge(network, example.graph)
    groups = Groups.of(example.facets, judged)
    weights = np.minimum(groups.members @ example.facets.counts / 100, 1)
    parts = describe_groups(groups, example.facets, judged), example.overlaps(groups), weights
    features, overlaps, weighing = (torch.tensor(each, dtype=torch.float32) for each in parts)
    return features, overlaps, weighing


def _descend(network: nn.Module, loss: Callable[[], Tensor], steps: int) -> Iterator[float]:
    matrices = [p for p in network.parameters() if p.ndim == 2 and min(p.shape) >= 24]
    rest = [p for p in network.parameters() if not any(p is matrix for matrix in matrices)]
    optimisers = Muon(matrices, 0, WEIGHT_DECAY), torch.optim.AdamW(rest, 0, (0.9, 0.98))
    for step in range(steps):
        (value := loss()).backward()
        for optimiser in optimisers:
            share = min((step + 1) / 30, 1.5 * (1 - step / steps), 1)
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * share
            optimiser.step()
            optimiser.zero_grad()
        yield value.item()


def tensors(graph: Graph) -> tuple[Tensor, Tensor, Tensor]:
    facets, links, others = map(torch.from_numpy, graph)
    return facets, links.float(), others


def _jittered(features: Tensor) -> Tensor:
    return features + JITTER * torch.randn_like(features)
