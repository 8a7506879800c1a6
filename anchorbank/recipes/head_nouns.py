"""The recipe that a qualified name falls back on: box for "cereal box", none for "guitar stand".

A wrong recipe is worse than none, so a noun of several meanings needs qualifiers that settle it.
"""

import re
from collections.abc import Iterator
from functools import cache

from anchorbank.recipes import index
from anchorbank.recipes.words import Words, forms, is_adjective, split, vocabulary

_LONGEST_NAME = 200
_ASIDE = re.compile(r"[(\[,]| - ")
_INVERTING = {"of", "for"}
_ADDING = {"with", "without", "on", "in"}
_JOINING = {"and", "or", "&"}


def fallback(name: str) -> str | None:
    """The built-in category of which `name` is an instance or a kind, if that is clear."""
    if known := index.category(name):
        return known
    main, *asides = map(split, _ASIDE.split(name[:_LONGEST_NAME]))
    aside = tuple(word for words in asides for word in words)
    if not main:
        main, aside = aside, ()
    for words in _readings(main):
        if found := _recipe_for((*aside, *words)):
            return found
    return None


def _readings(words: Words) -> Iterator[Words]:
    """The name with its head noun last: as it is, then with each trailing adjective moved."""
    yield _head_last(words)
    for end in range(len(words) - 1, 0, -1):
        if not is_adjective(words[end]):
            return
        yield (*words[end:], *_head_last(words[:end]))


def _head_last(words: Words) -> Words:
    """Reads "bag of chips" as "chips bag", "pair of shoes" as "shoes", "mug with lid" as "mug"."""
    if index.category(" ".join(words)):
        return words
    for place, word in enumerate(words[1:-1], start=1):
        before, after = words[:place], words[place + 1 :]
        if word in _ADDING and not _is_idiom(words):
            return before
        if word in _INVERTING:
            if before[-1] in vocabulary().collections:
                return (*before[:-1], *_head_last(after))
            # "wooden chest of drawers" is one noun with one adjective.
            if not any(index.category(" ".join(words[start:])) for start in range(place)):
                return (*after, *before)
    return words


def _recipe_for(words: Words) -> str | None:
    if not words or vocabulary().spoilers.intersection(words) or _names_two_things(words):
        return None
    for qualifiers, head in _heads(words):
        phrase = " ".join(head)
        known = index.category(phrase)
        if len(head) == 1:
            return _sense_of(phrase, known, qualifiers)
        if known:
            return known
        if _is_idiom(head):
            return None
        if subtype := _recipes_by_subtype().get(phrase):
            return subtype
    return None


def _heads(words: Words) -> Iterator[tuple[Words, Words]]:
    """Each way to part `words` into qualifiers and a head, the most specific head first."""
    for start in range(len(words) - 1):
        yield words[:start], words[start:]
    # In "coffee low table", the head is "coffee table".
    for place in reversed(range(len(words) - 2)):
        if not _is_harmless(words[place + 1]):
            break
        yield (*words[:place], *words[place + 1 : -1]), (words[place], words[-1])
    yield words[:-1], words[-1:]


def _sense_of(noun: str, known: str | None, qualifiers: Words) -> str | None:
    """The recipe that one `noun` means after these `qualifiers`. Alone, it means `known`."""
    words = vocabulary()
    for form in sorted(forms(noun)):
        for recipe, clues in words.senses.get(form, {}).items():
            if any(forms(word) & clues for word in qualifiers) and _agree(qualifiers, clues):
                return recipe
    if known and (forms(noun) & words.open_heads or _agree(qualifiers, _kinds_of(known))):
        return known
    return None


def _agree(qualifiers: Words, clues: frozenset[str]) -> bool:
    """Whether the qualifier nearest the noun, harmless ones aside, is among the `clues`."""
    for word in reversed(qualifiers):
        if forms(word) & clues:
            return True
        if not _is_harmless(word):
            return False
    return True


def _kinds_of(recipe: str) -> frozenset[str]:
    """The qualifiers that a recipe covers by its own account: "rocking", if a variant is."""
    return frozenset(words[0] for words in map(split, index.by_name()[recipe].variants) if words)


def _is_harmless(word: str) -> bool:
    return is_adjective(word) or word in _JOINING or word in vocabulary().harmless_nouns


def _is_idiom(words: Words) -> bool:
    return any(" ".join([*words[:-1], last]) in vocabulary().idioms for last in forms(words[-1]))


def _names_two_things(words: Words) -> bool:
    """As "table and chairs" does, and "salt and pepper shaker" does not."""
    return any(
        word in _JOINING and index.category(words[place - 1])
        for place, word in enumerate(words)
        if place
    )


@cache
def _recipes_by_subtype() -> dict[str, str | None]:
    """Keywords such as "gaming chair" that share the noun of the one recipe that lists them."""
    found: dict[str, str | None] = {}
    for entry in index.by_name().values():
        nouns = {name.rpartition(" ")[2] for name in (entry.name, *entry.aliases)}
        for keyword in entry.keywords:
            if keyword.rpartition(" ")[2] in nouns:
                found[keyword] = None if keyword in found else entry.name
    return found
