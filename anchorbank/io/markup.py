"""Streams the elements of XML that can neither name another file nor grow by entities."""

from collections.abc import Callable
from typing import IO
from xml.parsers import expat

from anchorbank.errors import ReadError


def parse(
    file: IO[bytes],
    on_element: Callable[[str, dict[str, str]], object],
    on_text: Callable[[str], None] | None = None,
    on_end: Callable[[str], object] | None = None,
) -> None:
    """Call `on_element` with the name and attributes of each element, as written."""

    def refuse(*_: object) -> None:
        raise ReadError("its XML has a DOCTYPE, which could name other files")

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = refuse
    parser.StartElementHandler = on_element
    parser.EndElementHandler = on_end
    parser.buffer_text = True
    parser.CharacterDataHandler = on_text
    while block := file.read(2**22):
        parser.Parse(block)
    parser.Parse(b"", True)
