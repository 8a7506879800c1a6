"""A bank's encoder: remembered, changed in one step, and never mixed with another."""

import numpy as np
import pytest
from sqlalchemy import select

from anchorbank import Bank
from anchorbank.bank import searcher_of
from anchorbank.errors import BankError
from anchorbank.store import database, schema
from benchmarks.durability import make_stale
from tests.helpers.checkpoints import stand_in_weights, write_checkpoint
from tests.helpers.solids import RADII, solid


@pytest.fixture
def bank(bank):
    for kind in RADII:
        bank.add_examples(kind, [solid(kind, 0, count=200)])
    return bank


@pytest.fixture
def checkpoint(tmp_path, few_paper_points):
    return write_checkpoint("tetrasphere", tmp_path / "weights.ckpt")


def stored(bank):
    with searcher_of(bank).store.reading() as connection:
        return connection.execute(select(schema.embeddings).order_by("shape_id")).all()


def test_a_bank_from_an_earlier_encoder_re_embeds_itself_and_says_so(bank, cli, tmp_path):
    np.save(tmp_path / "scan.npy", solid("rod", 0, count=200))
    before = stored(bank)
    make_stale(bank.path)
    answer = cli("query", "scan.npy")
    assert "re-embedding its 3 anchors" in answer.stderr
    assert "rod" in answer.stdout
    assert "re-embedding" not in cli("query", "scan.npy").stderr
    for old, new in zip(before, stored(bank), strict=True):
        assert new.fingerprint == old.fingerprint
        vectors = (np.frombuffer(row.vectors, np.float32) for row in (old, new))
        np.testing.assert_allclose(*vectors, atol=1e-4)


def test_a_bank_keeps_its_checkpoint(cli, cli_json, tmp_path, checkpoint):
    np.save(tmp_path / "rod.npy", solid("rod", 0))
    cli("add", "rod", "--from", "rod.npy", "--encoder", "tetrasphere", "--checkpoint", checkpoint)
    checkpoint.unlink()
    (answer,), (facts,) = cli_json("query", "rod.npy"), cli_json("info")
    assert (answer["label"], answer["rotation"]) == ("rod", None)
    assert (facts["encoder"], facts["checkpoint"]) == ("tetrasphere", "weights.ckpt")

    weights = stand_in_weights("tetrasphere")
    other = write_checkpoint(
        "tetrasphere", checkpoint, weights | {"bn2.bias": weights["bn2.bias"] + 1}
    )
    for options in (["--encoder", "default"], ["--checkpoint", other]):
        assert "reembed" in cli("add", "stick", "--from", "rod.npy", *options, status=1).stderr
    assert len(cli_json("list")) == 1


def test_an_open_bank_follows_a_change_of_encoder(bank, cli, checkpoint):
    points = solid("rod", 0, count=200)
    before = bank.query(points)
    cli("reembed", "--encoder", "tetrasphere", "--checkpoint", checkpoint)
    assert bank.query(points).rotation is None
    assert [row.fingerprint for row in stored(bank)] == [bank.info()["fingerprint"]] * 3
    cli("reembed", "--encoder", "default")
    assert bank.query(points).score == pytest.approx(before.score, abs=1e-4)
    assert bank.info()["checkpoint"] is None


def test_an_interrupted_change_leaves_the_old_encoder_and_resumes(bank, checkpoint, monkeypatch):
    def interrupt(done, total):
        if done == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr(database, "COMMIT_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        bank.reembed("tetrasphere", checkpoint, progress=interrupt)
    assert bank.info()["encoder"] == "default"
    assert bank.query(solid("rod", 0, count=200)).label == "rod"
    totals = set()
    bank.reembed("tetrasphere", checkpoint, progress=lambda _, total: totals.add(total))
    assert (totals, bank.info()["encoder"], bank.check()) == ({1}, "tetrasphere", [])


def test_edits_made_during_a_change_are_kept(bank, checkpoint):
    def meddle(done, total):
        if done == total == 3:
            with Bank(bank.path) as other:
                other.remove("ball")
                other.add_examples("late", [solid("rod", 1, count=200)])

    bank.reembed("tetrasphere", checkpoint, progress=meddle)
    assert list(bank.categories()) == ["late", "plate", "rod"]
    assert (bank.info()["encoder"], bank.check()) == ("tetrasphere", [])


def test_a_writer_overtaken_by_a_change_saves_nothing(bank, checkpoint):
    def overtake(done, total):
        if done == 1:
            with Bank(bank.path) as other:
                other.reembed("tetrasphere", checkpoint)

    with pytest.raises(BankError, match="changed the bank's encoder"):
        bank.add_examples("late", [solid("rod", 1)], progress=overtake)
    assert list(bank.categories()) == ["ball", "plate", "rod"]
    assert (bank.info()["encoder"], bank.check()) == ("tetrasphere", [])
