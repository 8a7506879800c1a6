"""A recipe's YAML as plain data, read within limits, and the faults that point into it."""

from dataclasses import dataclass, field
from typing import Any

import yaml

from anchorbank.errors import RecipeError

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


MAX_CHARACTERS = 64_000
MAX_NESTING = 48

# The base loader keeps every value as text, so `no`, `1e3` and `010` mean what the schema says.
_Loader = yaml.CBaseLoader


def read_document(text: str, source: str) -> dict[str, Any]:
    """The mapping in `text`, made only of dicts, lists and strings."""
    if len(text) > MAX_CHARACTERS:
        raise RecipeError(f"{source}: a recipe may have at most {MAX_CHARACTERS:,} characters")
    try:
        _check_structure(text, source)
        document = yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        cause = " ".join(filter(None, [error.problem, error.context]))
        raise RecipeError(f"{source}: {line}not valid YAML: {cause}") from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise RecipeError(f"{source}: not valid YAML: {str(error).splitlines()[0]}") from error
    if not isinstance(document, dict):
        raise RecipeError(f"{source}: a recipe is a YAML mapping with `name` and `parts`")
    return document


def line_of(text: str, location: Location) -> int:
    """The line on which `location` is written or, if it is missing, its nearest ancestor."""
    node = marker = yaml.compose(text, _Loader)
    for step in location:
        if isinstance(node, yaml.MappingNode):
            children = {key.value: (key, value) for key, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            children = {index: (item, item) for index, item in enumerate(node.value)}
        else:
            break
        if step not in children:
            break
        marker, node = children[step]
    return marker.start_mark.line + 1 if marker else 1


def line_with(text: str, value: str) -> int:
    """The first line on which `value` is written."""
    scalars = (event for event in yaml.parse(text, _Loader) if isinstance(event, yaml.ScalarEvent))
    marks = (event.start_mark for event in scalars if event.value == value)
    return next((mark.line + 1 for mark in marks if mark), 1)


@dataclass
class _OpenMapping:
    keys: set[str] = field(default_factory=set)
    wants_key: bool = True


def _check_structure(text: str, source: str) -> None:
    """Refuses what could blow up on loading, and repeated keys, of which YAML keeps only one."""
    stack: list[_OpenMapping | None] = []  # None stands for a list.
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionEndEvent):
            stack.pop()
        if not isinstance(event, yaml.NodeEvent):
            continue
        place = f"{source}: line {event.start_mark.line + 1}" if event.start_mark else source
        if event.anchor or getattr(event, "tag", None):
            raise RecipeError(
                f"{place}: YAML anchors, aliases and tags are not allowed; "
                "share parts with `define` and `use`"
            )
        if stack and (mapping := stack[-1]):
            if mapping.wants_key and isinstance(event, yaml.ScalarEvent):
                if event.value in mapping.keys:
                    raise RecipeError(f"{place}: the key {event.value!r} is given twice")
                mapping.keys.add(event.value)
            mapping.wants_key = not mapping.wants_key
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append(_OpenMapping() if isinstance(event, yaml.MappingStartEvent) else None)
            if len(stack) > MAX_NESTING:
                raise RecipeError(f"{place}: nested more than {MAX_NESTING} levels deep")
