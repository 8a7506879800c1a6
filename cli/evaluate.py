"""`anchorbank eval`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from . import options
from .terminal import progress_bar, say, say_json, say_table

if TYPE_CHECKING:
    from anchorbank.search.report import Outcome, Report


def evaluate(
    dataset: options.DatasetPath,
    split: options.Split = None,
    rotate: Annotated[bool, typer.Option(help="Give each shape a random rotation.")] = True,
    single_view: Annotated[
        bool, typer.Option("--single-view", help="Query with a simulated scan of one side.")
    ] = False,
    seed: Annotated[int, typer.Option(min=0, metavar="S", help="Seeds rotations and scans.")] = 0,
    leave_one_out: Annotated[
        bool,
        typer.Option("--leave-one-out", help="Score shapes that are anchors against the others."),
    ] = False,
    words: options.Words = None,
    units: options.Units = None,
    up: options.Up = None,
    viewpoint: options.Viewpoint = None,
    generator: options.OnlyGenerator = None,
    prompt: options.OnlyPrompt = None,
    first: options.OnlyFirst = None,
    as_json: options.Json = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row a shape, as Parquet or CSV.")
    ] = None,
    page: Annotated[
        Path | None,
        typer.Option("--report", metavar="FILE.html", help="Write a page of charts and mistakes."),
    ] = None,
    force: options.Force = False,
    ray: options.RayAddress = None,
    bank_path: options.BankPath = options.DEFAULT_BANK,
) -> None:
    """Score the bank on a labelled data set."""
    from anchorbank.bank import Bank
    from anchorbank.search import Selection

    if out:
        from anchorbank.io.result_tables import OUTCOMES

        OUTCOMES.output.check(out, force=force, inputs=[dataset, bank_path])
    if page:
        from anchorbank.evaluation.page import check_destination

        check_destination(page, force=force, inputs=[dataset, bank_path])
    with Bank(bank_path, create=False) as bank:
        with _recorder(out, force=force) as record, progress_bar("scoring") as progress:
            report = bank.evaluate(
                dataset,
                split=split,
                rotate=rotate,
                single_view=single_view,
                seed=seed,
                selection=Selection(generator, prompt, first),
                leave_one_out=leave_one_out,
                units=units,
                up=up,
                viewpoint=viewpoint,
                words=words,
                ray=ray,
                progress=progress,
                record=record,
            )
        if as_json:
            say_json(report.to_json())
        else:
            _say_report(report)
        if page:
            from anchorbank.evaluation.page import write_page

            with progress_bar("drawing") as progress:
                write_page(bank, report, page, force=force, ray=ray, progress=progress)
    if report.failed:
        raise typer.Exit(1)


@contextmanager
def _recorder(out: Path | None, *, force: bool) -> Iterator[Callable[["Outcome"], None]]:
    """A `record` for `Bank.evaluate` that writes each outcome to `out`, or else discards it."""
    if out is None:
        yield lambda outcome: None
        return
    from anchorbank.io.result_tables import OUTCOMES

    with OUTCOMES.writing(out, force=force) as write:
        yield lambda outcome: write(_row(outcome))


def _row(outcome: "Outcome") -> dict[str, object]:
    result = outcome.result
    return {
        "source": result.source,
        "truth": outcome.label,
        "label": result.label,
        "score": result.score,
        "anchor": result.matches[0].anchor if result.matches else None,
        "correct": outcome.correct if outcome.scored else None,
        "status": outcome.status,
        "error": result.error,
    }


def _say_report(report: "Report") -> None:
    def row(name: str, count: int, value: float, interval: tuple[float, float]) -> list[str]:
        low, high = interval
        return [name, f"{count:6}", f"{value:8.1%}", f"{low:6.1%} to {high:6.1%}"]

    overall = report.overall
    rows = [
        row(name, each.count, each.value, each.interval) for name, each in report.classes.items()
    ]
    say_table(
        ["class", "shapes", "accuracy", "95% interval"],
        [
            *rows,
            [""] * 4,
            row("overall", overall.count, overall.value, overall.interval),
            row(
                "mean class", overall.count, report.mean_class_accuracy, report.mean_class_interval
            ),
        ],
    )
    if report.remarks:
        say()
    for remark in report.remarks:
        say(remark)
