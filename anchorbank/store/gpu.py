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
_lock = threading.Lock()  # FAISS's GPU resources serve one thread at a time.


@cache
def usable() -> bool:
    """Whether FAISS can search on this machine's GPU."""
    if not hasattr(faiss, "StandardGpuResources") or not gpu_count():
        return False
    # On a card it has no kernels for, FAISS aborts the process, so another process tries first.
    try:
        probe = [sys.executable, "-P", "-c", _PROBE]
        subprocess.run(probe, check=True, capture_output=True, timeout=120)
    except (OSError, subprocess.SubprocessError):
        logging.getLogger("anchorbank").warning("FAISS cannot use this GPU; searching on the CPU")
        return False
    return True


@cache
def _resources() -> Any:
    resources = faiss.StandardGpuResources()
    resources.setTempMemory(_SCRATCH_BYTES)
    return resources


def copy_of(index: Any) -> Any:
    """`index` on the GPU. Raises MemoryError if there is no room for it."""
    with _lock:
        try:
            return faiss.index_cpu_to_gpu(_resources(), 0, index)
        except RuntimeError as error:
            raise MemoryError("the index does not fit on the GPU") from error


def search(index: Any, queries: Floats, count: int) -> tuple[Floats, Integers]:
    with _lock:
        products, rows = index.search(queries, count)
    return products, rows
