"""`inspect`: what was read from a file, and what cleaning drops."""

from pathlib import Path
from typing import Annotated

import typer

from anchorbank.errors import ShapeError

from .options import DepthScale, Intrinsics, Json, Units, UnusedBank
from .terminal import notice, say, say_json


def inspect(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A cloud, mesh or depth image.", readable=False),
    ],
    intrinsics: Intrinsics = None,
    depth_scale: DepthScale = None,
    units: Units = None,
    as_json: Json = False,
    _bank: UnusedBank = None,
) -> None:
    """Say what a file holds, and what cleaning drops. Needs no bank."""
    from anchorbank.geometry.cues import Cues
    from anchorbank.geometry.dropped import count_dropped
    from anchorbank.readers import read
    from anchorbank.readers.depth import Camera

    shape = read(file, Camera.given(intrinsics, depth_scale, Cues.given(units).units))
    dropped = shape.dropped
    try:
        dropped |= count_dropped(shape.cloud())
    except ShapeError as error:
        notice(f"{file} was read, but cannot be recognised: {error}")
    faces = 0 if shape.faces is None else len(shape.faces)
    report = {"kind": shape.kind, "vertices": len(shape.vertices), "faces": faces}
    if as_json:
        say_json({"source": str(file), **report, "extent": shape.extent, "dropped": dropped})
        return
    reasons = [f"{count:,} {why.replace('_', '-')}" for why, count in dropped.items() if count]
    lines = {
        **report,
        "extent": " × ".join(f"{length:.6g}" for length in shape.extent),
        "dropped": ", ".join(reasons) or "nothing",
    }
    for name, value in lines.items():
        say(f"{name:9} {value}")
