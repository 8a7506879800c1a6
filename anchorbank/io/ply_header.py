"""The header of a PLY file: its byte order and its elements."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.io.limits import check_count

_ORDERS = {"ascii": "=", "binary_little_endian": "<", "binary_big_endian": ">"}
_C_TYPES = {
    "char": "int8",
    "uchar": "uint8",
    "short": "int16",
    "ushort": "uint16",
    "int": "int32",
    "uint": "uint32",
    "long": "int64",
    "ulong": "uint64",
    "half": "float16",
    "float": "float32",
    "double": "float64",
}
_PLURALS = {"vertex": "vertices", "face": "faces"}
_START = re.compile(rb"\s*ply[ \t]*(\r\n|\r|\n)", re.I)
_END = re.compile(rb"[\r\n][ \t]*end_header[ \t]*(?=[\r\n]|\Z)", re.I)
MAX_HEADER_BYTES = 2**22


@dataclass(frozen=True)
class Property:
    name: str
    type: np.dtype[Any]
    length_type: np.dtype[Any] | None
    """For a list, the type of the length that stands before its values."""


@dataclass(frozen=True)
class Element:
    name: str
    count: int
    properties: list[Property]

    @property
    def things(self) -> str:
        return _PLURALS.get(self.name, f"rows of {self.name}")

    @property
    def has_lists(self) -> bool:
        return any(each.length_type is not None for each in self.properties)

    def find(self, *names: str) -> int | None:
        return next((i for i, each in enumerate(self.properties) if each.name in names), None)


@dataclass(frozen=True)
class Header:
    binary: bool
    elements: list[Element]
    size: int


def read_header(content: bytes) -> Header:
    if not (start := _START.match(content)):
        raise ReadError("is not a PLY file: it does not open with `ply`")
    if not (end := _END.search(content, 0, MAX_HEADER_BYTES)):
        raise ReadError("file ends inside its header")
    order = "="
    elements: list[Element] = []
    for line in content[: end.start()].lower().splitlines():
        try:
            match line.decode(errors="replace").split():
                case ["format", name, *_]:
                    order = _ORDERS[name]
                case ["element", name, count, *_]:
                    elements.append(Element(name, int(count), []))
                    check_count(int(count), elements[-1].things)
                case ["property", "list", length, kind, name, *_]:
                    types = _number_type(kind, order), _number_type(length, order)
                    elements[-1].properties.append(Property(name, *types))
                case ["property", kind, *name_words]:
                    name = " ".join(name_words)
                    elements[-1].properties.append(Property(name, _number_type(kind, order), None))
        except (LookupError, ValueError) as error:
            raise ReadError(f"cannot understand the header line {line[:60]!r}") from error
    # Binary data may itself begin with a line feed, so the first line decides how lines end.
    two_bytes = start[1] != b"\r" and content.startswith(b"\r\n", end.end())
    return Header(order != "=", elements, min(end.end() + 1 + two_bytes, len(content)))


def _number_type(name: str, order: str) -> np.dtype[Any]:
    name = _C_TYPES.get(name, name)
    if name not in _C_TYPES.values():
        raise ValueError(name)
    return np.dtype(order + np.dtype(name).char)
