"""FAISS inner-product search over a bank's anchors. Everything here is derived from the store."""

from anchorbank.index.index import Index
from anchorbank.index.live import LiveIndex

__all__ = ["Index", "LiveIndex"]
