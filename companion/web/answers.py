"""The shapes of the API's answers. The schemas document them; the views already make plain JSON."""

from marshmallow import Schema, fields

from companion.journal.models import Table
from companion.journal.present import current_state
from companion.journal.reading import undo_and_redo
from companion.journal.viewers import Viewer
from companion.rules.effects import Json
from companion.rules.state import State


class Refusal(Schema):
    message = fields.String(required=True)
    overrulable = fields.Boolean(metadata={"description": "The GM may send the action again with `overrule`."})


class Admission(Schema):
    id = fields.String(required=True, metadata={"description": "The table's id."})
    token = fields.String(required=True)


class TableState(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    game = fields.String(required=True)
    seq = fields.Integer(required=True)
    seating = fields.Integer(metadata={"description": "Goes up when devices come, go or change characters."})
    table = fields.Raw(metadata={"type": "object", "description": "Name, house rules and the game's own fields."})
    characters = fields.Raw(metadata={"type": "object", "description": "Sheets by id."})
    contests = fields.Raw(metadata={"type": "object", "description": "Contests that wait for a hand, by id."})
    decks = fields.Raw(metadata={"type": "object", "description": "Each deck's name, owner and places, by id."})
    strays = fields.List(fields.Raw(), metadata={"description": "The last cards that should not have been there."})
    you = fields.Raw(metadata={"type": "object", "description": "This device, its role and its characters."})
    undo = fields.Raw(allow_none=True, metadata={"description": "What this device's Undo would void."})
    redo = fields.Raw(allow_none=True, metadata={"description": "The undo that this device's Redo would void."})


class ShownEntry(Schema):
    seq = fields.Integer(required=True)
    id = fields.String(required=True)
    kind = fields.String(required=True, metadata={"description": "`secret` where only seq, id and time are shown."})
    at = fields.String(required=True, metadata={"format": "date-time"})
    author = fields.Raw(metadata={"type": "object"})
    audience = fields.List(fields.String(), allow_none=True)
    contest = fields.String(allow_none=True)
    position = fields.Integer(metadata={"description": "For a correction, the seq of the entry that it is about."})
    action = fields.Raw(metadata={"type": "object"})
    outcome = fields.Raw(metadata={"type": "object"})
    undone = fields.Boolean()
    undone_by = fields.String(allow_none=True, metadata={"description": "The undo to void, to bring it back."})
    amended = fields.Raw(allow_none=True, metadata={"description": "The amendment in force."})
    text = fields.String(metadata={"description": "A note's text."})


def decks_of(state: State) -> Json:
    return {key: state.fields["decks"][key] | deck.to_json() for key, deck in state.decks.items()}


def table_state(table: Table, viewer: Viewer) -> Json:
    return state_in_view(table, viewer) | undoable(table, viewer)


def undoable(table: Table, viewer: Viewer) -> Json:
    undo, redo = undo_and_redo(table.id, viewer)
    return {"undo": undo, "redo": redo}


def state_in_view(table: Table, viewer: Viewer) -> Json:
    table, state = current_state(table, viewer)
    return {
        "id": table.id,
        "name": state.table["name"],
        "game": table.game,
        "seq": table.last_seq,
        "seating": viewer.seating,
        **state.fields,
        "decks": decks_of(state),
        "strays": state.strays,
        "you": {
            "device": viewer.device,
            "name": viewer.name,
            "role": viewer.role,
            "characters": [character for character in state.characters if viewer.plays(character)],
        },
    }
