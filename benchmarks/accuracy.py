"""Reproduces docs/figures.md: `python -m benchmarks.accuracy DATA`."""

from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import numpy as np
import typer

from anchorbank.bank import Bank, searcher_of
from anchorbank.cli.terminal import say, say_table
from anchorbank.io.inputs import open_dataset
from anchorbank.runtime.executor import LOCAL
from anchorbank.search import QueryOptions
from anchorbank.search.query import query
from anchorbank.search.report import Posing
from benchmarks import faults
from benchmarks.open_world import all_recipes, many_categories, props, real_scans, unknown
from benchmarks.trial import Rows, Trial, accuracy, percent


def whole(trial: Trial) -> Rows:
    for name in ("modelnet10", "mcgill", "modelnet40"):
        for n in (7, None):
            bank = trial.recipe_bank(trial.labels(name), n)
            yield f"{name}, {n or 'default'} anchors", trial.top1(bank, name)


def scans(trial: Trial) -> Rows:
    for n in (None, 7):
        bank, anchors = trial.recipe_bank(trial.labels("modelnet10"), n), n or "default"
        yield f"one view, {anchors} anchors", trial.top1(bank, "modelnet10", single_view=True)
        for fault in faults.FAULTS:
            found = trial.top1(bank, "modelnet10", transform=fault)
            yield f"{fault.__name__.replace('_', ' ')}, {anchors} anchors", found
    bank = trial.recipe_bank(trial.labels("redwood_partial"))
    for name in ("redwood_partial", "redwood_complete"):
        yield name, trial.top1(bank, name)


def pose(trial: Trial) -> Rows:
    bank = trial.recipe_bank(trial.labels("modelnet10"))
    first = trial.outcomes(bank, "modelnet10")
    second = trial.outcomes(bank, "modelnet10", seed=trial.seed + 100, transform=faults.moved)
    same = [a.result.label == b.result.label for a, b in zip(first, second, strict=True)]
    yield "same label in another pose, scale and order", percent(same)
    rotations = [
        o.result.rotation @ o.rotation for o in first if o.correct and o.result.rotation is not None
    ]
    yield "up within 15 degrees", percent([r[2, 2] > np.cos(np.radians(15)) for r in rotations])


def examples(trial: Trial) -> Rows:
    for name in ("modelnet10", "mcgill"):
        yield f"{name}, 7 real examples", trial.top1(trial.example_bank(name, 7), name)
    for name in ("sydney", "psb"):
        with Bank(path := trial.example_bank(name)) as bank:
            yield f"{name}, each against the others", trial.top1(path, name, leave_one_out=True)
            yield f"{name}, nearest other shape", _nearest_other(bank, trial, name)


def shap_e(trial: Trial) -> Rows:
    samples = np.load(trial.file("shap_e_samples"))
    classes = trial.labels("modelnet40")
    counts = Counter(name for name in samples["label"].tolist() if name in classes)
    with Bank(generated := trial.new_path()) as bank:
        for name in counts:
            bank.add_examples(name, list(samples["points"][samples["label"] == name]))
    for source, path in (("Shap-E", generated), ("as many recipe", trial.mixed_bank(counts))):
        outcomes = [o for o in trial.outcomes(path, "modelnet40") if o.label in counts]
        yield f"{len(counts)} modelnet40 classes, {source} anchors", accuracy(outcomes)
    bank_path = trial.recipe_bank(trial.labels("shap_e_samples"))
    yield "Shap-E's shapes as queries", trial.top1(bank_path, "shap_e_samples")


def fairness(trial: Trial) -> Rows:
    sevens = dict.fromkeys(trial.labels("modelnet10"), 7)
    for n in (7, 5000):
        outcomes = trial.outcomes(trial.mixed_bank(sevens | {"desk": n}), "modelnet10")
        rest = [outcome for outcome in outcomes if outcome.label != "desk"]
        yield f"desk of {n}: other classes right", accuracy(rest)
        yield f"desk of {n}: others called desk", percent([o.result.label == "desk" for o in rest])
        yield f"desk of {n}: desks right", accuracy([o for o in outcomes if o.label == "desk"])


def _nearest_other(bank: Bank, trial: Trial, name: str) -> float:
    posing, shapes = Posing(trial.seed), open_dataset(trial.file(name), None, default_split="test")
    options = QueryOptions(neighbours=1, leave_one_out=True)
    results = query(searcher_of(bank), shapes, options, LOCAL, posing)
    pairs = zip(results, shapes.labels, strict=True)
    return percent(
        [result.neighbours[0].category == bank.resolve(label) for result, label in pairs]
    )


TABLES: dict[str, Callable[[Trial], Rows]] = {
    table.__name__: table
    for table in (
        whole,
        scans,
        pose,
        examples,
        real_scans,
        unknown,
        many_categories,
        props,
        all_recipes,
        shap_e,
        fairness,
    )
}


def main(
    data: Annotated[Path, typer.Argument(help="The folder of .npz files.", exists=True)],
    tables: Annotated[list[str] | None, typer.Argument(help=", ".join(TABLES))] = None,
    split: Annotated[str, typer.Option(help="dev to tune, test to report.")] = "test",
    seeds: Annotated[int, typer.Option(min=1)] = 3,
) -> None:
    """Top-1 accuracy and other rates, in per cent, as means over anchor seeds."""
    if mistyped := set(tables or ()).difference(TABLES):
        raise typer.BadParameter(f"no table is called {min(mistyped)}")
    with TemporaryDirectory() as folder:
        trials = [Trial(data, split, Path(folder), seed) for seed in range(seeds)]
        for table in tables or TABLES:
            figures = defaultdict(list)
            for trial in trials:
                for measure, value in TABLES[table](trial):
                    figures[measure].append(value)
            say_table(
                [table, "mean", "each seed"],
                [
                    (measure, f"{np.mean(values):.1f}", " ".join(f"{v:.1f}" for v in values))
                    for measure, values in figures.items()
                ],
            )
            say()


if __name__ == "__main__":
    typer.run(main)
