"""The program leaves nothing in a home folder, and needs no room for its caches."""

import os
import shutil
import sys

import numpy as np
import pytest

from anchorbank import Bank
from benchmarks.measure import ANCHORBANK
from tests.helpers.programs import linux_only, run
from tests.helpers.solids import solid

pytestmark = linux_only

KERNEL = """\
from anchorbank.runtime.compiled import kernel

@kernel
def double(x):
    return 2 * x

print(double(21), len(double.stats.cache_hits))
"""


def run_isolated(folder, *command):
    """In an environment of its own, so that no switch is inherited."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder / "home")}
    return run(*command, cwd=folder, env=environment)


def test_a_query_leaves_no_telemetry_in_a_fresh_home(tmp_path):
    (tmp_path / "home").mkdir()
    np.save(tmp_path / "rod.npy", solid("rod", 1))
    with Bank(tmp_path / "anchorbank.db") as bank:
        bank.add_examples("rod", [solid("rod", 0)])
        bank.query(tmp_path / "rod.npy")
    run_isolated(tmp_path, *ANCHORBANK, "query", "rod.npy")
    assert [path for path in (tmp_path / "home").rglob("*") if "Microsoft" in path.parts] == []


def test_the_hub_sends_no_telemetry(tmp_path):
    pytest.importorskip("huggingface_hub")
    code = "import anchorbank, huggingface_hub.constants as c; print(c.HF_HUB_DISABLE_TELEMETRY)"
    assert run_isolated(tmp_path, sys.executable, "-c", code).stdout == "True\n"


def test_a_kernel_is_cached_where_it_can_be_and_runs_where_it_cannot(tmp_path):
    (tmp_path / "program.py").write_text(KERNEL)
    for cache_hits in (0, 1):
        assert run_isolated(tmp_path, sys.executable, "program.py").stdout == f"42 {cache_hits}\n"
    shutil.rmtree(tmp_path / "__pycache__")
    for folder in ("home", "__pycache__"):  # Unlike permissions, a file in the way stops root too.
        (tmp_path / folder).touch()
    assert run_isolated(tmp_path, sys.executable, "program.py").stdout == "42 0\n"


def test_a_full_cache_disk_neither_stops_a_kernel_nor_revives_older_code(tmp_path):
    (tmp_path / "program.py").write_text(KERNEL.replace("2 * x", "3 * x"))
    run_isolated(tmp_path, sys.executable, "program.py")
    (tmp_path / "program.py").write_text(KERNEL)
    # Room for the cache's index, but not for the code.
    full = ("sh", "-c", 'ulimit -f 4; exec "$@"', "sh")
    for limit in (full, ()):
        assert run_isolated(tmp_path, *limit, sys.executable, "program.py").stdout == "42 0\n"


@pytest.mark.parametrize("suffix", ["nbi", "nbc"], ids=["index", "code"])
def test_a_damaged_cache_file_costs_one_compilation(tmp_path, suffix):
    (tmp_path / "program.py").write_text(KERNEL)
    run_isolated(tmp_path, sys.executable, "program.py")
    (path,) = tmp_path.glob(f"__pycache__/*.{suffix}")
    whole = path.read_bytes()
    for damaged in (b"", whole[: len(whole) // 2], bytes(len(whole))):  # As power cuts leave them.
        path.write_bytes(damaged)
        assert run_isolated(tmp_path, sys.executable, "program.py").stdout == "42 0\n"
    assert run_isolated(tmp_path, sys.executable, "program.py").stdout == "42 1\n"


def test_a_picture_is_drawn_quietly_without_a_home(tmp_path):
    (tmp_path / "home").touch()
    ended = run_isolated(tmp_path, *ANCHORBANK, "show", "cup", "--n", "1", "--out", "cup.png")
    assert "matplotlib" not in ended.stderr.lower()
    assert (tmp_path / "cup.png").read_bytes().startswith(b"\x89PNG")
