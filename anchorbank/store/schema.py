"""The tables of a bank. `migrations/` creates them, and a test keeps the two in step."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

APPLICATION_ID = int.from_bytes(b"AnBk")
"""Marks the header of an SQLite file as a bank's."""
FORMAT = "0003"
"""The newest migration, known here so that opening a current bank need not import Alembic."""

metadata = MetaData()

state = Table(
    "state",
    metadata,
    Column("uid", Text, primary_key=True),
    # Raised by every commit.
    Column("revision", Integer, nullable=False),
    Column("encoder", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    # The name of the user's checkpoint file; null for the shipped weights.
    Column("checkpoint", Text),
)

# A copy of the user's checkpoint, so that a bank never has to name a file outside itself.
checkpoints = Table(
    "checkpoints",
    metadata,
    Column("fingerprint", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

categories = Table(
    "categories",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    # `canonical(name)`.
    Column("key", Text, nullable=False),
    # A category goes with its last anchor, unless it relies on words.
    Column("anchor_count", Integer, nullable=False),
    # True once it has outlived a category named by one of its aliases, which then all lapse.
    Column("exact", Boolean, nullable=False),
    # The name of the category that this one is a kind of, whether or not the bank holds it.
    Column("parent", Text),
    Column("by_words", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("key", name="one_category_per_name"),
    sqlite_autoincrement=True,
)

# The names that a category's recipe gave it, plurals included. Kept here so that editing a recipe
# cannot change what a name means in this bank.
aliases = Table(
    "aliases",
    metadata,
    Column("category_id", ForeignKey("categories.id", ondelete="CASCADE"), primary_key=True),
    Column("key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Index("aliases_by_key", "key"),
)

# At most one row: a name on the Hugging Face Hub, or a folder.
words_model = Table("words_model", metadata, Column("source", Text, primary_key=True))

# Derived from the names alone, so a row that is missing or damaged is just computed again.
name_vectors = Table(
    "name_vectors",
    metadata,
    Column("name", Text, primary_key=True),
    # Of the words model.
    Column("fingerprint", Text, primary_key=True),
    # CRC-32 of the name and the vector.
    Column("checksum", Integer, nullable=False),
    # (dimensions,) float32.
    Column("vector", LargeBinary, nullable=False),
)

# Rows here are scanned, so everything bulky is in `clouds` and `embeddings`.
anchors = Table(
    "anchors",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("category_id", ForeignKey("categories.id", ondelete="CASCADE"), nullable=False),
    # What makes two anchors the same: a supplied shape's digest, or a hash of a generator's inputs.
    Column("identity", Text, nullable=False),
    Column("digest", Text, nullable=False),
    Column("size", Float, nullable=False),
    Column("generator", Text, nullable=False),
    Column("prompt", Text),
    Column("seed", Integer),
    Column("source", Text),
    # The points, times `size`, plus `origin`, are in the source's coordinates. Format 1 had none.
    Column("origin", JSON(none_as_null=True)),
    # Metres in one of the source's units, and its up direction, where they are known.
    Column("units", Float),
    Column("up", JSON(none_as_null=True)),
    # As in `Cloud`.
    Column("modelled", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("category_id", "identity", name="no_duplicate_anchors"),
    Index("anchors_by_category", "category_id"),
    Index("anchors_by_digest", "digest"),
    Index("anchors_by_prompt", "prompt"),
    sqlite_autoincrement=True,
)

clouds = Table(
    "clouds",
    metadata,
    Column("anchor_id", ForeignKey("anchors.id", ondelete="CASCADE"), primary_key=True),
    # CRC-32 of the settings and points, since SQLite does not notice damage inside a value.
    Column("checksum", Integer, nullable=False),
    # The generator's settings as JSON, which may hold a whole recipe.
    Column("settings", Text, nullable=False),
    # (N, 3) float32.
    Column("points", LargeBinary, nullable=False),
)

# One row holds all V views of an anchor. Rows of a fingerprint other than the state's belong to an
# unfinished re-embedding, so every read filters by fingerprint.
embeddings = Table(
    "embeddings",
    metadata,
    Column("anchor_id", ForeignKey("anchors.id", ondelete="CASCADE"), primary_key=True),
    Column("fingerprint", Text, primary_key=True),
    # CRC-32 of the three arrays.
    Column("checksum", Integer, nullable=False),
    # (V, dimensions) float32, V of `PLACEMENT` and (V, grid_size) int8. SQLite stops reading a
    # row at the last column asked for, so the largest comes last.
    Column("vectors", LargeBinary, nullable=False),
    Column("frames", LargeBinary, nullable=False),
    Column("grids", LargeBinary, nullable=False),
)
