"""`backup` and `Bank.backup`."""

import shutil
import threading
from pathlib import Path

import pytest

from anchorbank import Bank
from anchorbank.bank import searcher_of
from anchorbank.errors import BankError
from tests.helpers.solids import solid


@pytest.fixture
def bank(bank):
    bank.add_examples("rod", [solid("rod", 0, 300)])
    return bank


def sizes(path):
    with Bank(path, create=False) as copy:
        assert copy.check() == []
        return copy.categories()


def test_a_backup_is_a_bank_and_replaces_the_one_before(bank, cli):
    bank.path.chmod(0o600)
    cli("backup", "copy.db")
    assert sizes("copy.db") == {"rod": 1}
    bank.rename("rod", "pole")
    cli("backup", "copy.db")
    assert sizes("copy.db") == {"pole": 1}
    assert Path("copy.db").stat().st_mode == bank.path.stat().st_mode
    assert sorted(path.name for path in Path().iterdir()) == ["anchorbank.db", "copy.db"]


def test_a_backup_waits_for_a_write_that_is_half_on_disk(bank, tmp_path):
    with Bank(bank.path) as other:
        backup = threading.Thread(target=other.backup, args=[tmp_path / "copy.db"])
        with searcher_of(bank).store.writing() as connection:
            connection.exec_driver_sql("PRAGMA cache_size = 1")
            connection.exec_driver_sql("CREATE TABLE filler AS SELECT zeroblob(1000000)")
            backup.start()
            backup.join(0.2)
            assert backup.is_alive()
            connection.exec_driver_sql("DROP TABLE filler")
            connection.exec_driver_sql("UPDATE categories SET name = 'Rod'")
        backup.join()
    assert sizes(tmp_path / "copy.db") == {"Rod": 1}


def test_a_backup_replaces_nothing_else(bank, cli):
    shutil.copy(bank.path, "by hand.db")
    bank.backup("edited.db")
    cli("rename", "rod", "mine", "--bank", "edited.db")
    with Bank("other.db") as other:
        other.add_examples("ball", [solid("ball", 0, 300)])
        other.backup("of other.db")
    bank.rename("rod", "pole")
    bank.export("export.parquet")
    Path("link.db").symlink_to(bank.path)
    Path("crashed.db-journal").write_text("left by another bank")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    for target in [*before, ".", "crashed.db"]:
        assert "choose another name" in cli("backup", target, status=2).stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_an_older_backup_does_not_replace_a_newer(bank, cli):
    bank.backup("old.db")
    bank.rename("rod", "pole")
    bank.backup("new.db")
    cli("backup", "new.db", "--bank", "old.db", status=2)
    assert sizes("new.db") == {"pole": 1}


def test_a_failed_backup_names_the_file_at_fault(bank, cli):
    assert "no/copy.db: cannot be written" in cli("backup", "no/copy.db", status=1).stderr
    with Bank("unmade.db") as unmade, pytest.raises(BankError, match="nothing to back up"):
        unmade.backup("copy.db")
