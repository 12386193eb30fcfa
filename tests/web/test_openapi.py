"""The OpenAPI document says what the routes really answer."""

import json
import re
from io import BytesIO
from random import Random

import pytest
from flask import request
from jsonschema import Draft202012Validator

from companion.rules.games import GAME_KEYS
from recognizer.pictures import as_jpeg
from recognizer.training.plain import draw_table
from tests.journal.test_evenings import play
from tests.routes import filled, table_routes
from tests.seats import Seat
from tests.servers import own_app


def closed(schema):
    """With no field allowed that it does not name, so that an undocumented one fails."""
    if isinstance(schema, list):
        return list(map(closed, schema))
    if not isinstance(schema, dict):
        return schema
    is_record = schema.get("type") == "object" and isinstance(schema.get("properties"), dict)
    return {key: closed(value) for key, value in schema.items()} | (
        {"additionalProperties": False} if is_record else {}
    )


@pytest.fixture(scope="module")
def document(app):
    return app.test_client().get("/api/openapi.json").json


@pytest.fixture
def checked(tmp_path, document):
    """An app that checks each of its JSON answers against the document, and notes the routes that succeeded."""
    components, answered = closed(document["components"]), set()
    with own_app(tmp_path) as app:

        @app.after_request
        def check(response):
            if response.is_json and response.status_code != 204:
                path, method = re.sub(r"<(\w+)>", r"{\1}", request.url_rule.rule), request.method.lower()
                responses = document["paths"][path][method]["responses"]
                documented = responses[str(response.status_code) if response.status_code < 400 else "default"]
                schema = documented["content"]["application/json"]["schema"] | {"components": components}
                Draft202012Validator(schema).validate(response.json)
                answered.update([(method, path)] if response.status_code < 400 else [])
            return response

        yield app, answered


def test_every_reference_names_a_schema(document):
    named = set(re.findall(r'"#/components/schemas/([^"]*)"', json.dumps(document)))
    assert named - document["components"]["schemas"].keys() == set()
    assert {"GcsContestAction", "LogDraw"} <= named


def test_every_route_says_what_it_answers(document):
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            for status, response in operation["responses"].items():
                schemas = [media["schema"] for media in response.get("content", {}).values()]
                assert (status == "204") == (not schemas or not all(schemas)), (method, path, status)


@pytest.mark.parametrize("game", GAME_KEYS)
def test_a_games_states_entries_and_review_fit_the_document(checked, game):
    app, answered = checked
    gm = Seat.at_new_table(app, game, "Friday")
    for seat in (gm, play(gm, game, Random(0), length=15)):
        for method, rule in table_routes(app):
            if method == "GET" and rule != "/stream":
                seat.request(method, filled(rule), query_string={"q": "a", "after": 0, "form": "md"})
    assert ("get", "/api/tables/{table_id}/sessions/{number}") in answered


def test_every_other_json_answer_fits_the_document(checked, document):
    app, answered = checked
    gm, client = Seat.at_new_table(app, "gcs", "Friday"), app.test_client()
    gm.send("character", character="ann", sheet={"name": "Ann"})
    gm.preview("note", text="Hello")
    gm.ask("odds", a={"draws": 2}, b={"draws": 2})
    for path in ("/scan", "/taught"):
        gm.request("POST", path, data={"photo": (BytesIO(as_jpeg(draw_table(["RJ"]))), "photo.jpg"), "card": "RJ"})
    for inviting in ("/code", "/rejoin"):
        for joining in ("/api/join/preview", "/api/join"):
            client.post(joining, json={"code": gm.request("POST", inviting, json={}).json["code"]})
    for method, rule in table_routes(app):
        if method == "GET" and rule != "/stream":
            gm.request(method, filled(rule), query_string={"q": "a", "after": 0, "form": "md", "ids": "ann"})
    gm.request("POST", "/characters", data=gm.request("GET", "/characters?ids=ann").data)
    client.post("/api/import", data=gm.request("GET", "/export").data)
    client.post("/api/cards", json={"text": "kh"})
    for path in ("/api/games", "/api/server", "/api/join/tables"):
        client.get(path)
    in_json = {
        (method, path)
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
        if any(
            "application/json" in each.get("content", {})
            for status, each in operation["responses"].items()
            if status != "default"
        )
    }
    assert answered == in_json
