"""What `query` writes about one shape or scene besides its rows: pictures, and a labelled PLY."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from anchorbank.errors import UsageError

if TYPE_CHECKING:
    from anchorbank.bank import Bank
    from anchorbank.datasets import Item
    from anchorbank.results import Result
    from anchorbank.search import QueryOptions


def only_one(items: Iterator["Item"], option: str) -> "Item":
    if len(found := list(islice(items, 2))) != 1:
        raise UsageError(f"{option} shows one shape or scene, not several; name a single file")
    return found[0]


def shown(
    bank: "Bank",
    item: "Item",
    options: "QueryOptions",
    answers: Iterable["Result"],
    plot: Path | None,
    labelled: Path | None,
) -> list["Result"]:
    """The `answers` for `item`, once their pictures and their labelled scene are written."""
    results = list(answers)
    if not results or results[0].failure:
        return results
    if labelled or options.segment:
        scene = item.read(options.cues, options.camera)
    if labelled:
        from anchorbank.outputs.labelled_scene import save_labelled_scene

        save_labelled_scene(scene, results, labelled)
    if plot:
        from anchorbank.pictures.match import save_match
        from anchorbank.pictures.scene import save_scene

        if options.segment:
            save_scene(scene, results, plot)
        for result in results:
            suffix = "" if result.segment is None else f"-{result.segment}"
            save_match(bank, result, plot.with_stem(plot.stem + suffix))
    return results
