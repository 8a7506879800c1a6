"""A SigLIP model, which embeds pictures and texts so that they can be compared.

For speed on a CPU, its layers run in 8 bits on ONNX Runtime, and most empty patches are left out.
"""

import threading
from collections.abc import Sequence
from functools import cached_property
from math import gcd
from typing import Any

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from scipy.linalg import hadamard
from xxhash import xxh3_64

from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.geometry.rendering import Picture
from anchorbank.runtime.executor import THREADS
from anchorbank.runtime.networks import onnx_forward

PROMPT = "a 3d render of a {}."
REVISION = 1
"""Part of the fingerprint. Raise it when the same weights would give a name another vector."""
REGISTERS = 16
"""How many register tokens are always kept: empty patches that hold the model's global state."""
BLOCKS = 3
"""Blocks along each side of a picture. One empty patch stands for the others of its block."""
BIAS_POWER = 0.5
"""A patch that stands for N draws N to this power times the attention."""

_GROUP = 32
_WEIGHT_STEPS = 63
"""The largest quantised weight. With all 8 bits, the 16-bit sums of AVX2 would overflow."""
_MICROSOFT = "com.microsoft"


class Siglip:
    """Embeds pictures and texts as unit vectors, from any number of threads at once."""

    def __init__(self, source: str, network: Any, tokenizer: Any) -> None:
        self.source = source
        """Its name on the Hugging Face Hub, or its folder."""
        self.network, self._tokenizer = network.requires_grad_(False), tokenizer
        self.size = int(network.config.vision_config.image_size)
        self.dimensions = int(network.config.vision_config.hidden_size)
        self.sharpness = float(network.logit_scale.exp())
        """Its logit scale: the log-odds that it was trained to give for each unit of cosine."""
        starts = (each.flatten()[:256].numpy().tobytes() for each in network.parameters())
        self.fingerprint = f"siglip-{REVISION}-{xxh3_64(b''.join(starts)).hexdigest()}"
        self._lock = threading.Lock()

    def name_vectors(self, names: Sequence[str]) -> Floats:
        """(N, D) embeddings of `PROMPT` with each name, to compare with those of pictures."""
        return self.text_vectors(
            [PROMPT.format(" ".join(n.replace("_", " ").split())) for n in names]
        )

    def text_vectors(self, texts: Sequence[str]) -> Floats:
        """(N, D) embeddings of `texts` as they are."""
        vectors = list(THREADS.map(self._text_vector, texts))
        return np.array(vectors, np.float32).reshape(len(texts), self.dimensions)

    def picture_vector(self, picture: Picture) -> Floats:
        """(D,) the embedding of an RGBA picture, `size` pixels square, laid on white."""
        tower = self.network.vision_model
        with self._lock:
            layers, registers = self._picture_layers
        patch = tower.config.patch_size
        side = self.size // patch
        cover = picture[: side * patch, : side * patch, 3].reshape(side, patch, side, patch)
        kept, attention_bias = needed_patches(cover.max(axis=(1, 3)) == 0, registers)
        tokens, _ = layers(self._patches(picture)[kept], attention_bias)

        head, seen = tower.head, tower.post_layernorm(torch.from_numpy(tokens)[None])
        pooled, _ = head.attention(
            head.probe, seen, seen, attn_mask=torch.tensor(attention_bias[None])
        )
        return _unit((pooled + head.mlp(head.layernorm(pooled)))[0, 0])

    def _text_vector(self, text: str) -> Floats:
        tower = self.network.text_model
        with self._lock:
            layers = self._text_layers
        tokens, _ = layers(tower.embeddings(torch.tensor([self._ids(text)]))[0].numpy())
        return _unit(tower.head(tower.final_layer_norm(torch.from_numpy(tokens[-1]))))

    def _ids(self, text: str) -> list[int]:
        """Token ids, lower-cased and fully padded as in training. Less padding misleads it."""
        length = self.network.config.text_config.max_position_embeddings
        with self._lock:
            found = self._tokenizer(
                text.lower(), padding="max_length", truncation=True, max_length=length
            )
        return list(found["input_ids"])

    def _patches(self, picture: Picture) -> Floats:
        """(T, D) the input tokens of a picture laid on white."""
        colour, cover = np.split(picture.astype(np.float32) / 255, [3], axis=2)
        pixels = torch.from_numpy(1 + 2 * cover * (colour - 1)).permute(2, 0, 1)
        return np.ascontiguousarray(self.network.vision_model.embeddings(pixels[None])[0].numpy())

    @cached_property
    def _text_layers(self) -> "QuantisedLayers":
        return QuantisedLayers(self.network.text_model.encoder)

    @cached_property
    def _picture_layers(self) -> tuple["QuantisedLayers", Integers]:
        """The layers, and their register tokens, found on a picture of a small ball."""
        layers = QuantisedLayers(self.network.vision_model.encoder)
        radii = np.hypot(*(np.indices((self.size, self.size)) / self.size - 0.5))
        ball = np.dstack([*[(170 - 450 * radii).clip(0)] * 3, 255 * (radii < 1 / 8)])
        return layers, find_registers(layers(self._patches(ball.astype(np.uint8)))[1])


def find_registers(lengths: Floats) -> Integers:
    """(REGISTERS,) the tokens of highest norm, from a nearly empty picture's (L, T) `lengths`."""
    excess = (lengths / np.median(lengths, axis=1, keepdims=True)).max(axis=0)
    return np.asarray(np.argsort(-excess)[:REGISTERS])


def needed_patches(empty: Mask, registers: Integers) -> tuple[Integers, Floats]:
    """The (K,) patches to keep and their (K,) attention bias, given which of (P, P) are `empty`."""
    places = np.argwhere(np.ones_like(empty))
    blocks = (places * BLOCKS // len(empty)) @ (BLOCKS, 1)
    spare = empty.flatten()
    spare[registers] = False
    counts = (~spare).astype(np.float32)
    for block in np.unique(blocks[spare]):
        members = np.flatnonzero(spare & (blocks == block))
        offsets = places[members] - places[members].mean(axis=0)
        counts[members[np.square(offsets).sum(axis=1).argmin()]] = len(members)
    kept = np.flatnonzero(counts)
    return kept, BIAS_POWER * np.log(counts[kept])


class QuantisedLayers:
    """The layers of transformers' `SiglipEncoder`, in 8 bits. Each call uses one core."""

    def __init__(self, encoder: Any) -> None:
        graph, tokens, lengths = _Graph(), "tokens", []
        for layer in encoder.layers:
            tokens = graph.add("Add", tokens, graph.attention(tokens, layer))
            tokens = graph.add("Add", tokens, graph.perceptron(tokens, layer))
            lengths.append(graph.add("ReduceL2", tokens, np.array([-1]), keepdims=0))
        outputs = [tokens, graph.add("Concat", *lengths, axis=0)]
        self._forward = onnx_forward(graph.serialised(["tokens", "attention_bias"], outputs))

    def __call__(
        self, tokens: Floats, attention_bias: Floats | None = None
    ) -> tuple[Floats, Floats]:
        """The (T, D) tokens after the last layer, and (L, T) their lengths after each.

        `attention_bias` (T,) is added to the logit of attending to each token.
        """
        bias = np.zeros((1, 1, len(tokens), len(tokens)), np.float32)
        bias[:] = 0 if attention_bias is None else attention_bias
        (after,), lengths = self._forward(tokens[None], bias)
        return after, lengths


class _Graph:
    """Builds the ONNX graph. Each method adds nodes, and returns the name of their result."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def add(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """One node. Each input is the name of an earlier result, or an array."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        result = f"value {len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def attention(self, tokens: str, layer: Any) -> str:
        own = layer.self_attn
        joined = map(
            np.concatenate, zip(*map(_arrays, (own.q_proj, own.k_proj, own.v_proj)), strict=True)
        )
        projected = self._normed_linear(tokens, layer.layer_norm1, *joined)
        ends = own.embed_dim * np.arange(4)[:, None]
        parts = (self.add("Slice", projected, *ends[at : at + 2], np.array([2])) for at in range(3))
        inputs = (*parts, "", "", "attention_bias")
        mixed = self.add("MultiHeadAttention", *inputs, num_heads=own.num_heads, domain=_MICROSOFT)
        return self._linear(mixed, *_arrays(own.out_proj))

    def perceptron(self, tokens: str, layer: Any) -> str:
        hidden = self._normed_linear(tokens, layer.layer_norm2, *_arrays(layer.mlp.fc1))
        hidden = self.add("FastGelu", hidden, domain=_MICROSOFT)
        return self._rotated_linear(hidden, *_arrays(layer.mlp.fc2))

    def serialised(self, inputs: list[str], outputs: list[str]) -> bytes:
        """The ONNX model with those named values as its inputs and outputs."""
        given, results = (
            [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in names]
            for names in (inputs, outputs)
        )
        graph = helper.make_graph(self._nodes, "layers", given, results, self._constants)
        versions = [helper.make_opsetid("", 21), helper.make_opsetid(_MICROSOFT, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=10)
        return bytes(model.SerializeToString())

    def _normed_linear(self, tokens: str, norm: Any, weight: Floats, bias: Floats) -> str:
        """A layer norm and a linear layer. The gains are split between them, to even out both."""
        gain, shift = _arrays(norm)
        share = np.sqrt(np.abs(gain).clip(1e-3) / np.linalg.norm(weight, axis=0).clip(1e-6))
        normed = self.add("LayerNormalization", tokens, gain / share, epsilon=norm.eps)
        return self._rotated_linear(normed, weight * share, bias + weight @ shift)

    def _rotated_linear(self, tokens: str, weight: Floats, bias: Floats) -> str:
        """A linear layer behind a Hadamard rotation, which spreads outliers before rounding."""
        group = gcd(_GROUP, width := weight.shape[1])
        rotation = (hadamard(group) / group**0.5).astype(np.float32)
        mixed = self.add("MatMul", self.add("Reshape", tokens, np.array([-1, group])), rotation)
        tokens = self.add("Reshape", mixed, np.array([1, -1, width]))
        return self._linear(tokens, (weight.reshape(-1, group) @ rotation).reshape(-1, width), bias)

    def _linear(self, tokens: str, weight: Floats, bias: Floats) -> str:
        """An 8-bit linear layer. Each token and each row of weights has a scale of its own."""
        steps = np.abs(weight).max(axis=1).clip(1e-12) / _WEIGHT_STEPS
        weights = np.rint(weight / steps[:, None]).astype(np.int8).T
        step, zero = np.float32(1 / 127), np.uint8(128)
        largest = self.add("ReduceMax", self.add("Abs", tokens), np.array([-1]))
        small = self.add("QuantizeLinear", self.add("Div", tokens, largest), step, zero)
        inputs = (small, weights, step, steps, zero)
        product = self.add("MatMulIntegerToFloat", *inputs, domain=_MICROSOFT)
        return self.add("Add", self.add("Mul", product, largest), bias)

    def _constant(self, array: Any) -> str:
        name = f"constant {len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(array), name))
        return name


def _arrays(module: Any) -> tuple[Floats, Floats]:
    return module.weight.numpy(), module.bias.numpy()


def _unit(vector: torch.Tensor) -> Floats:
    return np.asarray((vector / vector.norm()).numpy())
