"""FAISS on a GPU."""

import logging
import subprocess
import sys
import threading
from functools import cache
from typing import Any

import faiss

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.runtime.devices import gpu_count

MOST_HITS = 2048
"""FAISS's limit for one query on a GPU."""

_SCRATCH_BYTES = 256 * 2**20
_PROBE = """
import faiss, numpy
resources, vectors = faiss.StandardGpuResources(), numpy.eye(8, dtype="float32")
resources.noTempMemory()
index = faiss.GpuIndexFlatIP(resources, 8)
index.add(vectors)
assert index.search(vectors, 2)[1][:, 0].tolist() == list(range(8))
"""
# FAISS's GPU resources serve one thread at a time, in freeing an index too.
_lock = threading.RLock()
_failed = threading.Event()

log = logging.getLogger("anchorbank")


def usable() -> bool:
    """Whether FAISS can search on this machine's GPU, and has not failed to."""
    return not _failed.is_set() and _passes_probe()


class GpuIndex:
    """A copy of a flat index on the GPU."""

    def __init__(self, index: Any) -> None:
        """Raises MemoryError if there is no room for it."""
        with _lock:
            try:
                self._index: Any = faiss.index_cpu_to_gpu(_resources(), 0, index)
            except RuntimeError as error:
                raise MemoryError("the index does not fit on the GPU") from error

    def __del__(self) -> None:
        with _lock:
            self._index = None

    def search(self, queries: Floats, count: int) -> tuple[Floats, Integers] | None:
        """(Q, count) inner products and rows; None if the CPU must search instead."""
        with _lock:
            if count > MOST_HITS or _failed.is_set():
                return None
            try:
                products, rows = self._index.search(queries, count)
            except RuntimeError:  # A search allocates beyond the scratch memory.
                _failed.set()
                log.warning("the GPU is full or has failed; searching on the CPU")
                return None
        return products, rows


@cache
def _passes_probe() -> bool:
    if not hasattr(faiss, "StandardGpuResources") or not gpu_count():
        return False
    # On a card it has no kernels for, FAISS aborts the process, so another process tries first.
    try:
        probe = [sys.executable, "-P", "-c", _PROBE]
        subprocess.run(probe, check=True, capture_output=True, timeout=120)
    except (OSError, subprocess.SubprocessError):
        log.warning("FAISS cannot use this GPU; searching on the CPU")
        return False
    return True


@cache
def _resources() -> Any:
    resources = faiss.StandardGpuResources()
    resources.setTempMemory(_SCRATCH_BYTES)
    return resources
