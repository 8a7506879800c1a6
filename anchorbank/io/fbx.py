"""FBX, binary or text: the meshes that are shown, without curves and collision hulls."""

import re
import struct
from collections.abc import Iterator

from anchorbank.errors import ReadError
from anchorbank.io import assimp
from anchorbank.io.native import Job
from anchorbank.io.shape import Shape

_BINARY = b"Kaydara FBX Binary"
_OLDEST, _WIDE_OFFSETS = 7100, 7500
_TEXT_VERSION = re.compile(rb"FBXVersion:\s*(\d+)")

# In binary files each value follows a letter for its type, and each string its length too.
_BINARY_LINE = re.compile(rb"(\x01GeometryS\x04\0\0\0)Line")
_TEXT_LINE = re.compile(rb'("Geometry::[^"]*",\s*")Line')
_BINARY_MODEL = re.compile(rb"\x05ModelL.{8}S.{4}([^\0]{0,4})", re.S)
_TEXT_MODEL = re.compile(rb'Model:\s*-?\d+,\s*"Model::([^"]{0,4})[^}]*')
_SWITCHED_OFF = re.compile(
    rb"\0\0\0(?:Visibility|Show)(?:S.\0\0\0[\w+]*){3}(?:D\0{8}|I\0{4})"
    rb'|"(?:Visibility|Show)"(?:,\s*"[\w+]*"){3},\s*0(?:\.0*)?\s',
    re.S,
)
_COLLISION_HULLS = (b"UCX_", b"UBX_", b"UCP_", b"USP_")
"""How the names of a game engine's invisible stand-ins begin."""


def read(job: Job) -> Shape:
    content = job.content()
    if (version := _version(content)) < _OLDEST:
        raise ReadError(f"is FBX {version / 1000:.1f}; export it as FBX 2011 (7.1) or later")
    # assimp skips objects of a class that it does not know, with all that hangs on them.
    whole = (_BINARY_LINE if content.startswith(_BINARY) else _TEXT_LINE).sub(rb"\1Skip", content)
    shown = bytearray(whole)
    for start, end, name in _models(whole, version):
        if name in _COLLISION_HULLS or _SWITCHED_OFF.search(whole, start, end):
            shown[start : start + len(b"Model")] = b"Ghost"
    return job.convert_shown(assimp.convert, whole, bytes(shown))


def _version(content: bytes) -> int:
    if content.startswith(_BINARY):
        return int(struct.unpack_from("<I", content, 23)[0])
    if stated := _TEXT_VERSION.search(content):
        return int(stated[1])
    raise ReadError("is not an FBX file")


def _models(content: bytes, version: int) -> Iterator[tuple[int, int, bytes]]:
    """Where each node's record starts, where its properties end, and how its name begins."""
    if not content.startswith(_BINARY):
        yield from ((*model.span(), model[1]) for model in _TEXT_MODEL.finditer(content))
        return
    # A record's name follows three numbers, of which the first is where the record ends.
    header = struct.Struct("<3Q" if version >= _WIDE_OFFSETS else "<3I")
    for model in _BINARY_MODEL.finditer(content):
        end, _, _ = header.unpack_from(content, model.start() - header.size)
        yield model.start() + 1, min(end, len(content)), model[1]
