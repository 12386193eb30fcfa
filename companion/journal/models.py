"""The journal's database tables. A change here needs a migration."""

from datetime import UTC, datetime
from typing import Any

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import JSON, ForeignKey, Index, MetaData, String, Text, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from companion.rules.effects import Json

# The version of the shape of an entry's action, outcome and effects.
FORMAT = 1
# The opening entry sets the table up. It comes before the first thing that anyone does.
OPENING_SEQ = 0
# A player who gave no name, until they have a character to be called after.
UNNAMED = "Player"


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )


db = SQLAlchemy(model_class=Base, session_options={"expire_on_commit": False})


def now() -> str:
    return stamp(datetime.now(UTC))


def stamp(time: datetime) -> str:
    """A time in UTC as it is stored: ISO 8601, which sorts as text and is the same in every database."""
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")


class Table(Base):
    """A campaign of one game. Its name and all else that can change are in its entries.

    `seating` counts the changes to its devices and who plays whom, each of which may change what a device sees.
    """

    __tablename__ = "tables"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    game: Mapped[str] = mapped_column(String(32))
    last_seq: Mapped[int]
    seating: Mapped[int] = mapped_column(default=0, server_default="0")
    join_code: Mapped[str | None] = mapped_column(String(16), index=True, unique=True)


class Device(Base):
    """A browser or a script that holds a token for one table."""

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

    def call_after(self, character_name: str) -> None:
        if self.name == UNNAMED:
            self.name = character_name


class Entry(Base):
    """An action with its outcome.

    A correction names its `target` by id, and its `position` is the seq of the entry that it is finally about.
    Any other entry's position is its own seq. `effects` lie apart from the outcome because a fold reads only them.
    """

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


class Snapshot(Base):
    """The state after position `seq`, which can always be rebuilt.

    `secrets` are the audiences met up to there, and `heard` those of them that this state was folded with.
    """

    __tablename__ = "snapshots"

    table_id: Mapped[str] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
    seq: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    heard: Mapped[str] = mapped_column(Text, primary_key=True)
    secrets: Mapped[list[str]] = mapped_column(JSON)
    state: Mapped[Any] = mapped_column(JSON)


class Chances(Base):
    """Each hand's chance of success in entry `seq`, as known with the secrets `heard`. It can always be rebuilt."""

    __tablename__ = "chances"

    table_id: Mapped[str] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
    seq: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    heard: Mapped[str] = mapped_column(Text, primary_key=True)
    by_hand: Mapped[list[float | None]] = mapped_column(JSON)
