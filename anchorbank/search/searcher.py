"""A bank's store, with the method and the index that answer its queries."""

from os import PathLike
from typing import Any

from anchorbank.methods import Method
from anchorbank.store import Store, gpu
from anchorbank.store.catalogue import count_anchors
from anchorbank.store.live import LiveIndex
from anchorbank.store.name_index import NameIndex
from anchorbank.store.snapshot import Snapshot


class Searcher:
    """Sees what any process commits to the bank, and can be used by several threads at once."""

    def __init__(
        self, store: Store, method: Method, words_model: str | PathLike[str] | None = None
    ) -> None:
        self.store, self.method = store, method
        self.index = LiveIndex(store, method.encoder)
        self.names = NameIndex(store, words_model)

    def describe(self) -> dict[str, Any]:
        """The kind, device and size of the index that serves bulk queries."""
        with self.store.reading() as connection:
            anchors = count_anchors(connection)
        if not anchors:
            return {"kind": "exact", "device": "cuda" if gpu.usable() else "cpu", "vectors": 0}
        index = self.index.current(on_gpu=gpu.usable())
        return {
            "kind": "snapshot" if isinstance(index.bulk, Snapshot) else "exact",
            "device": "cuda" if index.on_gpu else "cpu",
            "vectors": anchors * index.views_per_anchor,
        }

    def close(self) -> None:
        self.index.close()
