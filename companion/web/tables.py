"""Tables: making one, its state, and its game's questions."""

from copy import deepcopy

from flask import Response, abort
from marshmallow import Schema

from companion.journal.devices import create_table
from companion.journal.present import current_state
from companion.rules.effects import Json
from companion.rules.games import GAME_KEYS, game_for
from companion.schemas.fields import Choice, Name
from companion.schemas.games import load, schemas_for
from companion.web.access import require_owner_key, seat, set_cookie
from companion.web.answers import Admission, TableState, table_state
from companion.web.blueprints import Blueprint, json_body
from companion.web.openapi import question_body

blueprint = Blueprint("tables", __name__, url_prefix="/api/tables", description="Campaigns, each of one game")


class NewTable(Schema):
    name = Name(required=True)
    game = Choice(GAME_KEYS, required=True)


@blueprint.post("")
@blueprint.doc(security=[])
@blueprint.arguments(NewTable)
@blueprint.response(201, Admission)
def create(new: Json) -> Json:
    """Make a table, and get its GM's token."""
    require_owner_key()
    table, token = create_table(new["name"], new["game"])
    return {"id": table.id, "token": token}


@blueprint.get("/<table_id>")
@blueprint.response(200, TableState)
def state() -> Json:
    """The table as this device may see it now."""
    return table_state(seat().table, seat().viewer)


@blueprint.post("/<table_id>/cookie")
@blueprint.response(204)
def cookie() -> Response:
    """Keep this token in the browser, as a cookie that the page cannot read."""
    response = Response(status=204)
    set_cookie(response, seat().table.id, seat().token)
    return response


@blueprint.post("/<table_id>/questions/<name>")
@blueprint.doc(requestBody=question_body())
@blueprint.response(200)
def ask(name: str) -> Json:
    """Ask the game for hand sizes, odds and the like, from what this device may know. Records nothing."""
    game, schemas = game_for(seat().table.game), schemas_for(seat().table.game)
    if name not in game.questions:
        abort(404, f'{game.name} has no question "{name}".')
    question = load(schemas.questions[name], json_body())
    _, known = current_state(seat().table, seat().viewer)
    return game.questions[name](deepcopy(known), question)
