"""Finding entries by kind, and keeping the odds that the review has worked out."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_index("ix_entries_table_id_kind", "entries", ["table_id", "kind"])
    op.create_table(
        "chances",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("heard", sa.Text, primary_key=True),
        sa.Column("by_hand", sa.JSON, nullable=False),
    )
