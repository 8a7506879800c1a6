"""Builds SigLIP's two towers as ONNX graphs, with their transformer layers in 8 bits."""

from collections.abc import Callable
from math import gcd
from typing import Any, NamedTuple

import numpy as np
import onnx
from onnx import helper, numpy_helper
from scipy.linalg import hadamard

from anchorbank.geometry.arrays import Floats

_GROUP = 32
_WEIGHT_STEPS = 63
"""The largest quantised weight. With all 8 bits, the 16-bit sums of AVX2 would overflow."""
_MICROSOFT = "com.microsoft"


class Tower(NamedTuple):
    weight: Callable[[str], Floats]
    """Gives an array by its name within the tower, as transformers saves it."""
    layers: int
    heads: int
    epsilon: float


def text_graph(tower: Tower) -> bytes:
    """From the (1, T, D) embeddings of a padded text's tokens to its (1, 1, D) embedding."""
    graph = _Graph(tower)
    tokens = graph.add("Add", "tokens", tower.weight("embeddings.position_embedding.weight"))
    last = graph.add("Gather", graph.encoder(tokens, bias="")[-1], np.array([-1]), axis=1)
    pooled = graph.dense(graph.norm(last, "final_layer_norm"), *graph.arrays("head"))
    return graph.serialised({"tokens": np.float32}, [pooled])


def image_graph(tower: Tower) -> bytes:
    """From (1, T, 3PP) patches, their (T,) positions and (1, 1, T, T) attention bias to the
    picture's (1, 1, D) embedding, and the (L, T) norms of the tokens after each layer.
    """
    graph = _Graph(tower)
    kernels, bias = graph.arrays("embeddings.patch_embedding")
    places = graph.add("Gather", tower.weight("embeddings.position_embedding.weight"), "positions")
    patches = graph.dense("patches", kernels.reshape(len(kernels), -1), bias)
    layers = graph.encoder(graph.add("Add", patches, places), bias="bias")
    norms = [graph.add("ReduceL2", each, np.array([-1]), keepdims=0) for each in layers]
    pooled = graph.attention_pool(graph.norm(layers[-1], "post_layernorm"), bias="bias")
    inputs = {"patches": np.float32, "positions": np.int64, "bias": np.float32}
    return graph.serialised(inputs, [pooled, graph.add("Concat", *norms, axis=0)])


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, tower: Tower) -> None:
        self._tower = tower
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def add(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """One node. Each input is the name of an earlier result, or an array."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        result = f"value {len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def arrays(self, module: str) -> tuple[Floats, Floats]:
        return self._tower.weight(f"{module}.weight"), self._tower.weight(f"{module}.bias")

    def dense(self, tokens: str, weight: Floats, bias: Floats) -> str:
        return self.add("Add", self.add("MatMul", tokens, weight.T), bias)

    def norm(self, tokens: str, module: str) -> str:
        arrays = self.arrays(module)
        return self.add("LayerNormalization", tokens, *arrays, epsilon=self._tower.epsilon)

    def encoder(self, tokens: str, bias: str) -> list[str]:
        """The tokens after each layer."""
        layers = []
        for layer in (f"encoder.layers.{number}" for number in range(self._tower.layers)):
            tokens = self.add("Add", tokens, self._self_attention(tokens, layer, bias))
            tokens = self.add("Add", tokens, self._perceptron(tokens, layer))
            layers.append(tokens)
        return layers

    def attention_pool(self, tokens: str, bias: str) -> str:
        """SigLIP's head, in floats: a learned probe attends to the tokens."""
        weights, biases = (
            np.split(self._tower.weight(f"head.attention.in_proj_{kind}"), 3)
            for kind in ("weight", "bias")
        )
        probe = self._tower.weight("head.probe") @ weights[0].T + biases[0]
        keys, values = (self.dense(tokens, weights[at], biases[at]) for at in (1, 2))
        first_row = self.add("Gather", bias, np.array([0]), axis=2)
        mixed = self._attention(probe, keys, values, bias=first_row)
        pooled = self.dense(mixed, *self.arrays("head.attention.out_proj"))
        hidden = self.dense(self.norm(pooled, "head.layernorm"), *self.arrays("head.mlp.fc1"))
        hidden = self.add("FastGelu", hidden, domain=_MICROSOFT)
        return self.add("Add", pooled, self.dense(hidden, *self.arrays("head.mlp.fc2")))

    def serialised(self, inputs: dict[str, Any], outputs: list[str]) -> bytes:
        """The ONNX model with those named values, of those types, as its inputs and outputs."""
        given, results = (
            [
                helper.make_tensor_value_info(
                    name, helper.np_dtype_to_tensor_dtype(np.dtype(kind)), None
                )
                for name, kind in values.items()
            ]
            for values in (inputs, dict.fromkeys(outputs, np.float32))
        )
        graph = helper.make_graph(self._nodes, "tower", given, results, self._constants)
        versions = [helper.make_opsetid("", 21), helper.make_opsetid(_MICROSOFT, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=10)
        return bytes(model.SerializeToString())

    def _attention(self, *projected: Any, bias: str) -> str:
        inputs, heads = (*projected, "", "", bias), self._tower.heads
        return self.add("MultiHeadAttention", *inputs, num_heads=heads, domain=_MICROSOFT)

    def _self_attention(self, tokens: str, layer: str, bias: str) -> str:
        projections = (self.arrays(f"{layer}.self_attn.{kind}_proj") for kind in "qkv")
        weight, shift = map(np.concatenate, zip(*projections, strict=True))
        projected = self._normed_linear(tokens, f"{layer}.layer_norm1", weight, shift)
        ends = weight.shape[1] * np.arange(4)[:, None]
        parts = [self.add("Slice", projected, *ends[at : at + 2], np.array([2])) for at in range(3)]
        mixed = self._attention(*parts, bias=bias)
        return self._linear(mixed, *self.arrays(f"{layer}.self_attn.out_proj"))

    def _perceptron(self, tokens: str, layer: str) -> str:
        first, second = (self.arrays(f"{layer}.mlp.fc{number}") for number in (1, 2))
        hidden = self._normed_linear(tokens, f"{layer}.layer_norm2", *first)
        return self._rotated_linear(self.add("FastGelu", hidden, domain=_MICROSOFT), *second)

    def _normed_linear(self, tokens: str, norm: str, weight: Floats, bias: Floats) -> str:
        """A layer norm and a linear layer. The gains are split between them, to even out both."""
        gain, shift = self.arrays(norm)
        share = np.sqrt(np.abs(gain).clip(1e-3) / np.linalg.norm(weight, axis=0).clip(1e-6))
        normed = self.add("LayerNormalization", tokens, gain / share, epsilon=self._tower.epsilon)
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
