"""The recipe that a qualified name falls back on: box for "sushi box", none for "prairie dog".

A wrong recipe is worse than none, so a noun of several meanings needs qualifiers that settle it.
"""

import re
from collections.abc import Iterator
from functools import cache

from anchorbank.recipes import index
from anchorbank.recipes.words import Words, forms, is_adjective, is_harmless, split, vocabulary

_LONGEST_NAME = 200
_ASIDE = re.compile(r"[(\[,]| - ")
_INVERTING = {"of", "for"}
_ADDING = {"with", "without"}
_JOINING = {"and", "or", "&"}


def fallback(name: str) -> str | None:
    """The built-in category of which `name` is an instance or a kind, if that is clear."""
    if known := index.category(name):
        return known
    main, *asides = map(split, _ASIDE.split(name[:_LONGEST_NAME]))
    aside = tuple(word for words in asides for word in words)
    # An aside may name a part, as in "table (leg)", so no noun takes it on trust.
    trusting = all(map(is_harmless, aside))
    for words in _readings(main):
        if found := _recipe_for((*aside, *words), trusting):
            return found
    return None


def _readings(words: Words) -> Iterator[Words]:
    """The name with its head noun last: as it is, then with each trailing adjective moved."""
    for end in range(len(words), 0, -1):
        yield (*words[end:], *_head_last(words[:end]))
        if not is_adjective(words[end - 1]):
            return


def _head_last(words: Words) -> Words:
    """Reads "jar of nails" as "nails jar", "pair of shoes" as "shoes", "mug with lid" as "mug"."""
    for place, word in enumerate(words[1:-1], start=1):
        before, after = words[:place], words[place + 1 :]
        # "old chest of drawers" ends in one noun.
        if word not in _ADDING | _INVERTING or any(_known(words[i:]) for i in range(place)):
            continue
        if word in _ADDING:
            return before
        if before[-1] in vocabulary().collections:
            return (*before[:-1], *_head_last(after))
        return (*before[:-1], *after, before[-1])
    return words


def _recipe_for(words: Words, trusting: bool) -> str | None:
    for qualifiers, head in _heads(words):
        known = _known(head) or _recipes_by_subtype().get(" ".join(head))
        if known or len(head) == 1:
            return None if _spoil(qualifiers) else _sense_of(head, known, qualifiers, trusting)
    return None


def _heads(words: Words) -> Iterator[tuple[Words, Words]]:
    """Each way to part `words` into qualifiers and a head, the most specific head first."""
    for start in range(len(words) - 1):
        yield words[:start], words[start:]
    # The head of "coffee low table" is "coffee table", and that of "chips bag" is "chip bag".
    for place in reversed(range(len(words) - 1)):
        for form in sorted(forms(words[place])):
            if _is_spelt_out((form, words[-1])):
                yield (*words[:place], *words[place + 1 : -1]), (form, words[-1])
        if not is_harmless(words[place]):
            break
    # Asset libraries put the noun first: "table_coffee". But "lamp_desk" may be a lamp or a desk.
    if _is_spelt_out(backwards := words[:-3:-1]):
        if not _known(words[-1:]):
            yield words[:-2], backwards
    else:
        yield words[:-1], words[-1:]


def _sense_of(head: Words, known: str | None, qualifiers: Words, trusting: bool) -> str | None:
    """The recipe that `head` means after these `qualifiers`. Alone, it means `known`."""
    spellings = _spellings(head)
    for spelling in sorted(spellings):
        for recipe, clues in vocabulary().senses.get(spelling, {}).items():
            if _deciding(qualifiers, clues) & clues:
                return index.category(recipe)
    if known is None:
        return None
    if trusting and (len(head) > 1 or spellings & vocabulary().open_heads):
        return known
    clues = _clues_of(known)
    deciding = _deciding(qualifiers, clues)
    return known if not deciding or deciding & clues else None


def _deciding(qualifiers: Words, clues: frozenset[str]) -> set[str]:
    """The forms of the nearest qualifier that is among the `clues`, or else is not harmless."""
    words = (word for word in reversed(qualifiers) if word not in _JOINING)
    return next((forms(w) for w in words if forms(w) & clues or not is_harmless(w)), set())


def _clues_of(recipe: str) -> frozenset[str]:
    """The qualifiers that a recipe claims for itself: its keywords, and how its variants begin."""
    entry = index.by_name()[recipe]
    return frozenset([*entry.keywords, *(variant.split()[0] for variant in entry.variants)])


def _spoil(qualifiers: Words) -> bool:
    """Whether they make it a remnant, or one of two things, as in "table and chairs"."""
    joined = (qualifiers[i - 1 : i] for i, word in enumerate(qualifiers) if word in _JOINING)
    return any(map(_known, joined)) or not vocabulary().spoilers.isdisjoint(qualifiers)


def _known(words: Words) -> str | None:
    return index.category(" ".join(words))


def _is_spelt_out(words: Words) -> bool:
    """Whether the library has this name as two words: "desk lamp", but not "wheel chair"."""
    if len(words) != 2 or not (known := _known(words)):
        return False
    return not _spellings(words).isdisjoint((known, *index.by_name()[known].aliases))


def _spellings(words: Words) -> set[str]:
    """`words` as a phrase, and whatever that could be the plural of."""
    return forms(" ".join(words))


@cache
def _recipes_by_subtype() -> dict[str, str | None]:
    """Keywords such as "gaming chair" that share the noun of the one recipe that lists them."""
    found: dict[str, str | None] = {}
    for entry in index.by_name().values():
        nouns = {name.rpartition(" ")[2] for name in (entry.name, *entry.aliases)}
        for keyword in entry.keywords:
            qualifier, _, noun = keyword.rpartition(" ")
            if qualifier and noun in nouns:
                found[keyword] = None if keyword in found else entry.name
    return found
