"""A category may rely on words, and then needs no anchors.

The bank records its words model, and keeps the vectors of names.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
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
