"""`anchorbank locate`."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from . import options
from .query import in_memory, input_items, only_one
from .terminal import notice, progress_bar, say_json, say_table

if TYPE_CHECKING:
    from anchorbank.results import Located


def locate(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH", help="Depth images, clouds or folders of them.")
    ],
    part: Annotated[
        list[str] | None,
        typer.Option("--part", metavar="NAME", help="Seek only this category; may be repeated."),
    ] = None,
    count: Annotated[
        int | None, typer.Option("--count", min=1, metavar="N", help="At most N of each part.")
    ] = None,
    threshold: Annotated[
        float, typer.Option("--threshold", metavar="T", help="List no pose below this score.")
    ] = 0.5,
    indices: Annotated[
        bool, typer.Option("--indices", help="List which rows of the input each instance is.")
    ] = False,
    units: options.Units = None,
    viewpoint: options.Viewpoint = None,
    intrinsics: options.Intrinsics = None,
    depth_scale: options.DepthScale = None,
    mask: options.Mask = None,
    as_json: options.Json = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write .parquet or .csv.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option("--plot", metavar="FILE", help="Outline the parts in one frame.")
    ] = None,
    force: options.Force = False,
    bank_path: options.BankPath = options.DEFAULT_BANK,
) -> None:
    """Find the bank's own parts in clutter, with their poses.

    \b
      anchorbank add bracket --from bracket.stl --units mm
      anchorbank locate depth.png --intrinsics camera.json --plot found.png
      anchorbank locate scan.ply --units m --viewpoint 0,0,0 --part bracket --count 3
    """
    from anchorbank.bank import Bank
    from anchorbank.search import QueryOptions

    settings: dict[str, Any] = {
        "threshold": threshold,
        "units": units,
        "viewpoint": viewpoint,
        "intrinsics": intrinsics,
        "depth_scale": depth_scale,
        "mask": mask,
    }
    asked = QueryOptions(**settings)
    inputs = [*paths, bank_path, *map(Path, filter(None, [mask, intrinsics]))]
    if out:
        from anchorbank.io.result_tables import INSTANCES

        INSTANCES.output.check(out, force=force, inputs=inputs)
    if plot:
        from anchorbank.plots import PICTURE, save_located

        PICTURE.check(plot, force=force, inputs=inputs)
    with Bank(bank_path, create=False) as bank:
        items = input_items(paths, out, depth_images=intrinsics is not None)
        shown = [in_memory(only_one(items, "--plot"), asked)] if plot else []
        frames: Iterable[list[Located]] = bank.locate_stream(
            shown or items, parts=part or (), count=count, read_ahead=True, **settings
        )
        if plot:
            (found,) = frames = list(frames)
            if not any(each.failure for each in found):
                save_located(bank, shown[0].read(asked.cues), found, plot, force=force)
        failed = _report(frames, out, indices=indices, as_json=as_json, force=force)
    if failed:
        raise typer.Exit(1)


def _report(
    frames: Iterable[list["Located"]],
    out: Path | None,
    *,
    indices: bool,
    as_json: bool,
    force: bool,
) -> bool:
    """Prints or writes each frame's instances as they come. Returns whether any frame failed."""
    rows, count, failed = [], 0, False
    with ExitStack() as stack:
        if out:
            from anchorbank.io.result_tables import INSTANCES

            write = stack.enter_context(INSTANCES.writing(out, force=force))
        progress = stack.enter_context(progress_bar("locating"))
        for done, found in enumerate(frames, 1):
            progress(done, None)
            for each in found:
                record, count = each.to_json(indices=indices), count + 1
                if out:
                    write(record)
                if as_json:
                    say_json(record)
                if each.failure:
                    failed = True
                    notice(f"error: {each.source}: {each.error}")
                elif not (out or as_json):
                    rows.append(_row(record))
    if rows:
        say_table(["source", "part", "score", "visible", "position (m)", "quaternion", ""], rows)
    if out:
        notice(f"wrote {count:,} {'row' if count == 1 else 'rows'} to {out}")
    elif not count:
        notice("no part was found")
    return failed


def _row(record: dict[str, Any]) -> list[str]:
    return [
        record["source"],
        record["label"],
        *(f"{record[key]:.2f}" for key in ("score", "visible")),
        *(" ".join(f"{value:.3f}" for value in record[key]) for key in ("position", "quaternion")),
        "ambiguous" * record["ambiguous"],
    ]
