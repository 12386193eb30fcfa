"""A whole table as one JSON document. It holds no token, no table id and no time of its own, so a table that was
imported from it exports the same bytes again.
"""

from collections.abc import Iterable, Iterator

import msgspec

from companion.journal.models import OPENING_SEQ, Entry, TaughtPicture
from companion.journal.reading import author_of
from companion.journal.store import NO_TABLE, NotFoundError
from companion.journal.viewers import Seat
from companion.rules.effects import Json
from companion.transfer.records import FILE_KIND, VERSION

# Entries are read this many at a time, so that play goes on during a slow download.
_BATCH = 500


def export_table(seat: Seat) -> Iterator[bytes]:
    """An `Export` in pieces of UTF-8, with an entry on each line. Secrets are in it: it is for the GM alone."""
    taught = sorted(seat.store.find(TaughtPicture, table_id=seat.table.id), key=lambda each: (each.at, each.id))
    heading = msgspec.json.encode({"format": FILE_KIND, "version": VERSION, "game": seat.table.game})
    yield heading.removesuffix(b"}") + b',\n"entries":[\n'
    for first in range(OPENING_SEQ, seat.table.last_seq + 1, _BATCH):
        if not (entries := seat.find(Entry, seq=range(first, first + _BATCH))):
            raise NotFoundError(NO_TABLE)
        yield (b"" if first == OPENING_SEQ else b",\n") + _lines(map(_exported, entries))
    pictures = ({"card": each.card, "at": each.at, "picture": each.picture} for each in taught)
    yield b'\n],\n"taught":[\n' + _lines(pictures) + b"\n]}\n"


def _exported(entry: Entry) -> Json:
    return {
        "seq": entry.seq,
        "id": entry.id,
        "kind": entry.kind,
        "format": entry.format,
        "at": entry.at,
        "author": author_of(entry),
        "target": entry.target,
        "audience": entry.audience,
        "action": entry.action,
        "outcome": entry.outcome | {"effects": entry.effects},
    }


def _lines(records: Iterable[object]) -> bytes:
    return b",\n".join(map(msgspec.json.encode, records))
