"""The text of a file as lines of numbers, with errors that point at the line."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.readers import scanner
from anchorbank.readers.limits import check_complete, check_count

_LONGEST_LINE = 2**16
_LINE = re.compile(rb"[^\r\n]*")


@dataclass(frozen=True)
class Columns:
    """Where a line's wanted numbers stand, and how they are written."""

    places: Sequence[int] = (0, 1, 2)
    separator: str = " "
    decimal_marks: str = ".,"


XYZ = Columns()


def read_utf8(path: Path, size: int = -1) -> bytes:
    """The file's bytes, as UTF-8 if a byte-order mark says that they are text."""
    with path.open("rb") as file:
        content = file.read(size)
    encoding = json.detect_encoding(content)
    return content if encoding == "utf-8" else content.decode(encoding, "replace").encode()


class Text:
    """A line is known by its offset in `content`."""

    def __init__(self, content: bytes) -> None:
        self.content = content if content.endswith(b"\n") else content + b"\n"
        self._bytes = np.frombuffer(self.content, np.uint8)

    def lines(self, start: int = 0) -> Integers:
        """The lines from `start` on that are neither blank nor comments."""
        return scanner.find_lines(self._bytes, start)

    def after(self, keyword: bytes, lines: Integers) -> Integers:
        """The rest of each line that opens with `keyword`."""
        return scanner.after_keyword(self._bytes, lines, np.frombuffer(keyword, np.uint8))

    def line(self, offset: int) -> str:
        match = _LINE.match(self.content, offset, offset + _LONGEST_LINE)
        return match[0].decode(errors="replace") if match else ""

    def try_numbers(self, lines: Integers, columns: Columns) -> tuple[Floats, Mask]:
        """A row of float64 for each line, and whether the line had all its numbers."""
        check_count(len(lines))
        places = set(columns.places)
        if len(places) < len(columns.places) or not 0 <= min(places) < max(places) < _LONGEST_LINE:
            raise ReadError("its rows do not have the fields that its header gives")
        slots = np.full(max(columns.places) + 1, -1)
        slots[list(columns.places)] = range(len(columns.places))
        marks = columns.decimal_marks.encode()
        separator = ord(columns.separator)
        return scanner.read_numbers(self._bytes, lines, slots, separator, marks[0], marks[-1])

    def numbers(self, lines: Integers, columns: Columns = XYZ) -> Floats:
        values, sound = self.try_numbers(lines, columns)
        self.require(lines, sound, "does not give x, y and z as numbers")
        return values

    def indices(self, lines: Integers, skip: int = 0) -> tuple[Integers, Integers]:
        """The whole numbers on the lines, end to end, and how many each line has."""
        return scanner.read_indices(self._bytes, lines, skip)

    def counted_polygons(self, lines: Integers, skip: int = 0) -> tuple[Integers, Integers]:
        """The corners and sizes of faces written as `3 7 8 9`, perhaps with a colour after."""
        indices, counts = self.indices(lines, skip)
        self.require(lines, counts > 0, "is not a face")
        firsts = np.cumsum(counts) - counts
        sizes = indices[firsts]
        self.require(lines, (sizes >= 0) & (sizes < counts), "lacks some of its face's corners")
        if (sizes == sizes[0]).all() and (counts == counts[0]).all():
            return indices.reshape(len(lines), -1)[:, 1 : 1 + sizes[0]].ravel(), sizes
        shifts = firsts + 1 - (np.cumsum(sizes) - sizes)
        return indices[np.repeat(shifts, sizes) + np.arange(sizes.sum())], sizes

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

    def error(self, offset: int, problem: str) -> ReadError:
        breaks = max(self.content.count(end, 0, offset) for end in (b"\n", b"\r"))
        breaks += self.content.count(scanner.JOINED, 0, offset)
        start = max(self.content.rfind(end, 0, offset) for end in (b"\n", b"\r")) + 1
        return ReadError(f"line {breaks + 1} {problem}: {self.line(start).strip()[:60]!r}")
