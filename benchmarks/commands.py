"""Each command that uses a bank, from a cold start, beside the same work on an open `Bank`."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import chdir
from functools import partial
from pathlib import Path

from anchorbank import Bank
from benchmarks.measure import ANCHORBANK, Figure, command_seconds, seconds
from benchmarks.workloads import category_names, fresh_shapes, recipe_bank, write_ply

SIZES = {"small": (3, 7, 9), "large": (20, 64, 1000)}
"""Categories, anchors of each, and files."""

STEPS: dict[str, Callable[[Bank], object]] = {
    "add vase --generator recipe": lambda bank: bank.add("vase", generators="recipe"),
    "query ../scan.ply": lambda bank: bank.query("../scan.ply"),
    "query ../scan.ply --refine": lambda bank: bank.query("../scan.ply", refine=True),
    "query ../files": lambda bank: bank.query_many("../files"),
    "eval ../files": lambda bank: bank.evaluate("../files"),
    "index ../files --no-words": lambda bank: bank.index("../files", words=False),
    "find vase": lambda bank: bank.find("vase"),
    "find --like ../scan.ply": lambda bank: bank.find(like="../scan.ply"),
    "duplicates": Bank.duplicates,
    "tag ../files part": lambda bank: bank.tag("../files", "part"),
    "list": Bank.categories,
    "rename vase urn": lambda bank: bank.rename("vase", "urn"),
    "export all.parquet": lambda bank: bank.export("all.parquet"),
    "remove urn": lambda bank: bank.remove("urn"),
    "merge all.parquet": lambda bank: bank.merge("all.parquet"),
    "backup copy.db": lambda bank: bank.backup("copy.db"),
    "check": Bank.check,
    "reembed": Bank.reembed,
    "import ../files": lambda bank: bank.import_dataset("../files"),
}
"""In an order in which each finds work to do."""


def figures(folder: Path, scale: float = 1.0) -> Iterator[Figure]:
    for size, (categories, anchors, files) in SIZES.items():
        home = _furnished(folder / size, categories, anchors, max(categories, round(files * scale)))
        with Bank(home / "python/anchorbank.db") as bank:
            bank.query(home / "scan.ply", refine=True)
            for words, call in STEPS.items():
                with chdir(home / "command"):
                    cold = command_seconds(*ANCHORBANK, *words.split(), repeats=1)
                with chdir(home / "python"):
                    warm = seconds(partial(call, bank), repeats=1)
                yield Figure(f"{size}: {words.replace('../', '')}", cold, "in Python", warm)


def _furnished(home: Path, categories: int, anchors: int, files: int) -> Path:
    """With class folders of scans, and two copies of one bank."""
    names = category_names(categories)
    for number, (name, points) in enumerate(fresh_shapes(names, files)):
        (home / "files" / name).mkdir(parents=True, exist_ok=True)
        write_ply(home / "files" / name / f"{number}.ply", points)
    write_ply(home / "scan.ply", points)
    recipe_bank(home / "command/anchorbank.db", names, anchors)
    shutil.copytree(home / "command", home / "python")
    return home
