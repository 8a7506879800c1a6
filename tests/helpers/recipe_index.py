"""`python -m tests.helpers.recipe_index` rewrites the index of the built-in recipes."""

import json
from pathlib import Path

from anchorbank import recipes
from anchorbank.recipes.index import INDEX, Entry

DATA = Path(__file__).parents[2] / "data"


def entry_of(recipe):
    said = recipe.blueprint
    return Entry(
        said.name,
        tuple(said.aliases),
        said.parent,
        tuple(said.keywords),
        said.description,
        tuple(said.variants),
    )


if __name__ == "__main__":
    entries = [entry_of(recipes.load(path)) for path in DATA.glob("recipes/*.yaml")]
    entries.sort(key=lambda entry: entry.name)
    lines = (f"{json.dumps(entry.to_json())}\n" for entry in entries)
    (DATA / INDEX).write_text("".join(lines), newline="\n")
