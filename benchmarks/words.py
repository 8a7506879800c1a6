"""Words: the time for a shape in bulk. `python -m benchmarks.words DATA` prints their accuracy."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import numpy as np
import trimesh
import typer

from anchorbank import Bank, Result
from anchorbank.cli.terminal import say
from anchorbank.encoders.words import load_model
from anchorbank.geometry.transforms import random_rotation
from anchorbank.io.reading import read
from anchorbank.recipes import library
from benchmarks.measure import ANCHORBANK, Figure, command_seconds, cpu_seconds, peak_megabytes
from benchmarks.open_world import named_props
from benchmarks.trial import Rows, Trial, percent
from benchmarks.workloads import category_names, recipe_bank
from training.calibration.negatives import draw_negative
from training.words.shapes import recipe_mesh

PLAIN = "float32 pass on one picture"
ANCHORS = 16


def figures(folder: Path, scale: float = 1.0) -> Iterator[Figure]:
    """With names alone, so that no picture is skipped and no anchor gives a pose."""
    drawn = (recipe_mesh(name, 0) for name in library.names()[::10])
    meshes = [trimesh.Trimesh(*mesh[:2]) for mesh in drawn if mesh][: max(4, round(60 * scale))]
    rng = np.random.default_rng(0)
    with Bank(folder / "words.db") as bank:
        bank.add("thing", generators="words")
        bank.query(meshes[0])
        plain = plain_pass_seconds()
        upright = cpu_seconds(lambda: bank.query_many(meshes, up="z"))
        rotated = [trimesh.Trimesh(m.vertices @ random_rotation(rng), m.faces) for m in meshes]
        askew = cpu_seconds(lambda: bank.query_many(rotated))
    yield Figure("a mesh whose up is known", upright / len(meshes), PLAIN, plain, 0.6)
    yield Figure("a mesh in any pose", askew / len(meshes), PLAIN, plain, 0.6)
    yield from _commands(folder, rotated)


def _commands(folder: Path, meshes: Sequence[trimesh.Trimesh]) -> Iterator[Figure]:
    """With words against without, once the model has been prepared."""
    (files := folder / "meshes").mkdir()
    for number, mesh in enumerate(meshes):
        mesh.export(files / f"{number}.ply")
    path = recipe_bank(folder / "both.db", category_names(10), 7)
    with Bank(path) as bank:
        bank.add("thing", generators="words")
        bank.query(files / "0.ply")
    query = (*ANCHORBANK, "query", files / "0.ply", "--bank", path)
    index = (*ANCHORBANK, "index", files, "--afresh", "--bank", path)
    for work, command, most in (("a cold query", query, 2.5), (f"index {len(meshes)}", index, 6)):
        taken, plain = (command_seconds(*command, flag) for flag in ("--words", "--no-words"))
        yield Figure(f"{work}, with words", taken, "without", plain, most)
    yield Figure("that query's peak memory", peak_megabytes(*query), "limit", 1024, 1, "MB")


def plain_pass_seconds() -> float:
    import torch
    from transformers import SiglipModel

    model = load_model()
    tower = SiglipModel.from_pretrained(model.folder).requires_grad_(False).vision_model
    pixels = torch.zeros(1, 3, model.size, model.size)
    return float(np.median([cpu_seconds(lambda: tower(pixels)) for _ in range(5)]))


def props(trial: Trial) -> Rows:
    """Among all their own names, each added as `add` chooses."""
    files, names = named_props(trial)
    with Bank(trial.new_path()) as bank:
        for name in sorted(set(names)):
            bank.add(name, ANCHORS)
        yield "categories that are only names", 100 * len(bank.worded()) / len(bank.categories())
        yield from _scored("as filed", bank, files, names)
        yield from _scored("rotated", bank, _rotated(trial, files), names)
        noise = bank.query_many(
            draw_negative(np.random.default_rng((trial.seed, row))) for row in range(50)
        )
        yield "negatives labelled", percent([result.label is not None for result in noise])


def gain(trial: Trial) -> Rows:
    """Of the rotated props whose names have recipes, among those names."""
    known = [pair for pair in zip(*named_props(trial), strict=True) if library.category(pair[1])]
    files, names = _rotated(trial, [file for file, _ in known]), [name for _, name in known]
    with Bank(trial.recipe_bank(sorted(set(names)), ANCHORS)) as bank:
        for words in (False, True):
            results = bank.query_many(files, words=words)
            yield f"words {'on' if words else 'off'}", percent(_firsts(bank, results, names))


def scannet(trial: Trial) -> Rows:
    bank = trial.recipe_bank(trial.labels("scannet"))
    for title, cues in (("no cues", {}), ("units and up", {"units": "m", "up": "z"})):
        for words in (False, True):
            top1 = trial.top1(bank, "scannet", words=words, **cues)
            yield f"{title}, words {'on' if words else 'off'}", top1


def _scored(setting: str, bank: Bank, files: Sequence[Path], names: Sequence[str]) -> Rows:
    results = list[Result]()
    spent = cpu_seconds(lambda: results.extend(bank.query_stream(files)))
    given = [
        r.label == bank.resolve(name) for r, name in zip(results, names, strict=True) if r.label
    ]
    yield f"{setting}: top 1", percent(_firsts(bank, results, names))
    yield f"{setting}: labelled", 100 * len(given) / len(results)
    yield f"{setting}: labels that are right", percent(given)
    yield f"{setting}: time, of a {PLAIN}", 100 * spent / len(files) / plain_pass_seconds()


def _firsts(bank: Bank, results: Sequence[Result], names: Sequence[str]) -> list[bool]:
    pairs = zip(results, names, strict=True)
    return [result.matches[0].category == bank.resolve(name) for result, name in pairs]


def _rotated(trial: Trial, files: Sequence[Path]) -> list[Path]:
    rng, copies = np.random.default_rng(trial.seed), [trial.folder / f"{f.stem}.ply" for f in files]
    for shape, copy in zip(map(read, files), copies, strict=True):
        trimesh.Trimesh(shape.vertices @ random_rotation(rng).T, shape.faces).export(copy)
    return copies


def main(
    data: Annotated[
        Path, typer.Argument(help="Holds props_dev/ and scannet_dev.npz.", exists=True)
    ],
) -> None:
    """The figures of docs/figures.md, in per cent."""
    with TemporaryDirectory() as folder:
        trial = Trial(data, "dev", Path(folder), 0)
        for table in (props, gain, scannet):
            for measure, value in table(trial):
                say(f"{table.__name__}, {measure}: {value:.1f}")


if __name__ == "__main__":
    typer.run(main)
