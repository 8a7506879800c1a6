"""Names as text: their words, their plurals, and when two spellings mean the same category."""

import re
import unicodedata
from dataclasses import dataclass

_SEPARATORS = re.compile(r"[\s_\-]+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_WORD = re.compile(r"[^\W\d_]+|\d+|&")
_PLURAL_ENDINGS = [
    ("", "s"),
    *((ending, f"{ending}es") for ending in ("s", "x", "z", "ch", "sh", "o")),
    ("y", "ies"),
    ("f", "ves"),
    ("fe", "ves"),
    ("man", "men"),
    ("child", "children"),
    ("person", "people"),
    ("mouse", "mice"),
    ("goose", "geese"),
    ("tooth", "teeth"),
    ("foot", "feet"),
    ("cactus", "cacti"),
]


@dataclass(frozen=True)
class Naming:
    """A category's other names, and the name of the category that it is a kind of."""

    aliases: tuple[str, ...] = ()
    parent: str | None = None


def canonical(name: str) -> str:
    """The form in which names are compared: `Night Stand`, `night_stand` and `nightstand` agree.

    A separator between digits counts, and so does a sign: `1_12` is not `11_2`, nor `-5` `5`.
    """
    return _SEPARATORS.sub(_meaning_of, unicodedata.normalize("NFKC", name).casefold())


def split(text: str) -> tuple[str, ...]:
    """The lower-case words of `text`: office, chair and 2 for `OfficeChair2`."""
    spaced = _CAMEL_HUMP.sub(" ", unicodedata.normalize("NFKC", text))
    return tuple(_WORD.findall(re.sub(r"['\u2019]s\b", "", spaced.casefold())))


def plurals(name: str) -> list[str]:
    """The ways in which people might write more than one of a lower-case `name`."""
    return [name.removesuffix(one) + many for one, many in _PLURAL_ENDINGS if name.endswith(one)]


def singulars(name: str) -> list[str]:
    """What a lower-case `name` might be the plural of."""
    return [name.removesuffix(many) + one for one, many in _PLURAL_ENDINGS if name.endswith(many)]


def _meaning_of(separators: re.Match[str]) -> str:
    start, end = separators.span()
    before, after = separators.string[:start][-1:], separators.string[end : end + 1]
    gap = "_" if before.isdigit() and after.isdigit() else ""
    # A lone hyphen inside a name only joins its words, as in `M-5`.
    signed = after and separators[0].endswith("-") and (not before or end - start > 1)
    return f"{gap}-" if signed else gap
