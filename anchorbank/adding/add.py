"""The add path.

name ─► plan ─► generate ─┐
file ─► read ─────────────┴─► prepare ─► embed ─► save
"""

import logging
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from anchorbank.adding.destination import Destination
from anchorbank.encoders.siglip import Siglip, WordsModelError
from anchorbank.encoders.words import DEFAULT_MODEL, MULTILINGUAL_MODEL, load_model
from anchorbank.errors import GeneratorError, MissingExtraError, ReadError, ShapeError
from anchorbank.generators.planning import AddRequest, announce, plan
from anchorbank.generators.recipe import no_recipe
from anchorbank.geometry.arrays import Floats, digest
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import NO_CUES, Cues
from anchorbank.io.items import Item
from anchorbank.methods import Method
from anchorbank.provenance import SUPPLIED, WORDS, Provenance
from anchorbank.recipes import library
from anchorbank.results import Failure
from anchorbank.runtime.executor import Executor
from anchorbank.runtime.tasks import Progress, batches, counted
from anchorbank.store import anchors, categories
from anchorbank.store.anchors import Anchor, EmbeddedAnchor, identity
from anchorbank.store.database import COMMIT_SHAPES, commit_batches
from anchorbank.store.words import Words, read_name_vectors, save_worded

BATCH = 8

log = logging.getLogger("anchorbank")


@dataclass(frozen=True)
class Added:
    """What became of the shapes offered to a bank."""

    added: int = 0
    skipped: int = 0
    """Those that their category already held."""
    failures: tuple[Failure, ...] = ()
    worded: int = 0
    """The categories that have come to rely on words."""


class Duplicate(NamedTuple):
    """A shape that was not embedded, because its category already holds it."""

    label: str
    provenance: Provenance
    digest: str


Offered = EmbeddedAnchor | Duplicate | Failure


def add_generated(
    destination: Destination,
    requests: Mapping[str, AddRequest],
    words: Words,
    executor: Executor,
    progress: Progress,
) -> Added:
    """Generates and saves what the category of each label lacks."""
    plans = [plan(label, *destination.anchors_of(label), each) for label, each in requests.items()]
    announce(plans)
    # All are started first, so that a generator which cannot run leaves the bank unchanged.
    items = chain.from_iterable([each.generate(executor) for each in plans])
    worded = [each for each in plans if each.by_words]
    names = _embed_names(destination, words, [each.name for each in worded])

    # Embedding reads ahead, so slow shapes go one by one and none waits for the next.
    slow = any(each.slow for each in plans)
    runs = ([item] for item in items) if slow else [items]
    embedded = chain.from_iterable(embed_anchors(destination.method, run, executor) for run in runs)
    total = sum(each.count for each in plans)
    added = save(destination, counted(embedded, total, progress), singly=slow)

    if names:
        targets = [destination.target(each.label) for each in worded]
        count = save_worded(destination.store, destination.model, targets, names)
        added = replace(added, worded=count)
        for each in worded:
            if WORDS not in requests[each.label].generators:
                log.info("%s, so it is recognised by its name", no_recipe(each.label))
    for each in plans:
        destination.warn_of_shared_recipes(each.name, each.recipes)
        if recipe := requests[each.label].recipe:
            destination.adopt_names(each.label, recipe)
    return added


def add_items(
    destination: Destination,
    items: Iterable[Item],
    total: int | None,
    cues: Cues,
    executor: Executor,
    progress: Progress,
) -> Added:
    """Adds examples or another bank's anchors, skipping those that their category holds."""
    embedded = embed_anchors(destination.method, items, executor, destination.identities(), cues)
    return save(destination, counted(embedded, total, progress))


def embed_anchors(
    method: Method,
    items: Iterable[Item],
    executor: Executor,
    held: Container[tuple[str, str]] = (),
    cues: Cues = NO_CUES,
) -> Iterator[Offered]:
    """Each item as an anchor. One whose (label, identity) is `held` is read and no more."""
    work = partial(_embed_batch, method, held, cues)
    return chain.from_iterable(executor.map(work, batches(items, BATCH)))


def embed_every_anchor(
    method: Method, items: Iterable[Item], executor: Executor
) -> Iterator[EmbeddedAnchor]:
    """As `embed_anchors`, but raises if any item cannot be used."""
    for outcome in embed_anchors(method, items, executor):
        if isinstance(outcome, Failure):
            raise outcome.exception()
        assert isinstance(outcome, EmbeddedAnchor)
        yield outcome


def stored_item(anchor: Anchor, cloud: Cloud) -> Item:
    """A bank's anchor, to be added to another."""
    return Item(f"anchor {anchor.id}", anchor.category, cloud, anchor.provenance, anchor.digest)


def save(destination: Destination, offered: Iterable[Offered], *, singly: bool = False) -> Added:
    """Commits as it goes. Raises if there were shapes and not one could be used."""
    added, usable, failures = 0, 0, list[Failure]()
    for batch in commit_batches(offered, 1 if singly else COMMIT_SHAPES):
        failures += [each for each in batch if isinstance(each, Failure)]
        shapes = [each for each in batch if not isinstance(each, Failure)]
        saved = _commit(destination, [each for each in shapes if isinstance(each, EmbeddedAnchor)])
        if saved < len(shapes):
            _name_duplicates(destination, shapes)
        added, usable = added + saved, usable + len(shapes)
    if failures and not usable:
        for failure in failures[:-1]:
            log.warning("error: %s", failure.exception())
        raise failures[-1].exception()
    return Added(added, usable - added, tuple(failures))


def _embed_batch(
    method: Method, held: Container[tuple[str, str]], cues: Cues, items: Sequence[Item]
) -> list[Offered]:
    def embed(item: Item) -> Offered:
        label, provenance = str(item.label), item.provenance
        try:
            read = item.read(cues)
            content = item.digest or digest(read.points)
            if (label, identity(provenance, content)) in held:
                return Duplicate(label, provenance, content)
            prepared = method.prepare(read, stored=bool(item.digest))
            views = method.embed([prepared.cloud], views=True)
        except (ReadError, ShapeError) as error:
            return Failure.of(item.source, error)
        return EmbeddedAnchor(label, provenance, content, prepared.sample, views)

    return list(map(embed, items))


def _commit(destination: Destination, new: Sequence[EmbeddedAnchor]) -> int:
    by_label = defaultdict[str, list[EmbeddedAnchor]](list)
    for anchor in new:
        by_label[anchor.label].append(anchor)
    groups = [(destination.target(label, own), own) for label, own in by_label.items()]
    return anchors.save(destination.store, destination.model, groups) if groups else 0


def _name_duplicates(
    destination: Destination, shapes: Sequence[EmbeddedAnchor | Duplicate]
) -> None:
    """Names each example whose shape came from another file, not those of a resumed run."""
    examples = [shape for shape in shapes if shape.provenance.generator == SUPPLIED]
    for label in dict.fromkeys(shape.label for shape in examples):
        if category := destination.find(label):
            own = [shape for shape in examples if shape.label == label]
            digests = [shape.digest for shape in own]
            firsts = anchors.sources_by_digest(destination.store, category.id, digests)
            for source, first in ((s.provenance.source, firsts.get(s.digest)) for s in own):
                if first not in (None, source):
                    log.info("%s: skipped, the same shape as %s", source, first)


def _embed_names(
    destination: Destination, words: Words, names: Sequence[str]
) -> tuple[Siglip, dict[str, Floats]] | None:
    """A words model and its vectors for `names`; None if the bank has nothing new to record."""
    store = destination.store
    if not (names and (words.asked or set(names).difference(categories.worded(store)))):
        return None
    if not destination.method.scoring.exclusive:
        raise GeneratorError(
            f"{names[0]}: the {destination.method.encoder.name} encoder cannot take "
            "words; give examples with --from PATH, or use the default encoder"
        )
    try:
        model = _model_for(names, words)
        lacking = sorted(set(names).difference(read_name_vectors(store, model.fingerprint)))
        return model, dict(zip(lacking, model.name_vectors(lacking), strict=True))
    except (WordsModelError, MissingExtraError) as error:
        problem = error.problem if isinstance(error, WordsModelError) else str(error)
        raise GeneratorError(_without_words(names[0], problem)) from error


def _without_words(name: str, problem: str) -> str:
    """The message for a name that words cannot serve, with the other ways to add it."""
    if library.category(name) or library.fallback(name):
        return f"{name}: {problem}. Or use its recipe (--generator recipe)"
    return (
        f"{no_recipe(name)}, and {problem}. "
        "Or use example files (--from PATH) or write a recipe (--recipe FILE)"
    )


def _model_for(names: Sequence[str], words: Words) -> Siglip:
    """The bank's model, unless that is the English default and a name is in another script."""
    if not words.asked and words.source == DEFAULT_MODEL:
        for name in filter(_in_another_script, names):
            log.info("%s: is in another script, so the bank takes %s", name, MULTILINGUAL_MODEL)
            return load_model(MULTILINGUAL_MODEL)
    return words.model()


def _in_another_script(name: str) -> bool:
    """Whether most of its letters are not Latin."""
    latin = ["LATIN" in unicodedata.name(each, "") for each in name if each.isalpha()]
    return 2 * sum(latin) < len(latin)
