"""The shortlist of anchors, against brute force."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from anchorbank.bank import searcher_of
from anchorbank.store import gpu
from anchorbank.store.flat import FlatIndex
from tests.helpers.made_up_bank import MadeUpBank, unit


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


@pytest.mark.parametrize("seed", range(3))
def test_the_shortlist_is_that_of_brute_force(tmp_path, seed):
    made, category_of = MadeUpBank(tmp_path / "bank.db", seed), {}
    for number, size in enumerate([150, *made.rng.choice([1, 2, 7, 150], 10)]):
        category_of |= dict.fromkeys(made.add(f"kind {number}", size), number)
    vectors = np.concatenate([made.views[id_].vectors for id_ in category_of])
    bank = vectors, np.repeat(list(category_of), 3), category_of
    queries = unit(made.rng.standard_normal((5, vectors.shape[1])))
    with made.bank:
        index = searcher_of(made.bank).index.current()
    for sizes in [(1, 1), (6, 8), (14, 9)]:
        expected = [brute_force(query, *bank, *sizes) for query in queries]
        assert listed(index.shortlist(queries, *sizes)) == expected
