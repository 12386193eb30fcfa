"""How each game's input is checked, whether it comes over HTTP or from the command line."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any

import click
from marshmallow import Schema, ValidationError

from companion.rules.effects import Json
from companion.schemas.actions import SHARED_ACTIONS


@dataclass(frozen=True)
class Typing:
    """The arguments and options of `deckhand score GAME`, and the function that makes a case of their values."""

    parameters: Sequence[click.Parameter]
    to_case: Callable[..., Json]


@dataclass(frozen=True)
class GameSchemas:
    """A schema for each of a game's verbs, questions and cases."""

    actions: Mapping[str, type[Schema]]
    questions: Mapping[str, type[Schema]] = field(default_factory=dict)
    score_case: type[Schema] | None = None
    odds_case: type[Schema] | None = None
    typing: Typing | None = None


@cache
def schemas_for(game: str) -> GameSchemas:
    schemas: GameSchemas = import_module(f"companion.schemas.games.{game}").SCHEMAS
    return schemas


@cache
def _instance(schema: type[Schema]) -> Schema:
    """Making a schema copies all its fields, which costs more than loading with it."""
    return schema()


def load(schema: type[Schema], sent: Any, *, optional: Sequence[str] = ()) -> Json:
    """Check what was sent and return it in plain form. Raises ValidationError."""
    if not isinstance(sent, dict):
        raise ValidationError("Expected a JSON object.")
    loaded: Json = _instance(schema).load(sent, partial=optional or None)
    return loaded


def load_action(game: str, sent: Any, *, needs_id: bool = True) -> Json:
    """Check an action of any kind that a table of this game takes. Raises ValidationError."""
    schemas = {**SHARED_ACTIONS, **schemas_for(game).actions}
    if not isinstance(sent, dict):
        raise ValidationError("An action is a JSON object.")
    kind = sent.get("kind")
    if not isinstance(kind, str) or kind not in schemas:
        problem = "Missing" if kind is None else f'"{kind}" is unknown at this table'
        raise ValidationError({"kind": [f"{problem}: use one of {', '.join(sorted(schemas))}."]})
    action = load(schemas[kind], sent, optional=() if needs_id else ("id",))
    if kind == "amend":
        if action["action"].get("kind") == "amend":
            raise ValidationError({"action": ["An amendment cannot hold another."]})
        action["action"] = load_action(game, action["action"], needs_id=False)
        action["action"].pop("id", None)
    return action
