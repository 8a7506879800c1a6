"""A method of recognition has three parts: a preparation, an encoder and a scoring rule."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

from anchorbank.encoders import Embeddings, Encoder
from anchorbank.errors import EncoderError, UsageError
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.ground import off_the_ground
from anchorbank.methods.preparation import Cleaning, Preparation, Prepared
from anchorbank.methods.scoring import NearestAnchor, Scoring
from anchorbank.runtime import extras

__all__ = [
    "DEFAULT",
    "Cleaning",
    "Method",
    "NearestAnchor",
    "Preparation",
    "Scoring",
    "load_method",
]

DEFAULT = "default"
PAPERS = ("tetrasphere", "tap")


@dataclass(frozen=True)
class Method:
    """Given only an encoder, it is the paper's: no cleaning, and the nearest anchor decides."""

    encoder: Encoder
    preparation: Preparation = field(default_factory=Preparation)
    scoring: Scoring = field(default_factory=NearestAnchor)

    def prepare(self, read: Cloud, *, stored: bool = False) -> Prepared:
        """Makes a shape as it was `read`, or as a bank has `stored` it, ready for the encoder."""
        sample, mesh = (read, None) if stored else off_the_ground(read)
        return Prepared(read, mesh, sample, self.preparation.prepare(sample))

    def embed(self, clouds: Sequence[Cloud], *, views: bool = False) -> Embeddings:
        """A row for each prepared cloud. With `views`, rows for its simulated scans follow it."""
        if views:
            clouds = [each for cloud in clouds for each in (cloud, *self.preparation.views(cloud))]
        return self.encoder.embed_all(clouds)


def load_method(name: str = DEFAULT, checkpoint: Path | None = None) -> Method:
    """The method of the encoder called `name`. Only the default one comes with its weights."""
    if name == DEFAULT:
        return _default(checkpoint)
    if name not in PAPERS:
        method: Method = extras.load_plugin(extras.ENCODERS, name, [DEFAULT, *PAPERS])(checkpoint)
        if method.encoder.name != name:  # The bank loads it again by the name that it records.
            raise EncoderError(f"the {name} encoder calls itself {method.encoder.name}")
        return method
    if checkpoint is None:
        raise EncoderError(f"the {name} encoder needs a checkpoint file; see docs/paper.md")
    extras.require("torch", f"the {name} encoder")
    return Method(import_module(f"anchorbank.encoders.{name}").load(checkpoint))


def _default(checkpoint: Path | None) -> Method:
    from anchorbank.encoders.default import DefaultEncoder
    from anchorbank.methods.log_odds import LogOdds
    from anchorbank.methods.preparation import CleaningAndViews

    if checkpoint is not None:
        raise UsageError("the default encoder takes no checkpoint; name another with --encoder")
    return Method(DefaultEncoder(), CleaningAndViews(), LogOdds())
