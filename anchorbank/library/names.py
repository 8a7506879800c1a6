"""Searches the words of files' names, folders and tags."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import itemgetter
from pathlib import Path, PurePath

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.io.stored import Stored
from anchorbank.names import plurals, singulars
from anchorbank.recipes.words import split

WITHIN = 0.6
"""What a word is worth inside a longer one, as chair is in armchair."""
FOLDER = 0.6
"""What it is worth in the name of a folder."""
FOCUS = 0.15
"""The share of a score that a name earns by saying nothing else."""
HEAD = 0.5
"""What the last word counts for, beyond the others."""
SHORTEST_WITHIN = 4
MOST_TERMS = 16

_ACCENTS = re.compile("[\u0300-\u036f]")
_FILLERS = {"a", "an", "the", "of", "with", "for", "and"}


def words_in(text: str) -> list[str]:
    """`OfficeChair_02` has office, chair and 2. Case and accents do not count."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return [word.lstrip("0") or "0" for word in split(plain) if word != "&"]


def words_of(source: str, root: str) -> str:
    """Those of a file's name, a slash, and those of its folders from `root` down."""
    path = PurePath(source[len(str(PurePath(root).parent)) :].replace(".zip#", "/"))
    file = Stored(Path(path.name))
    name = path.name[: len(path.name) - len(file.suffix + file.compression)]
    return " / ".join(" ".join(words_in(each)) for each in (name, str(path.parent)))


class Postings:
    """Which of N texts each word is in."""

    def __init__(self, texts: Sequence[str]) -> None:
        divided = [text.split() for text in texts]
        self.lengths = np.array([sum(not word.isdigit() for word in each) for each in divided])
        self._numbers: dict[str, int] = {}
        words = chain.from_iterable(divided)
        codes = np.array([self._numbers.setdefault(w, len(self._numbers)) for w in words], int)
        order = codes.argsort(kind="stable")
        self._texts = np.repeat(np.arange(len(divided)), list(map(len, divided)))[order]
        self._starts = codes[order].searchsorted(np.arange(len(self._numbers) + 1))
        self._vocabulary = f" {' '.join(w for w in self._numbers if not w.isdigit())} "

    def matches(self, term: str) -> Iterator[tuple[Integers, float]]:
        """Runs of texts: worth 1 where it or its plural is a word, less where it is part of one."""
        forms = {term, *plurals(term), *singulars(term)} if len(term) > 2 else {term}
        longer = set().union(*map(self._containing, {term, *singulars(term)})) - forms
        yield from ((self._holding(word), WITHIN) for word in longer)
        yield from ((self._holding(word), 1.0) for word in forms & self._numbers.keys())

    def _holding(self, word: str) -> Integers:
        number = self._numbers[word]
        return self._texts[self._starts[number] : self._starts[number + 1]]

    def _containing(self, term: str) -> set[str]:
        # Chinese and Japanese put no spaces between words, which are short.
        if len(term) < SHORTEST_WITHIN and term[:1] < "\u2e80":
            return set()
        text = self._vocabulary
        starts = (match.start() for match in re.finditer(re.escape(term), text))
        return {text[text.rindex(" ", 0, at) + 1 : text.index(" ", at)] for at in starts}


class FileNames:
    def __init__(self, words: Sequence[str]) -> None:
        """Of each entry, as `words_of` gives them."""
        halves = [each.partition("/") for each in words]
        self._names, self._folders = (Postings([each[at] for each in halves]) for at in (0, 2))

    def scores(self, text: str) -> Floats:
        """(N,) from 0 to 1, for a name that is just the `text`."""
        words = words_in(text)
        terms = ([word for word in words if word not in _FILLERS] or words)[:MOST_TERMS]
        scores = np.zeros(len(self._names.lengths), np.float32)
        # In English the last word says what a thing is: a table lamp is a lamp.
        for place, term in enumerate(terms, 1):
            weight = (1 + HEAD * (place == len(terms))) / (len(terms) + HEAD)
            scores += self._worth(term, weight)
        if len(terms) > 1:
            np.maximum(scores, self._worth("".join(terms), 1), out=scores)
        matched = np.flatnonzero(scores > 0)
        focus = np.minimum(len(terms) / self._names.lengths[matched].clip(1), 1)
        scores[matched] = scores[matched] ** 2 * (1 - FOCUS + FOCUS * focus)
        return scores

    def _worth(self, term: str, weight: float) -> Floats:
        worth = np.zeros(len(self._names.lengths), np.float32)
        in_folders = ((texts, FOLDER * each) for texts, each in self._folders.matches(term))
        for texts, each in sorted([*self._names.matches(term), *in_folders], key=itemgetter(1)):
            worth[texts] = weight * each
        return worth
