"""Checking an action of any kind."""

from typing import Any

from marshmallow import ValidationError

from companion.rules.effects import Json
from companion.rules.games import game_for
from companion.rules.resolving import action_shapes
from companion.schemas.deriving import load, schema_instance
from companion.schemas.stored_forms import is_stored_form


def load_action(game: str, sent: Any, *, needs_id: bool = True) -> Json:
    """Check an action that a table of this game takes. Raises ValidationError."""
    shapes = action_shapes(game_for(game))
    if not isinstance(sent, dict):
        raise ValidationError("An action is a JSON object.")
    kind = sent.get("kind")
    if not isinstance(kind, str) or kind not in shapes:
        problem = "Missing" if kind is None else f'"{kind}" is unknown at this table'
        raise ValidationError({"kind": [f"{problem}: use one of {', '.join(sorted(shapes))}."]})
    action = load(shapes[kind], sent, optional=() if needs_id else ("id",))
    if kind == "amend":
        if action["action"].get("kind") == "amend":
            raise ValidationError({"action": ["An amendment cannot hold another."]})
        action["action"] = load_action(game, action["action"], needs_id=False)
        action["action"].pop("id", None)
    return action


def is_stored_action(game: str, action: Json) -> bool:
    """True only if `load_action` would return the action unchanged. It is quicker, and false of any amendment."""
    shape = action_shapes(game_for(game)).get(action["kind"])
    return shape is not None and action["kind"] != "amend" and is_stored_form(schema_instance(shape), action)
