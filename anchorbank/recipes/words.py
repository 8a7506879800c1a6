"""Splits names into words, and knows what `data/words.yaml` says about them."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from anchorbank.names import singulars
from anchorbank.recipes import index
from anchorbank.recipes.document import read_document

Words = tuple[str, ...]

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_WORD = re.compile(r"[^\W\d_]+|\d+|&")
_ADJECTIVE = re.compile(r"\w{3,}([^e]ed|ful|less|ous|ical|ular|onal)")


@dataclass(frozen=True)
class Vocabulary:
    """`data/words.yaml` explains each of these."""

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


def split(text: str) -> Words:
    """`OfficeChair2` as office, chair and 2; "baker's rack" as baker and rack."""
    spaced = _CAMEL_HUMP.sub(" ", unicodedata.normalize("NFKC", text))
    return tuple(_WORD.findall(re.sub(r"['\u2019]s\b", "", spaced.casefold())))


def forms(word: str) -> set[str]:
    """`word`, and whatever it could be the plural of."""
    return {word, *singulars(word)}


def is_adjective(word: str) -> bool:
    """Whether `word` says what a thing is like or which one it is, and is no thing itself."""
    if word.isdigit() or len(word) == 1 or word in vocabulary().adjectives:
        return True
    # The endings would also take in "flowerbed" and "woodshed".
    thing = word.endswith(("bed", "shed", "sled")) or index.category(word)
    return bool(_ADJECTIVE.fullmatch(word)) and not thing


def is_harmless(word: str) -> bool:
    """Whether `word` before a noun leaves that noun's meaning as it is."""
    return is_adjective(word) or word in vocabulary().harmless_nouns
