"""The recipe that a qualified name falls back on: box for "sushi box", none for "prairie dog".

A name is a head noun and its qualifiers. A wrong recipe is worse than none, so a noun of several
meanings needs qualifiers that settle it. `data/words.yaml` lists the kinds of word.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from anchorbank.names import singulars
from anchorbank.names import split as split
from anchorbank.recipes import index
from anchorbank.recipes.document import read_document

Words = tuple[str, ...]

_ADJECTIVE = re.compile(r"\w{3,}([^e]ed|ful|less|ous|ical|ular|onal)")


@dataclass(frozen=True)
class Vocabulary:
    """The word lists of `data/words.yaml`, which explains each."""

    adjectives: frozenset[str]
    harmless_nouns: frozenset[str]
    changing_words: frozenset[str]
    collections: frozenset[str]
    open_heads: frozenset[str]
    senses: Mapping[str, Mapping[str, frozenset[str]]]


@cache
def vocabulary() -> Vocabulary:
    file = index.DATA / "words.yaml"
    document = read_document(file.read_text(encoding="utf-8"), file.name)
    groups = {f"${name}": words for name, words in document.pop("groups").items()}
    senses = {
        head: {
            recipe: frozenset(word for each in words for word in groups.get(each, [each]))
            for recipe, words in recipes.items()
        }
        for head, recipes in document.pop("senses").items()
    }
    return Vocabulary(senses=senses, **{key: frozenset(words) for key, words in document.items()})


def _forms(*words: str) -> set[str]:
    """The word or phrase, and whatever it could be the plural of."""
    phrase = " ".join(words)
    return {phrase, *singulars(phrase)}


def is_adjective(word: str) -> bool:
    """Whether `word` says what a thing is like or which one it is, and is no thing itself."""
    if word.isdigit() or len(word) == 1 or word in vocabulary().adjectives:
        return True
    # The endings would also take in "flowerbed" and "woodshed".
    thing = word.endswith(("bed", "shed", "sled")) or index.category(word)
    return bool(_ADJECTIVE.fullmatch(word)) and not thing


def _is_harmless(word: str) -> bool:
    """Whether `word` before a noun leaves that noun's meaning as it is."""
    return is_adjective(word) or word in vocabulary().harmless_nouns


_LONGEST_NAME = 200
_SUFFIX_MARK = re.compile(r"[(\[,]| - ")
_OF_OR_FOR = {"of", "for"}
_WITH_OR_WITHOUT = {"with", "without"}
_CONJUNCTIONS = {"and", "or", "&"}


def fallback(name: str) -> str | None:
    """The built-in category of which `name` is an instance or a kind, if that is clear."""
    if known := index.category(name):
        return known
    main, *suffixes = map(split, _SUFFIX_MARK.split(name[:_LONGEST_NAME]))
    suffix = tuple(word for words in suffixes for word in words)
    may_name_a_part = not all(map(_is_harmless, suffix))  # As in "table (leg)".
    for words in _word_orders(main):
        if found := _recipe_for((*suffix, *words), needs_evidence=may_name_a_part):
            return found
    return None


def _word_orders(words: Words) -> Iterator[Words]:
    """The name with its head noun last, and again with each trailing adjective moved first."""
    for end in range(len(words), 0, -1):
        yield (*words[end:], *_head_last(words[:end]))
        if not is_adjective(words[end - 1]):
            return


def _head_last(words: Words) -> Words:
    """Reads "jar of nails" as "nails jar", "pair of shoes" as "shoes", "mug with lid" as "mug"."""
    for place, word in enumerate(words[1:-1], start=1):
        before, after = words[:place], words[place + 1 :]
        if word not in _WITH_OR_WITHOUT | _OF_OR_FOR:
            continue
        if any(_category_of(words[start:]) for start in range(place)):
            continue  # "old chest of drawers" ends in one noun.
        if word in _WITH_OR_WITHOUT:
            return before
        if before[-1] in vocabulary().collections:
            return (*before[:-1], *_head_last(after))
        return (*before[:-1], *after, before[-1])
    return words


def _recipe_for(words: Words, *, needs_evidence: bool) -> str | None:
    """The recipe of the most specific head that `words` end in.

    With `needs_evidence`, even a noun of one meaning must have qualifiers that fit its recipe.
    """
    for qualifiers, head in _heads(words):
        usual = _category_of(head) or _recipes_by_subtype().get(" ".join(head))
        if not usual and len(head) > 1:
            continue
        if _is_not_one_whole_object(qualifiers):
            return None
        if sense := _listed_sense(head, qualifiers):
            return index.category(sense)
        unambiguous = _has_one_meaning(head) and not needs_evidence
        return usual if usual and (unambiguous or _qualifiers_fit(qualifiers, usual)) else None
    return None


def _heads(words: Words) -> Iterator[tuple[Words, Words]]:
    """Each way to split `words` into qualifiers and a head, the most specific head first."""
    for start in range(len(words) - 1):
        yield words[:start], words[start:]
    # The head of "coffee low table" is "coffee table", and that of "chips bag" is "chip bag".
    for place in reversed(range(len(words) - 1)):
        for form in sorted(_forms(words[place])):
            if _is_two_word_name((form, words[-1])):
                yield (*words[:place], *words[place + 1 : -1]), (form, words[-1])
        if not _is_harmless(words[place]):
            break
    # Asset libraries put the noun first: "table_coffee". But "lamp_desk" may be a lamp or a desk.
    if _is_two_word_name(backwards := words[:-3:-1]):
        if not _category_of(words[-1:]):
            yield words[:-2], backwards
    else:
        yield words[:-1], words[-1:]


def _listed_sense(head: Words, qualifiers: Words) -> str | None:
    """The vocabulary's meaning of `head` after these qualifiers, as in "wooden bat"."""
    for spelling in sorted(_forms(*head)):
        for sense, typical in vocabulary().senses.get(spelling, {}).items():
            if _decisive_qualifier(qualifiers, typical) & typical:
                return sense
    return None


def _has_one_meaning(head: Words) -> bool:
    return len(head) > 1 or not vocabulary().open_heads.isdisjoint(_forms(*head))


def _qualifiers_fit(qualifiers: Words, recipe: str) -> bool:
    """Whether the qualifiers are harmless, or are the recipe's keywords or name its variants."""
    entry = index.by_name()[recipe]
    typical = frozenset([*entry.keywords, *(variant.split()[0] for variant in entry.variants)])
    decisive = _decisive_qualifier(qualifiers, typical)
    return not decisive or not decisive.isdisjoint(typical)


def _decisive_qualifier(qualifiers: Words, typical: frozenset[str]) -> set[str]:
    """The forms of the qualifier nearest the head that is `typical`, or else is not harmless."""
    words = (word for word in reversed(qualifiers) if word not in _CONJUNCTIONS)
    return next((_forms(w) for w in words if _forms(w) & typical or not _is_harmless(w)), set())


def _is_not_one_whole_object(qualifiers: Words) -> bool:
    """Whether the qualifiers mean a part or a set, as in "half barrel" and "table and chairs"."""
    others = (qualifiers[i - 1 : i] for i, word in enumerate(qualifiers) if word in _CONJUNCTIONS)
    return any(map(_category_of, others)) or not vocabulary().changing_words.isdisjoint(qualifiers)


def _category_of(words: Words) -> str | None:
    return index.category(" ".join(words))


def _is_two_word_name(words: Words) -> bool:
    """Whether the library has this name as two words: "desk lamp", but not "wheel chair"."""
    if len(words) != 2 or not (known := _category_of(words)):
        return False
    return not _forms(*words).isdisjoint((known, *index.by_name()[known].aliases))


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
