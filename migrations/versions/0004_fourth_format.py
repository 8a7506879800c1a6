"""Categories gain aliases, a parent and words; anchors their origin, units and up direction.

The bank gains a library of files, with their shapes and the user's tags.
"""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

from anchorbank.names import Naming, canonical
from anchorbank.recipes.library import built_in_naming, own_naming

revision = "0004"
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
    _store_words()
    op.create_table("library_version", sa.Column("token", sa.Text, primary_key=True))
    _create_shapes()
    _create_files()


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


def _store_words() -> None:
    op.add_column(
        "categories", sa.Column("by_words", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table("words_model", sa.Column("source", sa.Text, primary_key=True))
    op.create_table(
        "name_vectors",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("fingerprint", sa.Text, primary_key=True),
        sa.Column("checksum", sa.Integer, nullable=False),
        sa.Column("vector", sa.LargeBinary, nullable=False),
    )


def _create_shapes() -> None:
    op.create_table(
        "shapes",
        sa.Column("id", sa.Integer, primary_key=True),
        *_required(digest=sa.Text, detail=sa.Integer, proportions=sa.LargeBinary),
        sa.UniqueConstraint("digest", name="no_duplicate_shapes"),
        sqlite_autoincrement=True,
    )
    blob = sa.LargeBinary
    op.create_table(
        "shape_clouds",
        _shape(),
        *_required(checksum=sa.Integer, facts=sa.Text, normals=blob, points=blob),
    )
    op.create_table(
        "shape_embeddings",
        _shape(),
        sa.Column("fingerprint", sa.Text, primary_key=True),
        *_required(checksum=sa.Integer, vectors=blob, frames=blob, grids=blob),
    )
    op.create_table(
        "shape_looks",
        _shape(),
        sa.Column("fingerprint", sa.Text, primary_key=True),
        *_required(checksum=sa.Integer, sparsity=sa.Float, vector=blob),
    )
    op.create_table(
        "shape_labels",
        _shape(),
        *_required(basis=sa.Text),
        sa.Column("label", sa.Text),
        *_required(score=sa.Float),
    )


def _create_files() -> None:
    op.create_table(
        "files",
        sa.Column("id", sa.Integer, primary_key=True),
        *_required(path=sa.LargeBinary, stamp=sa.LargeBinary, device=sa.Integer, inode=sa.Integer),
        sa.UniqueConstraint("path", name="one_file_per_path"),
    )
    op.create_table(
        "entries",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column(
            "file_id", sa.Integer, sa.ForeignKey("files.id", ondelete="CASCADE"), nullable=False
        ),
        *_required(part=sa.Text),
        sa.Column("shape_id", sa.Integer, sa.ForeignKey("shapes.id", ondelete="SET NULL")),
        *_required(words=sa.Text, arrival=sa.Integer),
        sa.UniqueConstraint("file_id", "part", name="one_entry_per_part"),
        sqlite_autoincrement=True,
    )
    op.create_index("entries_by_shape", "entries", ["shape_id"])
    op.create_table(
        "tags",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("entry_id", sa.Integer, sa.ForeignKey("entries.id", ondelete="SET NULL")),
        *_required(
            name=sa.Text, digest=sa.Text, inode=sa.Integer, words=sa.Text, revision=sa.Integer
        ),
    )
    op.create_index("tags_by_entry", "tags", ["entry_id"])


def _shape() -> sa.Column[int]:
    owner = sa.ForeignKey("shapes.id", ondelete="CASCADE")
    return sa.Column("shape_id", sa.Integer, owner, primary_key=True)


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]
