"""The OpenAPI document. It is derived from the routes' annotations and the games' shapes."""

import inspect
import re
from collections.abc import Iterable, Mapping
from functools import cache
from types import NoneType
from typing import Any, get_args, get_origin, is_typeddict

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin

from companion.rules.effects import Json
from companion.rules.game import Game
from companion.rules.games import GAME_KEYS, game_for
from companion.rules.resolving import action_shapes
from companion.schemas.deriving import schema_for
from companion.schemas.json_schemas import Components
from companion.service.errors import Refusal
from companion.service.routing import Reply, Route
from companion.transfer.records import Export

_JSON = "application/json"


@cache
def openapi_document(routes: Iterable[Route]) -> Json:
    plugin = MarshmallowPlugin(schema_name_resolver=lambda schema: _class_of(schema).__name__)
    spec, answers = APISpec("Deckhand", "1", "3.1.0", [plugin], security=[{"token": []}]), Components()
    spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for route in routes:
        path = re.sub(r"<(\w+)>", r"{\1}", route.rule)
        spec.path(path, operations={route.method.lower(): _operation(route, answers)})
    for name, choices in _by_game(answers, plugin).items():
        spec.components.schema(name, {"anyOf": choices})
    document = spec.to_dict()
    # A side is both sent and kept in a result. Its schema for sending allows all that is kept.
    document["components"]["schemas"] = answers.schemas | document["components"]["schemas"]
    return document


def _class_of(schema: Any) -> type:
    return schema if isinstance(schema, type) else type(schema)


def _operation(route: Route, answers: Components) -> Json:
    summary, _, description = (inspect.getdoc(route.run) or "").partition("\n\n")
    hints, answer = route.hints, route.hints["return"]
    answer = get_args(answer)[0] if get_origin(answer) is Reply else answer
    if route.media:
        content = {media: answers.schema_of(answer if media == _JSON else str) for media in route.media}
    else:
        content = {} if answer is NoneType or route.statuses == (204,) else {_JSON: answers.schema_of(answer)}
    responses = {str(status): {"description": "Success", **_content(content)} for status in route.statuses}
    operation: Json = {
        "summary": summary,
        **({"description": description} if description else {}),
        **({} if "seat" in hints else {"security": []}),
        "tags": [route.run.__module__.rpartition(".")[2]],
        "parameters": [
            {"in": "path", "name": name, "schema": {"type": "integer" if hints.get(name) is int else "string"}}
            for name in re.findall(r"<(\w+)>", route.rule)
        ],
        "responses": responses
        | {"default": {"description": "Refused", **_content({_JSON: answers.schema_of(Refusal)})}},
    }
    if "query" in hints:
        operation["parameters"].append({"in": "query", "schema": schema_for(hints["query"])})
    if shape := hints.get("body", hints.get("form")):
        schema = schema_for(shape) if is_typeddict(shape) else answers.schema_of(shape)
        media = _JSON if "body" in hints else "multipart/form-data"
        operation["requestBody"] = {"required": True, **_content({media: schema})}
    if "file" in hints:
        operation["requestBody"] = {"required": True, **_content({_JSON: answers.schema_of(Export)})}
    return operation


def _content(schemas: Mapping[str, object]) -> Json:
    return {"content": {media: {"schema": schema} for media, schema in schemas.items()}} if schemas else {}


def _by_game(answers: Components, plugin: MarshmallowPlugin) -> dict[str, list[Json]]:
    """The choices of each component in `schemas/json_schemas.py`."""
    games: dict[str, Game] = {key: game_for(key) for key in GAME_KEYS}
    actions = {(kind, shape): key for key, game in games.items() for kind, shape in action_shapes(game).items()}
    questions = {f"{name} ({key})": each for key, game in games.items() for name, each in game.questions.items()}
    results = dict.fromkeys(verb.result for game in games.values() for verb in game.verbs.values())

    def sent(shape: type) -> object:
        # apispec finds the marshmallow schemas in an operation by itself, but not those in a component.
        resolver: Any = plugin.resolver
        return resolver.resolve_schema_dict(schema_for(shape))

    return {
        "AnyAction": [
            {"title": kind, "allOf": [sent(shape), {"properties": {"kind": {"const": kind}}}]}
            for kind, shape in actions
        ],
        "AnyQuestion": [{"title": title, "allOf": [sent(each.shape)]} for title, each in questions.items()],
        "AnyAnswer": [answers.schema_of(each.result) for each in questions.values()],
        "AnySheet": [answers.schema_of(game.sheet) for game in games.values()],
        "AnyTable": [answers.schema_of(game.table) for game in games.values()],
        "AnyResult": [*(answers.schema_of(result) for result in results if result), {"type": "object"}],
    }
