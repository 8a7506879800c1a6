"""A query, turned to match, beside its best anchors."""

from pathlib import Path

from anchorbank.bank import Bank
from anchorbank.geometry.cloud import Cloud
from anchorbank.pictures.sheet import save_sheet
from anchorbank.rendering import stance, standing, turned_in_full
from anchorbank.results import Result
from anchorbank.store import anchors

MOST_MATCHES = 6
MOST_NEIGHBOURS = 48


def save_match(bank: Bank, result: Result, path: str | Path) -> None:
    """Draw the object that `result` has kept, then its neighbours or else its matches."""
    assert result.whole is not None
    captions = _captions(result)
    pose = "as given" if result.rotation is None else "turned to match"
    save_sheet(
        [
            as_matched(bank, result.whole, result),
            *(upright_anchor(bank, each) for each in captions),
        ],
        [f"query, {pose}: {result.label or 'unknown'}", *captions.values()],
        path,
    )


def _captions(result: Result) -> dict[int, str]:
    """For each anchor to draw, by its id."""
    if result.neighbours:
        return {
            near.anchor: f"{near.score:.2f} {near.category} (anchor {near.anchor}) "
            + Path(near.source or "").name
            for near in result.neighbours[:MOST_NEIGHBOURS]
        }
    return {
        match.anchor: f"{match.score:.2f} {match.category} (anchor {match.anchor})"
        for match in result.matches[:MOST_MATCHES]
        if match.anchor is not None
    }


def upright_anchor(bank: Bank, anchor: int) -> Cloud:
    """An anchor to draw, with its up if that was given or its file's format has one."""
    with bank.store.reading() as connection:
        cloud, sources = anchors.cloud(connection, anchor), anchors.sources_of(connection, [anchor])
    return standing(cloud, sources[anchor], cloud.frame)


def as_matched(bank: Bank, whole: Cloud, result: Result) -> Cloud:
    """The queried object, facing as its best anchor does. Its own up, if known, stays up."""
    if result.rotation is None or (best := result.matches[0].anchor) is None:
        return whole
    up = upright_anchor(bank, best).cues.up
    return turned_in_full(whole, stance(up or (0, 0, 1)) @ result.rotation)
