"""What `query` writes about one shape or scene besides its rows: pictures, and a labelled PLY."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice, tee
from pathlib import Path
from typing import TYPE_CHECKING

from anchorbank.errors import ReadError, ShapeError, UsageError

if TYPE_CHECKING:
    from anchorbank.bank import Bank
    from anchorbank.io.items import Item
    from anchorbank.results import Result
    from anchorbank.search import QueryOptions


def only_one(items: Iterator["Item"], option: str) -> "Item":
    if len(found := list(islice(items, 2))) != 1:
        raise UsageError(f"{option} shows one shape or scene, not several; name a single file")
    return found[0]


def shown(
    bank: "Bank",
    items: Iterable["Item"],
    options: "QueryOptions",
    answer: Callable[[Iterable["Item"]], Iterable["Result"]],
    plot: Path | None,
    labelled: Path | None,
) -> list["Result"]:
    """The results for one item at most, once their pictures and labelled scene are written."""
    asked, kept = tee(_in_memory(item, options) for item in items)
    results = list(answer(asked))
    if not results or results[0].failure:
        return results
    scene = next(kept).read(options.cues)
    if labelled:
        from anchorbank.io.labelled_scene import save_labelled_scene

        save_labelled_scene(scene, results, labelled)
    if plot:
        from anchorbank.plots import save_match, save_scene

        if options.segment:
            save_scene(scene, results, plot)
        for result in results:
            suffix = "" if result.segment is None else f"-{result.segment}"
            save_match(bank, result, plot.with_stem(plot.stem + suffix))
    return results


def _in_memory(item: "Item", options: "QueryOptions") -> "Item":
    """So that the query and what shows it share one reading."""
    try:
        return replace(item, content=item.read(camera=options.camera))
    except (ReadError, ShapeError) as error:
        return replace(item, content=error)
