"""What each of the paper's experiments compares."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from anchorbank.errors import UsageError
from anchorbank.evaluation.pool import Pool, Supply
from anchorbank.methods import DEFAULT

KINDS = ("anchors", "generators", "prompts", "poses", "encoders")
MOST_REPEATS = 1000


@dataclass(frozen=True)
class Design:
    """An experiment. Every kind is run once with each of the `encoders`."""

    kind: str
    generators: Sequence[str] = ("recipe",)
    encoders: Sequence[tuple[str, Path | None]] = ((DEFAULT, None),)
    """Each with its checkpoint."""
    n: int | None = None
    """Anchors a category from each generator: the paper's 7, or up to 10 for `anchors`."""
    pool: int = 51
    """How many anchors `n` are drawn from. The paper draws among the seeds 0 to 50."""
    repeats: int = 10
    seed: int = 0
    up: str = "z"
    """The data set's up axis."""
    describe: int | None = None
    category: str | None = None
    prompts: Sequence[str] = ()
    """To try for `category`, one at a time."""

    def __post_init__(self) -> None:
        about_prompts = bool(self.describe or self.prompts)
        rules = {
            f"choose an experiment from {', '.join(KINDS)}": self.kind in KINDS,
            "choose at least one generator and one encoder": self.generators and self.encoders,
            "--n must lie between 1 and --pool": 1 <= self.largest <= self.pool,
            f"--repeats must lie between 1 and {MOST_REPEATS}": 1 <= self.repeats <= MOST_REPEATS,
            "--up must be x, y or z": self.up in ("x", "y", "z"),
            "--category and --prompt go together": bool(self.category) == bool(self.prompts),
            "the prompts experiment, and no other, takes --describe K or --category and --prompt": (
                about_prompts == (self.kind == "prompts")
            ),
        }
        for rule, kept in rules.items():
            if not kept:
                raise UsageError(rule)

    @property
    def largest(self) -> int:
        return (10 if self.kind == "anchors" else 7) if self.n is None else self.n

    @property
    def counts(self) -> Sequence[int]:
        return range(1, self.largest + 1) if self.kind == "anchors" else [self.largest]

    @property
    def rotations(self) -> Sequence[bool]:
        return [False, True] if self.kind == "poses" else [True]

    def sources(self, pool: Pool) -> list[Supply]:
        """Generates whatever the pool lacks."""
        generators = list(dict.fromkeys(self.generators))
        # These are the likelier to be refused, so they go before days of other work.
        worded = [source for generator in generators for source in self._worded(pool, generator)]
        named = [pool.named(generator) for generator in generators]
        if worded or len(named) == 1:
            return [*named, *worded]
        ensemble = Supply.ensemble(named)
        return [*named, ensemble] if self.kind in ("anchors", "generators") else [ensemble]

    def _worded(self, pool: Pool, generator: str) -> list[Supply]:
        sources = [pool.prompted(generator, str(self.category), text) for text in self.prompts]
        return [*sources, pool.described(generator, self.describe)] if self.describe else sources
