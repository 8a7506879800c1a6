"""A library of files: their shapes, and the user's tags."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table("library_version", sa.Column("token", sa.Text, primary_key=True))
    _create_shapes()
    _create_files()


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
