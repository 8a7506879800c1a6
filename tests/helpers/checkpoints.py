"""Stand-ins for the published TetraSphere and TAP checkpoints, in their authors' layouts."""

import json
import math
import zlib
from functools import cache
from pathlib import Path

import numpy as np
import torch


@cache
def golden(name):
    return dict(np.load(Path(__file__).parents[1] / "golden" / f"{name}.npz"))


def stand_in_weights(name):
    """The `state_dict` with which the golden features were computed."""
    return dict(_weights(name))


def write_checkpoint(name, path, weights=None, **other_entries):
    """Save `weights`, by default the stand-in ones, as the authors of `name` save theirs."""
    weights = weights or stand_in_weights(name)
    if name == "tetrasphere":
        saved = {"state_dict": {f"model.{key}": value for key, value in weights.items()}}
    else:
        saved = {"model": weights}
    torch.save(saved | other_entries, path)
    return path


@cache
def _weights(name):
    file = golden(name)
    return {
        key: torch.from_numpy(file.get(f"buffer/{key}", _parameter(key, shape)))
        for key, shape in json.loads(str(file["layout"])).items()
    }


def _parameter(key, shape):
    draw = np.random.RandomState(zlib.crc32(key.encode())).standard_normal(shape)
    if len(shape) > 1:
        return np.float32(draw / math.sqrt(math.prod(shape[1:])))
    return np.float32(0.1 * draw + key.endswith("weight"))
