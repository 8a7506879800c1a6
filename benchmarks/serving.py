"""A query over HTTP beside one in Python, and a server under eight clients and a writer."""

import http.client
import json
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np

from anchorbank import Bank
from benchmarks.measure import ANCHORBANK, Figure, seconds
from benchmarks.workloads import category_names, fresh_shapes, recipe_bank, write_ply

CLIENTS = 8
SECONDS = 60


class Client(http.client.HTTPConnection):
    def ask(self, method: str, path: str, body: bytes | None = None) -> bool:
        self.request(method, path, body)
        reply = self.getresponse()
        return "error" not in json.loads(reply.read()) and reply.status == 200

    def query(self, scan: bytes) -> bool:
        return self.ask("POST", "/query?name=scan.ply", scan)


def figures(folder: Path, scale: float = 1.0) -> Iterator[Figure]:
    *names, extra = category_names(11)
    path = recipe_bank(folder / "bank.db", names, 7)
    scan = write_ply(folder / "scan.ply", next(fresh_shapes(names, 1))[1])
    content = scan.read_bytes()
    with _server(path) as (process, port), Bank(path) as bank:
        with closing(Client("127.0.0.1", port)) as client:
            work = (lambda: client.query(content), lambda: bank.query(scan))
            taken, baseline = 1000 * np.median(
                [[seconds(w, 1) for w in work] for _ in range(200)], 0
            )
        yield Figure("a query over HTTP", taken, "Bank.query", baseline, 2, "ms")

        end = time.monotonic() + SECONDS * scale

        def ask_on() -> list[bool]:
            with closing(Client("127.0.0.1", port)) as client:
                return [client.query(content) for _ in iter(lambda: time.monotonic() < end, False)]

        with ThreadPoolExecutor(CLIENTS) as pool:
            running, memory = [pool.submit(ask_on) for _ in range(CLIENTS)], []
            while time.monotonic() < end:
                bank.add(extra, 2, generators="recipe")
                bank.remove(extra)
                memory.append(_megabytes(process))
        answers = [answer for each in running for answer in each.result()]
    load = f"{len(answers):,} queries by {CLIENTS} clients, beside {2 * len(memory):,} edits"
    yield Figure(f"{load}: failed", answers.count(False), "limit", 0, 1, "")
    early = memory[len(memory) // 4]
    yield Figure(f"{load}: memory at the end", memory[-1], "after a quarter", early, 1.1, "MB")


@contextmanager
def _server(bank: Path) -> Iterator[tuple[int, int]]:
    """Its process id and port."""
    command = [*ANCHORBANK, "serve", "--port", "0", "--bank", str(bank)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr
            line = next(line for line in process.stderr if line.startswith("serving"))
            yield process.pid, int(line.rpartition(":")[2].partition("/")[0].partition(";")[0])
        finally:
            process.terminate()


def _megabytes(process: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) / 1024
