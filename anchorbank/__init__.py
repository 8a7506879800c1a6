"""Name a category, and recognise 3D scans and models of it in any pose."""

import logging
import os
from importlib import import_module
from typing import TYPE_CHECKING

from anchorbank.errors import AnchorbankError

if TYPE_CHECKING:
    from anchorbank.bank import Bank
    from anchorbank.results import Located, Match, Neighbour, Result

__all__ = ["AnchorbankError", "Bank", "Located", "Match", "Neighbour", "Result"]
__version__ = "0.3.0"

logging.getLogger(__name__).addHandler(logging.NullHandler())

# These libraries report to their makers unless told not to before they load. Every worker imports
# this package first, and other programs that it starts inherit the variables.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `anchorbank --help` does not wait for NumPy and FAISS.
    if name not in __all__:
        raise AttributeError(f"module 'anchorbank' has no attribute {name!r}")
    module = "bank" if name == "Bank" else "results"
    return getattr(import_module(f"anchorbank.{module}"), name)
