"""`anchorbank query`."""

import pickle
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from anchorbank.errors import ReadError, ShapeError, UsageError

from . import options
from .terminal import notice, progress_bar, say, say_json, say_table

if TYPE_CHECKING:
    from anchorbank.bank import Bank
    from anchorbank.geometry.cloud import Cloud
    from anchorbank.io.items import Item
    from anchorbank.results import Result
    from anchorbank.search import QueryOptions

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
    mask: options.Mask = None,
    rgb: options.Rgb = None,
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
    force: options.Force = False,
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
      anchorbank query depth.png --intrinsics camera.json --segment
    """
    from anchorbank.bank import Bank, searcher_of
    from anchorbank.search import QueryOptions, Selection

    labelled, table = (out, None) if out and out.suffix.lower() == ".ply" else (None, out)
    settings: dict[str, Any] = {
        "top": top,
        "neighbours": neighbours,
        "threshold": threshold,
        "units": units,
        "up": up,
        "viewpoint": viewpoint,
        "intrinsics": intrinsics,
        "depth_scale": depth_scale,
        "mask": mask,
        "rgb": rgb,
        "refine": refine,
        "words": words,
        "selection": Selection(generator, prompt, first),
        "keep_points": bool(plot),
        "indices": bool(indices or labelled or plot),
    }
    asked = QueryOptions(**settings)
    inputs = [*paths, bank_path, *map(Path, filter(None, [mask, rgb, intrinsics]))]
    if out:
        _check_out(out, inputs, force=force)
    if plot:
        _check_plot(plot, inputs, segment=segment, force=force)
    with Bank(bank_path, create=False) as bank:
        items = input_items(paths, out, depth_images=intrinsics is not None)
        if plot or labelled or (rgb and not rgb.is_dir()):
            option = "--plot" if plot else "a PLY file" if labelled else "--rgb FILE"
            items = iter([only_one(items, option)])

        def search(shapes: Iterable["Item"]) -> Iterator[list[Record]]:
            if plot or labelled:
                shapes = [in_memory(item, searcher_of(bank).resolved(asked)) for item in shapes]
            if segment:
                answers = bank.query_scenes(shapes, ray=ray, read_ahead=True, **settings)
            else:
                stream = bank.query_stream(shapes, ray=ray, read_ahead=True, **settings)
                answers = ([result] for result in stream)
            for results in answers:
                if (plot or labelled) and not any(result.failure for result in results):
                    scene = next(iter(shapes)).read(asked.cues)
                    _draw(bank, scene, results, plot, labelled, force=force)
                yield [result.to_json(indices=indices) for result in results]

        if table:
            from anchorbank.io.journal import search_to_table

            camera = zlib.crc32(pickle.dumps(asked.camera))  # Its files may have changed.
            run = f"{searcher_of(bank).store.state()} {settings} {segment} {camera} {indices}"
            records = search_to_table(search, items, table, run, force=force)
        else:
            records = (record for each in search(items) for record in each)
        with closing(records):
            count, failed = _report(records, as_json=as_json, as_table=not (as_json or table))
    if not count:
        notice("no object was found")
    if table:
        notice(f"wrote {count:,} {'row' if count == 1 else 'rows'} to {table}")
    if failed:
        raise typer.Exit(1)


def _check_out(out: Path, inputs: list[Path], *, force: bool) -> None:
    if out.suffix.lower() == ".ply":
        from anchorbank.io.labelled_scene import LABELLED_SCENE

        LABELLED_SCENE.check(out, force=force, inputs=inputs)
    else:
        from anchorbank.io.result_tables import RESULTS

        RESULTS.output.check(out, force=force, inputs=inputs)


def _check_plot(plot: Path, inputs: list[Path], *, segment: bool, force: bool) -> None:
    from anchorbank.plots import PICTURE

    PICTURE.check(plot, force=force, inputs=inputs)
    if segment:
        # The number of objects is not known yet. A longer number is likelier to be a date, and is
        # checked only if a picture does get it.
        numbered = re.compile(rf"{re.escape(plot.stem)}-(0|[1-9]\d?\d?){re.escape(plot.suffix)}")
        for path in sorted(plot.parent.iterdir()):
            if numbered.fullmatch(path.name):
                PICTURE.check(path, force=force, inputs=inputs)


def input_items(paths: list[Path], out: Path | None, *, depth_images: bool) -> Iterator["Item"]:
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


def only_one(items: Iterator["Item"], option: str) -> "Item":
    if len(found := list(islice(items, 2))) != 1:
        raise UsageError(f"{option} shows one shape or scene, not several; name a single file")
    return found[0]


def in_memory(item: "Item", asked: "QueryOptions") -> "Item":
    """`item`, already read, so that the query and its drawings share one reading."""
    try:
        return replace(item, content=item.read(camera=asked.camera, colours=asked.pictured))
    except (ReadError, ShapeError) as error:
        return replace(item, content=error)


def _draw(
    bank: "Bank",
    scene: "Cloud",
    results: list["Result"],
    plot: Path | None,
    labelled: Path | None,
    *,
    force: bool,
) -> None:
    """Writes the labelled PLY and the pictures of one shape or scene."""
    if labelled:
        from anchorbank.io.labelled_scene import save_labelled_scene

        save_labelled_scene(scene, results, labelled, force=force)
    if plot:
        from anchorbank.plots import save_match, save_scene

        if not results or results[0].segment is not None:
            save_scene(scene, results, plot, force=force)
        for result in results:
            number = "" if result.segment is None else f"-{result.segment}"
            save_match(bank, result, plot.with_stem(plot.stem + number), force=force)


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
    box = ["centre", "extent"] if "segment" in records[0] else []
    fit = ["fit"] if any("fit" in record for record in records) else []
    say_table(
        ["source", "label", "score", *box, *fit, "other matches"],
        (_row(record, box, fit) for record in records),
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


def _row(record: Record, box: list[str], fit: list[str]) -> list[str]:
    """A record's cells. `box` and `fit` name the optional columns that its page has."""
    others = [
        m
        for m in record["matches"]
        if (m["category"], m["score"]) != (record["label"], record["score"])
    ]
    return [
        _name(record),
        record["label"] or "(unknown)",
        f"{record['score']:.2f}",
        *(" ".join(f"{value:.3f}" for value in record[key]) for key in box),
        *(f"{record[key]:.2f}" if key in record else "" for key in fit),
        ", ".join(f"{match['category']} {match['score']:.2f}" for match in others),
    ]


def _name(record: Record) -> str:
    source = str(record["source"])
    return f"{source} object {record['segment']}" if "segment" in record else source
