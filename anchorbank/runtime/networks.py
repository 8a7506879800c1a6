"""Runs a network that was exported to ONNX, on the CPU."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

Forward = Callable[..., Sequence[np.ndarray[Any, Any]]]
"""From a network's inputs to its outputs, in their order. Several threads may call it at once."""


def onnx_forward(path: Path) -> Forward:
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # The program may have loaded it before this package.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # One call per core beats one call over all cores.
    slower_when_fused = ["SkipLayerNormFusion"]
    session = onnxruntime.InferenceSession(
        path, options, ["CPUExecutionProvider"], disabled_optimizers=slower_when_fused
    )
    names = [each.name for each in session.get_inputs()]
    return lambda *inputs: session.run(None, dict(zip(names, inputs, strict=True)))
