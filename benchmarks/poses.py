"""Reproduces docs/figures.md: `python -m benchmarks.poses DATA`."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Annotated, Any, NamedTuple

import numpy as np
import trimesh
import typer

from anchorbank import Bank
from anchorbank.cli.terminal import say, say_table
from anchorbank.geometry.cloud import Mesh
from anchorbank.geometry.transforms import scale_of
from anchorbank.io.reading import read
from anchorbank.results import Result
from benchmarks.depth_camera import TOLERANCE, Part, View
from benchmarks.machined import MACHINED
from benchmarks.open3d_pose import Open3DPose

CUES = {"units": "m", "viewpoint": (0, 0, 0)}
HAND_SIZE = 0.22
"""The diagonal, in metres, to which props are scaled."""
EVERY_PROP = 14
GOOD_FIT = 0.9

Rows = Iterator[list[str]]


class Outcome(NamedTuple):
    posed: bool
    seconds: float
    fit: float = np.nan
    scale: float = 1.0


@dataclass
class Subject:
    """A part, its views, and a bank of it alone."""

    part: Part
    count: int
    seed: list[int]
    bank: Bank
    anchors: dict[Bank, int] = field(default_factory=dict)

    @cached_property
    def views(self) -> list[View]:
        return list(self.part.views(self.count, np.random.default_rng(self.seed)))

    def join(self, bank: Bank, name: str) -> None:
        bank.add_examples(name, [trimesh.Trimesh(*self.part.mesh[:2], process=False)], units="m")
        self.anchors[bank] = bank.anchors(name)[-1].id

    def outcomes(self, bank: Bank, views: list[View], **cues: Any) -> Iterator[Outcome]:
        bank.query(views[0].points, refine=True, **cues)  # Warms the caches.
        for view in views:
            started = process_time()
            result = bank.query(view.points, refine=True, **cues)
            yield self._judged(bank, view, result, process_time() - started)

    def by_open3d(self) -> Iterator[Outcome]:
        pose = Open3DPose(self.part)
        for view in self.views:
            started = process_time()
            transform, seconds = pose(view.points), process_time() - started
            yield Outcome(self.part.error(view, transform) < TOLERANCE, seconds)

    def _judged(self, bank: Bank, view: View, result: Result, seconds: float) -> Outcome:
        assert result.transform is not None and result.fit is not None
        own = result.matches[0].anchor == self.anchors.get(bank)
        posed = own and self.part.error(view, result.transform) < TOLERANCE
        return Outcome(posed, seconds, result.fit, float(scale_of(result.transform)))


@dataclass
class Workshop:
    data: Path
    count: int
    seed: int
    stack: ExitStack

    def new_bank(self) -> Bank:
        folder = Path(self.stack.enter_context(TemporaryDirectory()))
        return self.stack.enter_context(Bank(folder / "bank.db"))

    @cached_property
    def parts(self) -> list[Subject]:
        files = sorted((self.data / "parts_dev").glob("*.ply"))
        return self.subjects(list(map(_mesh, files)), self.count)

    def subjects(self, meshes: list[Mesh], count: int) -> list[Subject]:
        subjects = [
            Subject(Part(mesh), count, [self.seed, number], self.new_bank())
            for number, mesh in enumerate(meshes)
        ]
        for subject in subjects:
            subject.join(subject.bank, "part")
        return subjects


def peer(shop: Workshop) -> Rows:
    ours, theirs = list[Outcome](), list[Outcome]()
    for subject in shop.parts:  # In turn, so that both meet the same load on the machine.
        ours += _alone([subject], **CUES)
        theirs += subject.by_open3d()
    yield _row("anchorbank", ours)
    yield _row("Open3D", theirs)


def cues(shop: Workshop) -> Rows:
    yield _row("no viewpoint", _alone(shop.parts, units="m"))
    yield _row("no units", _alone(shop.parts, viewpoint=CUES["viewpoint"]))
    yield _row("neither", _alone(shop.parts))
    rng, outcomes = np.random.default_rng(shop.seed), list[Outcome]()
    for each in shop.parts:
        outcomes += each.outcomes(each.bank, list(each.part.wholes(1 + shop.count // 4, rng)))
    yield _row("whole clouds, with neither", outcomes)


def banks(shop: Workshop) -> Rows:
    for title, name in (("a category for each part", "part {}"), ("one for all", "parts")):
        bank = shop.new_bank()
        for number, subject in enumerate(shop.parts):
            subject.join(bank, name.format(number))
        yield _row(
            title, [o for each in shop.parts for o in each.outcomes(bank, each.views, **CUES)]
        )


def shapes(shop: Workshop) -> Rows:
    files = sorted((shop.data / "props_dev").glob("*.glb"))[::EVERY_PROP]
    props = [_hand_sized(_mesh(file)) for file in files]
    yield _row("props", _alone(shop.subjects(props, 1 + shop.count // 4), **CUES))
    outcomes = _alone(shop.subjects(list(MACHINED.values()), shop.count), **CUES)
    yield _row("machined parts", outcomes)
    yield _row("  those posed", [each for each in outcomes if each.posed])
    yield _row("  those not", [each for each in outcomes if not each.posed])


def wrong_parts(shop: Workshop) -> Rows:
    """Each part's views, shared out among the banks of the others."""
    for title, given in (("with units", CUES), ("without", CUES | {"units": None})):
        outcomes = list[Outcome]()
        for subject in shop.parts:
            others = [other.bank for other in shop.parts if other is not subject]
            for turn, bank in enumerate(others[: shop.count]):
                outcomes += subject.outcomes(bank, subject.views[turn :: len(others)], **given)
        yield _row(title, outcomes)


def _alone(subjects: list[Subject], **given: Any) -> list[Outcome]:
    return [o for each in subjects for o in each.outcomes(each.bank, each.views, **given)]


def _mesh(file: Path) -> Mesh:
    shape = read(file)
    assert shape.faces is not None
    return Mesh(shape.vertices.astype(float), shape.faces)


def _hand_sized(mesh: Mesh) -> Mesh:
    diagonal = np.linalg.norm(np.ptp(mesh.vertices, axis=0))
    return mesh._replace(vertices=mesh.vertices * HAND_SIZE / diagonal)


COLUMNS = ["scans", "posed %", "median ms", "scale within 1 %", "median fit", f"fit ≥ {GOOD_FIT} %"]


def _row(title: str, outcomes: list[Outcome]) -> list[str]:
    if not outcomes:
        return [title, "0", *[""] * (len(COLUMNS) - 1)]
    posed, seconds, fits, scales = np.array(outcomes).T
    rates = 100 * posed.mean(), 1000 * np.median(seconds), 100 * np.mean(abs(scales - 1) < 0.01)
    of_fit = [f"{np.median(fits):.2f}", f"{100 * np.mean(fits >= GOOD_FIT):.1f}"]
    figures = [f"{rate:.1f}" for rate in rates] + (["", ""] if np.isnan(fits[0]) else of_fit)
    return [title, str(len(outcomes)), *figures]


TABLES: dict[str, Callable[[Workshop], Rows]] = {
    table.__name__: table for table in (peer, cues, banks, shapes, wrong_parts)
}


def main(
    data: Annotated[Path, typer.Argument(help="Holds parts_dev and props_dev.", exists=True)],
    tables: Annotated[list[str] | None, typer.Argument(help=", ".join(TABLES))] = None,
    views: Annotated[int, typer.Option(min=1, help="Of each part.")] = 40,
    seed: int = 0,
) -> None:
    """How often `refine` poses a part in a depth camera's view, and in how much processor time."""
    if mistyped := set(tables or ()).difference(TABLES):
        raise typer.BadParameter(f"no table is called {min(mistyped)}")
    with ExitStack() as stack:
        shop = Workshop(data, views, seed, stack)
        for table in tables or TABLES:
            say_table([table, *COLUMNS], list(TABLES[table](shop)))
            say()


if __name__ == "__main__":
    typer.run(main)
