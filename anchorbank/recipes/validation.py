"""Checks a document against the schema, and words its first fault."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from anchorbank.recipes.expressions import COMMA_HINT, is_cut_short
from anchorbank.recipes.faults import LocatedError, Location
from anchorbank.recipes.schema import Blueprint, Part, Variant


def validate(document: dict[str, Any]) -> Blueprint:
    """Raises LocatedError for one fault only, since the others often follow from it."""
    try:
        return Blueprint.model_validate(document)
    except ValidationError as error:
        # A misspelt key is reported as unknown, rather than as the missing key that was meant.
        fault = min(error.errors(), key=lambda each: each["type"] == "missing")
        location = tuple(step for step in fault["loc"] if step != "[key]")
        raise LocatedError(location, _cause(fault)) from error


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown `word`; empty if no choice is spelt like it."""
    return "".join(f"; did you mean {close!r}?" for close in get_close_matches(word, choices, 1))


def _cause(fault: ErrorDetails) -> str:
    if fault["type"] == "extra_forbidden":
        *holder, key = fault["loc"]
        return "unknown key" + did_you_mean(str(key), _model_at(tuple(holder)).model_fields)
    if fault["type"] == "too_long" and any(map(is_cut_short, fault["input"])):
        return f"too many numbers: {COMMA_HINT}"
    if fault["type"] == "model_type":
        return "expected keys and values, as in {key: value}"
    return fault["msg"].removeprefix("Value error, ").replace(" after validation", "")


def _model_at(location: Location) -> type[BaseModel]:
    if not location:
        return Blueprint
    return Part if isinstance(location[-1], int) else Variant
