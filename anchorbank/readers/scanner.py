"""Compiled loops that find the lines, numbers and indices in text.

Each takes the text as bytes that end in a line feed, which is what stops every loop.
"""

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.geometry.compiled import kernel

Bytes = NDArray[np.uint8]

MISSING = ("", "nan", "nan(ind)", "inf", "infinity", "na", "n/a", "#n/a", "null", "none")
"""How programs spell a coordinate that they do not have."""
_WINDOWS_MISSING = ("#qnan", "#qnan0", "#ind", "#ind00", "#inf", "#inf00")  # These follow "1."
_MISSING_CODES = np.array([int.from_bytes(word.encode()) for word in MISSING + _WINDOWS_MISSING])
JOINED = 0x1F
"""A blank that stands for a line break inside a row, so that lines can still be counted."""

_LF, _CR, _SPACE, _QUOTE, _HASH, _SLASH, _BACKSLASH = b'\n\r "#/\\'
_PLUS, _MINUS, _ZERO, _NINE, _E, _COMMA, _SEMICOLON, _BAR = b"+-09e,;|"
_LOWER_CASE = 0x20
_POWERS = np.array([float(10**power) for power in range(309)])
_ONE = np.uint64(1)  # Unsigned places spare each look-up the check for a negative index.
_FULL = 10**17  # A mantissa this large has no room for another digit.


@kernel
def _ends_line(byte: int) -> bool:
    return (byte == _LF) | (byte == _CR)


@kernel
def _is_blank(byte: int) -> bool:
    return (byte <= _SPACE) & (byte != _LF) & (byte != _CR)


@kernel
def _is_digit(byte: int) -> bool:
    return (byte >= _ZERO) & (byte <= _NINE)


@kernel
def _digit(byte: int) -> int:
    return byte - _ZERO


@kernel
def _is_missing(word: int) -> bool:
    found = False
    for code in _MISSING_CODES:
        found |= word == code
    return found


@kernel
def _number(text: Bytes, at: np.uint64, point: int, comma: int) -> tuple[float, bool, np.uint64]:
    """The number at `at`, whether there is one, and where it ends. Exact to 15 digits."""
    negative = text[at] == _MINUS
    at += np.uint64(negative | (text[at] == _PLUS))
    mantissa, power, numeric = 0, 0, _is_digit(text[at])
    while _is_digit(text[at]):
        if mantissa < _FULL:
            mantissa = 10 * mantissa + _digit(text[at])
        else:
            power += 1
        at += _ONE
    if text[at] == point or text[at] == comma:
        at += _ONE
        numeric |= _is_digit(text[at])
        while _is_digit(text[at]):
            if mantissa < _FULL:
                mantissa = 10 * mantissa + _digit(text[at])
                power -= 1
            at += _ONE
    if numeric and text[at] | _LOWER_CASE == _E:
        at += _ONE
        sign = -1 if text[at] == _MINUS else 1
        at += np.uint64((text[at] == _MINUS) | (text[at] == _PLUS))
        numeric, exponent = _is_digit(text[at]), 0
        while _is_digit(text[at]):
            exponent = min(10 * exponent + _digit(text[at]), 9999)
            at += _ONE
        power += sign * exponent
    scale = _POWERS[min(abs(power), 308)]
    size = mantissa * scale if power > 0 else mantissa / scale
    return -size if negative else size, numeric, at


@kernel
def _parts_cells(byte: int) -> bool:
    return (byte <= _SPACE) | (byte == _COMMA) | (byte == _SEMICOLON) | (byte == _BAR)


@kernel
def join_quoted_lines(text: Bytes) -> None:
    """Put `JOINED` for each line break inside a cell that opens and closes with a quote."""
    closed = -1
    for start in range(len(text) - 1):
        if text[start] != _QUOTE or start <= closed or not _parts_cells(text[start - 1]):
            continue
        if text[start - 1] == _SPACE and text[start + 1] <= _SPACE:
            continue  # A ditto mark.
        end = start + 1
        while end < len(text) - 1 and (text[end] != _QUOTE or text[end + 1] == _QUOTE):
            end += 2 if text[end] == _QUOTE else 1
        if text[end] == _QUOTE and _parts_cells(text[end + 1]):
            closed = end
            for at in range(start, end):
                if _ends_line(text[at]):
                    text[at] = _SPACE if text[at] == _CR and text[at + 1] == _LF else JOINED


@kernel
def find_lines(text: Bytes, at: int) -> Integers:
    """Where each line starts, but for comments and lines of nothing but blanks and separators."""
    most = 0
    for byte in text[at:]:
        most += _ends_line(byte)
    starts = np.empty(most, np.int64)
    count = 0
    while at < len(text):
        start = at
        while _is_blank(text[at]) or text[at] in (_COMMA, _SEMICOLON, _QUOTE):
            at += 1
        first = text[at]
        if not (_ends_line(first) or first == _HASH or first == _SLASH == text[at + 1]):
            starts[count] = start
            count += 1
        while not _ends_line(text[np.uint64(at)]):
            at += 1
        at += 1
    return starts[:count]


@kernel
def after_keyword(text: Bytes, lines: Integers, keyword: Bytes) -> Integers:
    """The place after the lower-case `keyword`, for each of the lines that opens with it."""
    places = np.empty(len(lines), np.int64)
    count = 0
    for at in lines:
        while _is_blank(text[at]):
            at += 1
        length = 0
        while length < len(keyword) and text[at + length] | _LOWER_CASE == keyword[length]:
            length += 1
        if length == len(keyword) and text[at + length] <= _SPACE:
            places[count] = at + length
            count += 1
    return places[:count]


@kernel
def read_numbers(
    text: Bytes, lines: Integers, slots: Integers, separator: int, point: int, comma: int
) -> tuple[Floats, Mask]:
    """A row of numbers for each line, and whether the line had them all.

    Field `i` goes to column `slots[i]`, or nowhere if that is negative. A `separator` of a space
    stands for any run of blanks. `point` and `comma` are the two bytes taken as the decimal mark.
    """
    values = np.empty((len(lines), slots.max() + 1))
    sound = np.ones(len(lines), np.bool_)
    spaced = separator == _SPACE
    for row in range(len(lines)):
        at = np.uint64(lines[row])
        for field in range(len(slots)):
            if field and not spaced:
                if text[at] != separator:
                    sound[row] = False
                    break
                at += _ONE
            while _is_blank(text[at]) and (spaced or text[at] != separator):
                at += _ONE
            if spaced and _ends_line(text[at]):
                sound[row] = False
                break
            quoted = text[at] == _QUOTE
            at += np.uint64(quoted)
            mark = comma if quoted or comma != separator else point
            value, numeric, at = _number(text, at, point, mark)

            word = 0  # The last eight bytes of whatever else the field holds.
            while not _ends_line(text[at]):
                byte = text[at]
                if not quoted and (byte == separator or (spaced and byte <= _SPACE)):
                    break
                if byte == _QUOTE:
                    quoted = not quoted and text[at - _ONE] == _QUOTE
                elif byte > _SPACE:
                    word = word << 8 | byte | _LOWER_CASE
                at += _ONE
            if slots[field] >= 0:
                if word or not numeric:
                    value = np.nan
                    sound[row] &= _is_missing(word)
                values[row, slots[field]] = value
    return values, sound


@kernel
def read_indices(text: Bytes, lines: Integers, skip: int) -> tuple[Integers, Integers]:
    """The whole numbers that open each line after `skip` fields, end to end, and their counts.

    Of OBJ's `7/8/9` only the 7 is taken, and a backslash continues the line.
    """
    # An index takes two bytes at least. The pages that stay untouched cost no memory.
    indices = np.empty((len(text) - lines[0]) // 2 if len(lines) else 0, np.int32)
    counts = np.zeros(len(lines), np.int32)
    total = 0
    for row in range(len(lines)):
        at = np.uint64(lines[row])
        field = 0
        while total < len(indices):
            while _is_blank(text[at]):
                at += _ONE
            if text[at] == _BACKSLASH:
                at += _ONE
                while text[at] <= _SPACE and at + _ONE < len(text):
                    at += _ONE
            negative = text[at] == _MINUS
            at += np.uint64(negative)
            index, first = 0, at
            while _is_digit(text[at]):
                index = min(10 * index + _digit(text[at]), 2**31 - 1)
                at += _ONE
            whole = text[at] <= _SPACE or text[at] in (_SLASH, _HASH, _BACKSLASH)
            if at == first or (field >= skip and not whole):
                break
            while text[at] > _SPACE and text[at] != _HASH and text[at] != _BACKSLASH:
                at += _ONE
            if field >= skip:
                indices[total] = -index if negative else index
                counts[row] += 1
                total += 1
            field += 1
    return indices[:total], counts
