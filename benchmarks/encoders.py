"""The three encoders, beside a straightforward formulation of TetraSphere.

That baseline is this project's own literal reading of the architecture, with a tensor for every
edge and the mean repeated at every point. It is not the authors' code. TetraSphere and TAP run
with untrained weights here, which changes nothing but their answers.
"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import leaky_relu

from anchorbank import Bank
from anchorbank.encoders.paper import PaperEncoder
from anchorbank.encoders.tap import Tap
from anchorbank.encoders.tetrasphere import EPSILON, NEIGHBOURS, SLOPE, Block, TetraSphere
from anchorbank.generators.recipe import built_in
from anchorbank.io.items import Item
from anchorbank.methods import Method, load_method
from anchorbank.recipes import sample
from anchorbank.runtime.executor import LOCAL
from anchorbank.search import QueryOptions
from anchorbank.search.batch import embed_queries
from benchmarks.measure import Figure, seconds
from benchmarks.workloads import category_names, fresh_shapes, write_dataset


class StraightforwardTetraSphere(TetraSphere):
    """The same weights and the same function, on (B, C, 4, N) features."""

    def forward(self, points: Tensor) -> Tensor:
        stages = [self.steerable_layer(points).permute(0, 3, 2, 1)]
        for stage in (self.conv1, self.conv2, self.conv3, self.conv4):
            stages.append(_block(stage, _edges(stages[-1])).mean(dim=-1))
        features = _block(self.conv5, torch.cat(stages[1:], dim=1))
        features = torch.cat([features, features.mean(-1, keepdim=True).expand_as(features)], 1)
        frames = _block(self.std_feature.vn2, _block(self.std_feature.vn1, features))
        frames = self.std_feature.vn_lin(frames.movedim(1, -1))
        invariants = torch.einsum("bcvn,bvna->bcan", features, frames).flatten(1, 2)
        pooled = torch.cat([invariants.amax(dim=-1), invariants.mean(dim=-1)], dim=1)
        hidden = leaky_relu(self.bn1(self.linear1(pooled)), SLOPE)
        return leaky_relu(self.bn2(self.linear2(hidden)), SLOPE)


def _edges(features: Tensor) -> Tensor:
    """(B, C, 4, N) to (B, 2C, 4, N, 20)."""
    points = features.permute(0, 3, 1, 2)
    nearest = torch.cdist(points.flatten(2), points.flatten(2)).topk(NEIGHBOURS, largest=False)
    neighbours = points[torch.arange(len(points))[:, None, None], nearest.indices]
    centres = points[:, :, None].expand_as(neighbours)
    return torch.cat([neighbours - centres, centres], dim=3).permute(0, 3, 4, 1, 2)


def _block(block: Block, features: Tensor) -> Tensor:
    q: Tensor = block.map_to_feat(features.movedim(1, -1)).movedim(-1, 1)
    d: Tensor = block.map_to_dir(features.movedim(1, -1)).movedim(-1, 1)
    length = q.square().sum(dim=2, keepdim=True).sqrt() + EPSILON
    q = q / length * block.batchnorm["bn"](length.flatten(2)).view(length.shape)
    along = (q * d).sum(dim=2, keepdim=True)
    opposed = along / (d.square().sum(dim=2, keepdim=True) + EPSILON) * d
    return torch.where(along < 0, q - (1 - SLOPE) * opposed, q)


def _eval_milliseconds(bank: Bank, count: int, scale: float) -> float:
    """A shape, from the file to the answer, once `bank` has ten categories of seven anchors."""
    names = category_names(max(2, round(10 * scale)))
    count = max(2, round(count * scale))
    shapes = list(fresh_shapes(names, min(count, 1000)))
    dataset = write_dataset(bank.path.with_suffix(".npz"), shapes, count)
    for name in names:
        bank.add(name, max(1, round(7 * scale)), generators="recipe")
    bank.query(shapes[0][1])
    return 1000 * seconds(lambda: bank.evaluate(dataset), repeats=1) / count


def figures(folder: Path, scale: float = 1.0) -> Iterator[Figure]:
    chair = built_in("chair")
    chairs = [Item.from_points(sample(chair, seed, 2048), "chair") for seed in range(8)]

    def milliseconds(method: Method, count: int) -> float:
        """A shape, from its points to its embedding, on all cores."""
        items = [chairs[row] for row in np.arange(max(1, round(count * scale))) % len(chairs)]
        embed = partial(embed_queries, method, options=QueryOptions(), executor=LOCAL)
        list(embed(chairs[:1]))
        return 1000 * seconds(lambda: list(embed(items))) / len(items)

    def paper(network: torch.nn.Module) -> Method:
        return Method(PaperEncoder("untrained", network, "cpu"))

    torch.manual_seed(0)
    plain = milliseconds(paper(StraightforwardTetraSphere(8, 40)), 16)
    tetrasphere = milliseconds(paper(TetraSphere(8, 40)), 32)
    tap = milliseconds(paper(Tap()), 32)
    default = milliseconds(load_method(), 4000)

    baseline = "our own straightforward TetraSphere"
    yield Figure("embed a shape: tetrasphere", tetrasphere, baseline, plain, 0.5, "ms")
    yield Figure("embed a shape: tap", tap, baseline, plain, unit="ms")
    yield Figure("embed a shape: default", default, baseline, plain, unit="ms")
    yield Figure("embed a shape: default", default, "--encoder tetrasphere", tetrasphere, unit="ms")

    checkpoint = folder / "tetrasphere.ckpt"
    torch.save({"state_dict": TetraSphere(8, 40).state_dict()}, checkpoint)
    with Bank(folder / "tetrasphere.db", encoder="tetrasphere", checkpoint=checkpoint) as bank:
        tetrasphere = _eval_milliseconds(bank, 100, scale)
    with Bank(folder / "default.db") as bank:
        default = _eval_milliseconds(bank, 10_000, scale)
    yield Figure("eval, a shape: default", default, "--encoder tetrasphere", tetrasphere, unit="ms")
