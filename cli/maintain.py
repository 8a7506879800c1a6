"""The commands that edit, copy, re-embed and verify a bank."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from anchorbank.errors import UsageError

from .add import report_added
from .options import DEFAULT_BANK, BankPath, Checkpoint, EncoderName, Force, RayAddress
from .terminal import anchor_count, confirmed, file_count, notice, progress_bar, say

if TYPE_CHECKING:
    from anchorbank.bank import Bank

MOST_PROBLEMS_SHOWN = 20


def remove(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="NAME", help="The categories.")
    ] = None,
    anchors: Annotated[
        list[int] | None,
        typer.Option("--anchor", metavar="ID", help="Remove this one anchor. Repeatable."),
    ] = None,
    yes: Annotated[
        bool, typer.Option("--yes", "-y", help="Do not ask before deleting your own examples.")
    ] = False,
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """Remove categories or single anchors. Source files are never touched.

    \b
      anchorbank remove "teddy bear"
      anchorbank remove --anchor 17
    """
    if bool(names) == bool(anchors):
        raise UsageError("give either the categories to remove, or --anchor ID")

    from anchorbank.bank import Bank

    with Bank(bank_path, create=False) as bank:
        ids = set(anchors or ())
        own = {bank.resolve(name): bank.own_examples(name) for name in names or ()}
        if (total := sum(own.values()) + bank.own_examples(ids=ids)) and not yes:
            question = f"Delete {total:,} of your own examples? They cannot be generated again."
            if not confirmed(question):
                notice("nothing was removed")
                raise typer.Exit(1)
        if names:
            for name, count in bank.remove(*names).items():
                say(f"{name}: removed {_removed(count, own.get(name, 0)) if count else 'the name'}")
        else:
            bank.remove_anchor(*ids)
            say(f"removed {_removed(len(ids), total)}")


def _removed(count: int, own: int) -> str:
    return f"{anchor_count(count)}, {own:,} of them your own" if own else anchor_count(count)


def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The category.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Its new name.")],
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """Rename a category and the tags that have its name. Its anchors are kept."""
    from anchorbank.bank import Bank

    with Bank(bank_path, create=False) as bank:
        bank.rename(old, new)
    say(f"renamed {old} to {new}")


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to write.")],
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """Make a consistent copy of the bank, even while it is in use.

    FILE must be new, or an earlier backup of this bank that has not been edited.
    """
    from anchorbank.bank import Bank

    with Bank(bank_path, create=False) as bank:
        bank.backup(file)
    say(f"{file}: a backup of {bank_path}")


def export(
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE.parquet NAME",
            help="The file to write (left out with --ply), then the categories; all by default.",
        ),
    ] = None,
    ply: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write class folders of point clouds.")
    ] = None,
    force: Force = False,
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """Write anchors and their provenance, but not the library, to a file that `merge` reads.

    \b
      anchorbank export furniture.parquet chair table
      anchorbank export --ply clouds/
    """
    words = [str(ply), *(arguments or [])] if ply else arguments
    if not words:
        raise UsageError("give a FILE.parquet to write, or --ply DIR")
    target, *names = words

    from anchorbank.bank import Bank

    with Bank(bank_path, create=False) as bank, progress_bar("exporting") as progress:
        if ply:
            count = bank.export_ply(target, *names, progress=progress)
        else:
            count = bank.export(target, *names, force=force, progress=progress)
    say(f"{target}: wrote {anchor_count(count)}")


def merge(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A Parquet file from `export`, or another bank.")
    ],
    encoder: EncoderName = None,
    checkpoint: Checkpoint = None,
    ray: RayAddress = None,
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """Add another bank's anchors, but not its library. Merging twice changes nothing."""
    from anchorbank.bank import Bank

    with (
        Bank(bank_path, encoder=encoder, checkpoint=checkpoint) as bank,
        progress_bar(file.name) as progress,
    ):
        added = bank.merge(file, ray=ray, progress=progress)
    report_added(file, added)


def reembed(
    encoder: EncoderName = None,
    checkpoint: Checkpoint = None,
    ray: RayAddress = None,
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """Embed every anchor again from its stored points, all or nothing.

    The bank answers queries as before until the last anchor is done. Indexed files follow.

    \b
      anchorbank reembed --encoder tetrasphere --checkpoint weights.ckpt
      anchorbank reembed --encoder default
    """
    from anchorbank.bank import Bank

    with Bank(bank_path, create=False) as bank:
        with progress_bar("re-embedding") as progress:
            bank.reembed(encoder, checkpoint, ray=ray, progress=progress)
        say(f"re-embedded {_contents(bank)} with the {bank.info()['encoder']} encoder")


def check(bank_path: BankPath = DEFAULT_BANK) -> None:
    """Verify the whole bank, and rebuild its index."""
    from anchorbank.bank import Bank

    with Bank(bank_path, create=False) as bank:
        problems = bank.check()
        for problem in problems[:MOST_PROBLEMS_SHOWN]:
            notice(f"error: {bank_path}: {problem}")
        if hidden := problems[MOST_PROBLEMS_SHOWN:]:
            notice(f"error: {bank_path}: and {len(hidden):,} more problems")
        if problems:
            raise typer.Exit(1)
        say(f"{bank_path}: ok, {_contents(bank)} verified")


def _contents(bank: "Bank") -> str:
    anchors, files = anchor_count(sum(bank.categories().values())), bank.file_count()
    return f"{anchors} and {file_count(files)}" if files else anchors
