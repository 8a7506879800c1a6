"""Everything the library raises. Each message is one line that names the cause."""


class AnchorbankError(Exception):
    """Base class of every error anchorbank raises."""


class UsageError(AnchorbankError, ValueError):
    """An argument is out of range, or contradicts another."""


class ReadError(AnchorbankError):
    """A shape file or data set is missing, damaged, ambiguous or too large."""


class WriteError(AnchorbankError):
    """An output file cannot be written."""


class ShapeError(AnchorbankError):
    """The points do not make a shape."""


class RecipeError(AnchorbankError):
    """A recipe is malformed or too large."""


class GeneratorError(AnchorbankError):
    """Anchors could not be generated."""


class EncoderError(AnchorbankError):
    """An encoder or its checkpoint cannot be used."""


class BankError(AnchorbankError):
    """The bank is missing, foreign, damaged or empty, or lacks what was asked for."""


class ShapesGoneError(BankError):
    """Shapes that a search has found are not in the bank: usually, they were just removed."""


class WorkerError(AnchorbankError):
    """A worker process or a Ray cluster cannot be reached, or cannot do the work."""


class MissingExtraError(AnchorbankError):
    """A feature needs an optional dependency that is not installed."""
