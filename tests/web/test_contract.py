"""What scripts outside the project rely on."""

from uuid import uuid4

import pytest


def note(text="Hello", **more):
    return {"id": str(uuid4()), "kind": "note", "text": text, **more}


def test_the_server_says_when_it_is_ready(client):
    assert client.get("/healthz").status_code == 200


def test_a_new_table_has_its_name_its_game_and_an_empty_log(open_table):
    gm = open_table("GCS", "  <b>Friday</b> 🂡 ")
    assert (gm.state()["name"], gm.state()["game"], gm.entries()) == ("<b>Friday</b> 🂡", "gcs", [])


def test_the_same_id_again_gives_the_same_seq_and_stores_nothing(gm):
    action = note()
    first, again = (gm.request("POST", "/entries", json=action) for _ in range(2))
    assert [(answer.status_code, answer.json["seq"]) for answer in (first, again)] == [(201, 1), (200, 1)]
    assert [(entry["seq"], entry["id"], entry["text"]) for entry in gm.entries()] == [(1, action["id"], "Hello")]


def test_ids_are_unique_only_within_a_table(open_table):
    action = note()
    assert [open_table().request("POST", "/entries", json=action).status_code for _ in range(2)] == [201, 201]


@pytest.mark.parametrize(
    ("query", "seqs", "more"),
    [
        ("after=0&limit=2", [1, 2], True),
        ("after=3", [4, 5], False),
        ("after=5", [], False),
        ("before=5&limit=2", [3, 4], True),
    ],
)
def test_the_log_is_paged_oldest_first(gm, query, seqs, more):
    for _ in range(5):
        gm.send("note", text="Hello")
    page = gm.request("GET", f"/entries?{query}").json
    assert ([entry["seq"] for entry in page["entries"]], page["more"]) == (seqs, more)


def test_a_table_answers_only_to_its_token(client, gm, open_table):
    path = f"/api/tables/{gm.table}"
    assert client.get(path).status_code == 401
    assert client.get(path, headers={"Authorization": f"Bearer {open_table().token}"}).status_code == 403


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"data": '{"kind": '}, 400, "not valid JSON"),
        ({"data": b"\xff\xfe\xfd"}, 400, "not valid JSON"),
        ({"data": "[" * 100_000}, 400, "nested too deeply"),
        ({"data": " " * 1_000_000}, 413, "256 KB"),
        ({"json": ["note"]}, 422, "JSON object"),
        ({"json": note(id="7")}, 422, '"7" is not a UUID'),
        ({"json": note(kind="dance")}, 422, '"dance"'),
        ({"json": note(" ")}, 422, "text: Must not be empty"),
        ({"json": note("a\0b")}, 422, "not text"),
        ({"json": note("\ud800")}, 422, "not text"),
        ({"json": note(txet="typo")}, 422, "txet"),
        ({"json": {"id": str(uuid4()), "kind": "contest", "contest": "c", "a": {"cards": ["KH", "5X"]}}}, 422, '"5X"'),
        ({"json": {"id": str(uuid4()), "kind": "contest", "contest": "c", "a": {"draws": 2.5}}}, 422, "2.5"),
        ({"json": {"id": str(uuid4()), "kind": "shuffle", "deck": "spare"}}, 422, '"spare"'),
        ({"json": {"id": str(uuid4()), "kind": "settings", "house_rules": {"reshuffle": []}}}, 422, "when_empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_a_message_that_names_the_cause_and_stores_nothing(gm, body, status, cause):
    answer = gm.request("POST", "/entries", **body)
    assert (answer.status_code, gm.entries()) == (status, [])
    assert cause in answer.json["message"]


def test_an_unknown_game_is_named(client):
    assert '"poker"' in client.post("/api/tables", json={"name": "Friday", "game": "poker"}).json["message"]


def test_typed_cards_are_parsed_for_the_page(client):
    assert client.post("/api/cards", json={"text": "kh5c"}).json == {"cards": ["KH", "5C"]}
    assert '"joker"' in client.post("/api/cards", json={"text": "kh joker"}).json["message"]


def test_every_api_route_is_in_the_openapi_document(app, client):
    documented = client.get("/api/openapi.json").json["paths"]
    routes = {rule.rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/api/")}
    assert len(documented) == len(routes - {"/api/openapi.json"})


def test_each_games_schemas_bear_its_key_in_the_openapi_document(client):
    schemas = client.get("/api/openapi.json").json["components"]["schemas"]
    assert {name for name in schemas if "Side" in name} == {"GcsSide", "C22Side", "OrmrinSide", "PlainSide"}


def test_a_deck_cannot_be_grown_past_its_limit(gm):
    assert "at most 500" in gm.refused("move", deck="shared", cards=["2S"] * 450, source=None, to="draw")
