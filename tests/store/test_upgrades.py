"""Banks that earlier releases wrote."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from anchorbank import Bank, migrations
from anchorbank.errors import BankError
from anchorbank.results import Indexed, WaitingTag
from anchorbank.store import schema
from tests.helpers.bank_files import RELEASED, edit, released_bank, write_library
from tests.helpers.solids import solid

TAGS = {"lib/final/key.npy": "master key", "lib/kit.zip#plate.npy": "lid"}


def each_release(pattern):
    return pytest.mark.parametrize("release", sorted(RELEASED.glob(pattern)), ids=lambda p: p.stem)


def tags(bank):
    return {f.source.removeprefix(f"{Path.cwd()}/"): f.label for f in bank.find() if f.tagged}


def test_the_migrations_make_the_tables_that_the_code_describes(tmp_path):
    assert migrations.formats()[0] == schema.FORMAT
    Bank(path := released_bank(1, tmp_path)).close()
    with create_engine(f"sqlite:///{path}").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


@each_release("0*.db")
def test_a_bank_of_every_format_opens_whole(release, tmp_path):
    with Bank(shutil.copy(release, tmp_path)) as bank:
        assert bank.categories() == {"bottle": 2, "My Table": 2}
        assert [anchor.provenance.seed for anchor in bank.anchors("bottle")] == [0, 1]
        made, supplied = bank.anchors("my_table")
        assert (made.id, made.provenance.generator) == (4, "recipe")
        assert (supplied.provenance.generator, supplied.provenance.source) == ("file", "table.npy")
        assert bank.query(bank.points(made.id)).label == "My Table"
        assert bank.add_examples("rod", [solid("rod", 0)]).added == 1
        assert bank.check() == []


@each_release("library-*.db")
def test_a_library_keeps_its_files_tags_and_words(release, cli):
    path, root = shutil.copy(release, "anchorbank.db"), Path(write_library("lib")).absolute()
    for table in ("files", "tags")[: 1 if "0004" in release.name else 2]:
        moved = f"replace(CAST(path AS TEXT), '/models/lib', '{root}')"
        edit(path, f"UPDATE {table} SET path = CAST({moved} AS BLOB)")
    with Bank() as bank:
        assert (bank.categories(), bank.worded()) == ({"stick": 1, "zzyzx": 0}, ["zzyzx"])
        assert (bank.file_count(), bank.check(), bank.waiting_tags()) == (4, [], [])
        assert bank.info()["words_model"] == "/models/siglip"
        assert [each.path.name for each in bank.find("lodz")] == ["Łódź ball.npy"]
        assert bank.find(like=solid("ball", 0, 200))[0].score > 0.99
        assert bank.index("lib") == Indexed(unchanged=4)
        assert tags(bank) == TAGS
        assert all(each.points and each.extent for each in bank.find())
        assert [len(group.files) for group in bank.duplicates()] == [2]
    with closing(sqlite3.connect(path)) as raw:
        assert raw.execute("SELECT count(*) FROM image_embeddings").fetchone() == (3,)


@each_release("library-*.db")
def test_its_tags_follow_the_files_to_another_machine(release, cli):
    with Bank(shutil.copy(release, "anchorbank.db")) as bank:
        assert bank.waiting_tags() == [WaitingTag(f"/models/{at}", tag) for at, tag in TAGS.items()]
        bank.index(write_library("lib"))
        assert (tags(bank), bank.waiting_tags()) == (TAGS, [])


def test_an_upgrade_clears_what_earlier_removals_left(tmp_path):
    path = Path(shutil.copy(RELEASED / "library-0004.db", tmp_path))
    with Bank(tmp_path / "twin.db") as twin:
        twin.add_examples("forgotten", solid("ball", 77, 2048))
        points = twin.points(1)[1:]  # The first is the origin.

    def traces():
        content = path.read_bytes()
        return sum(point.tobytes() in content for point in points) + content.count(b"secret")

    assert traces() > 100
    (cache := path.with_name(f"{path.name}.library")).write_bytes(b"ilar and the old vectors")
    Bank(path).close()
    assert (traces(), cache.exists()) == (0, False)


def test_a_format_that_was_never_released_is_refused(tmp_path):
    edit(path := released_bank(4, tmp_path), "UPDATE alembic_version SET version_num = '0003'")
    with pytest.raises(BankError, match="no release"):
        Bank(path)


@pytest.mark.parametrize("offset", [0, 4e6])
def test_a_first_format_bank_knows_a_text_file_that_it_read_a_bit_differently(tmp_path, offset):
    points = solid("rod", 0) + offset
    np.savetxt(tmp_path / "rod.xyz", points)
    away = np.random.default_rng(0).choice([-np.inf, np.inf], points.shape)
    with Bank(tmp_path / "bank.db") as bank:
        bank.add_examples("rod", [np.nextafter(points, away)])
        edit(bank.path, "UPDATE anchors SET first_format = 1")  # As the upgrade leaves it.
        assert bank.add_examples("rod", tmp_path / "rod.xyz").skipped == 1
        assert bank.add_examples("rod", [points * [1, 1, 1.001]]).added == 1
