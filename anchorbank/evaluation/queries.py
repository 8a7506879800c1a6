"""A data set embedded once, to be scored against many choices of anchors."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain

from anchorbank.runtime.executor import THREADS
from anchorbank.runtime.tasks import Progress
from anchorbank.search.batch import QueryBatch
from anchorbank.search.grading import AnswerKey, Tally
from anchorbank.search.query import answer_all
from anchorbank.search.report import Report, Settings
from anchorbank.search.searcher import Searcher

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
            done += len(batch.queries) + len(batch.failures)
            progress(done, len(labels))
        return EmbeddedQueries(labels, list(map(QueryBatch.join, groups.values())))

    def score(self, searcher: Searcher, answers: AnswerKey, settings: Settings) -> Report:
        answer = partial(answer_all, searcher, settings.options)
        results = chain.from_iterable(THREADS.map(answer, self.batches))
        tally = Tally(answers, settings)
        for position, (label, result) in enumerate(zip(self.labels, results, strict=True)):
            tally.add(position, label, result)
        return tally.report()
