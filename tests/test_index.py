"""The index against brute force, on banks of made-up vectors."""

import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from anchorbank import Bank
from anchorbank.encoders import Embeddings
from anchorbank.encoders.base import PLACEMENT
from anchorbank.encoders.default import pack_vectors
from anchorbank.encoders.grids import SHAPE_DIMENSIONS
from anchorbank.errors import BankError
from anchorbank.geometry.arrays import digest
from anchorbank.geometry.cloud import Cloud
from anchorbank.index import gpu, live, view_cache
from anchorbank.index.flat import FlatIndex
from anchorbank.names import Naming
from anchorbank.provenance import Provenance
from anchorbank.search import QueryOptions, Selection
from anchorbank.search.batch import Query, QueryBatch
from anchorbank.search.query import GPU_AFTER, answer_all
from anchorbank.store import anchors, categories
from tests.solids import solid


def unit(vectors):
    return (vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)).astype(np.float32)


def brute_force(query, vectors, slots, category_of, categories, anchors):
    """The closest anchors of the closest categories."""
    found = {}
    for slot in dict.fromkeys(slots[np.argsort(-vectors @ query)].tolist()):
        found.setdefault(category_of[slot], []).append(slot)
    return [members[:anchors] for members in found.values()][:categories]


def listed(shortlist):
    return [[row[row >= 0].tolist() for row in query if row[0] >= 0] for query in shortlist]


def flat_index(vectors, slots, category_of, on_gpu=False):
    ids = np.arange(len(category_of))
    return FlatIndex(vectors, np.bincount(slots), ids, category_of, on_gpu=on_gpu)


def random_vectors(sizes, seed):
    """Categories of these sizes, each a tight cluster, so that large ones do crowd."""
    rng = np.random.default_rng(seed)
    category_of = np.repeat(np.arange(len(sizes)), sizes)
    slots = np.repeat(np.arange(len(category_of)), rng.integers(1, 6, len(category_of)))
    centres = 2 * rng.standard_normal((len(sizes), 8))
    vectors = unit(centres[category_of[slots]] + rng.standard_normal((len(slots), 8)))
    return vectors, slots, category_of, unit(rng.standard_normal((3, 8)))


SIZES = st.lists(st.sampled_from([1, 2, 7, 150]), min_size=1, max_size=12)


@given(SIZES, st.integers(1, 14), st.integers(1, 9), st.integers(0, 99))
def test_categories_that_share_an_index_are_all_found(sizes, categories, anchors, seed):
    *bank, queries = random_vectors(sizes, seed)
    index = flat_index(*bank)
    closest = index.closest_categories(queries, categories).ids
    found = [index.closest_anchors(queries, column, anchors).ids for column in closest.T]
    assert listed(np.stack(found, axis=1)) == [
        brute_force(query, *bank, categories, anchors) for query in queries
    ]


@pytest.mark.gpu
@pytest.mark.parametrize("count", [4, gpu.MOST_HITS])
def test_a_gpu_finds_what_the_cpu_does(count):
    assert gpu.usable()
    *bank, queries = random_vectors([5000, 64, *[7] * 300], seed=0)
    on_cpu, on_gpu = (flat_index(*bank, on_gpu).nearest(queries, count) for on_gpu in (False, True))
    np.testing.assert_array_equal(on_gpu.ids[:, :4], on_cpu.ids[:, :4])
    np.testing.assert_allclose(on_gpu.products, on_cpu.products, atol=1e-5)


class Made:
    """A bank whose anchors' views are noise around a direction for each category."""

    def __init__(self, path, seed=0):
        self.bank = Bank(path)
        self.bank.add_examples("real", [solid("ball", 0)])
        self.bank.remove("real")
        self.rng = np.random.default_rng(seed)
        self.views = {}
        self.sidecar = path.with_name(f"{path.name}.index")

    def add(self, name, count, generator="recipe", near=None, spread=0.7):
        encoder = self.bank.method.encoder
        centre = self.rng.standard_normal(encoder.dimensions) if near is None else near
        grid = self.rng.integers(0, 50, (1, encoder.grid_size), np.int8)
        new = []
        for _ in range(count):
            noisy = centre + spread * self.rng.standard_normal((3, encoder.dimensions))
            vectors = unit(pack_vectors(unit(noisy[:, :SHAPE_DIMENSIONS]), np.full((3, 1), 9.0)))
            placements = np.array([(np.eye(3), np.nan, np.nan, np.nan, 2048)] * 3, PLACEMENT)
            views = Embeddings(vectors, grid.repeat(3, 0), placements)
            points = self.rng.standard_normal((16, 3), np.float32)
            origin = Provenance(generator, seed=int(self.rng.integers(2**40)))
            new.append(anchors.EmbeddedAnchor(name, origin, digest(points), Cloud(points), views))
        with self.bank.store.writing() as connection:
            found = categories.find(connection, name)
            category = found.id if found else categories.create(connection, name, Naming())
            anchors.add(connection, category, new, encoder.fingerprint)
        ids = [anchor.id for anchor in self.bank.anchors(name)[-count:]]
        self.views |= {id_: anchor.views for id_, anchor in zip(ids, new, strict=True)}
        return ids

    def ask(self, ids, bank=None, bulk=False, **options):
        """Queries with one view of each of these anchors."""
        queries = [
            Query(GPU_AFTER if bulk else 0, str(id_), "0" * 32, Cloud(np.eye(3))) for id_ in ids
        ]
        batch = QueryBatch(queries, self.second_views(ids), np.ones((len(ids), 2, 3)))
        return answer_all((bank or self.bank).searcher, QueryOptions(**options), batch)

    def second_views(self, ids):
        return Embeddings.join([self.views[id_][1:2] for id_ in ids])

    def best(self, ids, bank=None, **options):
        return [result.matches[0].anchor for result in self.ask(ids, bank, **options)]

    def best_when_reopened(self, ids):
        with Bank(self.bank.path) as bank:
            return self.best(ids, bank)


@pytest.fixture(params=["exact", "snapshot"])
def made(request, tmp_path, monkeypatch):
    if request.param == "snapshot":
        monkeypatch.setattr(live, "EXACT_VECTORS", 30)
    made = Made(tmp_path / "bank.db")
    with made.bank:
        yield made


large_only = pytest.mark.parametrize("made", ["snapshot"], indirect=True)


@pytest.mark.parametrize("seed", range(3))
def test_the_shortlist_is_that_of_brute_force(tmp_path, seed):
    made, category_of = Made(tmp_path / "bank.db", seed), {}
    for number, size in enumerate([150, *made.rng.choice([1, 2, 7, 150], 10)]):
        category_of |= dict.fromkeys(made.add(f"kind {number}", size), number)
    vectors = np.concatenate([made.views[id_].vectors for id_ in category_of])
    bank = vectors, np.repeat(list(category_of), 3), category_of
    queries = unit(made.rng.standard_normal((5, vectors.shape[1])))
    with made.bank:
        index = made.bank.searcher.index.current()
    for sizes in [(1, 1), (6, 8), (14, 9)]:
        expected = [brute_force(query, *bank, *sizes) for query in queries]
        assert listed(index.shortlist(queries, *sizes)) == expected


def edit_at_random(made, bank):
    """Through `bank`, except that new anchors always come from the maker."""
    rng, held = made.rng, list(bank.categories())
    name, other = rng.choice(held), f"kind {rng.integers(20)}"
    match rng.choice(["add", "grow", "thin", "remove", "rename"], p=[0.3, 0.2, 0.2, 0.15, 0.15]):
        case "grow":
            made.add(name, rng.choice([1, 20]), rng.choice(["recipe", "shap-e"]))
        case "thin" if len(held) > 2:
            ids = [anchor.id for anchor in bank.anchors(name)]
            bank.remove_anchor(*rng.choice(ids, rng.integers(1, 1 + len(ids))).tolist())
        case "remove" if len(held) > 2:
            bank.remove(name)
        case "rename" if other not in held:
            bank.rename(name, other)
        case _:
            made.add(other, rng.choice([1, 3, 12]), rng.choice(["recipe", "shap-e"]))


@pytest.mark.parametrize("seed", range(4))
def test_an_index_that_followed_random_edits_answers_as_a_fresh_one(made, monkeypatch, seed):
    monkeypatch.setattr(live, "OWN_INDEX", 30)
    monkeypatch.setattr(live, "MOST_SHARED", 3)
    monkeypatch.setattr(view_cache, "CAPACITY", 1 if seed % 2 else 2**20)
    made.rng = np.random.default_rng(seed)
    made.add("first", 8)
    made.add("second", 8, "shap-e")
    selections = [
        Selection(),
        Selection(first=2),
        Selection("recipe"),
        Selection("shap-e", first=3),
    ]

    def answers(bank, ids, selection):
        try:
            results = made.ask(ids, bank, top=8, neighbours=3, selection=selection)
        except BankError as error:
            return str(error)
        return [(result.matches, result.neighbours) for result in results]

    with Bank(made.bank.path) as follower:
        for _ in range(25):
            for _ in range(made.rng.integers(1, 4)):
                edit_at_random(made, follower if made.rng.random() < 0.5 else made.bank)
            ids = made.rng.choice(list(made.views), 4).tolist()
            selection = selections[made.rng.choice(4, p=[0.55, 0.15, 0.15, 0.15])]
            followed = answers(follower, ids, selection)
            with Bank(made.bank.path) as fresh:
                assert followed == answers(fresh, ids, selection)


@pytest.mark.parametrize("made", ["exact"], indirect=True)
def test_a_full_view_cache_hands_out_the_stored_views(made, monkeypatch):
    monkeypatch.setattr(view_cache, "CAPACITY", 1)
    ids, store, encoder = made.add("cup", 200), made.bank.store, made.bank.method.encoder
    cache, fetched = view_cache.ViewCache(store, encoder), []
    for _ in range(60):
        wanted = made.rng.choice(
            [-1, *ids[: made.rng.choice([5, 200])]], made.rng.integers(1, 6, 2)
        )
        in_full = made.rng.random(len(wanted)) < 0.5
        fetched.append((wanted, in_full, cache.fetch(wanted, in_full)))
    for wanted, in_full, views in fetched:
        for place, id_ in np.ndenumerate(wanted):
            found = views.embeddings.vectors[views.starts[place] :][: views.counts[place]]
            count = 0 if id_ < 0 else 3 if in_full[place[0]] else 1
            np.testing.assert_array_equal(found, made.views[max(id_, ids[0])].vectors[:count])


def test_five_thousand_anchors_do_not_crowd_out_seven(made):
    centre = made.rng.standard_normal(made.bank.method.encoder.dimensions)
    many, few = made.add("many", 5000, near=centre), made.add("few", 7, near=centre)
    made.add("far", 7)
    assert made.best(few) == few
    for result in made.ask(many[:20]):
        assert [match.category for match in result.matches] == ["many", "few", "far"]


def test_nearly_equal_anchors_are_told_apart(made):
    twins = made.add("twins", 500, spread=0.03)
    made.add("other", 50)
    assert made.best(twins) == twins


def test_top_and_neighbours_are_filled_and_leave_the_answer_alone(made):
    ids = [made.add(f"kind {number}", 6)[0] for number in range(30)]
    plain = made.ask(ids, top=1)
    for top, neighbours in [(3, 1), (20, 50), (10**9, 10**9)]:
        for result, first in zip(made.ask(ids, top=top, neighbours=neighbours), plain, strict=True):
            assert (result.label, result.score) == (first.label, first.score)
            assert result.matches[0] == first.matches[0]
            assert len({match.category for match in result.matches}) == min(top, 30)
            assert len({near.anchor for near in result.neighbours}) == min(neighbours, 180)
            for ranked in (result.matches, result.neighbours):
                assert list(ranked) == sorted(ranked, key=lambda entry: -entry.score)
    assert [result.neighbours[0].anchor for result in made.ask(ids, neighbours=1)] == ids


def test_a_selection_hides_every_other_anchor(made):
    drawn = made.add("cup", 40) + made.add("mug", 40)
    dreamt = made.add("cup", 40, "shap-e") + made.add("jug", 2, "shap-e")

    def visible(**selection):
        (result,) = made.ask(drawn[:1], neighbours=999, selection=Selection(**selection))
        return sorted(near.anchor for near in result.neighbours)

    assert visible(generator="shap-e") == dreamt
    assert visible(generator="recipe", first=30) == drawn[:30] + drawn[40:70]
    assert visible(first=1) == [drawn[0], drawn[40], dreamt[0], dreamt[40]]
    with pytest.raises(BankError, match="no anchor has the generator 'x'; the bank has 'recipe'"):
        visible(generator="x")


def test_an_open_bank_sees_anothers_commits(made):
    cups, _ = made.add("cup", 100), made.add("mug", 100)
    jugs = made.add("jug", 3)
    with Bank(made.bank.path) as reader:
        assert made.best(jugs, reader) == jugs
        made.bank.remove("jug")
        made.bank.remove_anchor(cups[0])
        made.bank.rename("cup", "beaker")
        pots = made.add("pot", 3)
        assert made.best(pots + cups[1:], reader) == pots + cups[1:]
        for result in made.ask([cups[0], *jugs], reader, top=9, neighbours=999):
            assert {match.category for match in result.matches} == {"beaker", "mug", "pot"}
            assert len(result.neighbours) == 202


def test_threads_query_while_anchors_come_and_go(made):
    centre = made.rng.standard_normal(made.bank.method.encoder.dimensions)
    cups = made.add("cup", 200, near=centre)[:8]
    with ThreadPoolExecutor(3) as pool:
        answers = [pool.submit(made.best, cups, neighbours=2) for _ in range(60)]
        while not answers[-1].done():
            made.add("passing", 3, near=centre)
            made.bank.remove("passing")
    assert [answer.result() for answer in answers] == [cups] * 60


@pytest.mark.parametrize("damage", ["x'00'", "zeroblob(0)", "'text'", None])
def test_damaged_embeddings_give_a_clear_error(made, damage):
    ids = made.add("cup", 20)
    change = f"UPDATE embeddings SET vectors = {damage}" if damage else "DELETE FROM embeddings"
    with closing(sqlite3.connect(made.bank.path)) as connection, connection:
        connection.execute(f"{change} WHERE anchor_id = {ids[3]}")
    with pytest.raises(BankError, match="anchorbank check"):
        made.best(ids)


@large_only
def test_the_snapshot_is_kept_until_enough_has_changed(made):
    cups = made.add("cup", 200)
    made.bank.searcher.index.refresh()
    first = made.sidecar.stat().st_ino, made.sidecar.read_bytes()
    jugs = made.add("jug", 2)
    assert made.best_when_reopened(cups + jugs) == cups + jugs
    assert (made.sidecar.stat().st_ino, made.sidecar.read_bytes()) == first
    assert made.bank.searcher.describe()["vectors"] == 3 * 202

    mugs = made.add("mug", 100)
    assert made.best(mugs) == mugs
    assert made.sidecar.stat().st_size > len(first[1])

    made.bank.remove("cup", "mug")
    made.bank.searcher.index.refresh()
    assert not made.sidecar.exists()


@large_only
def test_a_missing_or_damaged_snapshot_is_rebuilt(made):
    ids = made.add("cup", 30) + made.add("mug", 30)
    made.bank.searcher.index.refresh()
    good = made.sidecar.read_bytes()
    places = np.random.default_rng(0).integers(len(good), size=8)
    flipped = [
        good[:at] + bytes([good[at] ^ 16]) + good[at + 1 :] for at in (*places, len(good) - 9)
    ]
    for content in [None, b"", b"ilar", good[: len(good) // 2], *flipped]:
        made.sidecar.unlink()
        if content is not None:
            made.sidecar.write_bytes(content)
        assert made.best_when_reopened(ids) == ids
        assert made.sidecar.read_bytes() not in (b"", content)


@large_only
def test_a_restored_backup_does_not_trust_a_later_snapshot(made, tmp_path):
    made.add("cup", 1)
    backup = shutil.copy(made.bank.path, tmp_path / "backup.db")
    lost = made.add("cup", 100)
    made.bank.searcher.index.refresh()
    made.bank.close()
    shutil.copy(backup, made.bank.path)
    with Bank(made.bank.path) as made.bank:
        assert made.add("cup", 100) == lost
        assert made.best(lost) == lost


@large_only
def test_a_snapshot_that_cannot_be_saved_still_serves(made, caplog):
    ids = made.add("cup", 30)
    made.sidecar.mkdir()
    assert made.best(ids) == ids
    assert "will be built again" in caplog.text


def test_a_small_bank_leaves_a_users_file_of_the_snapshots_name_alone(tmp_path):
    (tmp_path / "parts.index").write_text("notes")
    with Bank(tmp_path / "parts") as bank:
        bank.add_examples("rod", [solid("rod", 0)])
    assert (tmp_path / "parts.index").read_text() == "notes"


@large_only
def test_a_read_only_folder_can_be_queried(made, tmp_path):
    ids = made.add("cup", 30)
    tmp_path.chmod(0o555)
    try:
        if os.access(tmp_path, os.W_OK):
            pytest.skip("permissions do not bind this user")
        assert made.best_when_reopened(ids) == ids
    finally:
        tmp_path.chmod(0o755)


@pytest.mark.gpu
def test_bulk_work_on_a_gpu_is_exact_and_follows_edits(made):
    cups, mugs = made.add("cup", 100), made.add("mug", 100, "shap-e")
    assert made.best(cups + mugs, bulk=True) == cups + mugs
    described = made.bank.searcher.describe()
    assert described == {"kind": "exact", "device": "cuda", "vectors": 600}
    assert set(made.best(cups, bulk=True, selection=Selection("shap-e"))) <= set(mugs)
    made.bank.remove("cup")
    assert set(made.best(cups, bulk=True)) <= set(mugs)
