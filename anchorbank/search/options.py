"""The options of a query."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from anchorbank.errors import UsageError
from anchorbank.geometry.cues import Cues, Place
from anchorbank.io.calibration import Intrinsics
from anchorbank.io.depth import Camera, ColourImage, ImageMask
from anchorbank.store.catalogue import EVERYTHING, Selection

LONGEST_LIST = 2000


@dataclass(frozen=True)
class QueryOptions:
    top: int = 3
    """How many categories to list."""
    neighbours: int = 0
    """How many of the most similar anchors to list."""
    threshold: float | None = None
    """The score below which there is no label; by default the encoder's own."""
    selection: Selection = EVERYTHING
    segment: bool = False
    """Split each scene into objects, and give a result for each."""
    units: str | None = None
    """m, cm, mm, in or ft, if the lengths are the object's real ones."""
    up: Place | None = None
    """An axis such as "z" or "-y", or a direction, if the object stands as it usually does."""
    viewpoint: Place | None = None
    """Where the sensor was."""
    intrinsics: Intrinsics | None = None
    """FX, FY, CX and CY, the camera matrix or a calibration file, to read depth images with."""
    depth_scale: float | None = None
    """How many of a depth image's steps make a metre, if they are not `units`."""
    mask: ImageMask | None = None
    """Only these pixels of each depth image count."""
    rgb: ColourImage | None = None
    """The colour picture that is registered to a depth image. It implies `words`."""
    refine: bool = False
    """Register the best anchor to each object, for its `transform` and `fit`."""
    words: bool | None = None
    """Weigh a picture of each shape against the names; by default, if a category relies on that."""
    indices: bool = True
    """Work out which rows of the input each object is."""
    leave_one_out: bool = False
    """Ignore the anchors that were made from the query's own points."""
    keep_points: bool = False
    """Give each result the object's cleaned points, as for drawing it."""
    cues: Cues = field(init=False, repr=False)
    camera: Camera | None = field(default=None, repr=False)
    """Read from `intrinsics` and the options after it, once, so that `replace` opens no file."""

    @staticmethod
    def among(arguments: Mapping[str, Any]) -> "QueryOptions":
        """From those of a function's `arguments` that have the names of options."""
        names = (each.name for each in fields(QueryOptions) if each.init)
        return QueryOptions(**{name: arguments[name] for name in names if name in arguments})

    @property
    def has_units(self) -> bool:
        return bool(self.cues.units or (self.camera and self.camera.units))

    @property
    def pictured(self) -> bool:
        """Whether shapes will be drawn, so that their colours are worth reading."""
        return bool(self.words or self.keep_points)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cues", Cues.given(self.units, self.up, self.viewpoint))
        camera = self.camera or Camera.given(
            self.intrinsics, self.depth_scale, self.cues.units, self.mask, self.rgb
        )
        object.__setattr__(self, "camera", camera)
        if self.rgb is not None and self.words is None:
            object.__setattr__(self, "words", True)
        if self.top < 1:
            raise UsageError(f"top must be at least 1, got {self.top}")
        if self.neighbours < 0:
            raise UsageError(f"neighbours cannot be negative, got {self.neighbours}")
        if self.threshold is not None and not 0 <= self.threshold <= 1:
            raise UsageError(f"threshold must lie between 0 and 1, got {self.threshold}")


BARE = QueryOptions(indices=False)
"""For work that needs only embeddings or labels."""
