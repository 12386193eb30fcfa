"""Finding the notes, stars and scenes that are about an entry."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("entries", sa.Column("about", sa.String(64)))
    entries = sa.table("entries", sa.column("kind"), sa.column("about"), sa.column("action", sa.JSON))
    remarks = entries.update().where(entries.c.kind.in_(("note", "star", "scene", "name_session")))
    op.execute(remarks.values(about=entries.c.action["about"].as_string()))
    op.create_index("ix_entries_table_id_about", "entries", ["table_id", "about"])
