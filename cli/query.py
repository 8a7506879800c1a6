"""`anchorbank query`."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from anchorbank.io.outputs import check_result

from . import options
from .showing import only_one, shown
from .terminal import notice, progress_bar, say, say_json, say_table

if TYPE_CHECKING:
    from anchorbank.io.items import Item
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
        bool, typer.Option("--segment", help="Split a room, table or plate into its objects.")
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
        typer.Option(
            metavar="FILE", help="Write .parquet or .csv, resuming if stopped; or a labelled .ply."
        ),
    ] = None,
    plot: Annotated[
        Path | None,
        typer.Option("--plot", metavar="FILE", help="Draw one scan or scene, and its matches."),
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
      anchorbank query room.ply --segment --units m --up z --plot room.png
      anchorbank query depth.png --intrinsics 525,525,320,240 --units mm --segment --refine
    """
    from anchorbank.bank import Bank
    from anchorbank.search import QueryOptions, Selection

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
        "selection": Selection(generator, prompt, first),
        "keep_points": bool(plot),
    }
    labelled, table = (out, None) if out and out.suffix.lower() == ".ply" else (None, out)
    settings["indices"] = bool(indices or labelled or plot)
    for path in filter(None, (out, plot)):
        check_result(path, paths)
    with Bank(bank_path, create=False) as bank:
        items = _inputs(paths, out, depth_images=intrinsics is not None)
        if plot or labelled:
            items = iter([only_one(items, "--plot" if plot else "a PLY file")])

        def answer(shapes: Iterable["Item"]) -> Iterable["Result"]:
            return bank.query_stream(shapes, ray=ray, **settings)

        def search(shapes: Iterable["Item"]) -> Iterator[Record]:
            results = (
                shown(bank, shapes, QueryOptions(**settings), answer, plot, labelled)
                if plot or labelled
                else answer(shapes)
            )
            return (result.to_json(indices=indices) for result in results)

        if table:
            from anchorbank.io.journal import search_to_table

            run = f"{bank.searcher.store.state()} {settings} {indices}"
            records = search_to_table(search, items, table, run)
        else:
            records = (record for record in search(items))
        with closing(records):
            count, failed = _report(records, as_json=as_json, as_table=not (as_json or table))
    if table:
        notice(f"wrote {count:,} {'row' if count == 1 else 'rows'} to {table}")
    if failed:
        raise typer.Exit(1)


def _inputs(paths: list[Path], out: Path | None, *, depth_images: bool) -> Iterator["Item"]:
    """The shapes in `paths`, except the table that an earlier run left in one of the folders."""
    from anchorbank.io.inputs import expand

    items = expand(paths, depth_images=depth_images)
    if out is None:
        return items
    target = out.resolve()
    return (
        item
        for item in items
        if not (item.source.endswith(out.name) and Path(item.source).resolve() == target)
    )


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
    fitted = ["fit"] * any("fit" in record for record in records)
    say_table(
        ["source", "label", "score", *["centre", "extent"] * scene, *fitted, "other matches"],
        (_row(record, fitted) for record in records),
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


def _row(record: Record, fitted: list[str]) -> list[str]:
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
        *(f"{record[key]:.2f}" if key in record else "" for key in fitted),
        ", ".join(f"{match['category']} {match['score']:.2f}" for match in others),
    ]


def _name(record: Record) -> str:
    source = str(record["source"])
    return f"{source} object {record['segment']}" if "segment" in record else source
