"""Work in other processes."""

import ctypes
import os
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from anchorbank.runtime import executor, processes

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's process controls")


def run(*command, status=0, **options):
    """Runs a program to its end and checks its exit status."""
    ended = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert ended.returncode == status, ended.stdout + ended.stderr
    return ended


def python(code, *arguments, **options):
    """What `code` prints in a new interpreter."""
    return run(sys.executable, "-c", code, *arguments, **options).stdout.strip()


def python_in_read_only(folder, code):
    """Runs `code` in `folder`, to which not even root can write meanwhile."""
    folder.chmod(0o555)
    try:
        return run(sys.executable, "-c", code, cwd=folder, preexec_fn=_obey_permissions)
    finally:
        folder.chmod(0o755)


def _obey_permissions():
    if os.getuid() == 0:
        drop_capability, override_permissions = 24, 1  # PR_CAPBSET_DROP, CAP_DAC_OVERRIDE
        ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0)


@contextmanager
def in_processes():
    """Forces worker processes on, and yields the tasks that went to them."""
    sent, run = [], processes.run

    def noting(packed, tasks):
        return run(packed, (sent.append(task) or task for task in tasks))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(executor, "THREADS_SUFFICE", 0)
        patch.setattr(executor, "HEAD_START", 0)
        patch.setattr(processes, "run", noting)
        yield sent


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return outcome
