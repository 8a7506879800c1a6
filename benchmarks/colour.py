"""`python -m benchmarks.colour DATA` prints how well words name coloured scans, in per cent."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer

from anchorbank import Bank
from anchorbank.cli.terminal import say
from anchorbank.io.items import Item
from anchorbank.io.reading import read_cloud
from benchmarks import scenes
from benchmarks.trial import Rows, Trial, percent

SETS: dict[str, dict[str, Any]] = {
    "textured": {},
    "kinect_colour": {"units": "m", "viewpoint": (0, 0, 0)},
}
"""The cues of each folder of scans. A file's name, less its numbers, is its label."""


def among_own_names(trial: Trial, scans: str) -> Rows:
    """Top 1 with the names alone, and with each added as `add` chooses."""
    files = sorted((trial.data / f"{scans}_{trial.split}").iterdir())
    names = [re.sub(r"(_\d+)+$", "", file.stem).replace("_", " ") for file in files]
    grey = [Item(str(file), None, read_cloud(file)) for file in files]
    for added, generators in (("names alone", "words"), ("as `add` chooses", ())):
        with Bank(trial.new_path()) as bank:
            for name in sorted(set(names)):
                bank.add(name, generators=generators)
            for drawn, shapes in (("grey", grey), ("in colour", files)):
                results = bank.query_many(shapes, words=True, **SETS[scans])
                pairs = zip(results, names, strict=True)
                right = [each.matches[0].category == bank.resolve(name) for each, name in pairs]
                yield f"{added}, {drawn}", percent(right)


def in_frames(trial: Trial) -> Rows:
    """Named F1 on depth frames, with and without their colour pictures."""
    frames = scenes.load(trial.data / f"frames_{trial.split}")
    with Bank(trial.recipe_bank(scenes.HOUSEHOLD)) as bank:
        for title, words, rgb in (
            ("depth", False, False),
            ("words", True, False),
            ("rgb", True, True),
        ):
            found = []
            for frame in frames:
                options = {"units": "mm", "intrinsics": frame["intrinsics"], "words": words}
                picture = frame["colour"] if rgb else None
                results = bank.query_many(frame["depths"], segment=True, rgb=picture, **options)
                found.append([(r.indices, r.label) for r in results if r.indices is not None])
            yield title, scenes.frame_f1(frames, found)


def main(
    data: Annotated[
        Path,
        typer.Argument(
            help="Holds textured_dev/, kinect_colour_dev/ and frames_dev/.", exists=True
        ),
    ],
) -> None:
    """The figures on colour in docs/figures.md."""
    with TemporaryDirectory() as folder:
        trial = Trial(data, "dev", Path(folder), 0)
        for scans in SETS:
            for measure, value in among_own_names(trial, scans):
                say(f"{scans}, {measure}: {value:.1f}")
        for measure, value in in_frames(trial):
            say(f"frames, {measure}: {value:.1f}")


if __name__ == "__main__":
    typer.run(main)
