"""The commands that take anchors out of a bank, or change their name."""

from typing import Annotated

import typer

from anchorbank.errors import UsageError

from .options import DEFAULT_BANK, BankPath
from .terminal import anchor_count, confirmed, notice, say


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
