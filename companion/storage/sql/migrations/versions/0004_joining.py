"""Join codes, rejoin codes, and when each device was last seen."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tables", sa.Column("seating", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("join_code", sa.String(16)))
    op.create_index("ix_tables_join_code", "tables", ["join_code"], unique=True)
    op.add_column("devices", sa.Column("seen_at", sa.String(32)))
    op.add_column("devices", sa.Column("rejoin_hash", sa.String(64)))
    op.add_column("devices", sa.Column("rejoin_until", sa.String(32)))
    op.create_index("ix_devices_rejoin_hash", "devices", ["rejoin_hash"], unique=True)
