"""An index, exact or from a snapshot, follows its bank through every edit."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from anchorbank import Bank
from anchorbank.bank import searcher_of
from anchorbank.errors import BankError
from anchorbank.search import Selection
from anchorbank.store import live, view_cache
from tests.helpers.bank_files import edit
from tests.helpers.made_up_bank import MadeUpBank


@pytest.fixture(params=["exact", "snapshot"])
def made(request, tmp_path, monkeypatch):
    if request.param == "snapshot":
        monkeypatch.setattr(live, "EXACT_VECTORS", 30)
    made = MadeUpBank(tmp_path / "bank.db")
    with made.bank:
        yield made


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
    ids, store, encoder = (
        made.add("cup", 200),
        searcher_of(made.bank).store,
        searcher_of(made.bank).method.encoder,
    )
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
    centre = made.rng.standard_normal(made.bank.info()["dimensions"])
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
    centre = made.rng.standard_normal(made.bank.info()["dimensions"])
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
    edit(made.bank.path, f"{change} WHERE shape_id = {ids[3]}")
    with pytest.raises(BankError, match="anchorbank check"):
        made.best(ids)


@pytest.mark.gpu
def test_bulk_work_on_a_gpu_is_exact_and_follows_edits(made):
    cups, mugs = made.add("cup", 100), made.add("mug", 100, "shap-e")
    assert made.best(cups + mugs, bulk=True) == cups + mugs
    described = made.bank.info()
    assert [described[key] for key in ("index", "index_device", "vectors")] == [
        "exact",
        "cuda",
        600,
    ]
    assert set(made.best(cups, bulk=True, selection=Selection("shap-e"))) <= set(mugs)
    made.bank.remove("cup")
    assert set(made.best(cups, bulk=True)) <= set(mugs)
