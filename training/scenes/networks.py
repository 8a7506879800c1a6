"""The networks that judge a support, facets and their links, and whether a group is one object."""

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, relu

from anchorbank.scenes.features import FACET_FEATURES, LINK_FEATURES
from anchorbank.scenes.groups import GROUP_FEATURES
from anchorbank.scenes.support import SUPPORT_FEATURES

WIDTH, MESSAGE, LAYERS = 64, 32, 7
EXTENTS = 5
"""What each facet guesses of its object: foot, top, width, area, and distance from its axis."""


class FacetNetwork(nn.Module):
    """Passes messages along the links of a scene's `Graph`."""

    def __init__(self) -> None:
        super().__init__()
        self.embed = _perceptron(FACET_FEATURES, WIDTH, WIDTH)
        self.embed_links = nn.Sequential(nn.Linear(LINK_FEATURES, MESSAGE), nn.ReLU())
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.norm = nn.LayerNorm(WIDTH)
        self.own = _perceptron(WIDTH, WIDTH, 1 + EXTENTS)
        self.ends = nn.Linear(WIDTH, 3 * MESSAGE)
        self.compare = nn.Linear(2 * MESSAGE, MESSAGE)
        self.affinity = nn.Linear(MESSAGE, 1)

    def forward(self, facets: Tensor, links: Tensor, others: Tensor) -> tuple[Tensor, ...]:
        """Logits of structure (F,) and of affinity (F, LINKS); traits (F, WIDTH); and extents."""
        traits, links = self.embed(facets), self.embed_links(links)
        for layer in self.layers:
            traits = layer(traits, links, others)
        traits = self.norm(traits)
        near, far, kind = self.ends(traits).chunk(3, dim=1)
        difference = (kind[:, None] - embedding(others, kind)).abs()
        pairs = self.compare(torch.cat([links, difference], dim=2))
        affinities = self.affinity(relu(pairs + near[:, None] + embedding(others, far)))
        own = self.own(traits)
        return own[:, 0], affinities[:, :, 0], traits, own[:, 1:]


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.near, self.far = nn.Linear(WIDTH, MESSAGE), nn.Linear(WIDTH, MESSAGE, bias=False)
        self.along = nn.Linear(MESSAGE, MESSAGE, bias=False)
        self.update = _perceptron(WIDTH + MESSAGE, 2 * WIDTH, WIDTH)

    def forward(self, traits: Tensor, links: Tensor, others: Tensor) -> Tensor:
        normed = self.norm(traits)
        messages = self.along(links).add_(embedding(others, self.far(normed)))
        messages = messages.add_(self.near(normed)[:, None]).relu_().sum(1) / 6
        update: Tensor = self.update(torch.cat([normed, messages], dim=1))
        return traits + update


def group_network() -> nn.Module:
    """From `describe_groups` to the logit that each is a whole object."""
    return _judge(GROUP_FEATURES + WIDTH)


def support_network() -> nn.Module:
    """From `describe_support` to the logit that the scene stands on that plane."""
    return _judge(SUPPORT_FEATURES)


def _judge(inputs: int) -> nn.Module:
    return nn.Sequential(_perceptron(inputs, WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1))


def _perceptron(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))
