"""The pictures of cards that a table has taught the camera. They lie beside the journal, not in it."""

from hashlib import sha256

from sqlalchemy import ForeignKey, LargeBinary, String, select
from sqlalchemy.orm import Mapped, mapped_column

from companion.journal.models import Base, db, now
from companion.rules.outcomes import ActionError

MOST_TAUGHT = 200
LARGEST_PICTURE = 400_000


class TaughtCard(Base):
    """One upright JPEG of a card. A card may have several, from different packs. The id is the picture's hash."""

    __tablename__ = "taught_cards"

    table_id: Mapped[str] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    card: Mapped[str] = mapped_column(String(16))
    at: Mapped[str] = mapped_column(String(32))
    picture: Mapped[bytes] = mapped_column(LargeBinary, deferred=True)


def taught_cards(table_id: str) -> list[TaughtCard]:
    """Oldest first. Each one's picture is read from the database only if it is used."""
    query = select(TaughtCard).filter_by(table_id=table_id).order_by(TaughtCard.at, TaughtCard.id)
    return list(db.session.scalars(query))


def teach(table_id: str, card: str, picture: bytes) -> TaughtCard:
    """Keep a picture, within a writing transaction. The same picture again only takes the new name.

    Raises an ActionError past the limits.
    """
    if len(picture) > LARGEST_PICTURE:
        raise ActionError(f"A taught card’s picture may take {LARGEST_PICTURE // 1000} KB at most.")
    key = sha256(picture).hexdigest()[:32]
    if sum(taught.id != key for taught in taught_cards(table_id)) >= MOST_TAUGHT:
        raise ActionError(f"A table keeps {MOST_TAUGHT} taught cards at most. Forget some first.")
    return db.session.merge(TaughtCard(table_id=table_id, id=key, card=str(card), at=now(), picture=picture))
