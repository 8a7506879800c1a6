"""What an `add` still lacks, so that repeating it changes nothing and resuming it finishes."""

import itertools
import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import itemgetter

from anchorbank.errors import UsageError
from anchorbank.generators.base import DESCRIPTIONS, REPLACES_SEED, Generator, Subject
from anchorbank.generators.choice import choose
from anchorbank.generators.prompts import MAX_DESCRIPTIONS, check_prompt, descriptions, name_prompt
from anchorbank.generators.recipe import RecipeGenerator, own_version
from anchorbank.generators.shap_e import GpuFailedError
from anchorbank.io.items import Item
from anchorbank.names import canonical
from anchorbank.provenance import WORDS, Provenance
from anchorbank.recipes import Recipe, library
from anchorbank.runtime.executor import Executor

MAX_ANCHORS = 100_000
"""For one category in one call, over all its generators and prompts."""
LIBRARY_ANCHORS = (4, 8)
"""The fewest and the most for each recipe, when all of them are added."""
MAX_SEED = 2**31 - 1

log = logging.getLogger("anchorbank")


@dataclass(frozen=True)
class AddRequest:
    """How a category is to be generated: `n` anchors from each generator and prompt."""

    n: int | None = None
    generators: Sequence[str] = ()
    prompts: Sequence[str] = ()
    describe: int | None = None
    recipe: Recipe | None = None
    seed: int = 0


@dataclass(frozen=True)
class Plan:
    """The shapes that each generator has yet to draw for one category."""

    label: str
    name: str
    """The name of the category that `label` goes to, which differs if that is an alias."""
    work: Sequence[tuple[Generator, Sequence[Provenance]]]
    by_words: bool
    """Whether the category is to rely on words."""
    without_gpu: Callable[[], "Plan"]
    """Plans what `auto` would have chosen in place of Shap-E."""

    @property
    def count(self) -> int:
        return sum(len(orders) for _, orders in self.work)

    @property
    def slow(self) -> bool:
        """Whether to commit each anchor as it comes."""
        return any(generator.slow for generator, _ in self.work)

    @property
    def recipes(self) -> list[Subject]:
        """The recipes that have shapes to draw."""
        orders = (o for _, each in self.work for o in each if o.generator == RecipeGenerator.name)
        return list({o.prompt: Subject(str(o.prompt), o.settings) for o in orders}.values())

    def generate(self, executor: Executor) -> Iterator[Item]:
        """The shapes, labelled. If the GPU fails under `auto`, its next choice takes over."""
        # All are started first, so that one which cannot run leaves the bank unchanged.
        streams = [generator.generate(orders, executor) for generator, orders in self.work]
        return (item for stream in streams for item in self._labelled(stream, executor))

    def _labelled(self, stream: Iterator[Item], executor: Executor) -> Iterator[Item]:
        try:
            for item in stream:
                yield replace(item, label=self.label)
        except GpuFailedError:
            instead = self.without_gpu()
            if instead.by_words:  # They draw no shapes, and are read before any are drawn.
                raise
            announce([instead])
            yield from instead.generate(executor)


def plan(
    label: str, name: str, existing: Sequence[Provenance], request: AddRequest, *, gpu: bool = True
) -> Plan:
    """The work that takes the category `name` from its `existing` anchors to the `request`.

    This may ask a language model, so no lock should be held meanwhile.
    """
    prompts = list({canonical(prompt): check_prompt(prompt) for prompt in request.prompts}.values())
    groups = max(len(request.generators), 1) * max(len(prompts), 1)
    _check_ranges(request.n, request.describe, request.seed, groups)
    chosen = choose(
        request.generators,
        name,
        existing,
        prompts=prompts,
        described=bool(request.describe),
        recipe=request.recipe,
        gpu=gpu,
    )
    described = descriptions(name, request.describe, existing) if request.describe else []

    work = []
    for generator in chosen:
        own = [anchor for anchor in existing if anchor.generator == generator.name]
        placed = [
            (place, Provenance(generator.name, subject.prompt, seed, subject.settings))
            for subject, count in _targets(generator, name, own, request.n, prompts, described)
            for place, seed in _missing(subject, count, own, request.seed)
        ]
        # Prompts take turns, so that a category's first anchors already cover them all.
        if orders := [order for _, order in sorted(placed, key=itemgetter(0))]:
            work.append((generator, orders))
    by_words = any(generator.name == WORDS for generator in chosen)
    without_gpu = partial(plan, label, name, existing, replace(request, generators=()), gpu=False)
    return Plan(label, name, work, by_words, without_gpu)


def announce(plans: Sequence[Plan]) -> None:
    """Logs how many shapes each generator is about to draw."""
    subject = plans[0].name if len(plans) == 1 else f"{len(plans):,} categories"
    orders = (order for each in plans for _, orders in each.work for order in orders)
    for name, count in Counter(order.generator for order in orders).items():
        log.info("%s: generating %s with %s", subject, f"{count:,}", name)


def library_requests(n: int | None, seed: int) -> dict[str, AddRequest]:
    """A request for every built-in recipe: `n` anchors, or else about one of each variant."""
    fewest, most = LIBRARY_ANCHORS
    _check_ranges(n, None, seed, groups=len(library.names()))
    return {
        entry.name: AddRequest(
            n or min(max(len(entry.variants) + 1, fewest), most), [RecipeGenerator.name], seed=seed
        )
        for entry in library.entries()
    }


def _targets(
    generator: Generator,
    name: str,
    own: Sequence[Provenance],
    n: int | None,
    prompts: Sequence[str],
    described: Sequence[str],
) -> list[tuple[Subject, int]]:
    """Each subject of one generator, with the number of anchors it should end up with."""
    count = n or max(generator.default_count, len(described))
    if (known := generator.known_prompts(name, prompts, own)) is not None:
        subjects = (generator.subject(each, own) for each in known)
        return list({subject.prompt: (subject, count) for subject in subjects}.values())

    targets = {}
    for place, prompt in enumerate(described):
        subject = generator.subject(prompt, own)
        subject = replace(subject, settings={**subject.settings, DESCRIPTIONS: list(described)})
        targets[canonical(prompt)] = subject, len(range(place, count, len(described)))
    for prompt in prompts or ([] if described else [name_prompt(name)]):
        targets[canonical(prompt)] = generator.subject(prompt, own), count
    return list(targets.values())


def _missing(
    subject: Subject, count: int, own: Sequence[Provenance], first_seed: int
) -> Iterator[tuple[int, int]]:
    """Unused seeds for what `subject` lacks, each with its place among the `count`."""
    used = [
        anchor.settings.get(REPLACES_SEED, anchor.seed)
        for anchor in own
        if canonical(anchor.prompt or "") == canonical(subject.prompt)
        and own_version(anchor.settings) == own_version(subject.settings)
    ]
    unused = itertools.filterfalse(set(used).__contains__, itertools.count(int(first_seed)))
    return zip(range(len(used), count), unused, strict=False)


def _check_ranges(n: int | None, describe: int | None, seed: int, groups: int) -> None:
    if n is not None and n < 1:
        raise UsageError(f"--n must be at least 1, not {n}")
    if n is not None and n * groups > MAX_ANCHORS:
        raise UsageError(f"{n * groups:,} anchors in one call is past the limit of {MAX_ANCHORS:,}")
    if not 0 <= seed <= MAX_SEED:
        raise UsageError(f"--seed must be between 0 and {MAX_SEED}, not {seed}")
    if describe is not None and not 1 <= describe <= MAX_DESCRIPTIONS:
        raise UsageError(f"--describe must be between 1 and {MAX_DESCRIPTIONS}, not {describe}")
    if describe and n and n < describe:
        raise UsageError(f"--n {n} anchors cannot be shared among --describe {describe} prompts")
