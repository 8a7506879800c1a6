"""The built-in recipes: listed, searched, and found by name or head noun."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING

from anchorbank.errors import RecipeError
from anchorbank.names import Naming, canonical, plurals
from anchorbank.recipes import index
from anchorbank.recipes.head_nouns import fallback, is_adjective
from anchorbank.recipes.index import Entry, category
from anchorbank.recipes.recipe import Recipe, parse

# Only a search waits for NumPy.
if TYPE_CHECKING:
    from anchorbank.text_search import TextIndex

__all__ = ["Entry", "category", "entries", "fallback", "find", "names", "search"]

_PREPOSITIONS_AND_PRONOUNS = {"on", "in", "to", "by", "or", "that", "its"}
"""Left out of a search, besides the ranker's own stop words."""
_PUNCTUATION = re.compile(r"[^a-z ]")
_TYPO_SIMILARITY = 0.8
"""difflib's ratio after one wrong, missing or swapped letter in a word of five."""
_RELATED, _RELATED_BONUS = 2, 0.2
"""How many related recipes a recipe's own name brings up, and what that adds to their scores."""


def names() -> list[str]:
    """The built-in categories, in alphabetical order."""
    return list(index.by_name())


def entries() -> list[Entry]:
    """The built-in recipes' headings, in alphabetical order."""
    return list(index.by_name().values())


def find(name: str) -> Recipe | None:
    """The built-in recipe with this name or alias, in any spelling, or None."""
    known = category(name)
    return _read(known) if known else None


@cache
def _read(name: str) -> Recipe:
    file = index.DATA / "recipes" / f"{name.replace(' ', '_')}.yaml"
    return parse(file.read_text(encoding="utf-8"), f"built-in recipe {name!r}")


def search(text: str) -> list[Entry]:
    """The built-in recipes that `text` is about, best first. Its typos are corrected."""
    from anchorbank.text_search import MOST_TERMS, STOP_WORDS, tokenise

    ignored = STOP_WORDS | _PREPOSITIONS_AND_PRONOUNS
    words = [w for w in tokenise(text)[:MOST_TERMS] if w not in ignored and not w.isdigit()]
    nouns = [word for word in words if not is_adjective(word)]
    phrase = " ".join(map(_corrected, nouns) if nouns else words)
    scores = dict(zip(names(), _text_index().scores(phrase).tolist(), strict=True))
    if meant := fallback(text) or category(phrase):
        for name in _related(index.by_name()[meant]):
            scores[name] += _RELATED_BONUS
        scores[meant] = float("inf")
    ranked = sorted(filter(scores.__getitem__, scores), key=lambda name: -scores[name])
    return [index.by_name()[name] for name in ranked]


def _related(entry: Entry) -> list[str]:
    """The few recipes with most of `entry`'s rarer keywords: wine glass, for goblet."""
    shared = defaultdict[str, float](float)
    for keyword in entry.keywords:
        holders = [other for other in entries() if keyword in other.keywords]
        for other in holders:
            shared[other.name] += 1 / len(holders)
    shared.pop(entry.name, None)
    return sorted(shared, key=shared.__getitem__, reverse=True)[:_RELATED]


def _corrected(word: str) -> str:
    """`word` if a recipe has it, or else the most prominent word that it may be a typo for."""

    def prominence(term: str) -> float:
        return float(_text_index().matches(term, partial=False).max())

    if prominence(word):
        return word
    terms = {term for _, texts in _fields() for term in " ".join(texts).split()}
    alike = [term for term in terms if term[0] == word[0] and abs(len(term) - len(word)) < 2]
    return max(get_close_matches(word, alike, 5, _TYPO_SIMILARITY), key=prominence, default=word)


@cache
def _text_index() -> "TextIndex":
    from anchorbank.text_search import TextIndex

    return TextIndex(*_fields())


@cache
def _fields() -> list[tuple[float, list[str]]]:
    """The weight of each part of a heading, and that part's tokens for every recipe.

    A whole phrase is one token, so that "wine glass" and "glass" each find their own recipe first.
    """

    # The headings are ASCII, and this takes a fraction of the time that `tokenise` would.
    def words(*phrases: str) -> str:
        return _PUNCTUATION.sub(" ", " ".join(phrases).lower())

    def whole(*phrases: str) -> str:
        return words(*(phrase.replace(" ", "").replace("-", "") for phrase in phrases))

    return [
        (1.0, [whole(e.name, *e.aliases) for e in entries()]),
        (0.9, [whole(e.parent or "") for e in entries()]),
        (0.8, [whole(*e.keywords) for e in entries()]),
        (0.6, [words(e.name, *e.aliases, *e.keywords, *e.variants) for e in entries()]),
        (0.4, [words(e.description) for e in entries()]),
    ]


def built_in_naming(name: str) -> Naming:
    """The other names and the parent that the library gives `name`. A cereal box is a box."""
    if (known := category(name)) is None:
        return Naming(parent=fallback(name))
    entry = index.by_name()[known]
    return Naming(_with_plurals([entry.name, *entry.aliases]), entry.parent)


def own_naming(name: str, text: str) -> Naming:
    """The other names and the parent in a user's recipe `text`, if `name` is one of its names.

    A copy of the chair's recipe that is added as "my chair" must not answer to "chair".
    """
    # The text may come from an export or an old bank, whose anchors are of use without it.
    with suppress(RecipeError):
        recipe = parse(text)
        aliases = _with_plurals([recipe.name, *recipe.aliases])
        if canonical(name) in map(canonical, aliases):
            return Naming(aliases, recipe.blueprint.parent)
    return Naming()


def _with_plurals(names: Iterable[str]) -> tuple[str, ...]:
    """`names` and their plurals, except a plural that is another category, as "glasses" is."""
    return tuple(
        form
        for name in names
        for form in (name, *plurals(name.lower()))
        if category(form) in (None, category(name))
    )
