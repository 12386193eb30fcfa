"""The devices at a table, known by their tokens."""

import secrets
from hashlib import sha256

from sqlalchemy import select

from companion.journal.appending import new_id, open_table
from companion.journal.database import writing
from companion.journal.models import Device, Table, db
from companion.journal.viewers import Viewer


def new_gm() -> Viewer:
    return Viewer(new_id(), "GM", "gm")


def create_table(name: str, game: str) -> tuple[Table, str]:
    """Return a new table and its GM's token."""
    gm = new_gm()
    with writing():
        table = open_table(name, game, gm)
        return table, admit(table, gm)


def admit(table: Table, viewer: Viewer) -> str:
    """Add a device and return its token, of which only a hash is kept. The caller is `writing`."""
    token = secrets.token_urlsafe(32)
    db.session.add(
        Device(
            id=viewer.device,
            table_id=table.id,
            token_hash=_hashed(token),
            role=viewer.role,
            name=viewer.name,
            characters=sorted(viewer.characters),
        )
    )
    return token


def viewer_with_token(table_id: str, token: str) -> Viewer | None:
    device = db.session.scalar(select(Device).where(Device.token_hash == _hashed(token)))
    if device is None or device.table_id != table_id:
        return None
    players = select(Device.characters).where(Device.table_id == table_id, Device.role == "player")
    claimed = [character for held in db.session.scalars(players) for character in held] if device.role == "gm" else []
    return Viewer(device.id, device.name, device.role, frozenset(device.characters), frozenset(claimed))


def _hashed(token: str) -> str:
    """A token has 256 random bits, so it needs no salt and no slow hash."""
    return sha256(token.encode(errors="replace")).hexdigest()
