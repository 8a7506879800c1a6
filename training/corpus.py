"""The shapes that training draws on, held where the network is. They grow a shard at a time."""

from pathlib import Path

import numpy as np
import torch

from anchorbank.encoders.grids import SHAPE_DIMENSIONS
from anchorbank.encoders.tokens import FEATURES, TOKENS
from training.groups import MEMBERS, NAMELESS, Capture, Group


class Corpus:
    """Room for S shapes, of which the first `size` are filled, in groups of `MEMBERS`."""

    def __init__(self, groups: int, device: torch.device) -> None:
        self.size, shapes = 0, groups * MEMBERS
        with device:
            self.tokens = torch.empty(shapes, len(Capture), FEATURES, TOKENS, dtype=torch.float16)
            self.ups = torch.empty(shapes, len(Capture), 3)
            self.kinds = torch.empty(shapes, dtype=torch.int64)
            """A category's place, or for each nameless group a negative number of its own."""
            self.vectors = torch.zeros(shapes, SHAPE_DIMENSIONS)
            """The latest embedding of each whole shape, by which hard negatives are found."""

    def add(self, shard: Path) -> slice:
        """Loads a shard, and returns the rows that its shapes take."""
        with np.load(shard) as saved:
            tokens, ups, categories = (torch.from_numpy(saved[field]) for field in Group._fields)
        rows = slice(self.size, self.size + len(categories) * MEMBERS)
        own_numbers = NAMELESS - torch.arange(rows.start, rows.stop, MEMBERS)
        kinds = categories.where(categories != NAMELESS, own_numbers).repeat_interleave(MEMBERS)
        self.tokens[rows], self.ups[rows] = tokens.flatten(0, 1), ups.flatten(0, 1)
        self.kinds[rows], self.size = kinds, rows.stop
        return rows
