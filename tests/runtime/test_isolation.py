"""A parser that crashes, hangs, prints or eats memory costs only its own file."""

import ctypes
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from anchorbank.errors import ReadError
from anchorbank.io import limits
from anchorbank.io.reading import read
from anchorbank.runtime import isolation, processes
from anchorbank.runtime.executor import choose_executor
from anchorbank.runtime.isolation import Budget, call
from tests.helpers import scene_files as scenes
from tests.helpers.ray_cluster import ray_cluster

AMPLE = Budget(60, 2**30)
CRASH = partial(ctypes.string_at, 0)
HANG = partial(sum, range(10**15))  # It never lets go of Python's lock.


def attempt(budget=AMPLE):
    """A closure, so that workers need not import the tests."""

    def outcome(function):
        try:
            return call(function, budget)
        except ReadError as error:
            return str(error)

    return outcome


def assert_one_crash(outcomes):
    before, crashed, after = outcomes
    assert (before, after) == (3, 3)
    assert "parser crashed" in crashed


TASKS = [partial(abs, -3), CRASH, partial(abs, -3)]


def test_a_crash_costs_one_call_among_threads():
    with ThreadPoolExecutor(2) as pool:
        assert_one_crash(pool.map(attempt(), TASKS))


def test_a_crash_costs_one_call_in_worker_processes():
    assert_one_crash(processes.run(processes.pack(attempt()), TASKS))


@pytest.mark.heavy
def test_a_crash_costs_one_call_in_ray_workers():
    with ray_cluster() as address:
        assert_one_crash(choose_executor(address).map(attempt(), TASKS))


def test_a_hang_is_ended():
    assert "time limit" in attempt(Budget(0.1, 2**30))(HANG)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces it")
def test_memory_is_limited():
    assert "memory limit" in attempt()(partial(bytes, 2**31))
    assert call(partial(abs, -3), AMPLE) == 3


def test_a_helper_is_reused_and_replaced_and_never_heard(capfd):
    first = call(os.getpid, AMPLE)
    for stream in (1, 2):
        assert call(partial(os.write, stream, b"noise"), AMPLE) == 5
    with pytest.raises(ValueError, match="literal"):
        call(partial(int, "x"), AMPLE)
    assert call(os.getpid, AMPLE) == first != os.getpid()
    os.kill(first, 9)
    assert call(os.getpid, AMPLE) != first
    assert capfd.readouterr() == ("", "")


@scenes.needs_formats
def test_a_lost_file_is_named_and_leaves_nothing(tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    (path := tmp_path / "a.step").write_text(scenes.step())
    with monkeypatch.context() as hurried:
        hurried.setattr(limits, "PARSER_SECONDS", 0.001)
        hurried.setattr(limits, "PARSER_SECONDS_A_MB", 0)
        with pytest.raises(ReadError, match=r"a\.step: its parser ran past the time limit"):
            read(path)
    assert not any(scratch.iterdir())


@scenes.needs_formats
def test_the_working_folder_lends_no_modules(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "assimp_py.py").write_text("raise SystemExit")
    (tmp_path / "a.fbx").write_bytes(scenes.fbx())
    monkeypatch.setattr(sys, "path", list(filter(None, sys.path)))
    isolation.dismiss_helpers()
    assert read("a.fbx").extent == [1, 2, 3]
    assert "assimp_py" not in sys.modules
