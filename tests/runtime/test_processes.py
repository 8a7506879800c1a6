"""Worker processes, forced on: otherwise only long work on many cores uses them."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from pyarrow import parquet

from anchorbank import Bank
from anchorbank.errors import GeneratorError, WorkerError
from anchorbank.runtime import executor
from anchorbank.runtime.executor import LOCAL
from tests.helpers.programs import in_processes, linux_only, run, wait_for
from tests.helpers.solids import RADII, solid, write_dataset

FORCED = (
    "from anchorbank.runtime import executor\nexecutor.THREADS_SUFFICE = executor.HEAD_START = 0\n"
)
COMMAND = f"""{FORCED}
from anchorbank.store import database
from anchorbank.cli.app import main
database.COMMIT_SECONDS = 0  # So that something is saved at once.
main()
"""
LONG_ADD = ("add", "table", "--n", "20000", "--generator", "recipe")


@pytest.fixture(autouse=True)
def threads_otherwise(monkeypatch):
    monkeypatch.setattr(executor, "THREADS_SUFFICE", float("inf"))


@pytest.fixture
def bank(bank, tmp_path):
    bank.import_dataset(write_dataset(tmp_path / "train.npz", each=1, first_seed=0))
    return bank


def test_queries_give_the_same_results_as_on_threads(bank, tmp_path):
    (tmp_path / "broken.ply").write_text("ply")
    shapes = [write_dataset(tmp_path / "test.npz"), tmp_path / "broken.ply", np.ones((9, 3))]
    expected = [result.to_json() for result in bank.query_many(shapes, neighbours=2)]
    assert [result["label"] for result in expected[:9]] == np.load(shapes[0])["label"].tolist()
    report = bank.evaluate(shapes[0], single_view=True)
    with in_processes() as sent:
        assert [result.to_json() for result in bank.query_many(shapes, neighbours=2)] == expected
        assert sum(map(len, sent)) == 11
        assert bank.evaluate(shapes[0], single_view=True).to_json() == report.to_json()


def test_add_makes_the_same_bank_as_on_threads(tmp_path):
    def added(name):
        with Bank(tmp_path / name) as bank:
            bank.add("table", 5, generators="recipe")
            rods = [solid("rod", 0), "gone.ply", solid("rod", 1)]
            outcomes = [bank.add_examples("rod", rods) for _ in "ab"]
            bank.export(tmp_path / f"{name}.parquet")
        return outcomes, parquet.read_table(tmp_path / f"{name}.parquet").to_pylist()

    expected = added("threads.db")
    assert len(expected[1]) == 5 + 2
    with in_processes() as sent:
        assert added("processes.db") == expected
    assert sum(map(len, sent)) == 5 + 3 + 3


def test_a_long_stream_moves_to_processes_and_keeps_its_order(monkeypatch):
    monkeypatch.setattr(executor, "THREADS_SUFFICE", 0)
    monkeypatch.setattr(executor, "HEAD_START", 0.3)

    def tasks():
        yield from range(5)
        time.sleep(0.3)
        yield from range(5, 30)

    numbers, workers = zip(*executor.Local().map(lambda n: (n, os.getpid()), tasks()), strict=True)
    assert numbers == tuple(range(30))
    assert workers[0] == os.getpid() != workers[-1]


def test_a_transform_may_be_a_lambda_that_keeps_state(bank, tmp_path):
    seen = []
    with in_processes():
        report = bank.evaluate(
            write_dataset(tmp_path / "test.npz"),
            transform=lambda points, position: seen.append(position) or points[:900],
        )
    assert (sorted(seen), report.overall_accuracy) == (list(range(9)), 1)


def test_relative_paths_follow_the_callers_folder(bank, tmp_path, monkeypatch):
    for kind in RADII:
        (tmp_path / kind).mkdir()
        monkeypatch.chdir(tmp_path / kind)
        np.save("scan.npy", solid(kind, 0))
        with in_processes() as sent:
            assert [result.label for result in bank.query_many(["scan.npy"] * 4)] == [kind] * 4
        assert sent


def test_what_cannot_be_pickled_runs_here():
    lock, here = threading.Lock(), os.getpid()
    with in_processes():
        assert list(LOCAL.map(lambda _: lock and os.getpid(), "abc")) == [here] * 3
        workers = list(LOCAL.map(lambda _: os.getpid(), ["a", lock, "b"]))
    assert [worker == here for worker in workers] == [False, True, False]


def test_a_workers_error_reaches_the_caller_as_itself():
    def refuse(task):
        raise GeneratorError(f"cannot draw {task}")

    with in_processes(), pytest.raises(GeneratorError, match=r"^cannot draw a$"):
        list(LOCAL.map(refuse, "abc"))


@linux_only
def test_work_goes_on_after_a_pool_broke_between_two_tasks():
    def tasks():
        yield from "ab"
        time.sleep(2)
        yield from "cd"

    with in_processes():
        with pytest.raises(WorkerError, match="killed"):
            list(LOCAL.map(lambda _: os.kill(os.getpid(), signal.SIGKILL), tasks()))
        assert list(LOCAL.map(str.upper, "abc")) == ["A", "B", "C"]


def test_a_script_needs_no_main_guard_and_its_workers_send_no_telemetry(
    bank, tmp_path, monkeypatch
):
    write_dataset(tmp_path / "test.npz", each=1, first_seed=0)
    (tmp_path / "script.py").write_text(f"""{FORCED}
import os, anchorbank
print(*(result.label for result in anchorbank.Bank().query_many("test.npz")))
switches = ["ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY"]
here = os.getpid()
print(*executor.LOCAL.map(lambda name: os.getpid() != here and os.getenv(name), switches))
""")
    for name in ("ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY"):
        monkeypatch.delenv(name)
    ended = run(sys.executable, "script.py", cwd=tmp_path)
    assert (ended.stdout, ended.stderr) == ("ball rod plate\n1 1\n", "")


def group_of(leader):
    """The command line of each living process in a process group."""
    members = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, _, group, *_ = (folder / "stat").read_text().rpartition(")")[2].split()
            if int(group) == leader and state != "Z":
                members[int(folder.name)] = (folder / "cmdline").read_text()
    return members


@pytest.fixture
def adding(bank):
    """A long `add` in a process group of its own, once its first worker exists."""
    with subprocess.Popen(
        [sys.executable, "-c", COMMAND, *LONG_ADD],
        cwd=bank.path.parent,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        try:
            command.worker, *_ = wait_for(
                lambda: [
                    pid for pid, line in group_of(command.pid).items() if "LokyProcess" in line
                ]
            )
            yield command
        finally:
            with suppress(ProcessLookupError):
                os.killpg(command.pid, signal.SIGKILL)


@linux_only
def test_a_killed_worker_ends_in_one_line_and_keeps_what_was_saved(bank, adding):
    wait_for(lambda: bank.resolve("table"))
    os.kill(adding.worker, signal.SIGKILL)
    _, ending = adding.communicate(timeout=60)[1].splitlines()
    assert ending == "error: a worker process was killed, perhaps for lack of memory"
    assert (adding.returncode, bank.check()) == (1, [])


@linux_only
@pytest.mark.parametrize("moment", ["loading", "working"])
def test_ctrl_c_ends_in_one_line(bank, adding, moment):
    if moment == "working":
        wait_for(lambda: bank.resolve("table"))
    time.sleep(0.05)
    os.killpg(adding.pid, signal.SIGINT)  # As a terminal does.
    _, ending = adding.communicate(timeout=60)[1].splitlines()
    assert ending.startswith("interrupted")
    wait_for(lambda: not group_of(adding.pid), 10)


@linux_only
def test_no_process_outlives_a_killed_parent(bank, adding):
    wait_for(lambda: bank.resolve("table"))
    adding.kill()
    wait_for(lambda: not group_of(adding.pid), 10)
