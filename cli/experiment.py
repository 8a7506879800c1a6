"""`anchorbank experiment`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from anchorbank.errors import UsageError

from .options import DatasetPath, Force, Json, RayAddress, Split
from .terminal import progress_bar, say, say_json, say_table

Record = dict[str, Any]
CONDITIONS = ("encoder", "pose", "source")


def experiment(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="What to compare; see above.")],
    dataset: DatasetPath,
    generator: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Repeat for an ensemble.  [default: recipe]"),
    ] = None,
    encoder: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Repeat to compare several.")
    ] = None,
    checkpoint: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="One for each tetrasphere or tap encoder, in order."),
    ] = None,
    n: Annotated[
        int | None,
        typer.Option("--n", metavar="N", help="Anchors a category.  [default: 7; anchors: 10]"),
    ] = None,
    pool: Annotated[int, typer.Option(metavar="N", help="Anchors to generate and draw from.")] = 51,
    repeats: Annotated[int, typer.Option(metavar="N", help="Draws to average over.")] = 10,
    seed: Annotated[int, typer.Option(min=0, metavar="S", help="Seeds draws and rotations.")] = 0,
    describe: Annotated[
        int | None, typer.Option(min=1, metavar="K", help="Try a language model's K descriptions.")
    ] = None,
    category: Annotated[
        str | None, typer.Option(metavar="NAME", help="The class that --prompt is for.")
    ] = None,
    prompt: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help="A prompt to try. Repeatable.")
    ] = None,
    up: Annotated[str, typer.Option(metavar="AXIS", help="The data set's up axis.")] = "z",
    split: Split = None,
    as_json: Json = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the anchors curve: PNG, SVG or PDF.")
    ] = None,
    force: Force = False,
    ray: RayAddress = None,
    # Not the usual bank, which an experiment would fill with the data set's categories.
    bank_path: Annotated[
        Path, typer.Option("--bank", metavar="PATH", help="Keeps the anchors for later runs.")
    ] = Path("experiment.db"),
) -> None:
    """Rerun one of the paper's experiments, over several draws of anchors.

    \b
      anchors     accuracy with 1 to N anchors a category
      generators  each generator, and their ensemble
      prompts     the category's name against descriptions of it
      poses       aligned against rotated shapes
      encoders    each encoder on the same anchors
    """
    from anchorbank.bank import Bank
    from anchorbank.evaluation.experiments import Design, run

    design = Design(
        kind,
        generators=generator or Design.generators,
        encoders=_with_checkpoints(encoder or ["default"], checkpoint or []),
        n=n,
        pool=pool,
        repeats=repeats,
        seed=seed,
        up=up.lower(),
        describe=describe,
        category=category,
        prompts=prompt or (),
    )
    if plot:
        from anchorbank.plots import PICTURE

        if kind != "anchors":
            raise UsageError("--plot draws the anchors experiment, and no other")
        PICTURE.check(plot, force=force, inputs=[dataset, bank_path, *(checkpoint or [])])
    with Bank(bank_path) as bank, progress_bar("experimenting") as progress:
        findings = run(bank, dataset, design, split=split, ray=ray, progress=progress)
        records = [finding.to_json() for finding in findings]
    if as_json:
        for record in records:
            say_json(record)
    else:
        _say_findings(records, per_class=kind != "anchors")
    if plot:
        _save_curves(records, plot, force=force)
    if any(record["failed"] for record in records):
        raise typer.Exit(1)


def _with_checkpoints(names: list[str], files: list[Path]) -> list[tuple[str, Path | None]]:
    """Each encoder with its checkpoint: the next of `files`, for all but the default encoder."""
    unused = iter(files)
    pairs = [(name, None if name == "default" else next(unused, None)) for name in names]
    if spare := next(unused, None):
        raise UsageError(f"--checkpoint {spare} has no --encoder tetrasphere or --encoder tap")
    return pairs


def _say_findings(records: list[Record], *, per_class: bool) -> None:
    def percent(record: Record, figure: str) -> str:
        spread = record[f"{figure}_sd"]
        return f"{record[figure]:6.1%}" + ("" if spread is None else f" ± {100 * spread:.1f}")

    rows = [
        [
            f"#{number}",
            *(record[key] for key in (*CONDITIONS, "n")),
            percent(record, "overall_accuracy"),
            percent(record, "mean_class_accuracy"),
        ]
        for number, record in enumerate(records, 1)
    ]
    say_table(["", "encoder", "pose", "anchors from", "n", "overall", "mean class"], rows)
    first = records[0]
    if per_class:
        say()
        say_table(
            ["class", *(f"{row[0]:>6}" for row in rows)],
            (
                [label, *(f"{record['per_class'][label]:6.1%}" for record in records)]
                for label in first["per_class"]
            ),
        )
    say()
    say(f"Shapes scored: {first['count']}; left out because they are anchors: {first['left_out']}")
    if (draws := max(record["repeats"] for record in records)) > 1:
        say(f"Draws of anchors: {draws}; ± is the standard deviation between them")
    else:
        say("Draws of anchors: 1; a spread needs --repeats above 1 and a --pool above --n")


def _save_curves(records: list[Record], path: Path, *, force: bool) -> None:
    """One curve for each condition, named by whatever differs between the conditions."""
    from anchorbank.plots import draw_curves, save_figure

    varied = [key for key in CONDITIONS if len({record[key] for record in records}) > 1]
    curves: dict[str, list[tuple[int, float, float]]] = {}
    for record in records:
        point = record["n"], record["overall_accuracy"], record["overall_accuracy_sd"] or 0.0
        curves.setdefault(", ".join(record[key] for key in varied), []).append(point)
    save_figure(draw_curves(curves), path, force=force)
