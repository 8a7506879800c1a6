"""Chooses between a data set's train, test and other splits."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from anchorbank.errors import ReadError

_SPELLINGS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("test", "testing"), "test"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    "dev": "dev",
}


def split_name(word: str) -> str:
    """`Training` is `train`."""
    return _SPELLINGS.get(word.lower(), word.lower())


@dataclass(frozen=True)
class Wanted:
    """The split that the user named, and the one to use if they named none."""

    named: str | None
    default: str

    def is_split(self, word: str) -> bool:
        return word.lower() in _SPELLINGS or word.lower() == (self.named or "").lower()

    def in_file_name(self, stem: str) -> str | None:
        """The split of a file such as `ply_data_test0`."""
        words = filter(self.is_split, re.findall(r"[a-z]+", stem.lower()))
        return next(map(split_name, words), None)

    def among(self, available: Collection[str]) -> str | None:
        """The split to use, or None for all of a data set that has none."""
        wanted = split_name(self.named or self.default)
        if wanted in available:
            return wanted
        if available:
            choices = ", ".join(sorted(available))[:100]
            raise ReadError(f"has no {wanted} split; choose one with --split: {choices}")
        if self.named:
            raise ReadError(f"has no {wanted} split, nor any other; leave out --split")
        return None
