"""The bank as a file: kills, full disks, strangers and damage."""

import resource
import shutil
import signal
import subprocess
from pathlib import Path, PureWindowsPath

import numpy as np
import pytest
from sqlalchemy import Engine, event

from anchorbank import AnchorbankError, Bank
from anchorbank.bank import searcher_of
from anchorbank.errors import BankError
from anchorbank.store import schema, sqlite
from benchmarks import durability
from benchmarks.measure import ANCHORBANK
from tests.helpers.bank_files import edit, files
from tests.helpers.programs import linux_only, python_in_read_only, run, wait_for
from tests.helpers.solids import RADII, solid


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with Bank(tmp_path_factory.mktemp("original") / "anchorbank.db") as bank:
        for kind in RADII:
            bank.add_examples(kind, [solid(kind, 0)])
    return bank.path


@pytest.fixture
def path(original, tmp_path):
    return Path(shutil.copy(original, tmp_path))


def test_editing_one_category_does_no_work_for_the_others(path):
    def steps():
        taken = []

        def count(connection, *_):
            connection.connection.driver_connection.set_progress_handler(lambda: taken.append(1), 1)

        event.listen(Engine, "begin", count)
        with Bank(path) as bank:
            bank.add_examples("passing", [solid("rod", 1)])
            bank.rename("passing", "going")
            bank.remove("going")
        event.remove(Engine, "begin", count)
        return len(taken)

    small = steps()
    edit(
        path,
        """WITH RECURSIVE n(i) AS (SELECT 100 UNION SELECT i + 1 FROM n WHERE i < 3099)
        INSERT INTO anchors (id, category_id, identity, digest, size, generator)
        SELECT i, 1, i, i, 1, 'file' FROM n;
        INSERT INTO shapes SELECT id, 0, '{}', x'', x'' FROM anchors WHERE id >= 100;
        INSERT INTO embeddings SELECT id, fingerprint, 0, zeroblob(512), x'', x''
        FROM anchors, state WHERE id >= 100;""",
    )
    assert small > 0
    assert steps() < small + 1000


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA application_id = 0", "not an anchorbank bank"),
        ("PRAGMA application_id = 7; PRAGMA journal_mode = WAL", "not an anchorbank bank"),
        ("UPDATE alembic_version SET version_num = '9999'", "newer release"),
        ("CREATE TRIGGER t AFTER UPDATE ON state BEGIN DELETE FROM anchors; END", "will not run"),
        ("ALTER TABLE state RENAME TO s; CREATE VIEW state AS SELECT * FROM s", "will not run"),
        (None, "not an anchorbank bank"),
    ],
)
def test_a_strange_file_is_refused_and_left_untouched(cli, path, script, cause):
    if script:
        edit(path, script)
    else:
        path.write_text("A thesis that was saved under the wrong name.\n" * 99)
    before = files(path.parent)
    for command in ("add table --n 1", "list", "info", "check", "remove rod", "reembed"):
        (line,) = cli(*command.split(), status=1).stderr.splitlines()
        assert cause in line
        assert path.name in line
    assert files(path.parent) == before


def test_a_trigger_added_to_an_open_bank_does_not_run(path):
    with Bank(path) as bank:
        edit(path, "CREATE TRIGGER t AFTER UPDATE ON state BEGIN DELETE FROM anchors; END")
        with pytest.raises(BankError, match="will not run"):
            bank.rename("rod", "stick")
        assert len(bank.anchors("rod")) == 1


def test_a_folder_is_not_a_bank_and_an_empty_file_is_an_empty_one(tmp_path):
    with pytest.raises(BankError, match="not a folder"):
        Bank(tmp_path)
    (tmp_path / "empty").touch()
    with Bank(tmp_path / "empty", create=False) as bank:
        assert bank.categories() == {}
        assert bank.add_examples("rod", [solid("rod", 0)]).added == 1


def test_reading_a_bank_that_has_no_file_yet_builds_no_schema(bank, monkeypatch):
    assert bank.categories() == {}
    monkeypatch.setattr(schema.metadata, "create_all", lambda *_, **__: pytest.fail("built again"))
    with searcher_of(bank).store.editing() as connection:
        connection.execute(schema.state.update().values(revision=5))
        connection.commit()
    assert (bank.categories(), searcher_of(bank).store.state().revision) == ({}, 0)


@pytest.mark.parametrize(
    ("script", "remedy"),
    [
        ("UPDATE embeddings SET grids = zeroblob(length(grids)) WHERE shape_id = 2", "reembed"),
        ("DELETE FROM embeddings WHERE shape_id = 2", "reembed"),
        ("UPDATE shapes SET points = zeroblob(1200) WHERE id = 2", "remove --anchor 2"),
        ("UPDATE shapes SET facts = '{' WHERE id = 2", "remove --anchor 2"),
        ("UPDATE categories SET anchor_count = 5 WHERE name = 'rod'", "remove rod"),
    ],
)
def test_check_finds_damage_and_names_the_remedy(cli, path, script, remedy):
    edit(path, script)
    assert remedy.removesuffix(" rod") in cli("check", status=1).stderr
    cli(*remedy.split())
    assert "ok" in cli("check").stdout


def test_a_cut_or_corrupted_bank_gives_an_answer_or_a_clear_error(path):
    whole, rng, noticed = np.fromfile(path, np.uint8), np.random.default_rng(0), 0
    uses = [
        Bank.categories,
        lambda bank: bank.anchors("rod"),
        lambda bank: bank.query(solid("rod", 0), neighbours=1),
        lambda bank: bank.export(path.with_suffix(".parquet")),
        lambda bank: bank.add_examples("rod", [solid("rod", 1)]),
        lambda bank: bank.remove("ball"),
    ]
    used = np.flatnonzero(whole[: 20 * 4096])
    for trial in range(60):
        damaged = whole[: rng.integers(1, len(whole))] if trial % 6 == 0 else whole.copy()
        if trial % 6:
            damaged[rng.choice(used, 20)] = rng.integers(0, 256, 20)
        damaged.tofile(path)
        for use in [Bank.check, *uses]:
            try:
                with Bank(path) as bank:
                    answer = use(bank)
            except AnchorbankError as error:
                assert "\n" not in str(error)
                answer = error
            noticed += use is Bank.check and bool(answer)
    assert noticed >= 55


@linux_only
def test_killed_writers_lose_nothing(tmp_path):
    assert durability.kill_at_random(tmp_path, kills=16)["in a transaction"] > 0


@linux_only
def test_four_writers_and_four_readers(tmp_path):
    assert len(durability.share_a_bank(tmp_path / "bank.db", rounds=3)) >= 12


@linux_only
def test_a_full_disk_ends_in_one_line(path):
    def room_for_part_of_an_anchor():
        """With more, a slow run's early commit would fit, and rightly stay."""
        resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size + 8192,) * 2)

    before = files(path.parent)
    command = (*ANCHORBANK, "add", "table", "--n=1", "--generator=recipe")
    ended = run(*command, cwd=path.parent, preexec_fn=room_for_part_of_an_anchor, status=1)
    assert "Traceback" not in ended.stderr
    assert "full" in ended.stderr.splitlines()[-1]
    assert files(path.parent) == before


@linux_only
def test_ctrl_c_ends_in_one_line_and_keeps_what_was_saved(path):
    command = [*ANCHORBANK, "add", "table", "--n", "5000", "--generator", "recipe"]
    with (
        Bank(path) as bank,
        subprocess.Popen(
            command,
            cwd=path.parent,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as adding,
    ):
        wait_for(lambda: bank.resolve("table") or adding.poll() is not None)
        adding.send_signal(signal.SIGINT)
        _, ending = adding.communicate()[1].splitlines()
        assert ending.startswith("interrupted")
        assert 0 < bank.categories()["table"] < 5000
        assert bank.check() == []


@linux_only
@pytest.mark.parametrize("stale", [False, True])
def test_a_bank_in_a_read_only_folder_answers_queries_and_takes_no_edits(path, stale):
    code = """
import anchorbank, logging, pytest
logging.basicConfig()
with anchorbank.Bank() as bank:
    print(bank.query(bank.points(2)).label, bank.check())
    for edit in (lambda: bank.add("table"), lambda: bank.remove("rod")):
        with pytest.raises(anchorbank.AnchorbankError, match="read-only"):
            edit()
"""
    if stale:
        durability.make_stale(path)
    before = files(path.parent)
    ended = python_in_read_only(path.parent, code)
    assert ended.stdout == "rod []\n"
    assert ("temporary copy" in ended.stderr) == stale
    assert files(path.parent) == before


@linux_only
def test_a_windows_network_path_opens(path):
    # Linux reads //tmp/x as /tmp/x, so its first two folders stand in for a server and a share.
    share = PureWindowsPath(f"/{path.rename(path.with_name('a #1 %20?.db'))}")
    assert share.drive.startswith(r"\\")
    assert sqlite.application_id(share) == schema.APPLICATION_ID
    engine = sqlite.open_engine(share)
    with sqlite.transaction(engine, write=True) as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM anchors").scalar() == len(RADII)
    engine.dispose()
