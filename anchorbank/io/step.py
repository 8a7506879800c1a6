"""STEP: solids and surfaces, which OpenCASCADE cuts into triangles. They come in millimetres."""

import re
from collections import defaultdict
from dataclasses import replace

import cascadio

from anchorbank.errors import ReadError, ShapeError
from anchorbank.io import gltf
from anchorbank.io.assembly import children_first
from anchorbank.io.limits import check_parser_copies
from anchorbank.io.native import Job, NoSurfacesError
from anchorbank.io.shape import Shape
from anchorbank.io.stored import Stored

_DEFLECTION, _RADIANS = 0.01, 0.3
"""How far triangles may deviate. The first is a share of each edge, so size plays no part."""
_MM_IN_METRE = 1000

_WITH_DOCUMENTS = rb"PRODUCT_DEFINITION_WITH_ASSOCIATED_DOCUMENTS|PDWAD"
_EXTERNAL_PART = re.compile(rb"=[\s(]*(?:DOCUMENT_FILE|DCMFL|%b)\s*\(" % _WITH_DOCUMENTS, re.I)
_FOLLOWED = re.compile(rb"APPLIED_DOCUMENT_REFERENCE|APDCRF|%b" % _WITH_DOCUMENTS, re.I)
"""OpenCASCADE opens any path that these entities lead to. Each has a short name too."""

_NUMBER = re.compile(rb"#\d+")
_TEXT = re.compile(rb"'[^']*+(?:''[^']*+)*+'|/\*.*?\*/", re.S)
_ASSEMBLY = re.compile(rb"NEXT_ASSEMBLY_USAGE_OCCURRENCE|NAUO|MAPPED_ITEM|MPPITM")
_USAGE = re.compile(rb"(?:_USAGE_OCCURRENCE|NAUO)\s*\([^#;]*(#\d+)[^#;]*(#\d+)")
_MAP = re.compile(rb"(#\d+)\s*=\s*(?:REPRESENTATION_MAP|RPRMP)\s*\(\s*#\d+[^#;]*(#\d+)")
_MAPPED_ITEM = re.compile(rb"(#\d+)\s*=\s*(?:MAPPED_ITEM|MPPITM)\s*\([^#;]*(#\d+)")
_REPRESENTATION = re.compile(rb"(#\d+)\s*=\s*(?:\w*REPRESENTATION|SHPRPR)\s*\(([^;]*)")
_INVISIBLE = re.compile(rb"INVISIBILITY\s*\(\s*\(([^)]*)")
_LAYER = re.compile(
    rb"(#\d+)\s*=\s*PRESENTATION_LAYER_ASSIGNMENT\s*\((?:\s*(?:'[^']*')+\s*,){2}([^)]*)"
)
_STYLED = re.compile(rb"(#\d+)\s*=\s*STYLED_ITEM\s*\([^;]*,\s*(#\d+)\s*\)")
_BODY = re.compile(
    rb"(#\d+)\s*=\s*(?:MANIFOLD_SOLID_BREP|FACETED_BREP|BREP_WITH_VOIDS|SHELL_BASED_SURFACE_MODEL)\b"
)


def read(job: Job) -> Shape:
    content = job.content()
    if b"ISO-10303-21" not in content[:4096]:
        raise ReadError("is not a STEP file")
    if b"END-ISO-10303-21" not in content:
        raise ReadError("file ends before its closing line")
    if _EXTERNAL_PART.search(content):
        raise ReadError("its parts lie in other files, which are not opened; export it as one file")
    whole = _FOLLOWED.sub(b"SKIPPED", content)
    _check_copies(whole)
    return job.convert_shown(_convert, whole, _without_hidden(whole)).with_frame(None, 0.001)


def _check_copies(content: bytes) -> None:
    """Count the parts of nested assemblies, since OpenCASCADE would make them all at once."""
    content = _TEXT.sub(b"''", content) if _ASSEMBLY.search(content) else b""
    uses = defaultdict(list)
    for whole, part in _USAGE.findall(content):
        uses[whole].append(part)
    # In the older way, a representation lists mapped items, whose maps name other representations.
    if maps := dict(_MAP.findall(content)):
        mapped = {item: maps.get(source) for item, source in _MAPPED_ITEM.findall(content)}
        for whole, items in _REPRESENTATION.findall(content):
            uses[whole] += filter(None, map(mapped.get, _NUMBER.findall(items)))

    sizes: dict[bytes, int] = {}
    for whole in children_first(uses):
        sizes[whole] = 1 + sum(sizes[part] for part in uses.get(whole, ()))
    parts = [part for listed in uses.values() for part in listed]
    check_parser_copies(sum(sizes[top] for top in uses.keys() - set(parts)), len(parts))


def _without_hidden(content: bytes) -> bytes:
    """The content with each body that its style or layer hides renamed to an unknown entity."""
    listed = _INVISIBLE.findall(content)
    if not (hidden := {number for items in listed for number in _NUMBER.findall(items)}):
        return content
    for holder in (_LAYER, _STYLED):  # A layer may list styled items.
        for number, items in holder.findall(content):
            if number in hidden:
                hidden.update(_NUMBER.findall(items))
    return _BODY.sub(lambda body: body[1] + b"=SKIPPED" if body[1] in hidden else body[0], content)


def _convert(job: Job, content: bytes) -> Shape:
    """The mesh that OpenCASCADE makes of `content`, by way of glTF."""
    copy, converted = job.scratch / "model.step", job.scratch / "model.glb"
    copy.write_bytes(content)
    converted.unlink(missing_ok=True)
    failed = cascadio.step_to_glb(
        str(copy), str(converted), _DEFLECTION, _RADIANS, tol_relative=True, use_parallel=False
    )
    if failed or not converted.exists():
        raise NoSurfacesError(or_damaged=True)
    try:
        shape = gltf.read(converted, Stored(converted), job.textures)
    except ShapeError as error:
        raise NoSurfacesError from error
    return replace(shape, vertices=shape.vertices * _MM_IN_METRE)
