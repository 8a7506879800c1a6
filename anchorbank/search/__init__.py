"""The query path. Start at `query.py`."""

from anchorbank.search.options import QueryOptions
from anchorbank.store.catalogue import Selection

__all__ = ["QueryOptions", "Selection"]
