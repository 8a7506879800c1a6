"""The add path.

name ─► plan ─► generate ─┐
file ─► read ─────────────┴─► prepare ─► embed ─► save ─► index
"""

import logging
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from anchorbank.adding.destination import Destination
from anchorbank.adding.saving import Added, Duplicate, Offered, save
from anchorbank.adding.words import read_names, save_worded
from anchorbank.errors import ReadError, ShapeError
from anchorbank.generators.planning import AddRequest, announce, plan
from anchorbank.generators.recipe import no_recipe
from anchorbank.geometry.arrays import digest
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import NO_CUES, Cues
from anchorbank.geometry.ground import without_ground
from anchorbank.io.items import Item
from anchorbank.methods import Method
from anchorbank.provenance import WORDS
from anchorbank.results import Failure
from anchorbank.runtime.executor import Executor
from anchorbank.runtime.tasks import Progress, batches, counted
from anchorbank.store.anchors import Anchor, EmbeddedAnchor, identity
from anchorbank.store.name_index import NameIndex

BATCH = 8

log = logging.getLogger("anchorbank")


def add_generated(
    destination: Destination,
    wishes: Mapping[str, AddRequest],
    names: NameIndex,
    executor: Executor,
    progress: Progress,
) -> Added:
    """Generates what the category of each label lacks."""
    plans = [plan(label, *destination.anchors_of(label), wish) for label, wish in wishes.items()]
    announce(plans)
    # All are started first, so that a generator which cannot run leaves the bank unchanged.
    items = chain.from_iterable([each.generate(executor) for each in plans])
    read = read_names(destination, names, [each.name for each in plans if each.by_words])
    slow = any(each.slow for each in plans)
    # Embedding reads ahead, so slow shapes go one by one and none waits for the next.
    runs = ([item] for item in items) if slow else [items]
    anchors = chain.from_iterable(embed_all(destination.method, run, executor) for run in runs)
    total = sum(each.count for each in plans)
    added = save(destination, counted(anchors, total, progress), singly=slow)
    if read:
        labels = [each.label for each in plans if each.by_words]
        added = replace(added, worded=save_worded(destination, labels, read))
        for label in (each for each in labels if WORDS not in wishes[each].generators):
            log.info("%s, so it is recognised by its name", no_recipe(label))
    for each in plans:
        destination.warn_of_lookalikes(each.name, each.recipes)
        if recipe := wishes[each.label].recipe:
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
    anchors = embed_all(destination.method, items, executor, destination.identities(), cues)
    return save(destination, counted(anchors, total, progress))


def embed(method: Method, held: Container[tuple[str, str]], cues: Cues, item: Item) -> Offered:
    """An item whose (label, identity) is `held` is read and no more."""
    label, provenance = str(item.label), item.provenance
    try:
        cloud = item.read(cues)
        content = item.digest or digest(cloud.points)
        if (label, identity(provenance, content)) in held:
            return Duplicate(label, provenance, content)
        stored = cloud if item.digest else without_ground(cloud)
        whole = method.preparation.prepare(stored)
        views = method.encoder.embed_all([whole, *method.preparation.views(whole)])
    except (ReadError, ShapeError) as error:
        return Failure.of(item.source, error)
    return EmbeddedAnchor(label, provenance, content, stored, views)


def embed_all(
    method: Method,
    items: Iterable[Item],
    executor: Executor,
    held: Container[tuple[str, str]] = (),
    cues: Cues = NO_CUES,
) -> Iterator[Offered]:
    work = partial(_embed_batch, method, held, cues)
    return chain.from_iterable(executor.map(work, batches(items, BATCH)))


def stored_item(anchor: Anchor, cloud: Cloud) -> Item:
    """A bank's anchor, to take the path again."""
    return Item(f"anchor {anchor.id}", anchor.category, cloud, anchor.provenance, anchor.digest)


def embed_again(
    method: Method, items: Iterable[Item], executor: Executor
) -> Iterator[EmbeddedAnchor]:
    """For anchors that a bank has stored, of which none may be lost."""
    for outcome in embed_all(method, items, executor):
        if isinstance(outcome, Failure):
            raise outcome.exception()
        assert isinstance(outcome, EmbeddedAnchor)
        yield outcome


def _embed_batch(
    method: Method, held: Container[tuple[str, str]], cues: Cues, items: Sequence[Item]
) -> list[Offered]:
    return [embed(method, held, cues, item) for item in items]
