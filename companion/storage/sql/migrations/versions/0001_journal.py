"""Tables, their devices, entries and snapshots."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id(*, primary_key: bool) -> sa.Column[str]:
    belongs = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.String(32), belongs, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("last_seq", sa.Integer, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.String(32), primary_key=True),
        _table_id(primary_key=False),
        sa.Column("token_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("role", sa.String(16), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("characters", sa.JSON, nullable=False),
        sa.Index("ix_devices_table_id", "table_id"),
    )
    op.create_table(
        "entries",
        _table_id(primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("kind", sa.String(32), nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("at", sa.String(32), nullable=False),
        sa.Column("device", sa.String(32), nullable=False),
        sa.Column("author", sa.JSON, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("target", sa.String(64)),
        sa.Column("contest", sa.String(64)),
        sa.Column("audience", sa.JSON),
        sa.Column("effects", sa.JSON, nullable=False),
        sa.Column("action", sa.JSON, nullable=False),
        sa.Column("outcome", sa.JSON, nullable=False),
        sa.UniqueConstraint("table_id", "id"),
        sa.Index("ix_entries_table_id_position", "table_id", "position"),
        sa.Index("ix_entries_table_id_device_seq", "table_id", "device", "seq"),
        sa.Index("ix_entries_table_id_contest", "table_id", "contest"),
    )
    op.create_table(
        "snapshots",
        _table_id(primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("heard", sa.Text, primary_key=True),
        sa.Column("secrets", sa.JSON, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
    )
