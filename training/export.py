"""Writes a trained network's files."""

from pathlib import Path

import onnx
import torch
from safetensors.torch import save
from torch import Tensor, nn

from anchorbank.encoders.network import Network
from anchorbank.encoders.tokens import FEATURES, TOKENS


def export(network: Network, folder: Path) -> None:
    """Writes its weights for CUDA, and the whole network as ONNX for CPUs."""
    (folder / "weights.safetensors").write_bytes(save(network.state_dict()))
    save_onnx(network, (torch.rand(2, FEATURES, TOKENS),), folder / "network.onnx")


def save_onnx(network: nn.Module, inputs: tuple[Tensor, ...], path: Path) -> None:
    """Exports `network` for inputs shaped like these, with any length of their first axis."""
    rows = torch.export.Dim("rows")
    program = torch.onnx.export(
        network, inputs, dynamic_shapes=({0: rows},) * len(inputs), verbose=False
    )
    assert program is not None
    model = program.model_proto
    # The exporter notes the source file of every node, with its full path.
    for part in (model.graph, *model.graph.node, *model.graph.value_info):
        part.ClearField("metadata_props")
    onnx.save(model, path)
