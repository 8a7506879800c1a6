"""The commands that show the built-in recipes: listed, drawn, and recognised in a demo."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from anchorbank.errors import BankError, UsageError

from .options import DEFAULT_BANK, BankPath, Force, Json, UnusedBank
from .terminal import anchor_count, notice, say, say_json, say_table

if TYPE_CHECKING:
    from anchorbank.geometry.cloud import Cloud

    Sheet = list[tuple[Cloud, str]]

MAX_SHAPES = 400
CATEGORIES = ("chair", "table", "airplane", "teddy bear", "guitar", "cup")
ANCHORS = 7
FRESH_SEED = 1000
"""Far from the seeds of the anchors, so that the bank has seen none of the shapes it is asked."""


def recipes(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORD", help="List only what these are about.")
    ] = None,
    as_json: Json = False,
    _bank: UnusedBank = None,
) -> None:
    """List or search the categories that need no GPU, model or example: the built-in recipes.

    \b
      anchorbank recipes
      anchorbank recipes kitchen
    """
    from anchorbank.recipes import library

    entries = library.search(" ".join(words)) if words else library.entries()
    if not entries:
        notice("no recipe matches; `anchorbank recipes` lists them all")
    elif as_json:
        for entry in entries:
            say_json(entry.to_json())
    else:
        rows = [(entry.name, entry.parent, ", ".join(entry.aliases)) for entry in entries]
        say_table(["recipe", "parent", "aliases"], rows)


def show(
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="A category or a built-in recipe.")
    ] = None,
    *,
    out: Annotated[Path, typer.Option(metavar="FILE.png", help="The picture to write.")],
    n: Annotated[
        int, typer.Option("--n", min=1, max=MAX_SHAPES, metavar="N", help="The most to draw.")
    ] = 28,
    recipe: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw samples of your own recipe.")
    ] = None,
    force: Force = False,
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """Draw a sheet of a category's anchors, or of a recipe's samples if the bank lacks it.

    \b
      anchorbank show chair --out chairs.png
      anchorbank show --recipe stapler.yaml --out stapler.png
    """
    from anchorbank.plots import PICTURE, save_sheet

    if name is None and recipe is None:
        raise UsageError("give a NAME or --recipe FILE")
    PICTURE.check(out, force=force, inputs=[recipe, bank_path])
    anchors, total = _anchors(bank_path, name, n) if name and not recipe else ([], 0)
    clouds, captions = zip(*anchors or _samples(name or "", recipe, n), strict=True)
    save_sheet(clouds, captions, out, force=force)
    if not anchors:
        say(f"{out}: {n} recipe samples, not from the bank")
    elif n < total:
        say(f"{out}: the first {n} of {anchor_count(total)}; --n draws more")
    else:
        say(f"{out}: {anchor_count(total)}")


def _anchors(bank_path: Path, name: str, count: int) -> "tuple[Sheet, int]":
    """The category's first `count` anchors with their captions, and how many it has in all."""
    from anchorbank.bank import Bank
    from anchorbank.plots import upright_anchor

    if not bank_path.exists():
        return [], 0
    with Bank(bank_path, create=False) as bank:
        category = bank.resolve(name)
        anchors = bank.anchors(category) if category else []
        if category and not anchors:
            raise BankError(f"{category} has no anchors to draw: it is recognised by its name")
        sheet = []
        for anchor in anchors[:count]:
            made = anchor.provenance
            origin = (
                Path(made.source).name if made.source else f"{made.generator}, seed {made.seed}"
            )
            sheet.append((upright_anchor(bank, anchor.id), f"{anchor.id}: {origin}"))
        return sheet, len(anchors)


def _samples(name: str, path: Path | None, count: int) -> "Sheet":
    """`count` captioned samples of the recipe at `path`, or else of the built-in one for `name`."""
    from anchorbank.generators.recipe import no_recipe
    from anchorbank.geometry.cloud import Cloud
    from anchorbank.geometry.rasterising import MOST_SURFELS
    from anchorbank.recipes import library, load, sample

    recipe = load(path) if path else library.find(library.fallback(name) or name)
    if recipe is None:
        raise BankError(f'the bank has no category "{name}", and {no_recipe(name)}')
    return [
        (Cloud(sample(recipe, seed, MOST_SURFELS)), f"{recipe.name}, seed {seed}")
        for seed in range(count)
    ]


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
