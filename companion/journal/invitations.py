"""Codes that get a device a seat: a table's join code, and the rejoin code that brings one seat to a new browser."""

import re
import secrets
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select

from companion.journal.appending import new_id
from companion.journal.database import locked
from companion.journal.devices import admit, device_at, hashed, new_gm, new_token, seat_character, time_in
from companion.journal.models import Device, Table, db, now
from companion.journal.viewers import Viewer
from companion.rules.outcomes import ActionError

# No 0, O, 1, I or L, which are mistaken for each other across a table.
_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_JOIN_LENGTH, _REJOIN_LENGTH = 6, 10
_REJOIN_LIFE = timedelta(days=1)
MOST_DEVICES = 100


class WrongCodeError(LookupError):
    """No table or seat has this code."""


@dataclass(frozen=True)
class Invitation:
    """What a code is good for: a new seat at the table, or the `seat` that it brings back."""

    table: Table
    seat: Device | None = None


def invitation_for(typed: str) -> Invitation:
    """Read a code in any case, with any spaces and dashes. Raises WrongCodeError."""
    code = re.sub(r"[\W_]", "", typed).upper()
    if table := db.session.scalar(select(Table).where(Table.join_code == code)):
        return Invitation(table)
    if seat := db.session.scalar(select(Device).where(Device.rejoin_hash == hashed(code), Device.rejoin_until > now())):
        return Invitation(db.session.get_one(Table, seat.table_id), seat)
    raise WrongCodeError(f'No table has the code "{typed}". It may have been changed or used up: ask the GM.')


def new_join_code(table_id: str, *, replace: bool) -> str:
    """The table's join code, made now if it has none or if the old one is to stop working."""
    with locked(table_id) as table:
        if table.join_code is None or replace:
            code = _random_code(_JOIN_LENGTH)
            while db.session.scalar(select(Table.id).where(Table.join_code == code)):
                code = _random_code(_JOIN_LENGTH)
            table.join_code = code
        return table.join_code


def close_joining(table_id: str) -> None:
    with locked(table_id) as table:
        table.join_code = None


def new_rejoin_code(table_id: str, device_id: str) -> str:
    """A code for this seat that works once, within a day, in place of any earlier one."""
    with locked(table_id) as table:
        device, code = device_at(table, device_id), _random_code(_REJOIN_LENGTH)
        device.rejoin_hash, device.rejoin_until = hashed(code), time_in(_REJOIN_LIFE)
        return code


def join(typed: str, name: str, role: str, character: str | None) -> tuple[Table, str]:
    """Take the seat that a code offers, and return its token. A rejoin code needs none of the rest."""
    with locked(invitation_for(typed).table.id) as table:
        # Read again under the lock, since another browser may just have used it up.
        seat = invitation_for(typed).seat
        if seat is not None:
            return table, _rejoin(table, seat)
        if len(db.session.scalars(select(Device.id).where(Device.table_id == table.id)).all()) >= MOST_DEVICES:
            raise ActionError(f"This table has {MOST_DEVICES} devices. Ask the GM to remove some.")
        newcomer = Viewer(new_id(), name, role)
        token = admit(table, newcomer)
        if character is not None:
            seat_character(table, newcomer, character, newcomer.device)
        table.seating += 1
        return table, token


def _rejoin(table: Table, seat: Device) -> str:
    """A player's seat moves, which shuts out a lost phone. A GM gets a further one, for a tablet beside the laptop."""
    seat.rejoin_hash = seat.rejoin_until = None
    table.seating += 1
    if seat.role == "gm":
        return admit(table, new_gm())
    token = new_token()
    seat.token_hash = hashed(token)
    return token


def _random_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))
