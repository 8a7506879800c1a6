"""Each category keeps its own aliases and parent, and digits and signs count in its name.

Each anchor keeps its origin, units and up direction.
"""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from anchorbank.names import Naming, canonical
from anchorbank.recipes.library import built_in_naming, own_naming

revision = "0002"
down_revision = "0001"

_OWN_RECIPES = sa.text(
    "SELECT DISTINCT settings FROM anchors JOIN clouds ON anchor_id = id "
    "WHERE category_id = :id AND generator = 'recipe'"
)


# The built-in recipes that are listed were not yet drawn to scale.
_IN_METRES = """
UPDATE anchors SET units = 1 WHERE generator IN ('recipe', 'llm-recipe') AND prompt NOT IN (
    'ant', 'bat', 'bird', 'butterfly', 'crab', 'dinosaur', 'duck', 'elephant', 'fish', 'flower',
    'frog', 'mushroom', 'pig', 'rabbit', 'rocket', 'seahorse', 'snail', 'spider', 'starfish',
    'turtle'
)"""


def upgrade() -> None:
    # Only add to tables: rebuilding one would delete every row that belongs to its rows.
    _store_names()
    _store_cues()
    op.create_index("anchors_by_prompt", "anchors", ["prompt"])


def _store_names() -> None:
    op.add_column("categories", sa.Column("parent", sa.Text))
    owner = sa.ForeignKey("categories.id", ondelete="CASCADE")
    aliases = op.create_table(
        "aliases",
        sa.Column("category_id", sa.Integer, owner, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_index("aliases_by_key", "aliases", ["key"])

    bank = op.get_bind()
    rekey = sa.text("UPDATE categories SET key = :key, parent = :parent WHERE id = :id")
    for category, name in bank.execute(sa.text("SELECT id, name FROM categories")).all():
        namings = [built_in_naming(name), *_own_namings(category, name)]
        parent = next(filter(None, (naming.parent for naming in reversed(namings))), None)
        bank.execute(rekey, {"id": category, "key": canonical(name), "parent": parent})
        others = {canonical(alias): alias for naming in namings for alias in naming.aliases}
        rows = [{"category_id": category, "key": key, "name": others[key]} for key in others]
        op.bulk_insert(aliases, rows)


def _store_cues() -> None:
    op.add_column("anchors", sa.Column("origin", sa.JSON))
    op.add_column("anchors", sa.Column("units", sa.Float))
    op.add_column("anchors", sa.Column("up", sa.JSON))
    op.add_column(
        "anchors", sa.Column("modelled", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute(
        "UPDATE anchors SET modelled = 1, up = '[0, 0, 1]' "
        "WHERE generator IN ('recipe', 'llm-recipe')"
    )
    op.execute(_IN_METRES)
    for suffix in ("obj", "off", "stl", "glb", "gltf", "3mf"):
        op.execute(f"UPDATE anchors SET modelled = 1 WHERE source LIKE '%.{suffix}'")


def _own_namings(category: int, name: str) -> list[Naming]:
    namings = []
    for settings in op.get_bind().scalars(_OWN_RECIPES, {"id": category}):
        with suppress(KeyError, TypeError, ValueError):  # A built-in recipe, or a damaged anchor.
            namings.append(own_naming(name, json.loads(settings)["recipe"]))
    return namings
