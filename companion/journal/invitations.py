"""Codes that get a device a seat: a table's join code, and the rejoin code that brings one seat to a new browser."""

import re
import secrets
from dataclasses import replace
from datetime import timedelta

from companion.journal import devices
from companion.journal.models import Device, Table, new_id, now
from companion.journal.store import NotFoundError, Store
from companion.journal.viewers import ONLOOKER, Seat, Viewer
from companion.rules.outcomes import ActionError

# No 0, O, 1, I or L, which are mistaken for each other across a table.
_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_JOIN_LENGTH, _REJOIN_LENGTH = 6, 10
_REJOIN_LIFE = timedelta(days=1)
MOST_DEVICES = 100


class WrongCodeError(NotFoundError):
    """No table or seat has this code."""


def invitation_for(store: Store, typed: str) -> tuple[Seat, Device | None]:
    """An onlooker's seat at the code's table, and for a rejoin code the device that it brings back.

    The code may be in any case, with any spaces and dashes. Raises WrongCodeError.
    """
    code = re.sub(r"[\W_]", "", typed).upper()
    for table in store.find(Table, join_code=code):
        return Seat(store, table, ONLOOKER), None
    for device in store.find(Device, rejoin_hash=devices.hashed(code)):
        if (device.rejoin_until or "") > now() and (tables := store.find(Table, id=device.table_id)):
            return Seat(store, tables[0], ONLOOKER), device
    raise WrongCodeError(f'No table has the code "{typed}". It may have been changed or used up: ask the GM.')


def new_join_code(seat: Seat, *, replace: bool) -> str:
    """The table's join code, made now if it has none or if the old one is to stop working."""
    with seat.store.locked(seat.table.id) as table:
        if table.join_code is None or replace:
            code = _random_code(_JOIN_LENGTH)
            while seat.store.find(Table, join_code=code):
                code = _random_code(_JOIN_LENGTH)
            table.join_code = code
        return table.join_code


def new_rejoin_code(seat: Seat, device_id: str) -> str:
    """A code for this device's seat that works once, within a day, in place of any earlier one."""
    with seat.store.locked(seat.table.id):
        device, code = devices.device_at(seat, device_id), _random_code(_REJOIN_LENGTH)
        device.rejoin_hash, device.rejoin_until = devices.hashed(code), devices.time_in(_REJOIN_LIFE)
        seat.store.put([device])
        return code


def join(store: Store, typed: str, name: str, role: str, character: str | None) -> tuple[Table, str]:
    """Take the seat that a code offers, and return its token. A rejoin code needs none of the rest."""
    onlooker, returning = invitation_for(store, typed)
    seat = replace(onlooker, viewer=Viewer(new_id(), name, role))
    picked = devices.character_to_hand_over(seat, character) if character and not returning else None
    with store.locked(seat.table.id) as table:
        # Read again under the lock, since another browser may just have used it up.
        _, returning = invitation_for(store, typed)
        table.seating += 1
        if returning:
            return table, _rejoin(store, returning)
        if len(devices.devices_at(seat)) >= MOST_DEVICES:
            raise ActionError(f"This table has {MOST_DEVICES} devices. Ask the GM to remove some.")
        token = devices.admit(store, table.id, seat.viewer)
        if character and picked:
            devices.hand_over(seat, character, seat.viewer.device, *picked)
        return table, token


def _rejoin(store: Store, device: Device) -> str:
    """A player's seat moves, which shuts out a lost phone. A GM gets a further one, for a tablet beside the laptop."""
    device.rejoin_hash = device.rejoin_until = None
    if device.role == "gm":
        token = devices.admit(store, device.table_id, devices.new_gm())
    else:
        token = devices.new_token()
        device.token_hash = devices.hashed(token)
    store.put([device])
    return token


def _random_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))
