"""What the built-in recipes are called, kept in one file so that a look-up need not open them all.

`make recipes` writes that file from the recipes.
"""

import json
from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from anchorbank.names import canonical, singulars

DATA = files("anchorbank.data")
INDEX = "recipes.jsonl"


@dataclass(frozen=True)
class Entry:
    """A built-in recipe without its geometry."""

    name: str
    aliases: tuple[str, ...]
    parent: str | None
    keywords: tuple[str, ...]
    description: str
    variants: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@cache
def by_name() -> dict[str, Entry]:
    """Every built-in recipe, in alphabetical order."""
    rows = map(json.loads, (DATA / INDEX).read_text(encoding="utf-8").splitlines())
    entries = (
        Entry(**row | {key: tuple(row[key]) for key in ("aliases", "keywords", "variants")})
        for row in rows
    )
    return {entry.name: entry for entry in entries}


def category(name: str) -> str | None:
    """The built-in category with this name or alias, in any spelling, or as a plural."""
    key = canonical(name)
    return next(filter(None, map(_by_spelling().get, [key, *singulars(key)])), None)


@cache
def _by_spelling() -> dict[str, str]:
    entries = by_name().values()
    return {canonical(each): e.name for e in entries for each in (e.name, *e.aliases)}
