"""A SigLIP model, which gives pictures and texts vectors that can be compared."""

import threading
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import torch
from xxhash import xxh3_64

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.rendering import Picture
from anchorbank.runtime.executor import THREADS
from anchorbank.words.background import find_registers, needed_patches
from anchorbank.words.layers import Layers

PROMPT = "a 3d render of a {}."
REVISION = 1
"""Part of the fingerprint. Raise it when the same weights would give a name another vector."""


class Siglip:
    """Its vectors have unit length. Several threads can use it at once."""

    def __init__(self, source: str, network: Any, tokenizer: Any) -> None:
        self.source = source
        """Its name on the Hugging Face Hub, or its folder."""
        self.network, self._tokenizer = network.requires_grad_(False), tokenizer
        self.size = int(network.config.vision_config.image_size)
        self.dimensions = int(network.config.vision_config.hidden_size)
        self.sharpness = float(network.logit_scale.exp())
        """The log-odds that it was trained to give for each unit of cosine."""
        starts = (each.flatten()[:256].numpy().tobytes() for each in network.parameters())
        self.fingerprint = f"siglip-{REVISION}-{xxh3_64(b''.join(starts)).hexdigest()}"
        self._lock = threading.Lock()

    def name_vectors(self, names: Sequence[str]) -> Floats:
        """(N, D) to compare with pictures of things of those names."""
        return self.text_vectors(
            [PROMPT.format(" ".join(n.replace("_", " ").split())) for n in names]
        )

    def text_vectors(self, texts: Sequence[str]) -> Floats:
        """(N, D)"""
        vectors = list(THREADS.map(self._text_vector, texts))
        return np.array(vectors, np.float32).reshape(len(texts), self.dimensions)

    def picture_vector(self, picture: Picture) -> Floats:
        """(D,) of a picture that is `size` pixels square, on white."""
        tower = self.network.vision_model
        with self._lock:
            layers, registers = self._picture_layers
        patch = tower.config.patch_size
        side = self.size // patch
        cover = picture[: side * patch, : side * patch, 3].reshape(side, patch, side, patch)
        kept, emphasis = needed_patches(cover.max(axis=(1, 3)) == 0, registers)
        tokens, _ = layers(self._patches(picture)[kept], emphasis)

        head, seen = tower.head, tower.post_layernorm(torch.from_numpy(tokens)[None])
        pooled, _ = head.attention(head.probe, seen, seen, attn_mask=torch.tensor(emphasis[None]))
        return _unit((pooled + head.mlp(head.layernorm(pooled)))[0, 0])

    def _text_vector(self, text: str) -> Floats:
        tower = self.network.text_model
        with self._lock:
            layers = self._text_layers
        tokens, _ = layers(tower.embeddings(torch.tensor([self._ids(text)]))[0].numpy())
        return _unit(tower.head(tower.final_layer_norm(torch.from_numpy(tokens[-1]))))

    def _ids(self, text: str) -> list[int]:
        """In lower case and padded to the full length, as in training. Less padding misleads it."""
        length = self.network.config.text_config.max_position_embeddings
        with self._lock:
            found = self._tokenizer(
                text.lower(), padding="max_length", truncation=True, max_length=length
            )
        return list(found["input_ids"])

    def _patches(self, picture: Picture) -> Floats:
        """(T, D)"""
        colour, cover = np.split(picture.astype(np.float32) / 255, [3], axis=2)
        pixels = torch.from_numpy(1 + 2 * cover * (colour - 1)).permute(2, 0, 1)
        return np.ascontiguousarray(self.network.vision_model.embeddings(pixels[None])[0].numpy())

    @cached_property
    def _text_layers(self) -> Layers:
        return Layers(self.network.text_model.encoder)

    @cached_property
    def _picture_layers(self) -> tuple[Layers, Integers]:
        layers = Layers(self.network.vision_model.encoder)
        radii = np.hypot(*(np.indices((self.size, self.size)) / self.size - 0.5))
        ball = np.dstack([*[(170 - 450 * radii).clip(0)] * 3, 255 * (radii < 1 / 8)])
        return layers, find_registers(layers(self._patches(ball.astype(np.uint8)))[1])


def _unit(vector: torch.Tensor) -> Floats:
    return np.asarray((vector / vector.norm()).numpy())
