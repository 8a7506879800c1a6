"""The encoders: anchorbank's own, and the two that the paper compares."""

from anchorbank.encoders.base import Embeddings, Encoder

__all__ = ["Embeddings", "Encoder"]
