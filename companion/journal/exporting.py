"""A whole table as one JSON document. It holds no token, no table id and no time of its own, so a table that was
imported from it exports the same bytes again.
"""

from collections.abc import Iterable, Iterator
from typing import cast

import msgspec
from sqlalchemy import select

from companion.journal.database import NoSuchTableError
from companion.journal.models import OPENING_SEQ, Entry, Table, db
from companion.journal.records import FILE_KIND, VERSION
from companion.journal.taught import taught_cards
from companion.rules.effects import Json

# Entries are read this many at a time, so that play goes on during a slow download.
_BATCH = 500


def export_table(table: Table) -> Iterator[bytes]:
    """The document in pieces of UTF-8, with an entry on each line. Secrets are in it: it is for the GM alone."""
    pictures = [{"card": each.card, "at": each.at, "picture": each.picture} for each in taught_cards(table.id)]
    heading = msgspec.json.encode({"format": FILE_KIND, "version": VERSION, "game": table.game})
    yield heading.removesuffix(b"}") + b',\n"entries":[\n'
    for first in range(OPENING_SEQ, table.last_seq + 1, _BATCH):
        entries = _entries(table.id, first, min(first + _BATCH - 1, table.last_seq))
        yield (b"" if first == OPENING_SEQ else b",\n") + _lines(map(record_of, entries))
    yield b'\n],\n"taught":[\n' + _lines(pictures) + b"\n]}\n"


def record_of(entry: Entry) -> Json:
    return {
        "seq": entry.seq,
        "id": entry.id,
        "kind": entry.kind,
        "format": entry.format,
        "at": entry.at,
        "author": {"device": entry.device, **entry.author},
        "target": entry.target,
        "audience": entry.audience,
        "action": entry.action,
        "outcome": entry.outcome | {"effects": entry.effects},
    }


def _entries(table_id: str, first: int, last: int) -> list[Entry]:
    query = select(Entry.__table__).where(Entry.table_id == table_id, Entry.seq.between(first, last))
    rows = db.session.execute(query.order_by(Entry.seq)).all()
    # Hand the connection back while the reader takes these.
    db.session.close()
    if not rows:
        raise NoSuchTableError(table_id)
    return cast(list[Entry], rows)


def _lines(records: Iterable[Json]) -> bytes:
    return b",\n".join(map(msgspec.json.encode, records))
