"""A SigLIP tower's transformer layers in 8-bit integers, as a graph for ONNX Runtime.

That is over twice as fast as float32. A few channels of each token are far larger than the rest,
and would take all the precision, so groups of channels are first mixed by a Hadamard rotation.
"""

from math import gcd
from typing import Any

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper
from scipy.linalg import hadamard

from anchorbank.geometry.arrays import Floats

_GROUP = 32
_WEIGHT_STEPS = 63
"""With all 8 bits, the 16-bit sums that AVX2 forms would overflow."""
_MICROSOFT = "com.microsoft"


class Layers:
    """One call uses one core, and any number of threads may call at once."""

    def __init__(self, encoder: Any) -> None:
        """From transformers' `SiglipEncoder`."""
        graph, tokens, lengths = _Graph(), "tokens", []
        for layer in encoder.layers:
            tokens = graph.add("Add", tokens, graph.attention(tokens, layer))
            tokens = graph.add("Add", tokens, graph.perceptron(tokens, layer))
            lengths.append(graph.add("ReduceL2", tokens, np.array([-1]), keepdims=0))
        self._session = graph.session([tokens, graph.add("Concat", *lengths, axis=0)])

    def __call__(self, tokens: Floats, emphasis: Floats | None = None) -> tuple[Floats, Floats]:
        """The (T, D) tokens after the last layer, and (L, T) their lengths after each.

        `emphasis` (T,) is added to the log-odds of attending to each.
        """
        bias = np.zeros((1, 1, len(tokens), len(tokens)), np.float32)
        bias[:] = 0 if emphasis is None else emphasis
        (after,), lengths = self._session.run(None, {"tokens": tokens[None], "emphasis": bias})
        return after, lengths


class _Graph:
    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def add(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """The name of the result. Each input is such a name, or an array."""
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
        inputs = (*parts, "", "", "emphasis")
        mixed = self.add("MultiHeadAttention", *inputs, num_heads=own.num_heads, domain=_MICROSOFT)
        return self._linear(mixed, *_arrays(own.out_proj))

    def perceptron(self, tokens: str, layer: Any) -> str:
        hidden = self._normed_linear(tokens, layer.layer_norm2, *_arrays(layer.mlp.fc1))
        hidden = self.add("FastGelu", hidden, domain=_MICROSOFT)
        return self._rotated_linear(hidden, *_arrays(layer.mlp.fc2))

    def session(self, outputs: list[str]) -> Any:
        inputs, results = (
            [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in names]
            for names in (["tokens", "emphasis"], outputs)
        )
        graph = helper.make_graph(self._nodes, "layers", inputs, results, self._constants)
        versions = [helper.make_opsetid("", 21), helper.make_opsetid(_MICROSOFT, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=10)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        return onnxruntime.InferenceSession(
            model.SerializeToString(),
            options,
            ["CPUExecutionProvider"],
            disabled_optimizers=["SkipLayerNormFusion"],
        )

    def _normed_linear(self, tokens: str, norm: Any, weight: Floats, bias: Floats) -> str:
        """The norm's gains are shared out between tokens and weights, to even out both."""
        gain, shift = _arrays(norm)
        share = np.sqrt(np.abs(gain).clip(1e-3) / np.linalg.norm(weight, axis=0).clip(1e-6))
        normed = self.add("LayerNormalization", tokens, gain / share, epsilon=norm.eps)
        return self._rotated_linear(normed, weight * share, bias + weight @ shift)

    def _rotated_linear(self, tokens: str, weight: Floats, bias: Floats) -> str:
        group = gcd(_GROUP, width := weight.shape[1])
        rotation = (hadamard(group) / group**0.5).astype(np.float32)
        mixed = self.add("MatMul", self.add("Reshape", tokens, np.array([-1, group])), rotation)
        tokens = self.add("Reshape", mixed, np.array([1, -1, width]))
        return self._linear(tokens, (weight.reshape(-1, group) @ rotation).reshape(-1, width), bias)

    def _linear(self, tokens: str, weight: Floats, bias: Floats) -> str:
        """Each token and each row of weights has a scale of its own."""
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
