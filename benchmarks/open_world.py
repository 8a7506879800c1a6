"""Accuracy tables for the open set: unknown classes, negatives, cues and artists' props."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from anchorbank import Bank, Result
from anchorbank.geometry.arrays import Floats
from anchorbank.recipes import library
from anchorbank.search.report import Outcome
from benchmarks import faults
from benchmarks.trial import Rows, Trial, accuracy, percent
from training.calibration.negatives import draw_negative
from training.held_out import is_held_out, lineage

THRESHOLD = 0.5
FEWEST_IN_BIN = 20
FIRST_NAMES = Path(__file__).parents[1] / "tests/recipes/released_names.txt"
"""A line for each of the first release's 215 recipes."""


def real_scans(trial: Trial) -> Rows:
    cues = {"scannet": {"up": "z"}, "street": {"up": "z"}, "kinect": {"viewpoint": "0,0,0"}}
    for name, cue in cues.items():
        labels = trial.labels(name)
        labels = [each for each in labels if name != "kinect" or each in _first_names()]
        bank = trial.recipe_bank(labels)
        for title, options in (("", {}), (f", units and {min(cue)}", {"units": "m", **cue})):
            outcomes = [o for o in trial.outcomes(bank, name, **options) if o.label in labels]
            yield f"{name}{title}", accuracy(outcomes)
            yield from _gaps(f"{name}{title}", outcomes)
            if name == "scannet":
                held_out = [o for o in outcomes if is_held_out(o.label)]
                yield f"{name}{title}: {len(held_out)} of held-out categories", accuracy(held_out)


def unknown(trial: Trial) -> Rows:
    ten = trial.labels("modelnet10")
    for size, banks in (("1 category", [[name] for name in ten[::3]]), ("modelnet10", [ten])):
        for view in (False, True):
            sides = [_own_and_other(trial, names, view) for names in banks]
            own, other = ([o for side in sides for o in side[which]] for which in (0, 1))
            setting = f"{size}, {'one view' if view else 'whole'}"
            yield f"{setting}: own labelled", 100 * np.mean(_scores(own) >= THRESHOLD)
            yield f"{setting}: others labelled", 100 * np.mean(_scores(other) >= THRESHOLD)
            yield (
                f"{setting}: AUROC",
                50 * np.mean(np.sign(_scores(own)[:, None] - _scores(other)) + 1),
            )
            yield from _gaps(setting, own + other) if len(banks) == 1 else ()
    yield "modelnet10: negatives labelled", _negatives_labelled(trial.recipe_bank(ten), trial.seed)


def many_categories(trial: Trial) -> Rows:
    path = trial.recipe_bank(_first_names(), 16)
    outcomes = trial.outcomes(path, "modelnet40")
    shapes = np.load(trial.file("modelnet40"))["points"].astype(np.float32)
    with Bank(path) as bank:
        results = bank.query_many(shapes[o.position] @ o.rotation.T for o in outcomes)
    yield from _labels("215 categories of 16, modelnet40", results, [o.label for o in outcomes])
    yield from _gaps("215 categories of 16, modelnet40", outcomes)
    yield "215 categories of 16: negatives labelled", _negatives_labelled(path, trial.seed)


def props(trial: Trial) -> Rows:
    """Among all their own names. Each gets 16 anchors, and one that is refused counts as wrong."""
    files, names = named_props(trial)
    accepted = sorted({name for name in names if library.category(name) or library.fallback(name)})
    yield "files whose name has a recipe", percent([bool(library.category(n)) for n in names])
    yield "files whose name is accepted", percent([name in accepted for name in names])
    with Bank(trial.recipe_bank(accepted, 16)) as bank:
        ranked = [[m.category for m in result.matches] for result in bank.query_many(files, top=5)]
        right = [bank.resolve(name) if name in accepted else None for name in names]
    for top in (1, 5):
        yield (
            f"top {top}",
            percent([name in each[:top] for name, each in zip(right, ranked, strict=True)]),
        )


def all_recipes(trial: Trial) -> Rows:
    files, names = named_props(trial)
    with Bank(path := trial.new_path()) as bank:
        bank.add_all(seed=trial.seed)
        yield from _labels("props, by their files' names", bank.query_many(files), names)
    yield "negatives labelled", _negatives_labelled(path, trial.seed)


def named_props(trial: Trial) -> tuple[list[Path], list[str]]:
    """The props' files, and the name that each file gives its object."""
    files = sorted((trial.data / "props_dev").glob("*.glb"))
    return files, [re.sub(r"_\d+$", "", file.stem).replace("_", " ") for file in files]


def _labels(setting: str, results: Sequence[Result], names: Sequence[str]) -> Rows:
    """A label is right if it is the name's recipe, or something that this is a kind of."""
    recipes = [library.category(name) or library.fallback(name) for name in names]
    given = [(r.label, recipe) for r, recipe in zip(results, recipes, strict=True) if r.label]
    yield f"{setting}: labelled", 100 * len(given) / len(results)
    yield (
        f"{setting}: labels that are right",
        percent([bool(r and label in lineage(r)) for label, r in given]),
    )


def _gaps(setting: str, outcomes: Sequence[Outcome]) -> Rows:
    """Between the mean score and the accuracy, in bins of 0.1."""
    scores, right = _scores(outcomes), np.array([outcome.correct for outcome in outcomes])
    bins = np.minimum(scores * 10, 9).astype(int)
    counts, excess = np.bincount(bins), np.abs(np.bincount(bins, scores - right))
    if (full := counts >= FEWEST_IN_BIN).any():
        yield f"{setting}: widest gap", 100 * float(np.max(excess[full] / counts[full]))
        yield f"{setting}: mean gap", 100 * excess.sum() / len(scores)


def _own_and_other(trial: Trial, names: Sequence[str], view: bool) -> list[list[Outcome]]:
    """ModelNet's shapes of the bank's classes, and those of the others."""
    path, ten = trial.recipe_bank(names), trial.labels("modelnet10")
    options = {"single_view": view, "transform": faults.as_sparse_as_modelnet40}
    outcomes = trial.outcomes(path, "modelnet10", **options)
    outcomes += [o for o in trial.outcomes(path, "modelnet40", **options) if o.label not in ten]
    return [[o for o in outcomes if (o.label in names) == own] for own in (True, False)]


def _negatives_labelled(path: Path, seed: int) -> float:
    """Of the kinds that calibration draws, on other seeds."""
    with Bank(path) as bank:
        results = bank.query_many(
            draw_negative(np.random.default_rng((seed, row))) for row in range(400)
        )
    return percent([result.label is not None for result in results])


def _first_names() -> list[str]:
    return [line.partition(",")[0] for line in FIRST_NAMES.read_text().splitlines()]


def _scores(outcomes: Sequence[Outcome]) -> Floats:
    return np.array([outcome.result.score or 0.0 for outcome in outcomes])
