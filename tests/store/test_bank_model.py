"""Random edits, reopenings and queries, compared with a dictionary and a brute-force search."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from anchorbank import Bank
from anchorbank.adding import add
from anchorbank.errors import BankError
from anchorbank.geometry.arrays import digest
from anchorbank.io.items import Item
from anchorbank.methods import load_method
from anchorbank.runtime.executor import THREADS
from tests.helpers.solids import RADII, solid

SHAPES = [solid(kind, seed, count=300) for kind in RADII for seed in range(2)]
shapes = st.integers(0, len(SHAPES) - 1)
names = st.sampled_from(["alpha", "ALPHA", "beta", "be ta", "gamma"])
handles = st.integers(0, 1)


def key(name):
    return name.lower().replace(" ", "")


@cache
def similarity(query, anchor):
    """With every view of the anchor, and no index."""
    method = load_method()
    items = [Item.from_points(SHAPES[shape], "") for shape in (query, anchor)]
    asked, held = add.embed_anchors(method, items, THREADS)
    itself, rows = asked.views[:1], np.arange(len(held.views))[None]
    distances = method.encoder.compare(itself, held.views, rows).min(axis=2)
    return float(method.scoring.likeness(distances, itself).max())


class BankAndModel(RuleBasedStateMachine):
    """Two `Bank`s on one file take turns, so each must notice what the other did."""

    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.banks = [Bank(Path(self.folder.name, "bank.db")) for _ in range(2)]
        self.model = {}
        self.last_id = 0

    def teardown(self):
        assert not self.banks[0].check()
        for bank in self.banks:
            bank.close()
        self.folder.cleanup()

    def spelling(self, name):
        return next((held for held in self.model if key(held) == key(name)), None)

    @rule(handle=handles, name=names, chosen=st.lists(shapes, min_size=1, max_size=3))
    def add(self, handle, name, chosen):
        added = self.banks[handle].add_examples(name, [SHAPES[shape] for shape in chosen])
        held = self.model.setdefault(self.spelling(name) or name, {})
        new = [shape for shape in dict.fromkeys(chosen) if shape not in held.values()]
        assert (added.added, added.skipped) == (len(new), len(chosen) - len(new))
        for anchor, shape in zip(self.banks[handle].anchors(name)[len(held) :], new, strict=True):
            assert anchor.id > self.last_id
            held[anchor.id], self.last_id = shape, anchor.id

    @rule(handle=handles, name=names)
    def remove(self, handle, name):
        if held := self.spelling(name):
            assert self.banks[handle].remove(name) == {held: len(self.model.pop(held))}
        else:
            with pytest.raises(BankError):
                self.banks[handle].remove(name)

    @precondition(lambda self: self.model)
    @rule(handle=handles, data=st.data())
    def remove_anchor(self, handle, data):
        name = data.draw(st.sampled_from(list(self.model)))
        anchor = data.draw(st.sampled_from(list(self.model[name])))
        self.banks[handle].remove_anchor(anchor)
        del self.model[name][anchor]
        if not self.model[name]:
            del self.model[name]

    @rule(handle=handles, old=names, new=names)
    def rename(self, handle, old, new):
        if (held := self.spelling(old)) and self.spelling(new) in (None, held):
            self.banks[handle].rename(old, new)
            self.model[new] = self.model.pop(held)
        else:
            with pytest.raises(BankError):
                self.banks[handle].rename(old, new)

    @rule(handle=handles)
    def reopen(self, handle):
        self.banks[handle].close()
        self.banks[handle] = Bank(self.banks[handle].path)

    @precondition(lambda self: self.model)
    @rule(handle=handles, shape=shapes)
    def query(self, handle, shape):
        result = self.banks[handle].query(SHAPES[shape], top=9, neighbours=99, threshold=0)
        assert result.label == result.matches[0].category
        assert sorted(match.category for match in result.matches) == sorted(self.model)
        assert all(match.anchor in self.model[match.category] for match in result.matches)
        assert sorted((found.category, found.anchor) for found in result.neighbours) == sorted(
            (name, anchor) for name, held in self.model.items() for anchor in held
        )
        for found in result.neighbours:
            anchor = self.model[found.category][found.anchor]
            # The bank aligns only an anchor's closest views, so brute force may find a better one.
            assert found.score <= similarity(shape, anchor) + 1e-4
            if anchor == shape:
                assert found.score == pytest.approx(similarity(shape, anchor), abs=1e-4)

    @invariant()
    def holds_what_the_model_holds(self):
        for bank in self.banks:
            assert bank.categories() == {name: len(held) for name, held in self.model.items()}
            for name, held in self.model.items():
                expected = [(anchor, digest(SHAPES[shape])) for anchor, shape in held.items()]
                assert [(anchor.id, anchor.digest) for anchor in bank.anchors(name)] == expected


TestBankAgainstModel = BankAndModel.TestCase
TestBankAgainstModel.settings = settings(max_examples=12, stateful_step_count=30)
