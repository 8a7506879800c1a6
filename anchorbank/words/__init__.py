"""Compares pictures of shapes with texts. Nothing heavy is imported until a model is loaded."""

from anchorbank.words.loading import DEFAULT_MODEL, VARIABLE, load_model
from anchorbank.words.looking import shape_vector

__all__ = ["DEFAULT_MODEL", "VARIABLE", "load_model", "shape_vector"]
