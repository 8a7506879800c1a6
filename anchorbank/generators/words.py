"""The choice of recognising a category by its name."""

from collections.abc import Sequence

from anchorbank.generators.base import Generator
from anchorbank.provenance import WORDS, Provenance


class Words(Generator):
    """Draws nothing: pictures of queries are compared with the name itself."""

    name = WORDS

    def known_prompts(
        self, name: str, prompts: Sequence[str], existing: Sequence[Provenance]
    ) -> Sequence[str]:
        return []
