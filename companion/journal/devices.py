"""The devices at a table, known by their tokens, and the characters that each plays."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from hashlib import sha256

from companion.journal.appending import open_table
from companion.journal.models import Device, new_id, now, stamp
from companion.journal.permissions import ForbiddenError
from companion.journal.store import NotFoundError, Store
from companion.journal.veil.states import known_state
from companion.journal.viewers import ONLOOKER, Seat, Viewer, claimed_by, viewer_of
from companion.rules.effects import Json
from companion.rules.outcomes import ActionError

_NO_SEAT = "This token has no seat here: it is another table’s, or its seat was removed or moved, or the table is gone."


class NoSeatError(Exception):
    """The token is for another table, or its device was removed."""


def new_gm() -> Viewer:
    return Viewer(new_id(), "GM", "gm")


def create_table(store: Store, name: str, game: str, at: str | None = None, *, veil: bool = False) -> tuple[Seat, str]:
    """Return the GM's seat at a new table, and its token."""
    gm = new_gm()
    with store.writing():
        table = open_table(store, name, game, gm, at, veil=veil)
        return Seat(store, table, gm), admit(store, table.id, gm)


def admit(store: Store, table_id: str, viewer: Viewer) -> str:
    """Add a device and return its token, of which only a hash is kept. The caller is `writing`."""
    token, characters = new_token(), sorted(viewer.characters)
    store.add([Device(viewer.device, table_id, hashed(token), viewer.role, viewer.name, characters, now())])
    return token


def seat_with_token(store: Store, table_id: str, token: str) -> Seat:
    """Raises NoSeatError."""
    wanted = hashed(token)
    return _seat(store, table_id, lambda device: secrets.compare_digest(device.token_hash, wanted))


def seat_again(seat: Seat) -> Seat:
    """The same device's seat, after the seats have changed. Raises NoSeatError."""
    return _seat(seat.store, seat.table.id, lambda device: device.id == seat.viewer.device)


def _seat(store: Store, table_id: str, is_own: Callable[[Device], bool]) -> Seat:
    if table_id.isalnum() and (found := store.seats(table_id)):
        table, devices = found
        for device in filter(is_own, devices):
            return Seat(store, table, viewer_of(device, devices, table))
    raise NoSeatError(_NO_SEAT)


def devices_at(seat: Seat) -> list[Device]:
    """The GM first, then the players by name, then the shared screens."""
    devices = seat.store.find(Device, table_id=seat.table.id)
    return sorted(devices, key=lambda d: (d.role != "gm", d.role != "player", d.name.casefold(), d.id))


def device_at(seat: Seat, device_id: str) -> Device:
    device = next((device for device in devices_at(seat) if device.id == device_id), None)
    if device is None:
        raise NotFoundError("That device is no longer at this table.")
    return device


def character_to_hand_over(seat: Seat, character: str) -> tuple[dict[str, Json], bool]:
    """The sheets that the viewer knows, and whether this character is no secret. It may fold, so call it unlocked."""
    known = known_state(seat).characters
    if character not in known:
        raise ActionError(f'This table has no character "{character}".')
    return known, character in known_state(replace(seat, viewer=ONLOOKER)).characters


def hand_over(seat: Seat, character: str, device_id: str | None, known: dict[str, Json], is_public: bool) -> None:
    """Give a character to one player, or with None back to the GM. The caller holds the table's lock.

    Its secrets go with it, so anyone but the GM may only pick a free one, and only while they play nobody.
    """
    devices, name = devices_at(seat), known[character]["name"]
    taker = None if device_id is None else device_at(seat, device_id)
    if not seat.viewer.is_gm:
        if taker is None or taker.id != seat.viewer.device or known.keys() & taker.characters:
            raise ForbiddenError("Only the GM can hand a character over.")
        if known[character].get(seat.game.npc_field):
            raise ForbiddenError(f"{name} is the GM’s own. Only the GM can hand them over.")
        if character in claimed_by(devices):
            raise ForbiddenError(f"Somebody plays {name} already. The GM can hand them over.")
    if taker is not None and taker.role != "player":
        raise ActionError("Only a player can be given a character.")
    for device in devices:
        device.characters = [held for held in device.characters if held != character]
        if device.id == device_id:
            device.characters.append(character)
            # Everyone sees a device's name, so a secret character lends it none.
            if is_public:
                device.call_after(name)
    seat.store.put(devices)


def remove_device(seat: Seat, device_id: str) -> None:
    """Its token stops working and its characters go back to the GM. Its entries stay."""
    with seat.store.locked(seat.table.id) as table:
        # Two GM devices that remove each other at once must leave one.
        device_at(seat, seat.viewer.device)
        if device_id == seat.viewer.device:
            raise ActionError("A GM’s device cannot remove itself.")
        seat.store.delete(Device, table_id=table.id, id=device_at(seat, device_id).id)
        table.seating += 1


def leave(seat: Seat) -> None:
    with seat.store.locked(seat.table.id) as table:
        seat.store.delete(Device, table_id=table.id, id=seat.viewer.device)
        table.seating += 1


def mark_seen(seat: Seat) -> None:
    with seat.store.locked(seat.table.id) as table:
        own = seat.store.find(Device, table_id=table.id, id=seat.viewer.device)
        seat.store.put([replace(device, seen_at=now()) for device in own])


def time_in(span: timedelta) -> str:
    return stamp(datetime.now(UTC) + span)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(secret: str) -> str:
    """A token has 256 random bits, so it needs no salt and no slow hash."""
    return sha256(secret.encode(errors="replace")).hexdigest()
