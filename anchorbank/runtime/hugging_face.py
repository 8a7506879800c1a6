"""Keeps the Hugging Face libraries brief."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def quiet(*libraries: Any) -> Iterator[None]:
    """Holds back the loading bars and notices of those libraries."""
    logs = [library.logging for library in libraries]
    before = [(log.get_verbosity(), log.is_progress_bar_enabled()) for log in logs]
    for log in logs:
        log.set_verbosity(logging.CRITICAL)
        log.disable_progress_bar()
    try:
        yield
    finally:
        for log, (verbosity, bars) in zip(logs, before, strict=True):
            log.set_verbosity(verbosity)
            if bars:
                log.enable_progress_bar()


def first_line(error: Exception) -> str:
    """Their errors run to paragraphs."""
    return str(error).strip().partition("\n")[0][:200].rstrip(".") or type(error).__name__
