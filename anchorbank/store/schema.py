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
FORMAT = "0004"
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
    # The words of its name, a slash, and those of its folders.
    Column("words", Text, nullable=False),
    # The bank's revision when this shape was first seen at this place.
    Column("arrival", Integer, nullable=False),
    UniqueConstraint("file_id", "part", name="one_entry_per_part"),
    Index("entries_by_shape", "shape_id"),
    sqlite_autoincrement=True,
)

# Labels that the user has set. One outlives its entry, in case the file turns up elsewhere.
tags = Table(
    "tags",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("entry_id", ForeignKey("entries.id", ondelete="SET NULL")),
    Column("name", Text, nullable=False),
    # The file as it was last seen, and the bank's revision then.
    Column("digest", Text, nullable=False),
    Column("inode", Integer, nullable=False),
    Column("words", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Index("tags_by_entry", "entry_id"),
)

# Entries with the same points share one. Rows here are scanned, as those of `anchors` are.
shapes = Table(
    "shapes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("digest", Text, nullable=False),
    # How many faces or points it has.
    Column("detail", Integer, nullable=False),
    # Float32 measures that no change of pose or scale alters.
    Column("proportions", LargeBinary, nullable=False),
    UniqueConstraint("digest", name="no_duplicate_shapes"),
    sqlite_autoincrement=True,
)

shape_clouds = Table(
    "shape_clouds",
    metadata,
    Column("shape_id", ForeignKey("shapes.id", ondelete="CASCADE"), primary_key=True),
    Column("checksum", Integer, nullable=False),
    # JSON: the rest of its `Sample`.
    Column("facts", Text, nullable=False),
    # (N, 3) int8 for a mesh, and otherwise empty; and (N, 3) float32.
    Column("normals", LargeBinary, nullable=False),
    Column("points", LargeBinary, nullable=False),
)

# As `embeddings`, with one view.
shape_embeddings = Table(
    "shape_embeddings",
    metadata,
    Column("shape_id", ForeignKey("shapes.id", ondelete="CASCADE"), primary_key=True),
    Column("fingerprint", Text, primary_key=True),
    Column("checksum", Integer, nullable=False),
    Column("vectors", LargeBinary, nullable=False),
    Column("frames", LargeBinary, nullable=False),
    Column("grids", LargeBinary, nullable=False),
)

# What a words model saw.
shape_looks = Table(
    "shape_looks",
    metadata,
    Column("shape_id", ForeignKey("shapes.id", ondelete="CASCADE"), primary_key=True),
    Column("fingerprint", Text, primary_key=True),
    Column("checksum", Integer, nullable=False),
    Column("sparsity", Float, nullable=False),
    # Float16.
    Column("vector", LargeBinary, nullable=False),
)

# A cache. A row counts only while the categories are those that its `basis` is a hash of.
shape_labels = Table(
    "shape_labels",
    metadata,
    Column("shape_id", ForeignKey("shapes.id", ondelete="CASCADE"), primary_key=True),
    Column("basis", Text, nullable=False),
    Column("label", Text),
    Column("score", Float, nullable=False),
)
