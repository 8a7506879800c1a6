"""`inspect`: what was read from a file, and what cleaning drops."""

from math import isclose
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from anchorbank.errors import ReadError, ShapeError

from .options import DepthScale, Intrinsics, Json, Mask, Units, UnusedBank
from .terminal import notice, say, say_json

if TYPE_CHECKING:
    from anchorbank.io.shape import Shape


def inspect(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A cloud, mesh or depth image.", readable=False),
    ],
    intrinsics: Intrinsics = None,
    depth_scale: DepthScale = None,
    mask: Mask = None,
    units: Units = None,
    as_json: Json = False,
    _bank: UnusedBank = None,
) -> None:
    """Say what a file holds, and what cleaning drops. Needs no bank."""
    from anchorbank.geometry.cues import Cues
    from anchorbank.io.depth import Camera
    from anchorbank.io.reading import read
    from anchorbank.io.sifting import named_shapes

    camera = Camera.given(intrinsics, depth_scale, Cues.given(units).units, mask)
    failed = False
    for number, each in enumerate(named_shapes(file, depth_images=camera is not None)):
        try:
            shape = read(each, camera)
        except ReadError as error:
            notice(f"error: {error}")
            failed = True
            continue
        if each.members and not as_json:
            if number:
                say()
            say(f"{'source':9} {each.source}")
        _describe(shape, str(each.source), as_json=as_json)
    if failed:
        raise typer.Exit(1)


def _describe(shape: "Shape", source: str, *, as_json: bool) -> None:
    from anchorbank.geometry.ground import count_dropped

    dropped = shape.dropped
    try:
        dropped |= count_dropped(shape.cloud())
    except ShapeError as error:
        notice(f"{source} was read, but cannot be recognised: {error}")
    faces = 0 if shape.faces is None else len(shape.faces)
    report = {"kind": shape.kind, "vertices": len(shape.vertices), "faces": faces}
    frame = _stated_frame(shape)
    if as_json:
        say_json({"source": source, **report, "extent": shape.extent, **frame, "dropped": dropped})
        return
    reasons = [f"{count:,} {why.replace('_', '-')}" for why, count in dropped.items() if count]
    lines = {
        **report,
        "extent": " × ".join(f"{length:.6g}" for length in shape.extent),
        **{name: value for name, value in frame.items() if value},
        "dropped": ", ".join(reasons) or "nothing",
    }
    for name, value in lines.items():
        say(f"{name:9} {value}")


def _stated_frame(shape: "Shape") -> dict[str, str | None]:
    """The up axis and the unit that the file states, spelled as for --up and --units."""
    from anchorbank.geometry.cues import METRES_IN

    up = units = None
    if (file_up := shape.cues.file_up) and file_up.stated:
        axis = max(range(3), key=lambda axis: abs(file_up.direction[axis]))
        up = "-" * (file_up.direction[axis] < 0) + "xyz"[axis]
    if metres := shape.file_units:
        names = (name for name, each in METRES_IN.items() if isclose(each, metres, rel_tol=1e-5))
        units = next(names, f"{metres:g} m")
    return {"up": up, "units": units}
