"""Recipes: small data files that describe a category as parts. Each seed draws another shape."""

from anchorbank.recipes.recipe import Recipe, json_schema, load, parse, sample

__all__ = ["Recipe", "json_schema", "load", "parse", "sample"]
