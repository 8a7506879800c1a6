"""Work on a real Ray cluster gives what this machine does."""

import os
import signal
import socket
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

from anchorbank import AnchorbankError, Bank
from anchorbank.bank import searcher_of
from anchorbank.errors import GeneratorError
from anchorbank.io.inputs import expand
from anchorbank.runtime.executor import choose_executor
from anchorbank.search import QueryOptions
from anchorbank.search.query import query
from tests.helpers.ray_cluster import ray_cluster
from tests.helpers.solids import write_dataset

pytestmark = pytest.mark.heavy


@pytest.fixture(scope="module")
def address():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("ORT_DISABLE_TELEMETRY")  # As on a cluster that someone else started.
        with ray_cluster() as address:
            yield address


@dataclass
class KillsItsWorkerOnce:
    mark: Path

    def __call__(self, cloud, position):
        if position == 7 and not self.mark.exists():
            self.mark.write_text(str(os.getpid()))
            os.kill(os.getpid(), signal.SIGKILL)
        return cloud


def ray_map(function, tasks, address, gpus=0):
    return choose_executor(address).map(function, tasks, gpus=gpus)


def refuse(task):
    raise GeneratorError(f"cannot draw {task}")


def test_commands_give_the_same_results_on_a_cluster(address, cli, cli_json, tmp_path):
    write_dataset(tmp_path / "train.npz", first_seed=0)
    write_dataset(tmp_path / "test.npz", each=5)
    (tmp_path / "broken.ply").write_text("ply")
    cli("import", "train.npz", "--bank", "here.db")
    cli("import", "train.npz", "--bank", "there.db", "--ray", address)

    words = ("query", "test.npz", "broken.ply", "--neighbours", 2)
    here = cli_json(*words, "--bank", "here.db", status=1)
    assert [result.get("label") for result in here[:15]] == np.load("test.npz")["label"].tolist()
    assert len(here) == 16
    assert cli_json(*words, "--bank", "there.db", "--ray", address, status=1) == here

    (here,) = cli_json("eval", "test.npz", "--bank", "here.db")
    assert cli_json("eval", "test.npz", "--bank", "here.db", "--ray", address) == [here]


def test_a_killed_worker_changes_nothing(address, tmp_path):
    shapes = [write_dataset(tmp_path / "test.npz", each=5)]
    kill = KillsItsWorkerOnce(tmp_path / "killed")
    with Bank(tmp_path / "bank.db") as bank:
        bank.import_dataset(write_dataset(tmp_path / "train.npz", first_seed=0))
        expected = bank.query_many(shapes)
        cluster = choose_executor(address)
        results = list(query(searcher_of(bank), expand(shapes), QueryOptions(), cluster, kill))
    assert all(result.label for result in expected)
    assert int(kill.mark.read_text()) != os.getpid()
    assert [result.to_json() for result in results] == [result.to_json() for result in expected]


def test_a_workers_error_reaches_the_caller_as_itself(address):
    with pytest.raises(GeneratorError, match=r"^cannot draw a cup$"):
        list(ray_map(refuse, ["a cup"], address))


def test_gpu_work_is_refused_by_a_cluster_without_one(address):
    with pytest.raises(AnchorbankError, match="has no GPU"):
        list(ray_map(np.sqrt, [4], address, gpus=1))


def test_a_wrong_address_is_refused_at_once():
    pytest.importorskip("ray")
    with pytest.raises(AnchorbankError, match="HOST:PORT"):
        list(ray_map(np.sqrt, [4], "nonsense"))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(AnchorbankError, match="no Ray cluster answers"):
            list(ray_map(np.sqrt, [4], f"127.0.0.1:{deaf.getsockname()[1]}"))


def test_workers_turn_telemetry_off(address):
    assert list(ray_map(lambda name: os.getenv(name), ["ORT_DISABLE_TELEMETRY"], address)) == ["1"]
