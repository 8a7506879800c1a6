"""What the paper's two encoders share: their sampling, and the reading of their checkpoints.

Every weight in a checkpoint must fit the network, and nothing in the file is run.
"""

import hashlib
import pickle
import zipfile
from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from threading import Lock

import numpy as np
import torch
from torch import Tensor, nn

from anchorbank.encoders.base import Embeddings, Encoder
from anchorbank.errors import EncoderError
from anchorbank.geometry.arrays import Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.patches import farthest_points
from anchorbank.runtime import devices

POINTS = 1024
REVISION = 2
"""Part of the fingerprint. Raise it when the same weights would give other embeddings."""
LARGEST_CHECKPOINT = 2**30
"""Bytes, unpacked. TAP's checkpoint with its optimiser state takes about a third of this."""


def unit_sample(points: Points) -> Points:
    """Equation 3 of the paper: a downsampled cloud's farthest 1,024 points, in the unit ball.

    Sampling starts at the outermost point, so that it follows neither pose nor file order. A
    smaller cloud is repeated, which keeps the reach of a point's nearest neighbours the same.
    """
    centred = points - points.mean(axis=0, dtype=np.float64)
    radii = np.linalg.norm(centred, axis=1)
    scaled: Points = (centred / radii.max()).astype(np.float32)
    chosen, _ = farthest_points(scaled, min(POINTS, len(points)), int(radii.argmax()), exact=True)
    return scaled[np.resize(chosen, POINTS)]


class PaperEncoder(Encoder):
    """An encoder around a network that turns (B, 1024, 3) points into (B, 256) features."""

    dimensions = 256

    def __init__(self, name: str, network: nn.Module, device: str | None = None) -> None:
        self.name = name
        self.fingerprint = f"{name}-{REVISION}-{weights_digest(network)[:16]}"
        self.device = device or ("cuda" if devices.gpu_works() else "cpu")
        self.batch_size = 1 if self.device == "cpu" else 16
        self.network = network.eval()
        """It stays on the CPU, since a failed GPU cannot give its copy back."""
        # Torch spreads one call over all the cores; more at once would only fight for them.
        self._busy = Lock()

    def __reduce__(self) -> tuple[type["PaperEncoder"], tuple[str, nn.Module]]:
        # A Ray worker may lack this machine's checkpoint file, or its GPU.
        return PaperEncoder, (self.name, self.network)

    def embed(self, clouds: Sequence[Cloud]) -> Embeddings:
        points = torch.from_numpy(np.stack([unit_sample(cloud.points) for cloud in clouds]))
        with self._busy, torch.inference_mode():
            features = None
            if self.device == "cuda":
                features = devices.try_gpu(lambda: self._gpu_network(points.to("cuda")).cpu())
            if features is None:
                features = torch.cat([self.network(each) for each in points.split(1)])
        if not features.isfinite().all():
            raise EncoderError(f"the {self.name} checkpoint gives features that are not finite")
        return Embeddings.of(clouds, features.numpy())

    @cached_property
    def _gpu_network(self) -> nn.Module:
        return deepcopy(self.network).to("cuda")


@dataclass(frozen=True)
class StateDict:
    """The tensors of one network in a checkpoint, by their keys within that network."""

    path: Path
    tensors: Mapping[str, Tensor]

    @staticmethod
    def read(path: Path, encoder: str, landmark: str) -> "StateDict":
        """The tensors of the module that owns the key `landmark`, however deeply it is wrapped."""
        saved = _unpickle(path)
        for wrapper in ("state_dict", "model"):
            if isinstance(saved, dict) and isinstance(saved.get(wrapper), dict):
                saved = saved[wrapper]
        entries = saved.items() if isinstance(saved, dict) else ()
        tensors = {str(key): value for key, value in entries if isinstance(value, Tensor)}
        found = [key.removesuffix(landmark) for key in tensors if key.endswith(landmark)]
        if len(found) != 1:
            raise EncoderError(f"{path}: not a {encoder} checkpoint: expected one {landmark}")
        prefix = found[0]
        own = {key[len(prefix) :]: tensors[key] for key in tensors if key.startswith(prefix)}
        return StateDict(path, own)

    def rows(self, key: str, most: int) -> int:
        """The length of a tensor whose size is free, such as the number of classes."""
        shape = self.tensors[key].shape if key in self.tensors else ()
        if not shape or not 1 <= shape[0] <= most:
            raise EncoderError(f"{self.path}: {key} must be present, with 1 to {most:,} rows")
        return shape[0]

    def fill(self, network: nn.Module, ignore: Collection[str] = ()) -> None:
        """Set every weight of `network`, leaving none of the checkpoint's unused."""
        wanted = network.state_dict()
        given = {key: tensor for key, tensor in self.tensors.items() if key not in ignore}
        shared = [key for key in wanted if key in given]
        faults = {
            "lacks": [key for key in wanted if key not in given],
            "has the unexpected": [key for key in given if key not in wanted],
            "has the wrong shape for": [k for k in shared if given[k].shape != wanted[k].shape],
        }
        if not any(faults.values()):
            faults = {"has unusable values in": [key for key in shared if not _usable(given[key])]}
        for fault, keys in faults.items():
            if keys:
                others = f" and {len(keys) - 1} more" if len(keys) > 1 else ""
                raise EncoderError(f"{self.path}: the checkpoint {fault} {keys[0]}{others}")
        network.load_state_dict(given)


def weights_digest(network: nn.Module) -> str:
    """The SHA-256 of a network's weights, whatever file they came in."""
    digest = hashlib.sha256()
    for tensor in network.state_dict().values():
        digest.update(tensor.cpu().numpy().tobytes())
    return digest.hexdigest()


def _usable(tensor: Tensor) -> bool:
    plain = tensor.layout == torch.strided and not (tensor.is_meta or tensor.is_quantized)
    return plain and bool(tensor.isfinite().all())


class _Inert:
    """Takes the place of each class and function that a checkpoint names, and does nothing."""

    def __init__(self, *arguments: object) -> None: ...

    def __setstate__(self, state: object) -> None: ...


def _unpickle(path: Path) -> object:
    """What a checkpoint holds, with `_Inert` for every object that is not plain data."""
    _check_archive(path)
    try:
        # Lightning saves its hyperparameters too, and TetraSphere's hold the authors' classes.
        names = torch.serialization.get_unsafe_globals_in_checkpoint(path)
        with torch.serialization.safe_globals([(_Inert, name) for name in names]):
            return torch.load(path, map_location="cpu", weights_only=True)
    except pickle.UnpicklingError as error:
        raise EncoderError(f"{path}: holds more than weights and cannot be read safely") from error
    except Exception as error:  # A damaged pickle can raise anything.
        raise EncoderError(f"{path}: not a PyTorch checkpoint, or a damaged one") from error


def _check_archive(path: Path) -> None:
    """Raises unless `path` is a sound zip file within `LARGEST_CHECKPOINT`."""
    try:
        with path.open("rb") as file:
            start = file.read(64)
    except OSError as error:
        raise EncoderError(f"{path}: {error.strerror}") from error
    if start.startswith(b"version https://git-lfs"):
        raise EncoderError(f"{path}: only a Git LFS pointer; run git lfs pull")
    try:
        with zipfile.ZipFile(path) as archive:
            too_large = sum(entry.file_size for entry in archive.infolist()) > LARGEST_CHECKPOINT
            # PyTorch skips the checksums, so a flipped bit would become a wrong weight.
            damaged = not too_large and archive.testzip()
    except Exception as error:  # zipfile raises many kinds of error for a damaged archive.
        raise EncoderError(f"{path}: not a PyTorch checkpoint, or one cut short") from error
    if too_large:
        raise EncoderError(f"{path}: larger than the limit of 1 GiB for a checkpoint")
    if damaged:
        raise EncoderError(f"{path}: the checkpoint is damaged")
