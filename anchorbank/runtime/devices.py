"""What this machine can compute on, found without importing torch."""

import ctypes
import os
import sys
from functools import cache


@cache
def gpu_count() -> int:
    """The NVIDIA GPUs that the driver offers. `CUDA_VISIBLE_DEVICES=""` hides them all."""
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return 0
    count = ctypes.c_int()
    if driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count)):
        return 0
    return count.value


def core_count() -> int:
    """The CPU cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
