"""The bank's only record, one SQLite file, and the FAISS indexes that are derived from it.

All SQL and every transaction is here. Functions that write take a `Store` and commit once.
"""

from anchorbank.store.database import State, Store

__all__ = ["State", "Store"]
