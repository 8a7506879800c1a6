"""`inspect`: what was read from a file, and what cleaning drops."""

from pathlib import Path
from typing import Annotated

import typer

from anchorbank.errors import ShapeError

from .options import Json, UnusedBank
from .terminal import notice, say, say_json


def inspect(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A cloud or a mesh.", readable=False)
    ],
    as_json: Json = False,
    _bank: UnusedBank = None,
) -> None:
    """Say what a file holds, and what cleaning drops. Needs no bank."""
    from anchorbank.geometry.dropped import count_dropped
    from anchorbank.readers import read

    shape = read(file)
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
