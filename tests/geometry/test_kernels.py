"""The compiled loops give what their plain definitions do, and load without the compiler."""

import os
import subprocess
import sys

import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components

from anchorbank.encoders import grids
from anchorbank.geometry.cleaning import Runs, _connect
from tests.helpers.programs import python

PROGRAM = """\
import sys
from anchorbank.runtime.compiled import kernel

@kernel
def double(x):
    return 2 * x

print(double(21), "numba.np.linalg" in sys.modules)
"""


def test_a_cached_kernel_loads_without_the_compiler(tmp_path):
    (program := tmp_path / "program.py").write_text(PROGRAM)
    printed = [subprocess.check_output([sys.executable, program], text=True) for _ in "ab"]
    assert printed == ["42 True\n", "42 False\n"]


def test_a_kernel_outside_geometry_explains_its_first_pause(tmp_path):
    code = """
import logging, sys
import numpy as np
from anchorbank.scenes.groups import _pair_off
logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(message)s")
_pair_off(*np.zeros((4, 1), int))
"""
    said = python(code, env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)})
    assert said == "compiling for this machine; this happens once"


def test_grids_agree_by_their_cosines_even_at_full_range():
    rng = np.random.default_rng(0)
    stored = rng.integers(-127, 128, (5, grids.SIZE), np.int8)
    stored[0], stored[1] = 127, -127
    found = grids.agreements(stored[:3], stored, np.tile([0, 1, 2, 3, 4, -1], (3, 1)))

    units = stored / np.linalg.norm(stored, axis=1, keepdims=True)
    rotated = units[:3, None, grids.REORDERINGS].swapaxes(1, 2)
    rotated = rotated * grids.FLIP_SIGNS.repeat(grids.BLOCK, axis=1)
    expected = (rotated.reshape(3, 48, -1) @ units.T).swapaxes(1, 2)
    np.testing.assert_allclose(found[:, :5], expected, atol=1e-6)


@pytest.mark.parametrize("link", [0.05, 0.15, 0.2, 0.3, 2])
def test_patches_link_into_their_connected_pieces(link):
    means = np.random.default_rng(0).random((3, 200), np.float32)
    pieces = np.full(200, -1, np.int32)
    _connect(means, np.float32(link**2), np.ones_like(pieces), pieces)

    _, labels = connected_components(np.linalg.norm(means.T[:, None] - means.T, axis=2) < link)
    firsts = np.unique(labels, return_index=True)[1]
    assert pieces.tolist() == firsts[labels].tolist()


@pytest.mark.parametrize("rows", [[], [0], [3, 4, 5], [0, 2, 3, 7, 8, 9, 11]])
def test_runs_give_their_rows_back(rows):
    assert Runs.of(np.array(rows, np.int64)).rows().tolist() == rows
