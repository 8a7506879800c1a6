"""The bank's only record: one SQLite file."""

from anchorbank.store.database import State, Store, read_state

__all__ = ["State", "Store", "read_state"]
