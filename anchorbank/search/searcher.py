"""All that answers a bank's queries: its store, its method, its index and its words model."""

from dataclasses import replace
from os import PathLike

from anchorbank.errors import BankError, UsageError
from anchorbank.methods import Method
from anchorbank.runtime import extras
from anchorbank.search.options import QueryOptions
from anchorbank.store import Store
from anchorbank.store.live import LiveIndex
from anchorbank.store.words import Words


class Searcher:
    """Sees what any process commits to the bank, and can be used by several threads at once."""

    def __init__(
        self, store: Store, method: Method, words_model: str | PathLike[str] | None = None
    ) -> None:
        self.store, self.method = store, method
        self.index = LiveIndex.of_anchors(store, method.encoder)
        self.words = Words(store, words_model)

    def resolved(self, options: QueryOptions) -> QueryOptions:
        """The options, with `words` true or false. Raises if no query could be answered so."""
        catalogue = self.index.current(options.selection).catalogue
        if not (catalogue.worded.size if options.words is None else options.words):
            if not catalogue:
                raise BankError(f"{self.store.path}: categories with no anchors need --words")
            return replace(options, words=False)
        if not self.method.scoring.exclusive:
            name = self.method.encoder.name
            raise UsageError(f"the {name} encoder cannot take words: give --no-words")
        if options.words is None:
            extras.require("words", "without --no-words, a bank whose categories rely on words")
        self.words.model()
        return replace(options, words=True)

    def close(self) -> None:
        self.index.close()
