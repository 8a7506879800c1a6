"""FAISS inner-product search over a bank's anchors. Everything here is derived from the store."""

from anchorbank.index.catalogue import AnchorsGoneError, Selection
from anchorbank.index.source import Index, IndexSource

__all__ = ["AnchorsGoneError", "Index", "IndexSource", "Selection"]
