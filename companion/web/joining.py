"""Taking a seat with a code."""

from marshmallow import Schema, fields

from companion.journal import invitations
from companion.journal.devices import ONLOOKER, characters_on_offer
from companion.journal.folding import state_at
from companion.journal.invitations import WrongCodeError
from companion.journal.models import UNNAMED
from companion.rules.effects import Json
from companion.schemas.fields import Choice, Key, Name
from companion.web.access import already_seated
from companion.web.answers import Admission
from companion.web.blueprints import Blueprint
from companion.web.guessing import guess

blueprint = Blueprint("joining", __name__, url_prefix="/api/join", description="Taking a seat with a code")


class Code(Schema):
    code = Name(required=True, metadata={"description": "A join code or a rejoin code, in any case."})


class Joining(Code):
    name = Name(metadata={"description": "What the log calls this device."})
    role = Choice(("player", "display"), load_default="player")
    character = Key(load_default=None, metadata={"description": "A character that nobody plays yet."})


class Offer(Schema):
    id = fields.String(required=True, metadata={"description": "The table's id."})
    name = fields.String(required=True)
    game = fields.String(required=True)
    characters = fields.List(fields.Raw(), metadata={"description": "Each one's id and name, and whether it is free."})
    seat = fields.Raw(allow_none=True, metadata={"description": "For a rejoin code, its seat's name and role."})
    seated_as = fields.String(allow_none=True, metadata={"description": "Who this browser is at the table already."})


@blueprint.post("/preview")
@blueprint.doc(security=[])
@blueprint.arguments(Code)
@blueprint.response(200, Offer)
def preview(typed: Json) -> Json:
    """The table that a code is for, and its characters. The code is not used up."""
    with guess(WrongCodeError):
        invitation = invitations.invitation_for(typed["code"])
    table, seat = invitation.table, invitation.seat
    offered, seated = characters_on_offer(table), already_seated(table.id)
    return {
        "id": table.id,
        "name": state_at(table, ONLOOKER, table.last_seq).table["name"],
        "game": table.game,
        "characters": [{"id": key, "name": name, "free": free} for key, (name, free) in offered.items()],
        "seat": seat and {"name": seat.name, "role": seat.role},
        "seated_as": seated and seated.name,
    }


@blueprint.post("")
@blueprint.doc(security=[])
@blueprint.arguments(Joining)
@blueprint.response(201, Admission)
def join(joining: Json) -> Json:
    """Take a seat, and get its token."""
    name = joining.get("name", UNNAMED if joining["role"] == "player" else "Shared screen")
    with guess(WrongCodeError):
        table, token = invitations.join(joining["code"], name, joining["role"], joining["character"])
    return {"id": table.id, "token": token}
