"""The three networks that split scenes, and how each is fitted."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import embedding, relu, smooth_l1_loss

from anchorbank.geometry.arrays import Floats
from anchorbank.scenes.features import LINK_FEATURES, NODE_FEATURES, Graph
from anchorbank.scenes.groups import GROUP_FEATURES, Groups, Predictions, describe_groups
from anchorbank.scenes.support import SUPPORT_FEATURES
from training.optimiser import Optimiser
from training.scenes.examples import Example
from training.scenes.stage import STRUCTURE

WIDTH, MESSAGE, LAYERS = 64, 32, 7
EXTENTS = 5
"""Auxiliary targets: the foot, top, width and area of a node's object, and the way to its axis."""
LEARNING_RATE = 3e-3
SCENES_A_STEP, ROWS_A_STEP = 3, 512
JITTER = 0.06
"""Noise on every feature, since real scans differ from composed ones in ways unforeseen."""


class GraphNetwork(nn.Module):
    """Passes messages along the links of a scene's `Graph`."""

    def __init__(self) -> None:
        super().__init__()
        self.embed = _perceptron(NODE_FEATURES, WIDTH, WIDTH)
        self.embed_links = nn.Sequential(nn.Linear(LINK_FEATURES, MESSAGE), nn.ReLU())
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.norm = nn.LayerNorm(WIDTH)
        self.own = _perceptron(WIDTH, WIDTH, 1 + EXTENTS)
        self.ends = nn.Linear(WIDTH, 3 * MESSAGE)
        self.compare = nn.Linear(2 * MESSAGE, MESSAGE)
        self.affinity = nn.Linear(MESSAGE, 1)

    def forward(self, nodes: Tensor, links: Tensor, others: Tensor) -> tuple[Tensor, ...]:
        """Logits of structure (F,) and affinity (F, LINKS); embeddings (F, WIDTH); extents."""
        embeddings, links = self.embed(nodes), self.embed_links(links)
        for layer in self.layers:
            embeddings = layer(embeddings, links, others)
        embeddings = self.norm(embeddings)
        near, far, kind = self.ends(embeddings).chunk(3, dim=1)
        difference = (kind[:, None] - embedding(others, kind)).abs()
        pairs = self.compare(torch.cat([links, difference], dim=2))
        affinities = self.affinity(relu(pairs + near[:, None] + embedding(others, far)))
        own = self.own(embeddings)
        return own[:, 0], affinities[:, :, 0], embeddings, own[:, 1:]


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.near, self.far = nn.Linear(WIDTH, MESSAGE), nn.Linear(WIDTH, MESSAGE, bias=False)
        self.along = nn.Linear(MESSAGE, MESSAGE, bias=False)
        self.update = _perceptron(WIDTH + MESSAGE, 2 * WIDTH, WIDTH)

    def forward(self, embeddings: Tensor, links: Tensor, others: Tensor) -> Tensor:
        normed = self.norm(embeddings)
        messages = self.along(links).add_(embedding(others, self.far(normed)))
        messages = messages.add_(self.near(normed)[:, None]).relu_().sum(1) / 6
        update: Tensor = self.update(torch.cat([normed, messages], dim=1))
        return embeddings + update


def group_network() -> nn.Module:
    """From `describe_groups` to the logit that each is a whole object."""
    return _classifier(GROUP_FEATURES + WIDTH)


def support_network() -> nn.Module:
    """From `describe_support` to the logit that the scene stands on that plane."""
    return _classifier(SUPPORT_FEATURES)


def _classifier(inputs: int) -> nn.Module:
    return nn.Sequential(_perceptron(inputs, WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1))


def _perceptron(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


def fit_graph(network: GraphNetwork, examples: Sequence[Example], steps: int) -> Iterator[float]:
    """Yields each step's loss."""
    rng = np.random.default_rng(0)

    def loss() -> Tensor:
        chosen = rng.integers(len(examples), size=SCENES_A_STEP)
        losses, weights = zip(*(_graph_loss(network, examples[row]) for row in chosen), strict=True)
        return torch.stack(losses) @ torch.tensor(weights) / sum(weights)

    return _descend(network, loss, steps)


def fit_groups(
    network: nn.Module, graph_network: GraphNetwork, examples: Sequence[Example], steps: int
) -> Iterator[float]:
    parts = [_proposals(graph_network, example) for example in examples]
    features, overlaps, weights = (torch.cat(each) for each in zip(*parts, strict=True))
    # Softly, whether the group would count as finding its object.
    return _fit_classifier(network, features, torch.sigmoid((overlaps - 0.6) * 9), weights, steps)


def fit_supports(
    network: nn.Module, planes: Sequence[tuple[Floats, bool]], steps: int
) -> Iterator[float]:
    features, truths = (torch.tensor(np.array(each)).float() for each in zip(*planes, strict=True))
    return _fit_classifier(network, features, truths, 1 - truths / 2, steps)


def _fit_classifier(
    network: nn.Module, features: Tensor, truths: Tensor, weights: Tensor, steps: int
) -> Iterator[float]:
    def loss() -> Tensor:
        rows = torch.randint(len(features), (ROWS_A_STEP,))
        return cross_entropy(network(_jittered(features[rows]))[:, 0], truths[rows], weights[rows])

    return _descend(network, loss, steps)


@torch.no_grad()
def predict(network: GraphNetwork, graph: Graph) -> Predictions:
    structure, affinities, embeddings, _ = network(*tensors(graph))
    return Predictions(
        structure.sigmoid().numpy(), affinities.sigmoid().numpy(), embeddings.numpy()
    )


def _graph_loss(network: GraphNetwork, example: Example) -> tuple[Tensor, float]:
    """The loss on one scene, and that scene's weight."""
    nodes, links, others = tensors(example.graph)
    structure, affinities, _, extents = network(_jittered(nodes), links, others)
    instances, counts = (
        torch.from_numpy(example.instances),
        torch.tensor(example.supervoxels.counts),
    )
    is_thing, own = instances != STRUCTURE, counts.sqrt()
    # Between counting every supervoxel alike and every object alike.
    fair = is_thing * own * (torch.bincount(instances, counts)[instances].float() + 200) ** -0.4
    same = instances[others] == instances[:, None]
    pairs = fair[:, None] * torch.where(same, 1.0, torch.where(is_thing[others], 2.0, 0.5))
    missed = smooth_l1_loss(
        extents, torch.from_numpy(example.extents()), reduction="none", beta=0.2
    )
    loss = (
        cross_entropy(structure, (~is_thing).float(), own / own.mean())
        + 2 * cross_entropy(affinities, same.float(), pairs / (pairs.mean() + 1e-9))
        + missed.mean(1) @ fair / (fair.sum() + 1e-9)
    )
    return loss, len(counts) ** 0.6


def _proposals(network: GraphNetwork, example: Example) -> tuple[Tensor, Tensor, Tensor]:
    """Each group's features, overlap with its object, and weight."""
    predicted = predict(network, example.graph)
    groups = Groups.of(example.supervoxels, predicted)
    weights = np.minimum(groups.members @ example.supervoxels.counts / 100, 1)
    parts = (
        describe_groups(groups, example.supervoxels, predicted),
        example.overlaps(groups),
        weights,
    )
    features, overlaps, weighing = (torch.tensor(each, dtype=torch.float32) for each in parts)
    return features, overlaps, weighing


def _descend(network: nn.Module, loss: Callable[[], Tensor], steps: int) -> Iterator[float]:
    optimiser = Optimiser(
        network,
        LEARNING_RATE,
        warm_up_steps=30,
        cool_down=2 / 3,
        narrowest=24,
        adam_decay=0.01,
        float32=True,
    )
    for step in range(steps):
        optimiser.descend(value := loss(), step / steps)
        yield value.item()


def tensors(graph: Graph) -> tuple[Tensor, Tensor, Tensor]:
    nodes, links, others = map(torch.from_numpy, graph)
    return nodes, links.float(), others


def _jittered(features: Tensor) -> Tensor:
    return features + JITTER * torch.randn_like(features)
