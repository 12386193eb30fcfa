"""The devices at a table, known by their tokens, and the characters that each plays."""

import secrets
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import cast

from sqlalchemy import bindparam, select, update

from companion.journal.appending import new_id, open_table
from companion.journal.database import locked, writing
from companion.journal.folding import state_at
from companion.journal.models import Device, Table, db, now, stamp
from companion.journal.permissions import ForbiddenError
from companion.journal.viewers import Viewer
from companion.rules.games import game_for
from companion.rules.outcomes import ActionError

# Someone who has no seat knows what a shared screen may show.
ONLOOKER = Viewer("", "Onlooker", "display")
# Every request runs this, so it is built once and makes no object of a device.
_SEATS = (
    select(Table, Device.id, Device.name, Device.role, Device.characters, Device.token_hash)
    .join(Device)
    .where(Table.id == bindparam("table"))
)


class NoSuchDeviceError(LookupError):
    """The table has no device with this id."""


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
    token = new_token()
    db.session.add(
        Device(
            id=viewer.device,
            table_id=table.id,
            token_hash=hashed(token),
            role=viewer.role,
            name=viewer.name,
            characters=sorted(viewer.characters),
            seen_at=now(),
        )
    )
    return token


def seat_with_token(table_id: str, token: str) -> tuple[Table, Viewer] | None:
    """The table and the token's holder, read in one query so that they are of the same moment."""
    rows = db.session.execute(_SEATS, {"table": table_id}).all()
    wanted, devices = hashed(token), cast(list[Device], rows)
    own = next((device for device in devices if secrets.compare_digest(device.token_hash, wanted)), None)
    if own is None:
        return None
    table, claimed = rows[0][0], _claimed(devices) if own.role == "gm" else frozenset()
    return table, Viewer(own.id, own.name, own.role, frozenset(own.characters), claimed, table.seating)


def devices_at(table: Table) -> list[Device]:
    """The GM first, then the players by name, then the shared screens."""
    devices = db.session.scalars(select(Device).where(Device.table_id == table.id))
    return sorted(devices, key=lambda d: (d.role != "gm", d.role != "player", d.name.casefold(), d.id))


def device_at(table: Table, device_id: str) -> Device:
    device = next((device for device in devices_at(table) if device.id == device_id), None)
    if device is None:
        raise NoSuchDeviceError(device_id)
    return device


def characters_on_offer(table: Table) -> dict[str, tuple[str, bool]]:
    """Each character that is no secret and not the GM's own: its name, and whether it is still free to pick."""
    claimed, characters = _claimed(devices_at(table)), state_at(table, ONLOOKER, table.last_seq).characters
    npc = game_for(table.game).npc_field
    return {key: (sheet["name"], key not in claimed) for key, sheet in characters.items() if not sheet.get(npc)}


def seat_character(table: Table, by: Viewer, character: str, device_id: str | None) -> None:
    """Give a character to one player, or with None back to the GM. The caller holds the table's lock.

    Its secrets go with it, so anyone but the GM may only pick a free one, and only while they play nobody.
    """
    known = state_at(table, by, table.last_seq).characters
    if character not in known:
        raise ActionError(f'This table has no character "{character}".')
    devices = devices_at(table)
    taker = None if device_id is None else device_at(table, device_id)
    if not by.is_gm:
        if taker is None or taker.id != by.device or known.keys() & taker.characters:
            raise ForbiddenError("Only the GM can hand a character over.")
        if known[character].get(game_for(table.game).npc_field):
            raise ForbiddenError(f"{known[character]['name']} is the GM’s own. Only the GM can hand them over.")
        if character in _claimed(devices):
            raise ForbiddenError(f"Somebody plays {known[character]['name']} already. The GM can hand them over.")
    if taker is not None and taker.role != "player":
        raise ActionError("Only a player can be given a character.")
    for device in devices:
        kept = [held for held in device.characters if held != character]
        device.characters = [*kept, character] if device is taker else kept
    # Everyone sees a device's name, so a secret character lends it none.
    if taker is not None and character in state_at(table, ONLOOKER, table.last_seq).characters:
        taker.call_after(known[character]["name"])
    table.seating += 1


def remove_device(table_id: str, device_id: str, by: Viewer) -> None:
    """Its token stops working and its characters go back to the GM. Its entries stay."""
    with locked(table_id) as table:
        # Two GM devices that remove each other at once must leave one.
        device_at(table, by.device)
        if device_id == by.device:
            raise ActionError("A GM’s device cannot remove itself.")
        db.session.delete(device_at(table, device_id))
        table.seating += 1


def mark_seen(device_id: str) -> None:
    with writing():
        db.session.execute(update(Device).where(Device.id == device_id).values(seen_at=now()))


def time_in(span: timedelta) -> str:
    return stamp(datetime.now(UTC) + span)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(secret: str) -> str:
    """A token has 256 random bits, so it needs no salt and no slow hash."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def _claimed(devices: list[Device]) -> frozenset[str]:
    return frozenset(character for device in devices if device.role == "player" for character in device.characters)
