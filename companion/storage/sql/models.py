"""The database's tables, one for each collection in `journal/models.py`. A change here needs a migration."""

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import JSON, ForeignKey, Index, LargeBinary, MetaData, String, Text, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from companion.rules.effects import Json


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )


db = SQLAlchemy(model_class=Base)


class TableRow(Base):
    __tablename__ = "tables"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    game: Mapped[str] = mapped_column(String(32))
    last_seq: Mapped[int]
    seating: Mapped[int] = mapped_column(default=0, server_default="0")
    join_code: Mapped[str | None] = mapped_column(String(16), index=True, unique=True)


class DeviceRow(Base):
    __tablename__ = "devices"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    table_id: Mapped[str] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), index=True)
    token_hash: Mapped[str] = mapped_column(String(64), unique=True)
    role: Mapped[str] = mapped_column(String(16))
    name: Mapped[str] = mapped_column(Text)
    characters: Mapped[list[str]] = mapped_column(JSON)
    seen_at: Mapped[str | None] = mapped_column(String(32))
    rejoin_hash: Mapped[str | None] = mapped_column(String(64), index=True, unique=True)
    rejoin_until: Mapped[str | None] = mapped_column(String(32))


class EntryRow(Base):
    __tablename__ = "entries"
    __table_args__ = (
        UniqueConstraint("table_id", "id"),
        Index(None, "table_id", "position"),
        Index(None, "table_id", "device", "seq"),
        Index(None, "table_id", "contest"),
        Index(None, "table_id", "kind"),
        Index(None, "table_id", "about"),
    )

    table_id: Mapped[str] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
    seq: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    id: Mapped[str] = mapped_column(String(64))
    kind: Mapped[str] = mapped_column(String(32))
    format: Mapped[int]
    at: Mapped[str] = mapped_column(String(32))
    device: Mapped[str] = mapped_column(String(32))
    author: Mapped[Json] = mapped_column(JSON)
    position: Mapped[int]
    target: Mapped[str | None] = mapped_column(String(64))
    contest: Mapped[str | None] = mapped_column(String(64))
    about: Mapped[str | None] = mapped_column(String(64))
    audience: Mapped[list[str] | None] = mapped_column(JSON(none_as_null=True))
    effects: Mapped[list[Json]] = mapped_column(JSON)
    action: Mapped[Json] = mapped_column(JSON)
    outcome: Mapped[Json] = mapped_column(JSON)


class SnapshotRow(Base):
    __tablename__ = "snapshots"

    table_id: Mapped[str] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
    seq: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    heard: Mapped[str] = mapped_column(Text, primary_key=True)
    secrets: Mapped[list[str]] = mapped_column(JSON)
    state: Mapped[Json] = mapped_column(JSON)


class ChancesRow(Base):
    __tablename__ = "chances"

    table_id: Mapped[str] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
    seq: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    heard: Mapped[str] = mapped_column(Text, primary_key=True)
    by_hand: Mapped[list[float | None]] = mapped_column(JSON)


class TaughtRow(Base):
    __tablename__ = "taught_cards"

    table_id: Mapped[str] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    card: Mapped[str] = mapped_column(String(16))
    at: Mapped[str] = mapped_column(String(32))
    picture: Mapped[bytes] = mapped_column(LargeBinary)
