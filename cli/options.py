"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_BANK = Path("anchorbank.db")

BankPath = Annotated[
    Path, typer.Option("--bank", envvar="ANCHORBANK_BANK", metavar="PATH", help="The bank file.")
]
UnusedBank = Annotated[Path | None, typer.Option("--bank", hidden=True)]
"""For commands that need no bank, so that a script can give `--bank` to every command."""
Json = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
Force = Annotated[
    bool, typer.Option("--force", help="Also replace a file that is not an earlier output.")
]
DatasetPath = Annotated[
    Path, typer.Argument(metavar="DATASET", help="Class folders, or an .npz, HDF5 or Parquet file.")
]
Split = Annotated[
    str | None, typer.Option(metavar="NAME", help="The split to score.  [default: test]")
]
EncoderName = Annotated[
    str | None,
    typer.Option("--encoder", metavar="NAME", help="The encoder: default, tetrasphere or tap."),
]
Checkpoint = Annotated[
    Path | None, typer.Option("--checkpoint", metavar="FILE", help="The encoder's weights.")
]
RayAddress = Annotated[
    str | None, typer.Option("--ray", metavar="ADDRESS", help="Do the bulk work on a Ray cluster.")
]
Units = Annotated[
    str | None,
    typer.Option(
        "--units", metavar="UNIT", help="m, cm, mm, in or ft: the lengths are real, so size counts."
    ),
]
Up = Annotated[
    str | None,
    typer.Option(
        "--up", metavar="AXIS", help="x, y, z, -z and so on, or X,Y,Z: objects stand as usual."
    ),
]
Viewpoint = Annotated[
    str | None, typer.Option("--viewpoint", metavar="X,Y,Z", help="Where the sensor was.")
]
Intrinsics = Annotated[
    str | None,
    typer.Option(
        metavar="FX,FY,CX,CY|FILE",
        help="Read depth images, taken by this camera. FILE is BOP's, Open3D's or ROS's.",
    ),
]
Mask = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Use only these pixels of a depth image.")
]
Rgb = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="A depth image's colour picture, or a folder of them. Implies --words."
    ),
]
DepthScale = Annotated[
    float | None, typer.Option(metavar="N", help="A depth image's steps to the metre.")
]
Words = Annotated[
    bool | None,
    typer.Option(
        "--words/--no-words",
        help="Weigh a picture against each name.  [default: if a category relies on words]",
    ),
]
WordsModel = Annotated[
    str | None,
    typer.Option(metavar="MODEL", help="A SigLIP model's folder or Hub name, for words."),
]
OnlyGenerator = Annotated[
    str | None,
    typer.Option("--generator", metavar="NAME", help="Use only this generator's anchors."),
]
OnlyPrompt = Annotated[
    str | None, typer.Option("--prompt", metavar="TEXT", help="Use only this prompt's anchors.")
]
OnlyFirst = Annotated[
    int | None,
    typer.Option("--first", min=1, metavar="N", help="Use only each category's first N anchors."),
]
