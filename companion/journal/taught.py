"""The pictures of cards that a table has taught the camera. They lie beside the journal, not in it."""

from hashlib import sha256

from companion.journal.models import TaughtCard, TaughtPicture, now
from companion.journal.store import Store
from companion.rules.outcomes import ActionError

MOST_TAUGHT = 200
LARGEST_PICTURE = 400_000


def taught_cards(store: Store, table_id: str) -> list[TaughtCard]:
    """Oldest first."""
    return sorted(store.find(TaughtCard, table_id=table_id), key=lambda taught: (taught.at, taught.id))


def picture_of(store: Store, table_id: str, key: str) -> bytes | None:
    found = store.find(TaughtPicture, table_id=table_id, id=key) if key.isalnum() else []
    return found[0].picture if found else None


def teach(store: Store, table_id: str, card: str, picture: bytes, at: str | None = None) -> TaughtCard:
    """Keep a picture, within a transaction. The same picture again only takes the new name.

    Raises an ActionError past the limits.
    """
    if len(picture) > LARGEST_PICTURE:
        raise ActionError(f"A taught card’s picture may take {LARGEST_PICTURE // 1000} KB at most.")
    taught = TaughtCard(sha256(picture).hexdigest()[:32], str(card), at or now())
    if sum(other.id != taught.id for other in taught_cards(store, table_id)) >= MOST_TAUGHT:
        raise ActionError(f"A table keeps {MOST_TAUGHT} taught cards at most. Forget some first.")
    store.put([TaughtPicture(taught.id, taught.card, taught.at, table_id, picture)])
    return taught
