"""Fits what a scene does to scores: `python -m training.scenes.calibration data/scenes`.

It splits composed scenes with the installed networks, and asks banks of several sizes about every
candidate. Run it again whenever those networks, the encoder or its calibration change.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple

import numpy as np
import typer
from scipy.optimize import minimize
from scipy.special import expit, logit

from anchorbank import Bank
from anchorbank.bank import searcher_of
from anchorbank.geometry.arrays import Floats, Mask
from anchorbank.methods import Method, load_method
from anchorbank.recipes.library import built_in_naming
from anchorbank.scenes.splitting import Scene
from anchorbank.search.batch import QueryBatch
from anchorbank.search.options import QueryOptions
from anchorbank.search.query import answer
from anchorbank.search.scenes import (
    Calibration,
    embed_candidates,
    prior_features,
)
from training.scenes import scans
from training.scenes.labelled import Scanner, split_scene

SETTINGS: tuple[tuple[tuple[Scanner, ...], tuple[str, ...]], ...] = (
    ((scans.scan_room,),
     ("chair", "table", "sofa", "bed", "cabinet", "shelf", "desk", "monitor", "box", "lamp", "bin",
      "door", "toilet", "sink", "pillow", "backpack")),
    ((scans.scan_table_in_room, scans.scan_table_in_room, scans.scan_table, scans.scan_tote),
     ("box", "can", "bottle", "bowl", "mug", "jar", "book", "cup", "apple", "hammer", "shoe",
      "teapot", "stapler", "camera", "plate", "chair")),
    ((scans.scan_street,),
     ("car", "person", "cyclist", "truck", "tree", "bush", "pole", "traffic sign", "bicycle", "bus",
      "van", "bench", "bin", "bollard", "motorcycle", "fence")),
)  # fmt: skip
"""Kinds of scene, each with the categories that a user may look for in it."""
BANK_SIZES = (1, 1, 1, 1, 2, 4, 8, 12, 16)
ANCHORS = 32
FIRST_SEED = 10**6
"""Beyond the scenes that the networks are trained on."""


class Case(NamedTuple):
    """A split scene, with its embedded candidates and the name of each that is an object."""

    scene: Scene
    batch: QueryBatch
    truths: list[str | None]


class Trials(NamedTuple):
    """A bank's best category for each of N candidates, as if they had been cut out."""

    features: Floats
    """(N, 4) for the prior."""
    score: Floats
    known: Floats
    """The sum of all the categories' scores."""
    right: Mask


def calibrate(
    folder: Annotated[Path, typer.Argument(help="Where calibration.json goes.")],
    candidates: Annotated[int, typer.Option(help="In each setting.")] = 1500,
) -> None:
    """Fit the prior of a scene's candidates."""
    method, rng = load_method(), np.random.default_rng(0)
    cases = [list(_cases(method, scanners, candidates)) for scanners, _ in SETTINGS]
    trials = [
        trial
        for own, (_, names) in zip(cases, SETTINGS, strict=True)
        for size in BANK_SIZES
        for trial in _trials(own, _wanted(names, size, own, rng))
    ]
    columns = Trials._make(map(np.concatenate, zip(*trials, strict=True)))
    weights = fit_odds(columns)
    slope, *prior = weights.round(3).tolist()
    fitted = Calibration(slope, prior)
    (folder / "calibration.json").write_text(json.dumps(asdict(fitted), indent=2) + "\n")
    _report("as if cut out", columns.score, columns.right)
    _report("in a scene", _posterior(columns, weights), columns.right)


def fit_odds(trials: Trials) -> Floats:
    """The slope and the prior's coefficients of greatest likelihood."""

    def loss(weights: Floats) -> float:
        posterior = _posterior(trials, weights)
        return float(-np.log(np.where(trials.right, posterior, 1 - posterior) + 1e-4).sum())

    start = [1, *[0] * trials.features.shape[1]]
    return np.asarray(minimize(loss, start, method="L-BFGS-B").x)


def _posterior(trials: Trials, weights: Floats) -> Floats:
    known = trials.known.clip(1e-6, 1 - 1e-6)
    log_odds = weights[0] * logit(known) + trials.features @ weights[1:]
    return np.asarray(trials.score / known * expit(log_odds))


def _wanted(
    names: Sequence[str], size: int, cases: list[Case], rng: np.random.Generator
) -> list[str]:
    """A bank's categories. A user is likelier to name what such scenes often hold."""
    seen = [truth for case in cases for truth in case.truths if truth]
    odds = np.array([1 + sum(_is_a(each, name) for each in seen) for name in names])
    return list(rng.choice(names, size, replace=False, p=odds / odds.sum()).tolist())


def _cases(method: Method, scanners: tuple[Scanner, ...], wanted: int) -> Iterator[Case]:
    """Scenes from each of the `scanners` in turn, until they hold the `wanted` candidates."""
    for number in count():
        if wanted <= 0:
            return
        rng = np.random.default_rng(FIRST_SEED + number)
        scene, names = split_scene(scanners[number % len(scanners)], rng)
        batch = embed_candidates(method, QueryOptions(), scene, "", "")
        wanted -= len(batch.queries)
        if truths := [names[each.position] for each in batch.queries]:
            yield Case(scene, replace(batch, failures=()), truths)


def _trials(cases: list[Case], names: list[str]) -> Iterator[Trials]:
    with TemporaryDirectory() as folder, Bank(Path(folder, "bank.db")) as bank:
        for name in names:
            bank.add(name, ANCHORS, generators="recipe")
        searcher, options = searcher_of(bank), QueryOptions(top=len(names), words=False)
        for scene, batch, truths in cases:
            results = answer(searcher, options, batch)
            candidates = [scene.candidates[query.position] for query in batch.queries]
            best = [result.matches[0] for result in results]
            right = [bool(t and _is_a(t, m.category)) for t, m in zip(truths, best, strict=True)]
            yield Trials(
                np.array([prior_features(scene, each, len(names)) for each in candidates]),
                np.array([match.score for match in best]),
                np.array([sum(match.score for match in each.matches) for each in results]),
                np.array(right),
            )


@cache
def _is_a(name: str, category: str) -> bool:
    parent = built_in_naming(name).parent
    return name == category or (parent is not None and _is_a(parent, category))


def _report(title: str, scores: Floats, right: Mask) -> None:
    """Prints how often labels are right at each score."""
    for low, high in ((0.3, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 1)):
        own = right[(low <= scores) & (scores < high)]
        print(f"{title}, {low} to {high}: {own.sum() / max(len(own), 1):.0%} of {len(own):,} right")


if __name__ == "__main__":
    typer.run(calibrate)
