"""The small networks that `training.scenes` fits, on composed scenes."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from anchorbank.runtime.networks import Forward, onnx_forward

FOLDER = Path(str(files("anchorbank.data"))) / "scenes"


@cache
def network(name: str) -> Forward:
    return onnx_forward(FOLDER / f"{name}.onnx")
