"""A table of results survives interrupted, mistyped and overlapping runs."""

from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from pyarrow import parquet

from anchorbank.errors import WriteError
from anchorbank.io.inputs import expand
from anchorbank.io.journal import search_to_table
from tests.helpers.bank_files import files
from tests.helpers.solids import RADII, ball_and_rod_on_a_floor, solid

TABLE, JOURNAL = Path("labels.parquet"), Path("labels.parquet.partial")


@pytest.fixture(autouse=True)
def scans(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("scans").mkdir()
    for kind in RADII:
        np.save(f"scans/{kind}.npy", solid(kind, 50))


class Run:
    """Writes the table of some inputs, and notes which files it had to read."""

    def __init__(self, bank, *inputs, name="a run", **options):
        def search(items):
            noted = (self.read.append(Path(item.source).stem) or item for item in items)
            if options.get("segment"):
                answers = bank.query_scenes(noted, read_ahead=True)
            else:
                answers = ([each] for each in bank.query_stream(noted, read_ahead=True, **options))
            return ([result.to_json() for result in results] for results in answers)

        self.read = []
        self.records = search_to_table(search, expand(inputs), TABLE, name)

    def stop_after(self, count):
        list(islice(self.records, count))
        self.records.close()

    def finish(self):
        list(self.records)
        return self.read


def column(name):
    return parquet.read_table(TABLE)[name].to_pylist()


def test_an_interrupted_table_resumes(solids_bank):
    Run(solids_bank, "scans").stop_after(2)
    assert not TABLE.exists()
    assert Run(solids_bank, "scans").finish() == ["rod"]
    assert column("label") == ["ball", "plate", "rod"]
    assert not JOURNAL.exists()


def test_resuming_redoes_whatever_has_changed(solids_bank):
    Run(solids_bank, "scans").stop_after(2)
    assert Run(solids_bank, "scans", name="other settings").finish() == ["ball", "plate", "rod"]

    Run(solids_bank, "scans").stop_after(2)
    np.save("scans/plate.npy", solid("rod", 51, 1200))
    assert Run(solids_bank, "scans").finish() == ["plate", "rod"]
    assert column("label") == ["ball", "rod", "rod"]


def test_a_journal_cut_anywhere_resumes_whole_scenes(solids_bank):
    Path("scenes").mkdir()
    for name in "ab":
        np.save(f"scenes/{name}.npy", ball_and_rod_on_a_floor()[::2])
    Run(solids_bank, "scenes", segment=True).stop_after(3)
    whole = JOURNAL.read_bytes()
    for length in np.linspace(0, len(whole), 6, dtype=int):
        JOURNAL.write_bytes(whole[:length])
        Run(solids_bank, "scenes", segment=True).finish()
        assert column("segment") == [0, 1, 0, 1]


def test_a_mistyped_run_keeps_an_interrupted_ones_rows(solids_bank):
    Run(solids_bank, "scans/rod.npy").finish()
    Run(solids_bank, "scans").stop_after(2)
    before = files()
    with pytest.raises(WriteError, match="left as it was"):
        Run(solids_bank, "nosuch.ply").finish()
    assert files() == before


def test_overlapping_runs_each_leave_a_whole_table(solids_bank):
    before = files()
    first, second = Run(solids_bank, "scans"), Run(solids_bank, "scans/rod.npy", "scans/ball.npy")
    for run in (first, second):
        next(run.records)
    journal = JOURNAL.read_bytes()
    Run(solids_bank, "scans/plate.npy").finish()
    assert (column("label"), JOURNAL.read_bytes()) == (["plate"], journal)
    first.finish()
    assert column("label") == ["ball", "plate", "rod"]
    second.finish()
    assert column("label") == ["rod", "ball"]
    assert files().keys() - before.keys() == {TABLE}


def test_a_resumed_run_clears_a_killed_ones_draft(solids_bank):
    killed = Run(solids_bank, "scans")
    next(killed.records)
    (draft,) = Path().glob(".*.draft")
    killed.records.close()
    draft.write_text("as a kill leaves it")
    Run(solids_bank, "scans").finish()
    assert not draft.exists()
