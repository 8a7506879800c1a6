"""What a picture is measured against, whatever the bank holds."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.words.uprights import FOLDER

JUNK = ("cloud of random dots", "blank wall", "empty room", "shapeless lump of noise")
CENTRING = 0.8
"""The share of the typical picture that is taken off each. Some names suit any grey model."""
_FEW = 8


class Fits(NamedTuple):
    """How well Q pictures suit names, in the model's own log-odds, over the crowd's best few."""

    names: Floats
    """(Q, K)"""
    best_of_crowd: Floats
    mean_of_crowd: Floats
    junk: Floats


class References(NamedTuple):
    typical: Floats
    """(D,) the mean of assorted objects' pictures."""
    crowd: Floats
    """(N, D) vectors of assorted names."""
    junk: Floats
    """(J, D) of names for what is no object."""

    @staticmethod
    def of(fingerprint: str, name_vectors: Callable[[Sequence[str]], Floats]) -> "References":
        """Those shipped for the model. Any other computes its own, with no typical picture."""
        if (path := FOLDER / f"{fingerprint}.npz").is_file():
            with np.load(path) as shipped:
                return References(
                    *(shipped[each].astype(np.float32) for each in References._fields)
                )
        crowd, junk = np.split(name_vectors([*fitted()["crowd"], *JUNK]), [-len(JUNK)])
        return References(np.zeros_like(junk[0]), crowd, junk)

    def centred(self, pictures: Floats) -> Floats:
        """(..., D) vectors whose products with texts' vectors rank the texts best."""
        return pictures - CENTRING * self.typical

    def fits(self, pictures: Floats, names: Floats, sharpness: float) -> Fits:
        """Of (Q, D) `pictures` and (K, D) `names`."""
        seen = sharpness * self.centred(pictures).astype(np.float64)
        crowd = np.sort(seen @ self.crowd.T)
        few = crowd[:, -_FEW:].mean(axis=1)
        others = (crowd[:, -1], crowd.mean(axis=1), (seen @ self.junk.T).max(axis=1))
        return Fits(seen @ names.T - few[:, None], *(each - few for each in others))


@cache
def fitted() -> dict[str, Any]:
    """What `training.words` wrote: the crowd's names, and the coefficients of the evidence."""
    return dict(json.loads((FOLDER / "calibration.json").read_text("utf-8")))
