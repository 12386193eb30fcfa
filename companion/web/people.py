"""Who sits at a table: inviting, handing characters over and removing devices."""

from datetime import timedelta
from functools import lru_cache

import segno
from flask import abort
from marshmallow import Schema, fields

from companion.journal import devices, invitations
from companion.journal.database import locked
from companion.journal.present import current_state
from companion.rules.effects import Json
from companion.schemas.fields import Key
from companion.web.access import gm_only, seat
from companion.web.blueprints import Blueprint
from companion.web.home import urls_for_phones
from companion.web.stream import LONGEST_STREAM

blueprint = Blueprint("people", __name__, url_prefix="/api/tables/<table_id>", description="Who sits at a table")

# A device is seen each time that it opens a stream.
_CONNECTED_WITHIN = timedelta(seconds=LONGEST_STREAM + 10)


class Link(Schema):
    url = fields.String(required=True)
    qr = fields.String(required=True, metadata={"description": "The url's QR code, as a data URI."})


class Invitation(Schema):
    code = fields.String(required=True)
    links = fields.List(fields.Nested(Link), metadata={"description": "One for each of the server's addresses."})


class Inviting(Schema):
    replace = fields.Boolean(load_default=False, metadata={"description": "The code so far stops working."})


class Person(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    role = fields.String(required=True)
    characters = fields.List(fields.String(), required=True)
    connected = fields.Boolean(required=True)
    seen_at = fields.String(allow_none=True, metadata={"format": "date-time"})


class People(Schema):
    devices = fields.List(fields.Nested(Person), required=True)
    invitation = fields.Nested(Invitation, allow_none=True, metadata={"description": "For the GM, if there is one."})


class Handover(Schema):
    character = Key(required=True)
    device = Key(required=True, allow_none=True, metadata={"description": "A player's device, or null for the GM."})


class OnDevice(Schema):
    device = Key(load_default=None, metadata={"description": "By default this one. Only the GM may name another."})


@blueprint.get("/devices")
@blueprint.response(200, People)
def people() -> Json:
    """Every device at the table, with its characters and whether it is connected."""
    table, lately = seat().table, devices.time_in(-_CONNECTED_WITHIN)
    _, known = current_state(table, seat().viewer)
    listed = [
        {
            "id": device.id,
            "name": device.name,
            "role": device.role,
            "characters": [key for key in known.characters if key in device.characters],
            "connected": device.id == seat().viewer.device or (device.seen_at or "") > lately,
            "seen_at": device.seen_at,
        }
        for device in devices.devices_at(table)
    ]
    code = table.join_code if seat().viewer.is_gm else None
    return {"devices": listed, "invitation": _invitation(code) if code else None}


@blueprint.delete("/devices/<device>")
@gm_only
@blueprint.response(204)
def remove(device: str) -> None:
    """Shut a device out. Its entries stay, and its characters go back to the GM."""
    devices.remove_device(seat().table.id, device, seat().viewer)


@blueprint.post("/handover")
@blueprint.arguments(Handover)
@blueprint.response(204)
def hand_over(handover: Json) -> None:
    """The GM gives a character to a player or takes it back, or a player who has none picks a free one."""
    with locked(seat().table.id) as table:
        devices.seat_character(table, seat().viewer, handover["character"], handover["device"])


@blueprint.post("/code")
@gm_only
@blueprint.arguments(Inviting)
@blueprint.response(200, Invitation)
def invite(inviting: Json) -> Json:
    """The table's join code. A table has none until this is first asked."""
    return _invitation(invitations.new_join_code(seat().table.id, replace=inviting["replace"]))


@blueprint.delete("/code")
@gm_only
@blueprint.response(204)
def close() -> None:
    """Let nobody else join. Those who have a seat keep it."""
    invitations.close_joining(seat().table.id)


@blueprint.post("/rejoin")
@blueprint.arguments(OnDevice)
@blueprint.response(201, Invitation)
def rejoin_code(chosen: Json) -> Json:
    """A code that brings a seat to a new browser. It works once, within a day."""
    viewer = seat().viewer
    device = chosen["device"] or viewer.device
    if device != viewer.device and not viewer.is_gm:
        abort(403, "Only the GM can make a rejoin code for somebody else.")
    return _invitation(invitations.new_rejoin_code(seat().table.id, device))


def _invitation(code: str) -> Json:
    urls = [f"{server}/t/join/{code}" for server in urls_for_phones()]
    return {"code": code, "links": [{"url": url, "qr": _qr_code(url)} for url in urls]}


@lru_cache(maxsize=64)
def _qr_code(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(light="#fff", omitsize=True)
