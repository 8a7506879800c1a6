"""The commands that take anchors out of a bank, or change their name."""

from typing import Annotated

import typer

from anchorbank.errors import UsageError

from .options import DEFAULT_BANK, BankPath
from .terminal import anchor_count, say


def remove(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="NAME", help="The categories.")
    ] = None,
    anchors: Annotated[
        list[int] | None,
        typer.Option("--anchor", metavar="ID", help="Remove this one anchor. Repeatable."),
    ] = None,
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
        if names:
            for name, count in bank.remove(*names).items():
                say(f"{name}: removed {anchor_count(count) if count else 'the name'}")
        elif anchors:
            bank.remove_anchor(*anchors)
            say(f"removed {anchor_count(len(set(anchors)))}")


def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The category.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Its new name.")],
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """Rename a category, keeping its anchors."""
    from anchorbank.bank import Bank

    with Bank(bank_path, create=False) as bank:
        bank.rename(old, new)
    say(f"renamed {old} to {new}")
