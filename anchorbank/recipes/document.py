"""Reads a recipe's YAML as plain data, within limits."""

from typing import Any

import yaml

from anchorbank.errors import RecipeError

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


def _check_structure(text: str, source: str) -> None:
    """Refuse what could blow up on loading, and repeated keys, of which YAML keeps only one."""
    # One entry per open collection: a mapping's keys and values so far, or None for a list.
    stack: list[list[str | None] | None] = []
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
        if stack and (entries := stack[-1]) is not None:
            value = event.value if isinstance(event, yaml.ScalarEvent) else None
            if len(entries) % 2 == 0 and value in entries[::2]:
                raise RecipeError(f"{place}: the key {value!r} is given twice")
            entries.append(value)
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append([] if isinstance(event, yaml.MappingStartEvent) else None)
            if len(stack) > MAX_NESTING:
                raise RecipeError(f"{place}: nested more than {MAX_NESTING} levels deep")
