"""Ranks short texts, such as the names of files and recipes, by the words of a search."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from anchorbank.names import plurals, singulars, split

PARTIAL_MATCH = 0.6
"""The worth of a term that is only part of a word, as chair is of armchair."""
SHORTEST_PREFIX, SHORTEST_INFIX = 2, 4
HEAD_BONUS = 0.5
"""The extra weight of a search's last term, which in English says what the thing is."""
COVERAGE = 0.15
"""The share of its score that a title earns by having no other words."""
MOST_TERMS = 16
STOP_WORDS = {"a", "an", "the", "of", "with", "for", "and"}

# Combining accents, and the Latin letters that Unicode does not decompose.
_PLAIN = dict.fromkeys(range(0x300, 0x370), "") | {
    ord(case(letter)): case(plain)
    for letter, plain in zip("łøđðħŧæœþ\u0131", [*"loddht", "ae", "oe", "th", "i"], strict=True)
    for case in (str.lower, str.upper)
}


def tokenise(text: str) -> list[str]:
    """The words of `text` without case, accents or leading zeros: lodz and 2 for `Łódź_02`."""
    plain = text if text.isascii() else unicodedata.normalize("NFKD", text).translate(_PLAIN)
    return [word.lstrip("0") or "0" for word in split(plain) if word != "&"]


class TextIndex:
    """An inverted index of N documents, each with the same fields. The first is its title."""

    def __init__(self, *fields: tuple[float, Sequence[str]]) -> None:
        """Each field is its weight, and N texts of tokens with spaces between them."""
        self._fields = [(weight, _Postings(texts)) for weight, texts in fields]
        titles = (title.split() for title in fields[0][1])
        self._title_lengths = np.array([_count_words(title) for title in titles], int).clip(1)

    def matches(self, term: str, *, partial: bool = True) -> NDArray[np.float32]:
        """(N,) the weight of each document's best field that has `term` or its plural, or 0."""
        worth = np.zeros(len(self._title_lengths), np.float32)
        found = [
            (weight * share, documents)
            for weight, postings in self._fields
            for share, documents in postings.find(term, partial)
        ]
        for value, documents in sorted(found, key=lambda pair: pair[0]):
            worth[documents] = value
        return worth

    def scores(self, text: str) -> NDArray[np.float32]:
        """(N,) from 0 for no word in common, to the title's weight squared for just that title."""
        words = tokenise(text)
        terms = ([word for word in words if word not in STOP_WORDS] or words)[:MOST_TERMS]
        scores = np.zeros(len(self._title_lengths), np.float32)
        for place, term in enumerate(terms, 1):
            weight = (1 + HEAD_BONUS * (place == len(terms))) / (len(terms) + HEAD_BONUS)
            scores += weight * self.matches(term)
        if len(terms) > 1:  # "table lamp" is also written as one word.
            np.maximum(scores, self.matches("".join(terms)), out=scores)
        matched = np.flatnonzero(scores)
        covered = np.minimum(max(_count_words(terms), 1) / self._title_lengths[matched], 1)
        scores[matched] = scores[matched] ** 2 * (1 - COVERAGE + COVERAGE * covered)
        return scores


class _Postings:
    """For each word of one field, the documents that have it."""

    def __init__(self, texts: Sequence[str]) -> None:
        tokens = [text.split() for text in texts]
        self._numbers: dict[str, int] = {}
        words = chain.from_iterable(tokens)
        codes = np.array([self._numbers.setdefault(w, len(self._numbers)) for w in words], int)
        order = codes.argsort(kind="stable")
        self._documents = np.repeat(np.arange(len(tokens)), list(map(len, tokens)))[order]
        self._starts = codes[order].searchsorted(np.arange(len(self._numbers) + 1))
        self._vocabulary = f" {' '.join(w for w in self._numbers if not w.isdigit())} "

    def find(self, term: str, partial: bool) -> list[tuple[float, NDArray[np.intp]]]:
        """For each word that matches `term`, how well it does and the documents that have it."""
        forms = {term, *plurals(term), *singulars(term)} if len(term) > 2 else {term}
        stems = [term, *(each for each in singulars(term) if len(each) >= SHORTEST_INFIX)]
        longer = chain.from_iterable(map(self._containing, stems)) if partial else ()
        shares = dict.fromkeys(longer, PARTIAL_MATCH) | dict.fromkeys(forms, 1.0)
        return [
            (share, self._documents[self._starts[number] : self._starts[number + 1]])
            for word, share in shares.items()
            if (number := self._numbers.get(word)) is not None
        ]

    def _containing(self, term: str) -> list[str]:
        """The words that have `term` in them or, if it is short, that start with it."""
        # Chinese and Japanese put no spaces between their words, which are short.
        anywhere = len(term) >= SHORTEST_INFIX or term[:1] >= "\u2e80"
        if not anywhere and len(term) < SHORTEST_PREFIX:
            return []
        text = self._vocabulary
        ends = (hit.end() for hit in re.finditer(re.escape(term if anywhere else f" {term}"), text))
        return [text[text.rindex(" ", 0, end) + 1 : text.index(" ", end)] for end in ends]


def _count_words(tokens: Sequence[str]) -> int:
    return sum(not token.isdigit() for token in tokens)
