"""Inviting devices, and taking a seat with a code."""

from datetime import timedelta
from functools import lru_cache
from typing import Annotated, Literal, NotRequired, TypedDict

import segno
from flask import Response, abort

from companion.journal import devices, invitations
from companion.journal.invitations import WrongCodeError
from companion.journal.models import UNNAMED, EntryHead
from companion.journal.state_cache import current_state
from companion.journal.viewers import Seat
from companion.rules.shapes import Default, Key, Name
from companion.service.people import OfferedCharacter, Person, characters_on_offer, people_at
from companion.service.routing import Routes
from companion.storage.sql.database import current_store
from companion.web.access import cookie_seat, cookie_seats, sent_token, set_cookie
from companion.web.guessing import guess
from companion.web.views.new_tables import Admission
from companion.web.views.server import urls_for_phones
from companion.web.views.stream import LONGEST_STREAM

routes = Routes()

# A device is seen each time that it opens a stream.
_CONNECTED_WITHIN = timedelta(seconds=LONGEST_STREAM + 10)


class Code(TypedDict):
    code: Annotated[Name, "A join code or a rejoin code, in any case."]


class Joining(Code):
    name: NotRequired[Annotated[Name, "What the log calls this device."]]
    role: Annotated[Literal["player", "display"], Default("player")]
    character: Annotated[Key | None, Default(None), "A character that nobody plays yet."]


class OfferedSeat(TypedDict):
    name: str
    role: str


class Offer(TypedDict):
    id: Annotated[str, "The table's id."]
    name: str
    game: str
    characters: list[OfferedCharacter]
    seat: Annotated[OfferedSeat | None, "For a rejoin code, the seat that it brings back."]
    seated_as: Annotated[str | None, "Who this browser is at the table already, unless a shared screen."]


class SeatedTable(TypedDict):
    id: str
    name: str
    game: str
    archived: bool
    at: Annotated[str, "The time of its last entry."]


class SeatedTables(TypedDict):
    tables: list[SeatedTable]


class Inviting(TypedDict):
    replace: Annotated[bool, Default(False), "The code so far stops working."]


class OnDevice(TypedDict):
    device: Annotated[Key | None, Default(None), "By default this one. Only the GM may name another."]


class Link(TypedDict):
    url: str
    qr: Annotated[str, "The url's QR code, as a data URI."]


class Invitation(TypedDict):
    code: str
    links: Annotated[list[Link], "One for each of the server's addresses."]


class People(TypedDict):
    devices: list[Person]
    invitation: Annotated[Invitation | None, "For the GM, if there is one."]


@routes.add("POST", "/api/join/preview")
def preview(body: Code) -> Offer:
    """The table that a code is for, and its characters. The code is not used up."""
    with guess(WrongCodeError):
        onlooker, returning = invitations.invitation_for(current_store(), body["code"])
    seated = cookie_seat(onlooker.table.id)
    return {
        "id": onlooker.table.id,
        "name": current_state(onlooker).table["name"],
        "game": onlooker.table.game,
        "characters": characters_on_offer(onlooker),
        "seat": {"name": returning.name, "role": returning.role} if returning else None,
        "seated_as": seated.viewer.name if seated and seated.viewer.role != "display" else None,
    }


@routes.add("GET", "/api/join/tables")
def seated_tables() -> SeatedTables:
    """The tables that this browser has cookies for, the last played first. Safari clears all else after a week."""
    return {"tables": sorted(map(_seated_table, cookie_seats()), key=lambda table: table["at"], reverse=True)}


def _seated_table(seat: Seat) -> SeatedTable:
    table, [last] = current_state(seat).table, seat.find(EntryHead, seq=seat.table.last_seq)
    archived = bool(table.get("archived"))
    return {"id": seat.table.id, "name": table["name"], "game": seat.table.game, "archived": archived, "at": last.at}


@routes.add("POST", "/api/join", 201)
def join(body: Joining) -> Admission:
    """Take a seat, and get its token. A browser that was a shared screen gives that seat up."""
    name = body.get("name", UNNAMED if body["role"] == "player" else "Shared screen")
    with guess(WrongCodeError):
        table, token = invitations.join(current_store(), body["code"], name, body["role"], body["character"])
    if (old := cookie_seat(table.id)) and old.viewer.role == "display":
        devices.leave(old)
    return {"id": table.id, "token": token}


@routes.add("POST", "/cookie", 204)
def cookie(seat: Seat) -> Response:
    """Keep this token in the browser, as a cookie that the page cannot read."""
    return set_cookie(Response(status=204), seat.table.id, sent_token())


@routes.add("GET", "/devices")
def people(seat: Seat) -> People:
    """Every device at the table, with its characters and whether it is connected."""
    code = seat.table.join_code if seat.viewer.is_gm else None
    return {"devices": people_at(seat, _CONNECTED_WITHIN), "invitation": _invitation(code) if code else None}


@routes.add("POST", "/code", gm_only=True)
def invite(seat: Seat, body: Inviting) -> Invitation:
    """The table's join code. A table has none until this is first asked."""
    return _invitation(invitations.new_join_code(seat, replace=body["replace"]))


@routes.add("POST", "/rejoin", 201)
def rejoin_code(seat: Seat, body: OnDevice) -> Invitation:
    """A code that brings a seat to a new browser. It works once, within a day."""
    device = body["device"] or seat.viewer.device
    if device != seat.viewer.device and not seat.viewer.is_gm:
        abort(403, "Only the GM can make a rejoin code for somebody else.")
    return _invitation(invitations.new_rejoin_code(seat, device))


def _invitation(code: str) -> Invitation:
    urls = [f"{server}/t/join/{code}" for server in urls_for_phones()]
    return {"code": code, "links": [{"url": url, "qr": _qr_code(url)} for url in urls]}


@lru_cache(maxsize=64)
def _qr_code(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(light="#fff", omitsize=True)
