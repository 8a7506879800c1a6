"""TetraSphere (Melnyk et al., CVPR 2024), the paper's rotation-invariant encoder.

Attribute names are the keys of the authors' checkpoints. A feature is a (..., 4, C) tensor of C
4-vectors that rotate with the cloud; channels come last so that mixing them is one matrix product.
"""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, embedding, leaky_relu, linear, normalize, pad

from anchorbank.encoders.paper import PaperEncoder, StateDict

NEIGHBOURS = 20
SLOPE = 0.2
EPSILON = 1e-6
DROPOUT = 0.5
MOST_SPHERES = 1024
MOST_CLASSES = 100_000

_CACHED_VALUES = 2**18
"""The size of tensor that stays in a CPU core's cache."""


def load(checkpoint: Path, device: str | None = None) -> PaperEncoder:
    """The encoder with the weights in `checkpoint`; by default on the GPU, if one works."""
    weights = StateDict.read(checkpoint, "tetrasphere", landmark="steerable_layer.weight")
    network = TetraSphere(
        spheres=weights.rows("steerable_layer.weight", MOST_SPHERES),
        classes=weights.rows("linear3.weight", MOST_CLASSES),
    )
    # The authors' first layer registers its weight under a second name once it has run.
    weights.fill(network, ignore=["steerable_layer._weight"])
    return PaperEncoder("tetrasphere", network, device)


class TetraSphere(nn.Module):
    def __init__(self, spheres: int, classes: int) -> None:
        super().__init__()
        self.steerable_layer = SteerableSpheres(spheres)
        self.conv1 = EdgeBlock(2 * 1, 21)
        self.conv2 = EdgeBlock(2 * 21, 21)
        self.conv3 = EdgeBlock(2 * 21, 42)
        self.conv4 = EdgeBlock(2 * 42, 85)
        self.conv5 = Block(21 + 21 + 42 + 85, 341, directions=1)
        self.std_feature = Invariants(341)
        self.linear1, self.bn1 = nn.Linear(2 * 3 * 2 * 341, 512), nn.BatchNorm1d(512)
        self.linear2, self.bn2 = nn.Linear(512, 256), nn.BatchNorm1d(256)
        self.linear3 = nn.Linear(256, classes)

    def forward(self, points: Tensor) -> Tensor:
        """(B, N, 3) points to (B, 256) features."""
        stages = [self.steerable_layer(points)]
        for stage in (self.conv1, self.conv2, self.conv3, self.conv4):
            stages.append(stage(stages[-1]))
        invariants = self.std_feature(self.conv5(torch.cat(stages[1:], dim=-1)))
        pooled = torch.cat([invariants.amax(dim=1).mT, invariants.mean(dim=1).mT], dim=1)
        hidden = leaky_relu(self.bn1(self.linear1(pooled.flatten(1))), SLOPE)
        return leaky_relu(self.bn2(self.linear2(dropout(hidden, DROPOUT, self.training))), SLOPE)

    def logits(self, points: Tensor) -> Tensor:
        """(B, classes) scores, for training."""
        logits: Tensor = self.linear3(dropout(self(points), DROPOUT, self.training))
        return logits


class SteerableSpheres(nn.Module):
    """Measures each point against a learned sphere and its three copies on a tetrahedron."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.empty(count, 5, 1).uniform_(-(5**-0.5), 5**-0.5))
        self.construct_filter_banks = Tetrahedron()

    def forward(self, points: Tensor) -> Tensor:
        """(B, N, 3) to (B, N, 4, 1), by the sphere that answers most strongly at most points."""
        lifted = torch.cat([pad(points, (0, 1), value=-1), -_dot(points, points, -1) / 2], dim=-1)
        filters = self.construct_filter_banks(self.weight[..., 0])
        answers = torch.einsum("bnf,kvf->bnkv", lifted, filters)
        votes = answers.norm(dim=-1).argmax(dim=-1)
        chosen = nn.functional.one_hot(votes, len(filters)).sum(dim=1).argmax(dim=-1)
        return answers[torch.arange(len(points)), :, chosen, :, None]


class Tetrahedron(nn.Module):
    """One corner of a regular tetrahedron, and the rotations from it to all four."""

    ones_vec: Tensor
    tetra_rotations: Tensor

    def __init__(self) -> None:
        super().__init__()
        corners = normalize(torch.tensor([[1.0, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]]))
        self.register_buffer("ones_vec", corners[0].clone())
        self.register_buffer("tetra_rotations", _rotation(corners[0], corners)[:, None])

    def forward(self, spheres: Tensor) -> Tensor:
        """(K, 5) spheres to (K, 4, 5): each, and its copies at the other corners."""
        to_corner = _rotation(normalize(spheres[:, :3] / spheres[:, 4:]), self.ones_vec)[:, None]
        rotations = to_corner.mT @ self.tetra_rotations[:, 0] @ to_corner
        rotated = (rotations @ spheres[:, None, :3, None])[..., 0]
        return torch.cat([rotated, spheres[:, None, 3:].expand(-1, 4, -1)], dim=-1)


class Block(nn.Module):
    """A vector-neuron layer: mix the channels, normalise the lengths, and apply a leaky ReLU."""

    def __init__(self, inputs: int, outputs: int, directions: int | None = None) -> None:
        super().__init__()
        self.map_to_feat = nn.Linear(inputs, outputs, bias=False)
        self.map_to_dir = nn.Linear(inputs, directions or outputs, bias=False)
        self.batchnorm = nn.ModuleDict({"bn": nn.BatchNorm1d(outputs)})

    def forward(self, features: Tensor) -> Tensor:
        return self.activate(self.map_to_feat(features), self.map_to_dir(features))

    def activate(self, vectors: Tensor, directions: Tensor) -> Tensor:
        """Rescale `vectors`, then take away most of any part that opposes `directions`."""
        # The floor only keeps the square root's gradient finite.
        lengths = _dot(vectors, vectors).clamp_min(1e-30).sqrt() + EPSILON
        scale = self.batchnorm["bn"](lengths.flatten(end_dim=-2)).view_as(lengths) / lengths
        opposed = (scale * _dot(vectors, directions)).clamp_max(0)
        share = opposed / (_dot(directions, directions) + EPSILON)
        return torch.addcmul(scale * vectors, share, directions, value=SLOPE - 1)


class EdgeBlock(Block):
    """A block on [neighbour − centre, centre], averaged over each point's nearest neighbours."""

    def forward(self, features: Tensor) -> Tensor:
        """(B, N, 4, C) to (B, N, 4, outputs)."""
        # The mixes are linear, so they are applied once a point instead of once an edge.
        terms = []
        for mix in (self.map_to_feat, self.map_to_dir):
            of_offset, of_centre = mix.weight.chunk(2, dim=1)
            of_point = features.flatten(0, 1)
            terms.append((linear(of_point, of_offset), linear(of_point, of_centre - of_offset)))
        neighbours = _nearest_rows(features.flatten(2))
        # Batch normalisation must see all the edges in training; otherwise they go in slices.
        step = len(neighbours)
        if features.is_cpu and not self.training:
            step = _CACHED_VALUES // (NEIGHBOURS * 4 * self.map_to_feat.out_features)
        means = []
        for start in range(0, len(neighbours), step):
            rows = slice(start, start + step)
            edges = [_gather(far, neighbours[rows]).add_(near[rows, None]) for far, near in terms]
            means.append(self.activate(*edges).mean(dim=1))
        return torch.unflatten(torch.cat(means), 0, features.shape[:2])


class Invariants(nn.Module):
    """Expresses each point's features, and their mean, in a frame that rotates with them."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.vn1 = Block(2 * channels, channels)
        self.vn2 = Block(channels, channels // 2)
        self.vn_lin = nn.Linear(channels // 2, 3, bias=False)

    def forward(self, features: Tensor) -> Tensor:
        """(B, N, 4, C) to (B, N, 3, 2C)."""
        mean = features.mean(dim=1, keepdim=True)

        def mixed(mix: nn.Linear) -> Tensor:
            # Half of the input is the same at every point, so it is mixed only once.
            of_point, of_mean = mix.weight.chunk(2, dim=1)
            return linear(features, of_point).add_(linear(mean, of_mean))

        hidden = self.vn1.activate(mixed(self.vn1.map_to_feat), mixed(self.vn1.map_to_dir))
        frames = self.vn_lin(self.vn2(hidden)).mT
        return torch.cat(
            [frames @ features, torch.einsum("bnav,bvc->bnac", frames, mean[:, 0])], -1
        )


def _dot(first: Tensor, second: Tensor, dim: int = -2) -> Tensor:
    return (first * second).sum(dim, keepdim=True)


def _rotation(start: Tensor, end: Tensor) -> Tensor:
    """(..., 3, 3) rotations that take one unit vector to another, as two reflections."""

    def mirror(across: Tensor) -> Tensor:
        normal = normalize(across, dim=-1)
        return torch.eye(3, device=normal.device) - 2 * normal[..., None] * normal[..., None, :]

    return mirror(end) @ mirror(start + end)


@torch.no_grad()
def _nearest_rows(features: Tensor) -> Tensor:
    """(B, N, F) to the (B * N, 20) rows of each point's nearest, itself included."""
    clouds, count, _ = features.shape
    closeness = torch.baddbmm(_dot(features, features, -1).mT, features, features.mT, beta=-0.5)
    nearest = closeness.topk(NEIGHBOURS, sorted=False).indices
    first_rows = count * torch.arange(clouds, device=features.device)
    return (nearest + first_rows[:, None, None]).flatten(0, 1)


def _gather(features: Tensor, rows: Tensor) -> Tensor:
    """`features[rows]`, several times faster."""
    return torch.unflatten(embedding(rows, features.flatten(1)), -1, features.shape[1:])
