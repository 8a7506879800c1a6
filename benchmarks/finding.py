"""How well `find` and `duplicates` do on a folder of meshes that are all different objects.

    python -m benchmarks.finding names FOLDER
    python -m benchmarks.finding copies FOLDER

A file's name, less its number, says what it shows.
"""

import re
import shutil
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from anchorbank import Bank
from anchorbank.cli.terminal import say
from anchorbank.geometry.transforms import random_rotation
from anchorbank.io.reading import read

COPIED = 100
KINDS = {"re-exported": "obj", "turned": "off", "scaled": "ply", "mirrored": "stl", "halved": "ply"}


def names(bank: Bank, models: list[Path], folder: Path) -> None:
    for number, model in enumerate(models):
        shutil.copy(model, folder / f"{number}{model.suffix}")
    bank.index(folder, words=True)
    labels = [re.sub(r"_?\d+$", "", model.stem).replace("_", " ") for model in models]
    found = {name: [labels[int(f.path.stem)] for f in bank.find(name, top=5)] for name in {*labels}}
    for top in (1, 5):
        share = np.mean([name in hits[:top] for name, hits in found.items()])
        say(f"a right file in the first {top}, for {len(found)} names: {share:.1%}")


def copies(bank: Bank, models: list[Path], folder: Path) -> None:
    rng = np.random.default_rng(1)
    for number in (copied := rng.permutation(len(models))[:COPIED]):
        for kind, suffix in KINDS.items():
            _copy(models[number], kind, folder / f"{models[number].stem}@{kind}.{suffix}", rng)
    bank.index([*models, folder], words=False)
    groups = [[file.path.stem.partition("@") for file in each.files] for each in bank.duplicates()]
    kinds = Counter(kind for each in groups for name, _, kind in each if (name, "", "") in each)
    for kind in KINDS:
        say(f"{kind} copies grouped with their originals: {kinds[kind]} of {len(copied)}")
    objects = [sorted({name for name, _, _ in each}) for each in groups]
    mixed = [each for each in objects if len(each) > 1]
    say(f"objects grouped with another: {sum(map(len, mixed))} of {len(models)} {mixed}")


def _copy(model: Path, kind: str, path: Path, rng: np.random.Generator) -> None:
    """Each kind also undergoes those before it, and has its faces in another order."""
    import open3d
    import trimesh

    shape, steps = read(model), list(KINDS).index(kind)
    mesh = trimesh.Trimesh(shape.vertices.astype(float), shape.faces)
    vertices, faces = np.array(mesh.vertices), np.array(mesh.faces)
    if kind == "halved":
        arrays = open3d.utility.Vector3dVector(vertices), open3d.utility.Vector3iVector(faces)
        halved = open3d.geometry.TriangleMesh(*arrays).simplify_quadric_decimation(len(faces) // 2)
        vertices, faces = np.array(halved.vertices), np.array(halved.triangles)
    for change in (random_rotation(rng), rng.uniform(0.1, 100) * np.eye(3), -np.eye(3))[:steps]:
        vertices = vertices @ change
    trimesh.Trimesh(vertices, rng.permutation(faces), process=False).export(path)


if __name__ == "__main__":
    measure, source = sys.argv[1:]
    with TemporaryDirectory() as scratch, Bank(Path(scratch, "library.db")) as opened:
        found = sorted(Path(source).iterdir())
        {"names": names, "copies": copies}[measure](opened, found, Path(scratch))
