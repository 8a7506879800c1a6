"""Works out how a text table of points is written, and refuses to guess where it is ambiguous."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile, zip_longest

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Integers
from anchorbank.io.failures import NOT_LENGTHS, NotPointsError
from anchorbank.io.shape import METRES_IN_UNIT
from anchorbank.io.text import MISSING, Columns, Text

_AXES = {
    **dict.fromkeys(("x", "easting", "east"), 0),
    **dict.fromkeys(("y", "northing", "north"), 1),
    **dict.fromkeys(("z", "elevation", "elev", "height", "altitude", "alt", "depth"), 2),
}
_NOT_POSITIONS = {"n", "norm", "normal", "normals", "scale", "rot", "rotation", "velocity"}
_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_RUN_TOGETHER = re.compile(r"^(p|pt|pos|point|coord)?([xyz])(pos|coord(?:inate)?)?(?=_|$)", re.I)
_PARAVIEW = re.compile(r"points(?:_m_xyz)?[:_]([012])", re.I)
_BRACKETS = re.compile(r"[ _]*(?:\(([^()]{0,20})\)|\[([^\[\]]{0,20})\])")

_SEPARATORS = ";\t|, "
_SAMPLED_ROWS = 24
_MAX_TITLE_LINES = 200
_HEADER_LINES = 8
_EARLIEST_CLOCK = 1e9
"""Seconds from 1970 to 2001, and more than any length on Earth in metres."""
_NUMBER = re.compile(
    r"[+-]?(?:(?:\d+(?:[.,']\d+)*\.?|[.,]\d+)(?:e[+-]?\d+)?|nan(?:\(ind\))?|inf(?:inity)?|1\.#\w+)",
    re.I,
)
_SEVERAL_NUMBERS = re.compile(rf"{_NUMBER.pattern}(?:\s+{_NUMBER.pattern})+", re.I)
_NO_VALUE = {word for word in MISSING if not _NUMBER.fullmatch(word)}
_WHOLE = re.compile(r"[+-]?\d+")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
_UNNAMED = re.compile(r"(?:(?:v|x|var|col|column|field)[ _]?\d+)?", re.I)
"""How R, MATLAB and spreadsheets head a column that has no name."""
_ADD_HEADER = "add a header that names the columns x, y and z"

Rows = Sequence[Sequence[str]]


@dataclass(frozen=True)
class TableLayout:
    first_row: int
    """How many of the lines are titles, headers and counts."""
    columns: Columns
    units: list[float | None]
    """The metres in the unit of x, of y and of z, where the header gives it."""


def find_layout(text: Text, lines: Integers) -> TableLayout:
    """The layout of the table on `lines`, from its opening lines and a sample of the rest."""
    picks = np.unique(np.linspace(0, len(lines) - 1, min(len(lines), _SAMPLED_ROWS), dtype=int))
    sample = [text.line(line) for line in lines[picks]]
    separator = _find_separator(sample)
    split = zip(picks.tolist(), _split(sample, separator), strict=True)
    rows = {pick: row for pick, row in split if _numbers_in(row) >= 3}
    numeric = _numeric_places(list(rows.values()))
    if len(numeric) < 3:
        raise NotPointsError("there are no points: found no rows of three or more numbers")

    width = sorted(map(_width, rows.values()))[len(rows) // 2]
    first = _header_end(_split(list(map(text.line, lines[:_HEADER_LINES])), separator))
    opening = (_split([text.line(line)], separator)[0] for line in lines[first:_MAX_TITLE_LINES])
    first += len(list(takewhile(lambda row: not _is_data(row, numeric, width, first > 0), opening)))
    rows = {pick: row for pick, row in rows.items() if pick >= first}
    if not rows or first == _MAX_TITLE_LINES or 4 * len(rows) < (picks >= first).sum():
        example = next((line for line in sample[::-1] if line), "")[:60]
        raise NotPointsError(f"most lines are not rows of plain numbers, such as {example!r}")

    titles = [text.line(line) for line in range(lines[first])[-_MAX_TITLE_LINES:]]
    places, units = _named_places(titles, separator, width) or ([], [None] * 3)
    if not places:
        _check_commas(list(rows.values()), separator)
        places = _unnamed_places(rows, numeric)
    cells = [row[place] for row in rows.values() for place in places if place < len(row)]
    return TableLayout(first, Columns(places, separator, _decimal_marks(cells)), units)


def _split(lines: Sequence[str], separator: str) -> list[list[str]]:
    if separator == " ":
        lines = [" ".join(line.split()) for line in lines]
    rows = (next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines)
    return [[cell.strip() for cell in row] for row in rows]


def _width(row: Sequence[str]) -> int:
    """How many cells a row has, without the empty ones that a closing separator leaves."""
    return max((place + 1 for place, cell in enumerate(row) if cell), default=0)


def _numbers_in(row: Sequence[str]) -> int:
    return sum(1 for cell in row if _NUMBER.fullmatch(cell))


def _find_separator(sample: Sequence[str]) -> str:
    """The separator that parts most lines into numbers, or else gives rows of equal length."""

    def merit(separator: str) -> tuple[int, int]:
        widths = [
            len(row)
            for row in _split(sample, separator)
            if _numbers_in(row) >= 3 and not any(map(_SEVERAL_NUMBERS.fullmatch, row))
        ]
        return len(widths), -len(set(widths))

    joined = "".join(sample)
    present = [mark for mark in _SEPARATORS if mark in joined or (mark == " " and "\t" in joined)]
    return present[0] if len(present) == 1 else max(present, key=merit, default=" ")


def _numeric_places(rows: Rows) -> list[int]:
    """The columns that hold more numbers than words."""
    return [
        place
        for place, cells in enumerate(zip_longest(*rows, fillvalue=""))
        if 2 * _numbers_in(cells) > sum(cell.lower() not in _NO_VALUE for cell in cells)
    ]


def _header_end(opening: Rows) -> int:
    """How many `opening` lines reach to a header of x, y and z, or 0. Those above are titles."""
    headers = (
        end for end, row in enumerate(opening, 1) if not _numbers_in(row) and _axis_places(row)
    )
    return next(headers, 0)


def _is_data(row: Sequence[str], numeric: Sequence[int], width: int, headed: bool) -> bool:
    """Whether a row is a point. A damaged one counts, so that it is reported and not skipped."""
    named = [cell for cell in row if cell]
    if len(row) <= numeric[2] or named == [str(place) for place in range(len(named))]:
        return False  # pandas heads unnamed columns 0, 1, 2.
    cells = [row[place] for place in numeric[:3]]
    if all(cell.lower() in MISSING or _NUMBER.fullmatch(cell) for cell in cells):
        return any(cells) or _numbers_in(row) > 0
    # A title may hold whole numbers, but no title stands below a header.
    telling = [cell for cell in row if headed or not _WHOLE.fullmatch(cell)]
    return _width(row) == width and _numbers_in(telling) >= 2


@lru_cache(maxsize=256)
def _metres_in(word: str) -> float | None:
    """The length of the unit that a word of a heading names, if it names one."""
    word = word.strip().casefold().replace("\N{GREEK SMALL LETTER MU}", "u")
    return METRES_IN_UNIT.get(word) or METRES_IN_UNIT.get(word[:-1] * (len(word) > 4))


def _without_brackets(title: str) -> str:
    """`X (mm)` as `X_mm`, which no separator parts. Other remarks in brackets are dropped."""

    def unit(remark: re.Match[str]) -> str:
        metres = _metres_in(remark[1] or remark[2] or "")
        return next((f"_{name}" for name, each in METRES_IN_UNIT.items() if each == metres), "")

    return _BRACKETS.sub(unit, title)


def _unit_of(heading: str) -> float | None:
    """The metres in the unit of `X_mm`, `xInches` or `x in ft`."""
    return next(map(_metres_in, reversed(_WORDS.findall(heading))), None)


def _axis_places(headings: Sequence[str]) -> list[list[int]] | None:
    """The columns that could be x, those for y and those for z, if the headings name all three.

    `X_m`, `pos_x`, `PositionX`, `xcoord` and `Easting` all count. A plain `x` beats `origin_x`.
    """
    # Headings that differ only in their axis and unit belong together.
    groups: dict[tuple[str, ...], list[dict[int, tuple[bool, float]]]] = {}
    for place, heading in enumerate(headings):
        plain = _RUN_TOGETHER.sub(r"\1 \2 \3", _PARAVIEW.sub(lambda m: "xyz"[int(m[1])], heading))
        words = [word.lower() for word in _WORDS.findall(plain)]
        while words and _metres_in(words[-1]):
            words.pop()
        axes = [word for word in words if word in _AXES]
        rest = tuple(word for word in words if word not in _AXES)
        if len(axes) == 1 and not _NOT_POSITIONS.intersection(rest):
            rank = len(axes[0]) > 1, _unit_of(heading) or 0
            groups.setdefault(rest, [{}, {}, {}])[_AXES[axes[0]]][place] = rank
    for _, group in sorted(groups.items(), key=lambda item: bool(item[0])):
        if all(group):
            # A letter beats a word, and of one axis in two units the first is taken.
            best = [min(axis.values(), key=lambda r: (r[0], r[1] > 0)) for axis in group]
            return [
                [p for p in axis if axis[p] == rank] for axis, rank in zip(group, best, strict=True)
            ]
    return None


def _named_places(
    titles: Sequence[str], separator: str, width: int
) -> tuple[list[int], list[float | None]] | None:
    """Where the nearest header puts x, y and z, and their units; None if it leaves that open."""
    titles = [_without_brackets(title[:4096].lstrip("#/% ")) for title in reversed(titles)]
    for title, below in zip(titles, ["", *titles], strict=False):
        # A header in a comment need not use the rows' separator.
        for mark in dict.fromkeys(separator + _SEPARATORS):
            headings, unit_row = _split([title, below], mark)
            if not (found := _axis_places(headings)):
                continue
            if any(len(places) > 1 for places in found):
                raise ReadError(f"the header names x, y or z twice: {title[:80]!r}")
            places = [places[0] for places in found]
            if len(headings) == width or (mark != " " and max(places) < width < len(headings)):
                units = dict(enumerate(unit_row))
                return places, [_unit_of(headings[p]) or _unit_of(units.get(p, "")) for p in places]
            if places == [0, 1, 2] or width == 3:
                return None
            raise ReadError(f"rows have {width} columns, but the header has not: {title[:80]!r}")
    for headings in _split(titles, separator) if separator != " " else ():
        words = {heading.lower() for heading in headings}
        if words & {"lat", "latitude"} and words & {"lon", "long", "longitude"}:
            raise ReadError(NOT_LENGTHS)
        if any(headings) and all(map(_UNNAMED.fullmatch, headings)):
            return None
        if _width(headings) >= width > 3 and all(headings[1:width]) and not _numbers_in(headings):
            raise NotPointsError(f"no columns are named x, y and z: {', '.join(headings)[:80]}")
    return None


def _check_commas(rows: Rows, separator: str) -> None:
    """Refuse rows such as `1,5,2,25,3,75`, which are three numbers or six."""
    if separator != "," or not all(_WHOLE.fullmatch(cell) for row in rows for cell in row if cell):
        return
    widths = {len(row) for row in rows}
    signed = any(cell.startswith("-") for row in rows for cell in row[1:6:2])
    if max(widths) >= 6 and (len(widths) > 1 or not signed):
        raise ReadError(
            f"commas may be both separators and decimal marks in {','.join(rows[-1])[:60]!r}; "
            f"save it with semicolons, or {_ADD_HEADER}"
        )


def _unnamed_places(rows: dict[int, list[str]], numeric: list[int]) -> list[int]:
    """The first three columns of numbers, after one that only counts the rows."""
    full = {position: row for position, row in rows.items() if len(row) > numeric[:4][-1]}
    if len(numeric) > 3 and len(full) > 2:
        values = np.array([[_value(row[place]) for place in numeric[:4]] for row in full.values()])
        if values[0, 0].is_integer() and len(set(values[:, 0] - list(full))) == 1:
            return numeric[1:4]
        clock = [min(column) > _EARLIEST_CLOCK for column in values.T]
        # Written as 1.0, whole numbers are more likely the x of a grid than identifiers.
        bare = [all(_WHOLE.fullmatch(row[p]) for row in full.values()) for p in numeric[:4]]
        if any(kind[0] and not any(kind[1:]) for kind in (bare, clock)):
            raise ReadError(f"the first column may be x, a point's number or a time; {_ADD_HEADER}")
    return numeric[:3]


def _value(cell: str) -> float:
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return np.nan


def _decimal_marks(cells: Sequence[str]) -> str:
    """The decimal marks that the `cells` may use. Refuses what may be thousands separators."""
    marked = [cell for cell in cells if "." in cell or "," in cell]
    marks = "".join(mark for mark in ".," if any(mark in cell for cell in marked))
    hundreds = any(len(cell.lstrip("-")) == 3 for cell in cells if _WHOLE.fullmatch(cell))
    if len(marks) == 2 or (marked and hundreds and all(map(_GROUPED.fullmatch, marked))):
        example = max(marked, key=lambda cell: ("," in cell, "." in cell))
        raise ReadError(
            f"{example[:30]!r} may have a thousands separator; "
            "save the numbers with one kind of decimal mark and no grouping"
        )
    return marks or ".,"
