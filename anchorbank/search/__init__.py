"""The query path. Start at `query.py`."""

from anchorbank.search.options import BARE, QueryOptions
from anchorbank.store.catalogue import Selection

__all__ = ["BARE", "QueryOptions", "Selection"]
