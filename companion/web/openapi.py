"""The OpenAPI document, whose request bodies depend on the table's game."""

from collections.abc import Iterable

from apispec.ext.marshmallow import MarshmallowPlugin
from flask import Flask
from flask_smorest import Api
from marshmallow import Schema

from companion.rules.effects import Json
from companion.rules.games import GAME_KEYS
from companion.schemas.actions import SHARED_ACTIONS
from companion.schemas.games import schemas_for
from companion.web.answers import Refusal


class _Api(Api):  # type: ignore[misc]
    ERROR_SCHEMA = Refusal


def documented_api(app: Flask) -> Api:
    app.config.update(
        API_TITLE="Deckhand",
        API_VERSION="1",
        OPENAPI_VERSION="3.1.0",
        OPENAPI_URL_PREFIX="/api",
        API_SPEC_OPTIONS={"security": [{"token": []}]},
    )
    api = _Api(app, spec_kwargs={"marshmallow_plugin": MarshmallowPlugin(schema_name_resolver=_schema_name)})
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    return api


def _schema_name(schema: type[Schema] | Schema | str) -> str:
    """Games name their schemas alike, so each gets its game's key in front."""
    kind = schema if isinstance(schema, type) else type(schema)
    game = kind.__module__.partition(".games.")[2].partition(".")[0]
    return f"{game.title()}{kind.__name__}"


def action_body() -> Json:
    tables = {"every game": SHARED_ACTIONS} | {game: schemas_for(game).actions for game in GAME_KEYS}
    return _any_of(
        {"title": f"{kind} ({game})", "allOf": [schema, {"properties": {"kind": {"const": kind}}}]}
        for game, actions in tables.items()
        for kind, schema in actions.items()
    )


def question_body() -> Json:
    return _any_of(
        {"title": f"{name} ({game})", "allOf": [schema]}
        for game in GAME_KEYS
        for name, schema in schemas_for(game).questions.items()
    )


def _any_of(choices: Iterable[Json]) -> Json:
    return {"required": True, "content": {"application/json": {"schema": {"anyOf": list(choices)}}}}
