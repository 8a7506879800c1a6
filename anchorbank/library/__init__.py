"""A searchable catalogue of files, which are not anchors. Start at `library.py`."""

from anchorbank.library.library import Library
from anchorbank.library.results import Duplicates, Found, Indexed

__all__ = ["Duplicates", "Found", "Indexed", "Library"]
