"""What can be wrong with a recipe. `parse` and `sample` add its file and line, in a RecipeError."""

Location = tuple[str | int, ...]
"""The keys and list positions that lead to something in a recipe."""


class LocatedError(ValueError):
    """Something is written wrongly at one location in a recipe."""

    def __init__(self, location: Location, cause: str) -> None:
        path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in location)
        super().__init__(f"{path.lstrip('.')}: {cause}")
        self.location = location


class SamplingError(ValueError):
    """A recipe that is well formed gives no usable shape at this seed."""


class FormulaError(SamplingError):
    """The formula `text` has no usable value."""

    def __init__(self, text: str, cause: str) -> None:
        super().__init__(f"cannot work out {text!r}: {cause}")
        self.text = text
