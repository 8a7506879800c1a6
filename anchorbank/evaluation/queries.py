"""A data set embedded once, to be scored against many choices of anchors."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain

from anchorbank.embedding import QueryBatch
from anchorbank.encoders import Embeddings
from anchorbank.evaluation.report import Report, Settings
from anchorbank.evaluation.scoring import AnswerKey, Tally
from anchorbank.progress import Progress
from anchorbank.search import Searcher
from anchorbank.workers import thread_map

_MATCHED_AT_ONCE = 256


@dataclass(frozen=True)
class EmbeddedQueries:
    labels: Sequence[str]
    batches: Sequence[QueryBatch]

    @staticmethod
    def gather(
        labels: Sequence[str], batches: Iterable[QueryBatch], progress: Progress
    ) -> "EmbeddedQueries":
        """Joins the encoder's small batches, since each is going to be matched many times."""
        groups, done = defaultdict[int, list[QueryBatch]](list), 0
        for batch in batches:
            groups[done // _MATCHED_AT_ONCE].append(batch)
            done += len(batch.entries)
            progress(done, len(labels))
        return EmbeddedQueries(labels, list(map(_joined, groups.values())))

    def score(self, searcher: Searcher, answers: AnswerKey, settings: Settings) -> Report:
        match = partial(
            searcher.match,
            top=1,
            threshold=0.0,
            selection=settings.selection,
            leave_one_out=settings.leave_one_out,
        )
        results = chain.from_iterable(thread_map(match, self.batches))
        tally = Tally(answers, settings)
        for position, (label, result) in enumerate(zip(self.labels, results, strict=True)):
            tally.add(position, label, result)
        return tally.report()


def _joined(batches: Sequence[QueryBatch]) -> QueryBatch:
    entries = [entry for batch in batches for entry in batch.entries]
    return QueryBatch(entries, Embeddings.join([batch.embeddings for batch in batches]))
