"""The text of a file as lines of numbers, with errors that point at the line.

NumPy finds where each field starts and ends, and Arrow converts them. Arrow is imported at first
use, since the binary forms of PLY, PCD and STL never need it.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.io.limits import check_complete, check_count

MISSING = ("", "nan", "nan(ind)", "inf", "infinity", "na", "n/a", "#n/a", "null", "none")
"""How programs spell a coordinate that they do not have. Windows has `1.#QNAN` too."""
_MISSING = rf"(?i)^[+-]?(?:{'|'.join(map(re.escape, MISSING))}|1[.,]#(?:qnan|ind|inf)0*)$"
_NUMBER = r"^[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?$"
_BLANKS = bytes(range(33)).decode()

JOINED = b"\v"
"""A blank that stands for a line break inside a row, so that lines can still be counted."""
_LONGEST_LINE = 2**16
_LINES_IN_CACHE = 2**13
_LOWER_CASE = 0x20
_LF, _CR, _SPACE, _HASH, _SLASH = b"\n\r #/"
_SEPARATORS = ',;"'
_PADDING = np.isin(np.arange(256), [*range(_SPACE + 1), *_SEPARATORS.encode()])
_COMMENT = re.compile(rb"#.*")
# A quote between blanks is a ditto mark.
_QUOTED = re.compile(rb'("(?<![^\0- ,;|]")(?!(?<= ")[\0- ])[^"]*+(?:""[^"]*+)*+"(?![^\0- ,;|]))')


@dataclass(frozen=True)
class Columns:
    """Where a line's wanted numbers stand, and how they are written."""

    places: Sequence[int] = (0, 1, 2)
    separator: str = " "
    decimal_marks: str = ".,"


XYZ = Columns()
AFTER_KEYWORD = Columns((1, 2, 3))


def read_utf8(path: Path, size: int = -1) -> bytes:
    """The file's bytes, as UTF-8 if a byte-order mark says that they are text."""
    with path.open("rb") as file:
        content = file.read(size)
    encoding = json.detect_encoding(content)
    return content if encoding == "utf-8" else content.decode(encoding, "replace").encode()


class Text:
    """A file's text, whose methods take and give arrays of line numbers, from 0."""

    def __init__(self, content: bytes, quoted: bool = False) -> None:
        """If `quoted`, a cell in quotes may hold separators and line breaks."""
        content = content.rstrip(b"\0\x1a")
        if b"\r" in content and _has_lone_return(content):
            content = content.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        self._quoted = quoted and b'"' in content
        if self._quoted:
            content = _replace_in_quotes(content, b"\n", JOINED)
        self.ends_line = content.endswith(b"\n")
        self.content = content if self.ends_line else content + b"\n"
        self._bytes = np.frombuffer(self.content, np.uint8)
        self._starts = np.append(0, np.flatnonzero(self._bytes == _LF) + 1)
        self._openings = self._starts[:-1]
        if len(padded := np.flatnonzero(_PADDING.take(self._bytes.take(self._openings)))):
            spans = self._starts[padded], self._starts[padded + 1] - 1
            self._openings = self._openings.copy()
            self._openings[padded] = _skip(self.content, *spans, _SEPARATORS)

    def lines(self, header: bytes = b"") -> Integers:
        """The lines after `header`, but for comments and those of only blanks and separators."""
        first = self._bytes.take(self._openings)
        kept = (first != _LF) & (first != _HASH)
        slashed = np.flatnonzero(first == _SLASH)
        kept[slashed] = self._bytes[self._openings[slashed] + 1] != _SLASH
        kept[: len(header.splitlines())] = False
        return np.flatnonzero(kept)

    def opening_with(self, keyword: bytes) -> Integers:
        """The lines whose first word is `keyword`, in either case."""
        lines = np.flatnonzero(self._bytes.take(self._openings) | _LOWER_CASE == keyword[0])
        for place, letter in enumerate(keyword[1:], 1):
            lines = lines[self._bytes.take(self._openings[lines] + place) | _LOWER_CASE == letter]
        return lines.compress(self._bytes.take(self._openings[lines] + len(keyword)) <= _SPACE)

    def line(self, line: int) -> str:
        start = self._starts[line]
        end = min(self._starts[line + 1] - 1, start + _LONGEST_LINE)
        return self.content[start:end].decode(errors="replace").replace("\r", "")

    def try_numbers(self, lines: Integers, columns: Columns) -> tuple[Floats, Mask]:
        """(L, C) float64 values of the `columns` on `lines`, and an (L,) mask of whole rows."""
        places = sorted(set(columns.places))
        if len(places) < len(columns.places) or not 0 <= places[0] < places[-1] < _LONGEST_LINE:
            raise ReadError("its rows do not have the fields that its header gives")
        order = np.argsort(columns.places)
        values = np.empty((check_count(len(lines)), len(places)))
        valid = np.zeros(len(lines), np.bool_)
        for block, content, rows in self._blocks(lines):
            fields = self._split(content, columns.separator)
            firsts = fields.bounds[rows]
            whole = firsts + places[-1] < fields.bounds[rows + 1]
            filled = slice(None) if whole.all() else whole
            chosen = np.stack([firsts[filled] + place for place in places], axis=1)
            numbers, numeric = fields.numbers(chosen.ravel(), columns.decimal_marks)
            for position, column in enumerate(order):
                values[block][filled, column] = numbers[position :: len(places)]
            valid[block][filled] = numeric.all() or numeric.reshape(chosen.shape).all(axis=1)
        return values, valid

    def numbers(self, lines: Integers, columns: Columns = XYZ) -> Floats:
        """(L, C) float64 values of the `columns` on `lines`. Raises for a line that lacks one."""
        values, valid = self.try_numbers(lines, columns)
        self.require(lines, valid, "does not give x, y and z as numbers")
        return values

    def polygons(
        self, lines: Integers, place: int, counted: bool, after_slash: bool = False
    ) -> tuple[Integers, Integers]:
        """The corners of faces, end to end, and their sizes.

        The corners follow the field at `place`. If it `counted` them, a colour may come after.
        `after_slash` gives the 8 of OBJ's `7/8/9` instead of the 7, or 0 if there is none.
        """
        corners, all_sizes = [], []
        for block, content, rows in self._blocks(lines):
            content = _COMMENT.sub(b"", content) if b"#" in content else content
            fields = _Fields.split(content, before_slash=True)
            heads = fields.bounds[rows] + place
            sizes = room = fields.bounds[rows + 1] - heads - 1
            self.require(lines[block], room >= 0, "is not a face")
            if counted:
                sizes, whole = fields.indices(heads)
                self.require(lines[block], whole & (sizes >= 0), "is not a face")
                self.require(lines[block], sizes <= room, "lacks some of its face's corners")
            ends = np.cumsum(sizes)
            chosen = np.repeat(heads + 1 + sizes - ends, sizes) + np.arange(ends[-1])
            found, whole = fields.indices(chosen)
            if not whole.all():
                self.require(np.repeat(lines[block], sizes), whole, "is not a whole face")
            if after_slash:
                found = np.multiply(*fields.after_slash().indices(chosen))
            corners.append(found)
            all_sizes.append(sizes)
        return np.concatenate(corners), np.concatenate(all_sizes)

    def take(self, lines: Integers, count: int, width: int, things: str) -> Integers:
        """The first `count` lines. Raises if there are fewer, or if the last is cut short."""
        found = len(lines)
        if 0 < found <= count:
            first, last = (len(self.line(line).split()) for line in lines[[0, -1]])
            found -= last < min(width, first)
        check_complete(found, count, things)
        return lines[:count]

    def require(self, lines: Integers, valid: Mask, problem: str) -> None:
        """Raise an error that quotes the first of `lines` that is not `valid`."""
        if not valid.all():
            raise self.error(lines[valid.argmin()], problem)

    def error(self, line: int, problem: str) -> ReadError:
        number = line + 1 + self.content.count(JOINED, 0, self._starts[line])
        return ReadError(f"line {number} {problem}: {self.line(line).strip()[:60]!r}")

    def _blocks(self, lines: Integers) -> Iterator[tuple[slice, bytes, Integers]]:
        """For each block of `lines`: its slice, the text it spans, and its lines in that text."""
        for start in range(0, len(lines), _LINES_IN_CACHE):
            block = slice(start, start + _LINES_IN_CACHE)
            first, last = lines[block][[0, -1]]
            content = self.content[self._starts[first] : self._starts[last + 1]]
            yield block, content, lines[block] - first

    def _split(self, content: bytes, separator: str) -> "_Fields":
        if not self._quoted:
            return _Fields.split(content, separator)
        marks = b" \t" + JOINED if separator == " " else separator.encode()
        masked = _Fields.split(_replace_in_quotes(content, marks, b"_"), separator)
        return replace(masked, content=content)


@dataclass(frozen=True)
class _Fields:
    """Where the fields of some whole lines start and end. Methods take their indices, rising."""

    content: bytes
    separator: str
    starts: Integers
    ends: Integers
    bounds: Integers
    """Line `i` has the fields from `bounds[i]` up to `bounds[i + 1]`."""

    @classmethod
    def split(cls, content: bytes, separator: str = " ", before_slash: bool = False) -> "_Fields":
        """The fields of `content`.

        A `separator` of a space stands for any run of blanks. `before_slash` keeps only the 7 of
        OBJ's `7/8/9`.
        """
        text = np.frombuffer(content, np.uint8)
        spaced, slashed = separator == " ", before_slash and b"/" in content
        cuts = text <= _SPACE if spaced else (text == ord(separator)) | (text == _LF)
        ends = np.flatnonzero(cuts | (text == _SLASH) if slashed else cuts)
        starts, marks = np.zeros_like(ends), text.take(ends)
        np.add(ends[:-1], 1, out=starts[1:])
        bounds = np.append(0, np.flatnonzero(marks == _LF) + 1)
        kept = starts < ends
        if slashed:
            kept[1:] &= marks[:-1] != _SLASH
        if spaced and not kept.all():
            chosen = np.flatnonzero(kept)
            starts, ends, bounds = starts[chosen], ends[chosen], np.searchsorted(chosen, bounds)
        return cls(content, separator, starts, ends, bounds)

    def after_slash(self) -> "_Fields":
        """What follows each field's slash, as far as the next one. It may be empty."""
        text = np.frombuffer(self.content, np.uint8)
        cuts = np.flatnonzero((text <= _SPACE) | (text == _SLASH))
        starts = self.ends + (text[self.ends] == _SLASH)
        return replace(self, starts=starts, ends=cuts[cuts.searchsorted(starts)])

    def numbers(self, chosen: Integers, decimal_marks: str = ".") -> tuple[Floats, Mask]:
        """The `chosen` fields as floats, and whether each is a number or marks a missing one."""
        import pyarrow.compute as pc

        content = self.content
        if "," in decimal_marks and b"," in content:
            content = content.translate(
                bytes.maketrans(b",.", b".." if "." in decimal_marks else b".,")
            )
        cells = _strings(content, self.starts[chosen], self.ends[chosen])
        if self.separator != " " or b'"' in content:
            cells = pc.ascii_trim(cells, _BLANKS + '"')
        with suppress(ValueError):
            return _values(cells, np.float64), np.ones(len(chosen), np.bool_)
        numeric = pc.match_substring_regex(cells, _NUMBER)
        valid = _values(numeric, np.uint8) > 0
        valid[~valid] = pc.match_substring_regex(cells.filter(pc.invert(numeric)), _MISSING)
        return _values(pc.if_else(numeric, cells, "nan"), np.float64), valid

    def indices(self, chosen: Integers) -> tuple[Integers, Mask]:
        """The `chosen` fields as integers, and whether each is a whole number."""
        with suppress(ValueError):
            cells = _strings(self.content, self.starts[chosen], self.ends[chosen])
            return _values(cells, np.int32), np.ones(len(chosen), np.bool_)
        values, _ = self.numbers(chosen)
        return values.clip(-(2**30), 2**30).astype(np.int32), values % 1 == 0


def _skip(content: bytes, starts: Integers, ends: Integers, marks: str) -> Integers:
    """Where each span starts without its opening blanks and `marks`."""
    import pyarrow.compute as pc

    rest = pc.ascii_ltrim(_strings(content, starts, ends), _BLANKS + marks)
    return np.asarray(ends - _values(pc.binary_length(rest), np.int64))


def _strings(content: bytes, starts: Integers, ends: Integers) -> Any:
    """The spans as every other string of an array, with nulls between. No text is copied."""
    import pyarrow as pa

    offsets = np.empty(2 * len(starts) + 1, np.int64)
    offsets[:-1:2], offsets[1::2], offsets[-1] = starts, ends, len(content)
    valid = b"\x55" * (len(starts) // 4 + 1)
    buffers = [pa.py_buffer(each) for each in (valid, offsets, content)]
    return pa.Array.from_buffers(pa.large_string(), 2 * len(starts), buffers)


def _values(cells: Any, kind: type[np.number[Any]]) -> Any:
    """Every other one of the `cells` that `_strings` made, as a NumPy array of `kind`."""
    converted = cells.cast(np.dtype(kind).name)
    return np.frombuffer(converted.buffers()[1], kind, len(cells))[::2]


def _has_lone_return(content: bytes) -> bool:
    """Whether a carriage return ends a line by itself. Before a line feed it is just a blank."""
    text = np.frombuffer(content, np.uint8)
    return bool((text.take(np.flatnonzero(text == _CR) + 1, mode="clip") != _LF).any())


def _replace_in_quotes(content: bytes, marks: bytes, other: bytes) -> bytes:
    """Put `other` for `marks` in each cell that opens and closes with a quote."""
    text = np.frombuffer(content, np.uint8)
    after_odd_quotes = np.logical_xor.accumulate(text == ord('"'))
    if not any((after_odd_quotes & (text == mark)).any() for mark in marks):
        return content
    table = bytes.maketrans(marks, other * len(marks))
    pieces = _QUOTED.split(content)
    pieces[1::2] = [cell.translate(table) for cell in pieces[1::2]]
    return b"".join(pieces)
