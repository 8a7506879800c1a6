"""Recipes of a line or two."""

from anchorbank import recipes

ROD = "name: rod\nparts:\n  - {cylinder: [0.1, 0.1, 1..2]}\n"
CUBE = "{box: [1, 1, 1]}"


def recipe_of(parts, more=""):
    return recipes.parse(f"name: thing\nparts: [{parts}]\n{more}", "thing.yaml")


def cloud(parts, more="", seed=0, count=8000):
    return recipes.sample(recipe_of(parts, more), seed, count)
