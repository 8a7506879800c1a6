"""The commands that put anchors into a bank."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from anchorbank.errors import GeneratorError, UsageError

from .options import (
    DEFAULT_BANK,
    BankPath,
    Checkpoint,
    DatasetPath,
    EncoderName,
    RayAddress,
    Units,
    Up,
    WordsModel,
)
from .terminal import anchor_count, notice, progress_bar, say

if TYPE_CHECKING:
    from anchorbank.bank import Added


def add(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="NAME", help="The categories.")
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help="Add every built-in recipe, with as few anchors as serve.")
    ] = False,
    n: Annotated[
        int | None,
        typer.Option(
            "--n",
            metavar="N",
            help="Anchors from each generator and prompt. The default suits the generator.",
        ),
    ] = None,
    generators: Annotated[
        list[str] | None,
        typer.Option(
            "--generator",
            metavar="NAME",
            help="auto (the default), shap-e, recipe, llm-recipe, gaussiandreamer or words. "
            "Repeatable.",
        ),
    ] = None,
    prompts: Annotated[
        list[str] | None,
        typer.Option("--prompt", metavar="TEXT", help="Generate from this text. Repeatable."),
    ] = None,
    describe: Annotated[
        int | None,
        typer.Option(metavar="K", help="Share the anchors among K prompts from a language model."),
    ] = None,
    recipe: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Your own recipe. NAME defaults to its name."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The first seed.  [default: 0]")
    ] = None,
    examples: Annotated[
        list[Path] | None,
        typer.Option("--from", metavar="PATH", help="Use this file or folder instead. Repeatable."),
    ] = None,
    units: Units = None,
    up: Up = None,
    encoder: EncoderName = None,
    checkpoint: Checkpoint = None,
    words_model: WordsModel = None,
    ray: RayAddress = None,
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """Add categories, from their names or from example files.

    Generates anchors until each category has N. Running it again changes nothing, and a larger N
    adds the rest.

    \b
      anchorbank add "teddy bear" --n 7
      anchorbank add chair table lamp
      anchorbank add --all
      anchorbank add bracket --from parts/ --units mm
    """
    generating = any(o is not None for o in (n, describe, recipe, seed)) or generators or prompts
    if examples and generating:
        raise UsageError(
            "--from uses files as they are: "
            "leave out --n, --generator, --prompt, --describe, --recipe and --seed"
        )
    if (units or up) and not examples:
        raise UsageError("--units and --up describe example files: give --from PATH")
    if every and (
        names or examples or prompts or recipe or describe or set(generators or ()) - {"recipe"}
    ):
        raise UsageError(
            "--all adds the built-in recipes: of the other options, it takes --n and --seed"
        )
    if not (names or recipe or every):
        raise UsageError("give a NAME, --recipe FILE or --all")
    names = names or []
    if len(names) > 1 and (examples or prompts or recipe):
        raise UsageError(
            "--from, --prompt and --recipe describe one category: give one NAME, "
            "in quotes if it has spaces"
        )

    from anchorbank import recipes
    from anchorbank.bank import Bank

    own = recipes.load(recipe) if recipe else None
    if own and not names:
        names = [own.name]
    failed = False
    with Bank(bank_path, encoder=encoder, checkpoint=checkpoint, words_model=words_model) as bank:
        if every:
            with progress_bar("all recipes") as progress:
                report_added(
                    "all recipes", bank.add_all(n, seed=seed or 0, ray=ray, progress=progress)
                )
        for name in names:
            try:
                with progress_bar(name) as progress:
                    if examples:
                        added = bank.add_examples(
                            name, examples, units=units, up=up, ray=ray, progress=progress
                        )
                    else:
                        added = bank.add(
                            name,
                            n,
                            generators=generators or (),
                            prompts=prompts or (),
                            describe=describe,
                            recipe=own,
                            seed=seed or 0,
                            ray=ray,
                            progress=progress,
                        )
            except GeneratorError as error:
                notice(f"error: {error}")
                failed = True
            else:
                report_added(bank.resolve(name) or name, added)
                failed |= bool(added.failures)
    raise typer.Exit(int(failed))


def import_dataset(
    dataset: DatasetPath,
    split: Annotated[
        str | None, typer.Option(metavar="NAME", help="The split to add.  [default: train]")
    ] = None,
    shots: Annotated[
        int | None, typer.Option(min=1, metavar="K", help="Take K random shapes of each class.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="S", help="Chooses those shapes.")] = 0,
    units: Units = None,
    up: Up = None,
    encoder: EncoderName = None,
    checkpoint: Checkpoint = None,
    ray: RayAddress = None,
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """Add a labelled data set's shapes as anchors.

    Shapes that are already there are skipped, so an interrupted import resumes.

    \b
      anchorbank import ModelNet10/ --shots 7
    """
    from anchorbank.bank import Bank

    with (
        Bank(bank_path, encoder=encoder, checkpoint=checkpoint) as bank,
        progress_bar(dataset.name) as progress,
    ):
        added = bank.import_dataset(
            dataset,
            split=split,
            shots=shots,
            seed=seed,
            units=units,
            up=up,
            ray=ray,
            progress=progress,
        )
    report_added(dataset, added)
    raise typer.Exit(int(bool(added.failures)))


def report_added(subject: object, added: "Added") -> None:
    """Prints each failure, and then one line of counts."""
    for failure in added.failures:
        notice(f"error: {failure.exception()}")
    parts = [f"added {anchor_count(added.added)}"]
    if added.worded:
        named = "1 name" if added.worded == 1 else f"{added.worded:,} names"
        parts = [f"{parts[0]} and {named}" if added.added else f"added {named}"]
    if added.skipped:
        parts.append(f"{added.skipped:,} already there")
    if added.failures:
        parts.append(f"{len(added.failures):,} failed")
    if not (added.added or added.skipped or added.failures or added.worded):
        parts.append("it has enough already")
    say(f"{subject}: {', '.join(parts)}")
