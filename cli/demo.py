"""`anchorbank demo`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from .options import UnusedBank
from .terminal import notice, say, say_table

CATEGORIES = ("chair", "table", "airplane", "teddy bear", "guitar", "cup")
ANCHORS = 7
FRESH_SEED = 1000
"""Far from the seeds of the anchors, so that the bank has seen none of the shapes it is asked."""


def demo(_bank: UnusedBank = None) -> None:
    """Build a temporary bank and recognise new shapes in random poses. Needs no network."""
    import numpy as np

    from anchorbank import recipes
    from anchorbank.bank import Bank
    from anchorbank.geometry.transforms import random_rotation
    from anchorbank.recipes import library

    rng = np.random.default_rng(0)
    known = filter(None, map(library.find, CATEGORIES))
    shapes = [recipes.sample(recipe, FRESH_SEED) for recipe in known]
    posed = [shape @ random_rotation(rng).T + rng.normal(size=3) for shape in shapes]
    notice(f"adding {len(CATEGORIES)} categories of {ANCHORS} recipe anchors to a temporary bank")
    with TemporaryDirectory() as folder, Bank(Path(folder, "demo.db")) as bank:
        for name in CATEGORIES:
            bank.add(name, ANCHORS, generators=["recipe"])
        answers = list(zip(CATEGORIES, bank.query_many(posed), strict=True))

    say_table(
        ["new shape, randomly rotated", "recognised as", "score"],
        ([name, result.label or "(unknown)", f"{result.score:.2f}"] for name, result in answers),
    )
    right = sum(result.label == name for name, result in answers)
    say()
    say(f"{right} of {len(answers)} right. Next, with a scan or model of your own:")
    say('  anchorbank add "teddy bear" --n 7')
    say("  anchorbank query scan.ply")
    say("  anchorbank recipes    # the names that need no GPU")
