"""The encoders: anchorbank's own, and the two that the paper compares."""

from importlib import import_module
from pathlib import Path

from anchorbank import extras
from anchorbank.encoders.base import Embeddings, Encoder, Prepared
from anchorbank.errors import EncoderError, UsageError

__all__ = ["DEFAULT", "NAMES", "Embeddings", "Encoder", "Prepared", "load_encoder"]

DEFAULT = "default"
NAMES = (DEFAULT, "tetrasphere", "tap")


def load_encoder(name: str = DEFAULT, checkpoint: Path | None = None) -> Encoder:
    """The encoder called `name`. Only the default one comes with its weights."""
    if name not in NAMES:
        raise UsageError(f"unknown encoder {name!r}; choose from {', '.join(NAMES)}")
    if name == DEFAULT:
        from anchorbank.encoders.default import load

        return load(checkpoint)
    if checkpoint is None:
        raise EncoderError(f"the {name} encoder needs a checkpoint file; see docs/encoders.md")
    extras.require("torch", f"the {name} encoder")
    encoder: Encoder = import_module(f"anchorbank.encoders.{name}").load(checkpoint)
    return encoder
