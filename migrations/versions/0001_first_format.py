"""Categories, anchors, their points and their embeddings."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute(f"PRAGMA application_id = {int.from_bytes(b'AnBk')}")
    op.create_table(
        "state",
        sa.Column("uid", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("encoder", sa.Text, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("checkpoint", sa.Text),
    )
    op.create_table(
        "checkpoints",
        sa.Column("fingerprint", sa.Text, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "categories",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("anchor_count", sa.Integer, nullable=False),
        sa.Column("exact", sa.Boolean, nullable=False),
        sa.UniqueConstraint("key", name="one_category_per_name"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "anchors",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("category_id", sa.Integer, _owned_by("categories"), nullable=False),
        sa.Column("identity", sa.Text, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("size", sa.Float, nullable=False),
        sa.Column("generator", sa.Text, nullable=False),
        sa.Column("prompt", sa.Text),
        sa.Column("seed", sa.Integer),
        sa.Column("source", sa.Text),
        sa.UniqueConstraint("category_id", "identity", name="no_duplicate_anchors"),
        sqlite_autoincrement=True,
    )
    op.create_index("anchors_by_category", "anchors", ["category_id"])
    op.create_index("anchors_by_digest", "anchors", ["digest"])
    op.create_table(
        "clouds",
        sa.Column("anchor_id", sa.Integer, _owned_by("anchors"), primary_key=True),
        sa.Column("checksum", sa.Integer, nullable=False),
        sa.Column("settings", sa.Text, nullable=False),
        sa.Column("points", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "embeddings",
        sa.Column("anchor_id", sa.Integer, _owned_by("anchors"), primary_key=True),
        sa.Column("fingerprint", sa.Text, primary_key=True),
        sa.Column("checksum", sa.Integer, nullable=False),
        sa.Column("vectors", sa.LargeBinary, nullable=False),
        sa.Column("frames", sa.LargeBinary, nullable=False),
        sa.Column("grids", sa.LargeBinary, nullable=False),
    )


def _owned_by(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
