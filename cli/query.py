"""`anchorbank query`."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from anchorbank.errors import UsageError
from anchorbank.outputs.destinations import check_result

from . import options
from .terminal import notice, progress_bar, say, say_json, say_table

if TYPE_CHECKING:
    from anchorbank.bank import Bank
    from anchorbank.datasets import Item
    from anchorbank.results import Result

Record = dict[str, Any]
ROWS_PER_PAGE = 500


def query(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH", help="Files, folders or data-set files.")
    ],
    top: Annotated[
        int, typer.Option("--top", min=1, metavar="K", help="How many categories to list.")
    ] = 3,
    neighbours: Annotated[
        int, typer.Option("--neighbours", min=0, metavar="K", help="List the K closest anchors.")
    ] = 0,
    threshold: Annotated[
        float | None,
        typer.Option(
            "--threshold", metavar="T", help="Give no label below this score; 0 always gives one."
        ),
    ] = None,
    segment: Annotated[
        bool, typer.Option("--segment", help="Remove the floor or table and classify each object.")
    ] = False,
    indices: Annotated[
        bool, typer.Option("--indices", help="List which rows of the input each object is.")
    ] = False,
    refine: Annotated[
        bool, typer.Option("--refine", help="Register the best anchor, for a 6-DoF pose.")
    ] = False,
    words: options.Words = None,
    units: options.Units = None,
    up: options.Up = None,
    viewpoint: options.Viewpoint = None,
    intrinsics: options.Intrinsics = None,
    depth_scale: options.DepthScale = None,
    generator: options.OnlyGenerator = None,
    prompt: options.OnlyPrompt = None,
    first: options.OnlyFirst = None,
    as_json: options.Json = False,
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="FILE", help="Write .parquet or .csv; resumes if stopped."),
    ] = None,
    plot: Annotated[
        Path | None,
        typer.Option("--plot", metavar="FILE", help="Draw one scan beside its best anchors."),
    ] = None,
    ray: options.RayAddress = None,
    bank_path: options.BankPath = options.DEFAULT_BANK,
) -> None:
    """Say what each shape is, and how it lies.

    \b
      anchorbank query scan.ply
      anchorbank query scan.ply --units m --up z
      anchorbank query scans/ --out labels.parquet
      anchorbank query bracket.stl --neighbours 5
      anchorbank query table.pcd --segment --json
    """
    from anchorbank.bank import Bank
    from anchorbank.search import Selection

    settings: dict[str, Any] = {
        "top": top,
        "neighbours": neighbours,
        "threshold": threshold,
        "segment": segment,
        "units": units,
        "up": up,
        "viewpoint": viewpoint,
        "intrinsics": intrinsics,
        "depth_scale": depth_scale,
        "refine": refine,
        "words": words,
        "indices": indices,
        "selection": Selection(generator, prompt, first),
        "keep_points": bool(plot),
    }
    for path in filter(None, (out, plot)):
        check_result(path, paths)
    with Bank(bank_path, create=False) as bank:
        items = _inputs(paths, out, depth_images=intrinsics is not None)
        items = _only_one(items) if plot else items

        def search(shapes: Iterable["Item"]) -> Iterator[Record]:
            results = bank.query_stream(shapes, ray=ray, **settings)
            results = _plotted(bank, results, plot) if plot else results
            return (result.to_json(indices=indices) for result in results)

        if out:
            from anchorbank.outputs.journal import search_to_table

            records = search_to_table(
                search, items, out, run=f"{bank.searcher.store.state()} {settings}"
            )
        else:
            records = (record for record in search(items))
        with closing(records):
            count, failed = _report(records, as_json=as_json, as_table=not (as_json or out))
    if out:
        notice(f"wrote {count:,} {'row' if count == 1 else 'rows'} to {out}")
    if failed:
        raise typer.Exit(1)


def _inputs(paths: list[Path], out: Path | None, *, depth_images: bool) -> Iterator["Item"]:
    """The shapes in `paths`, except the table that an earlier run left in one of the folders."""
    from anchorbank.datasets import expand

    items = expand(paths, depth_images=depth_images)
    if out is None:
        return items
    target = out.resolve()
    return (
        item
        for item in items
        if not (item.source.endswith(out.name) and Path(item.source).resolve() == target)
    )


def _only_one(items: Iterator["Item"]) -> Iterator["Item"]:
    if len(found := list(islice(items, 2))) > 1:
        raise UsageError("--plot draws one shape, and there are several; name a single file")
    return iter(found)


def _plotted(bank: "Bank", results: Iterable["Result"], path: Path) -> Iterator["Result"]:
    """Draws each result as it passes: the one shape, or each object of its scene."""
    from anchorbank.pictures.match import save_match

    for result in results:
        if not result.failure:
            suffix = "" if result.segment is None else f"-{result.segment}"
            save_match(bank, result, path.with_stem(path.stem + suffix))
        yield result


def _report(records: Iterable[Record], *, as_json: bool, as_table: bool) -> tuple[int, int]:
    """Prints `records` as they come. Returns how many there were, and how many had failed."""
    count = failed = 0
    page: list[Record] = []
    with progress_bar("querying") as progress:
        for count, record in enumerate(records, 1):
            progress(count, None)
            if as_json:
                say_json(record)
            if "error" in record:
                failed += 1
                notice(f"error: {record['source']}: {record['error']}")
            elif as_table:
                page.append(record)
            if len(page) == ROWS_PER_PAGE:
                _print_page(page)
                page = []
    if page:
        _print_page(page)
    return count, failed


def _print_page(records: list[Record]) -> None:
    scene = "segment" in records[0]
    say_table(
        ["source", "label", "score", *["centre", "extent"] * scene, "other matches"],
        map(_row, records),
    )
    if "neighbours" in records[0]:
        say()
        say_table(
            ["source", "anchor", "category", "score", "anchor's source"],
            (
                [_name(record), n["anchor"], n["category"], f"{n['score']:.2f}", n["source"]]
                for record in records
                for n in record["neighbours"]
            ),
        )


def _row(record: Record) -> list[str]:
    others = [
        m
        for m in record["matches"]
        if (m["category"], m["score"]) != (record["label"], record["score"])
    ]
    place = ("centre", "extent") if "segment" in record else ()
    return [
        _name(record),
        record["label"] or "(unknown)",
        f"{record['score']:.2f}",
        *(" ".join(f"{value:.3f}" for value in record[key]) for key in place),
        ", ".join(f"{match['category']} {match['score']:.2f}" for match in others),
    ]


def _name(record: Record) -> str:
    source = str(record["source"])
    return f"{source} object {record['segment']}" if "segment" in record else source
