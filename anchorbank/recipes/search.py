"""Finds built-in recipes by what words mean, and by their spelling only when it is a slip."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache

from anchorbank.recipes import index
from anchorbank.recipes.head_nouns import fallback
from anchorbank.recipes.index import Entry
from anchorbank.recipes.words import Words, forms, is_adjective, split

_MOST_WORDS = 12
_RELATIVES = 2
_FILLERS = {"an", "the", "of", "for", "with", "and", "or", "on", "in", "to", "that", "its", "by"}
_SLIP = 0.8
"""The likeness that one wrong, missing or swapped letter leaves in a word of five."""

# What a word counts for in each part of an entry. It is shared among the words of a phrase.
_NAME, _KEYWORD, _VARIANT, _PARENT, _DESCRIPTION = 8, 5, 3, 3, 0.5
_QUALIFIER = 0.4
"""The weight of a word that comes before the head noun, in a phrase or in the search."""


def search(text: str) -> list[Entry]:
    """The built-in recipes that `text` is about, best first."""
    words = tuple(map(_corrected, _telling(split(text)[:_MOST_WORDS])))
    scores, matched = defaultdict[str, float](float), Counter[str]()
    for word, weight in _weighted(words):
        for name, score in _scores(word).items():
            scores[name] += weight * score
            matched[name] += 1
    phrase = " ".join(words)
    if len(words) > 1:
        for name, score in _scores(phrase).items():
            scores[name] += 2 * score
    if meant := fallback(text) or index.category(phrase):
        for name in _relatives(index.by_name()[meant]):
            scores[name] += _KEYWORD
        scores[meant] = math.inf
    ranked = sorted(scores, key=lambda name: (-scores[name] * max(matched[name], 1), name))
    return [index.by_name()[name] for name in ranked]


def _relatives(entry: Entry) -> list[str]:
    """The few recipes with most of `entry`'s rarer keywords: wine glass, for goblet."""
    shared = defaultdict[str, float](float)
    for keyword in entry.keywords:
        holders = [other for other in index.by_name().values() if keyword in other.keywords]
        for other in holders:
            shared[other.name] += 1 / len(holders)
    shared.pop(entry.name, None)
    return sorted(shared, key=shared.__getitem__, reverse=True)[:_RELATIVES]


def _telling(words: Words) -> Words:
    """`words` without fillers, and without adjectives unless there is nothing else."""
    kept = tuple(word for word in words if word not in _FILLERS and not word.isdigit())
    return tuple(word for word in kept if not is_adjective(word)) or kept


def _weighted(words: Words) -> Iterator[tuple[str, float]]:
    for place, word in enumerate(words, start=1):
        yield word, 1 if place == len(words) else _QUALIFIER


def _corrected(word: str) -> str:
    if _scores(word) or is_adjective(word):
        return word
    alike = [term for term in _terms() if term[:1] == word[0] and abs(len(term) - len(word)) < 2]
    close = get_close_matches(word, alike, 5, _SLIP)
    return max(close, key=lambda term: max(_terms()[term].values()), default=word)


def _scores(term: str) -> dict[str, float]:
    """How well each recipe that mentions `term` answers to it. A rare term tells more."""
    found: dict[str, float] = {}
    for form in forms(term):
        for name, weight in _terms().get(form, {}).items():
            found[name] = max(weight, found.get(name, 0))
    rarity = math.log(1 + len(index.by_name()) / max(len(found), 1))
    return {name: weight * rarity for name, weight in found.items()}


@cache
def _terms() -> dict[str, dict[str, float]]:
    """For each word and phrase, its weight in each recipe that mentions it."""
    terms = defaultdict[str, dict[str, float]](dict)
    for entry in index.by_name().values():
        for term, weight in dict.fromkeys(_mentions(entry)):
            terms[term][entry.name] = terms[term].get(entry.name, 0) + weight
    return dict(terms)


def _mentions(entry: Entry) -> Iterator[tuple[str, float]]:
    for phrases, weight in (
        ((entry.name, *entry.aliases), _NAME),
        (entry.keywords, _KEYWORD),
        (entry.variants, _VARIANT),
        ((entry.parent or "",), _PARENT),
    ):
        for words in filter(None, map(split, phrases)):
            yield " ".join(words), weight  # For one word, the same mention as the next.
            yield from ((word, weight * share / len(words)) for word, share in _weighted(words))
    for word in split(entry.description):
        yield from ((form, _DESCRIPTION) for form in forms(word))
