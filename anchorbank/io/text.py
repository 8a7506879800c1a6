"""The text of a file as lines of numbers, with errors that point at the line."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.io.fields import Fields, skip
from anchorbank.io.limits import check_complete, check_count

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
    """A line is known by its number, from 0."""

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
            self._openings[padded] = skip(self.content, *spans, _SEPARATORS)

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
        """A row of float64 for each line, and whether the line had all its numbers."""
        places = sorted(set(columns.places))
        if len(places) < len(columns.places) or not 0 <= places[0] < places[-1] < _LONGEST_LINE:
            raise ReadError("its rows do not have the fields that its header gives")
        order = np.argsort(columns.places)
        values = np.empty((check_count(len(lines)), len(places)))
        sound = np.zeros(len(lines), np.bool_)
        for block, content, rows in self._blocks(lines):
            fields = self._split(content, columns.separator)
            firsts = fields.bounds[rows]
            whole = firsts + places[-1] < fields.bounds[rows + 1]
            filled = slice(None) if whole.all() else whole
            chosen = np.stack([firsts[filled] + place for place in places], axis=1)
            numbers, numeric = fields.numbers(chosen.ravel(), columns.decimal_marks)
            for position, column in enumerate(order):
                values[block][filled, column] = numbers[position :: len(places)]
            sound[block][filled] = numeric.all() or numeric.reshape(chosen.shape).all(axis=1)
        return values, sound

    def numbers(self, lines: Integers, columns: Columns = XYZ) -> Floats:
        values, sound = self.try_numbers(lines, columns)
        self.require(lines, sound, "does not give x, y and z as numbers")
        return values

    def polygons(self, lines: Integers, place: int, counted: bool) -> tuple[Integers, Integers]:
        """The corners of faces, end to end, and their sizes.

        The corners follow the field at `place`. If it `counted` them, a colour may come after.
        """
        corners, all_sizes = [], []
        for block, content, rows in self._blocks(lines):
            content = _COMMENT.sub(b"", content) if b"#" in content else content
            fields = Fields.split(content, before_slash=True)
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
            corners.append(found)
            all_sizes.append(sizes)
        return np.concatenate(corners), np.concatenate(all_sizes)

    def take(self, lines: Integers, count: int, width: int, things: str) -> Integers:
        """The first `count` lines, the last of which has its `width` fields if the first has."""
        found = len(lines)
        if 0 < found <= count:
            first, last = (len(self.line(line).split()) for line in lines[[0, -1]])
            found -= last < min(width, first)
        check_complete(found, count, things)
        return lines[:count]

    def require(self, lines: Integers, sound: Mask, problem: str) -> None:
        if not sound.all():
            raise self.error(lines[sound.argmin()], problem)

    def error(self, line: int, problem: str) -> ReadError:
        number = line + 1 + self.content.count(JOINED, 0, self._starts[line])
        return ReadError(f"line {number} {problem}: {self.line(line).strip()[:60]!r}")

    def _blocks(self, lines: Integers) -> Iterator[tuple[slice, bytes, Integers]]:
        """A share of `lines`, the text from its first to its last, and their numbers in that."""
        for start in range(0, len(lines), _LINES_IN_CACHE):
            block = slice(start, start + _LINES_IN_CACHE)
            first, last = lines[block][[0, -1]]
            content = self.content[self._starts[first] : self._starts[last + 1]]
            yield block, content, lines[block] - first

    def _split(self, content: bytes, separator: str) -> Fields:
        if not self._quoted:
            return Fields.split(content, separator)
        marks = b" \t" + JOINED if separator == " " else separator.encode()
        masked = Fields.split(_replace_in_quotes(content, marks, b"_"), separator)
        return replace(masked, content=content)


def _has_lone_return(content: bytes) -> bool:
    """Before a line feed, a carriage return passes for a blank."""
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
