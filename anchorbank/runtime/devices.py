"""What this machine can compute on, and whether its GPU really works."""

import ctypes
import logging
import os
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from anchorbank.runtime.extras import first_sentence

R = TypeVar("R")

LEAST_GPU_MEMORY = 2**29
"""Free bytes below which a GPU counts as full, unless the work asks for more."""

ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "PXR_WORK_THREAD_LIMIT"), "1"
)
"""The environment for a child process that has one core: it starts no libraries' thread pools."""

_OLDER_BUILD = "install a cu126 build of torch"

log = logging.getLogger("anchorbank")

_lock = threading.RLock()
_gpu_failed = False


def core_count() -> int:
    """The CPU cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def one_thread() -> Iterator[None]:
    """Keeps FAISS from starting threads in this one, since each core already has one of ours."""
    import faiss

    before = faiss.omp_get_max_threads()
    faiss.omp_set_num_threads(1)
    try:
        yield
    finally:
        faiss.omp_set_num_threads(before)


@cache
def gpu_count() -> int:
    """The GPUs that NVIDIA's driver offers, without torch. `CUDA_VISIBLE_DEVICES=""` hides all."""
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return 0
    count = ctypes.c_int()
    if driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count)):
        return 0
    return count.value


def gpu_works(memory: int = LEAST_GPU_MEMORY) -> bool:
    """Whether torch runs a kernel on the GPU, with `memory` bytes free. If not, one line says why.

    It imports torch. A machine with no GPU gets no line.
    """
    with _lock:
        return not _gpu_failed and _probe(memory)


def try_gpu(work: Callable[[], R], memory: int = LEAST_GPU_MEMORY) -> R | None:
    """The result of `work`, which uses torch on the GPU; None if that is absent or has failed."""
    if gpu_works(memory):
        try:
            return work()
        except RuntimeError as error:  # Torch's errors of CUDA and of memory are all of this type.
            _leave_gpu(_explained(error))
    return None


@cache
def _probe(memory: int) -> bool:
    """Whether the GPU is usable. Cached, since the work that asked then takes that memory."""
    import torch

    # Torch only warns, at length, of a driver or a card that it cannot use.
    with warnings.catch_warnings(action="ignore"):
        if not (torch.cuda.is_available() or gpu_count()):
            return False
        fault = _gpu_fault(memory)
    if fault:
        _leave_gpu(fault)
    return not fault


def _gpu_fault(memory: int) -> str | None:
    """Why torch cannot use this machine's GPU, or None if it can."""
    import torch

    if not torch.cuda.is_available():
        if not torch.version.cuda:
            return "it needs a CUDA build of torch"
        return (
            f"torch's CUDA {torch.version.cuda} does not start with this NVIDIA driver; "
            f"update the driver, or {_OLDER_BUILD}"
        )
    try:
        ones = torch.ones(8, 8).to("cuda")
        (ones @ ones).sum().item()  # One kernel of cuBLAS and one of torch, waited for.
        free, _ = torch.cuda.mem_get_info()
    except RuntimeError as error:
        return _explained(error)
    if free < memory:
        return f"it has {free / 2**30:.1f} GiB of free memory, and {memory / 2**30:g} are needed"
    return None


def _explained(error: RuntimeError) -> str:
    if "no kernel image" in str(error) or "ARCH_MISMATCH" in str(error):
        return f"this torch has no kernels for it; for an older card, {_OLDER_BUILD}"
    return first_sentence(error)


def _leave_gpu(fault: str) -> None:
    """Gives the GPU up for good, since most CUDA errors spoil every later call. Says so once."""
    global _gpu_failed
    with _lock:
        if not _gpu_failed:
            _gpu_failed = True
            log.warning("going on without the GPU: %s", fault)
