"""Fields of text as numbers: NumPy finds where each starts and ends, and Arrow converts them.

Arrow is imported at first use, since the binary forms of PLY, PCD and STL never need it.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask

MISSING = ("", "nan", "nan(ind)", "inf", "infinity", "na", "n/a", "#n/a", "null", "none")
"""How programs spell a coordinate that they do not have. Windows has `1.#QNAN` too."""
_MISSING = rf"(?i)^[+-]?(?:{'|'.join(map(re.escape, MISSING))}|1[.,]#(?:qnan|ind|inf)0*)$"
_NUMBER = r"^[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?$"
_BLANKS = bytes(range(33)).decode()
_LF, _SPACE, _SLASH = b"\n /"


@dataclass(frozen=True)
class Fields:
    """Those of some whole lines. Each method takes the numbers of some, in rising order."""

    content: bytes
    separator: str
    starts: Integers
    ends: Integers
    bounds: Integers
    """Line `i` has the fields from `bounds[i]` up to `bounds[i + 1]`."""

    @classmethod
    def split(cls, content: bytes, separator: str = " ", before_slash: bool = False) -> "Fields":
        """A space stands for any run of blanks. `before_slash` takes the 7 of OBJ's `7/8/9`."""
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

    def numbers(self, chosen: Integers, decimal_marks: str = ".") -> tuple[Floats, Mask]:
        """Their values, and whether each is a number or stands for a missing one."""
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
        sound = _values(numeric, np.uint8) > 0
        sound[~sound] = pc.match_substring_regex(cells.filter(pc.invert(numeric)), _MISSING)
        return _values(pc.if_else(numeric, cells, "nan"), np.float64), sound

    def indices(self, chosen: Integers) -> tuple[Integers, Mask]:
        """Their values, and whether each is a whole number."""
        with suppress(ValueError):
            cells = _strings(self.content, self.starts[chosen], self.ends[chosen])
            return _values(cells, np.int32), np.ones(len(chosen), np.bool_)
        values, _ = self.numbers(chosen)
        return values.clip(-(2**30), 2**30).astype(np.int32), values % 1 == 0


def skip(content: bytes, starts: Integers, ends: Integers, marks: str) -> Integers:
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
    """Every other one, as `kind`."""
    converted = cells.cast(np.dtype(kind).name)
    return np.frombuffer(converted.buffers()[1], kind, len(cells))[::2]
