"""The tables of a bank. `migrations/` leads older banks to them, which a test verifies."""

from sqlalchemy import (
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
FORMAT = "0005"
"""The newest migration, known here so that opening a current bank need not import Alembic."""

metadata = MetaData()


def _shape_key(name: str = "shape_id") -> Column[int]:
    return Column(name, ForeignKey("shapes.id", ondelete="CASCADE"), primary_key=True)


def _appearance_key() -> Column[int]:
    refers = ForeignKey("appearances.id", ondelete="CASCADE")
    return Column("appearance_id", refers, primary_key=True)


state = Table(
    "state",
    metadata,
    Column("uid", Text, primary_key=True),
    # Raised by every commit that can change an answer.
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
    # Whether its aliases have lapsed, since a category that one of them named was removed.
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

# The downsampled points of every anchor and indexed file.
shapes = Table(
    "shapes",
    metadata,
    Column("id", Integer, primary_key=True),
    # CRC-32 of the columns after it, here and below: SQLite does not notice damage inside a value.
    Column("checksum", Integer, nullable=False),
    # JSON: the rest of the `Cloud`, and a generator's settings or a mesh's moments.
    Column("facts", Text, nullable=False),
    # (N, 3) int8 for an indexed mesh, and otherwise empty; and (N, 3) float32.
    Column("normals", LargeBinary, nullable=False),
    Column("points", LargeBinary, nullable=False),
    sqlite_autoincrement=True,
)

# One row holds all V views of a shape. Rows of a fingerprint other than the state's belong to an
# unfinished re-embedding, so every read filters by fingerprint.
embeddings = Table(
    "embeddings",
    metadata,
    _shape_key(),
    Column("fingerprint", Text, primary_key=True),
    Column("checksum", Integer, nullable=False),
    # (V, dimensions) float32, V of `PLACEMENT` and (V, grid_size) int8. SQLite stops reading a
    # row at the last column asked for, so the largest comes last.
    Column("vectors", LargeBinary, nullable=False),
    Column("frames", LargeBinary, nullable=False),
    Column("grids", LargeBinary, nullable=False),
)

# An anchor has a shape of its own, whose id it shares.
anchors = Table(
    "anchors",
    metadata,
    _shape_key("id"),
    Column("category_id", ForeignKey("categories.id", ondelete="CASCADE"), nullable=False),
    # What makes two anchors the same: a supplied shape's digest, or a hash of a generator's inputs.
    Column("identity", Text, nullable=False),
    Column("digest", Text, nullable=False),
    Column("size", Float, nullable=False),
    Column("generator", Text, nullable=False),
    Column("prompt", Text),
    Column("seed", Integer),
    Column("source", Text),
    # Whether format 1 stored it, which rounded long decimals differently before the digest.
    Column("first_format", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("category_id", "identity", name="no_duplicate_anchors"),
    Index("anchors_by_category", "category_id"),
    Index("anchors_by_prompt", "prompt"),
)

# The rest is the library of files. This row is replaced whenever that changes, and only then.
library_version = Table("library_version", metadata, Column("token", Text, primary_key=True))

# Files on disk, those that turned out to hold no shape included.
files = Table(
    "files",
    metadata,
    Column("id", Integer, primary_key=True),
    # Absolute, in the file system's own bytes, which need not be UTF-8.
    Column("path", LargeBinary, nullable=False),
    # Its size and times when it was read. Cut short until all of it has been.
    Column("stamp", LargeBinary, nullable=False),
    Column("device", Integer, nullable=False),
    Column("inode", Integer, nullable=False),
    UniqueConstraint("path", name="one_file_per_path"),
)

# What `find` lists: a file, or one of the shapes in an archive or a data set.
entries = Table(
    "entries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("file_id", ForeignKey("files.id", ondelete="CASCADE"), nullable=False),
    # What follows the path in its name, such as `#bolt.stl`.
    Column("part", Text, nullable=False),
    # Null while it cannot be read, so that its tag is kept.
    Column("shape_id", ForeignKey("shapes.id", ondelete="SET NULL")),
    # The tokens of its name, of its folders and of its suffix, with slashes between the three.
    Column("words", Text, nullable=False),
    # JSON of `store.files.Measures`. An STL and an OBJ can share a shape, but not their vertices.
    Column("measures", Text),
    Column("appearance_id", ForeignKey("appearances.id", ondelete="SET NULL")),
    # JSON: by relative path, the stamps of its textures and the like. Null if read without colour.
    Column("materials", Text),
    UniqueConstraint("file_id", "part", name="one_entry_per_part"),
    Index("entries_by_shape", "shape_id"),
    Index("entries_by_appearance", "appearance_id"),
    sqlite_autoincrement=True,
)

# The shapes that entries hold. Entries with the same points share one.
file_shapes = Table(
    "file_shapes",
    metadata,
    _shape_key(),
    Column("digest", Text, nullable=False),
    Column("is_mesh", Boolean, nullable=False),
    # How many faces or points it has.
    Column("detail", Integer, nullable=False),
    # Float32 measures that no change of pose or scale alters.
    Column("proportions", LargeBinary, nullable=False),
    UniqueConstraint("digest", name="no_duplicate_shapes"),
)

# A shape in certain colours, or in none. Entries that would be pictured alike share one.
appearances = Table(
    "appearances",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("shape_id", ForeignKey("shapes.id", ondelete="CASCADE"), nullable=False),
    # Of the shape and its colours together. Without colours, it is the shape's own.
    Column("digest", Text, nullable=False),
    # Each channel's mean and standard deviation, as bytes. Empty without colours.
    Column("palette", LargeBinary, nullable=False),
    UniqueConstraint("digest", name="no_duplicate_appearances"),
    Index("appearances_by_shape", "shape_id"),
    sqlite_autoincrement=True,
)

# `store.tags.TagRecord` explains these columns.
tags = Table(
    "tags",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("entry_id", ForeignKey("entries.id", ondelete="SET NULL")),
    Column("path", LargeBinary, nullable=False),
    Column("part", Text, nullable=False),
    Column("digest", Text, nullable=False),
    Column("identity", Text, nullable=False),
    Column("name", Text),
    Column("lineage", Text, nullable=False),
    Column("inherited", Boolean, nullable=False),
    Column("recency", Integer, nullable=False),
    Index("tags_by_entry", "entry_id"),
    Index("tags_by_digest", "digest"),
)

# A words model's embedding of an appearance's picture.
image_embeddings = Table(
    "image_embeddings",
    metadata,
    _appearance_key(),
    Column("fingerprint", Text, primary_key=True),
    Column("checksum", Integer, nullable=False),
    Column("sparsity", Float, nullable=False),
    # Float16.
    Column("vector", LargeBinary, nullable=False),
)

# A cache. A row counts only while the categories are those that its `basis` is a hash of.
labels = Table(
    "labels",
    metadata,
    _appearance_key(),
    Column("basis", Text, nullable=False),
    Column("label", Text),
    Column("score", Float, nullable=False),
)
