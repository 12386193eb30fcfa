"""A secret reaches only its audience, through every route.

Two tables differ in nothing but their secrets. To anyone outside the audience they must look exactly alike.
"""

import re
from uuid import UUID

import pytest

from tests.routes import filled, table_routes

SECRETS = [
    {"word": "traitor", "hand": "KH QH", "hidden": "AS", "corrected": "KH JH", "life": 7},
    {"word": "dragon", "hand": "2C 3C", "hidden": "RJ", "corrected": "2C 4S", "life": 99},
]
DRAW = {"a": {"character": "grog", "draws": 2}, "b": {"difficulty": 2}}
STEPS = 13
QUERIES = {
    "/changes": ["after=0"],
    "/characters": ["ids=grog,mira"],
    "/journal/shared": ["secrets=true&form=md"],
    "/search": ["q=traitor", "q=dragon", "q=innkeeper"],
    "/sessions/<number>/shared": [f"secrets=true&form={form}" for form in ("txt", "md", "html", "csv")],
}


def play(gm, audience, word, hand, hidden, corrected, life):
    """An evening with every sort of secret. Both tables' entries get the same ids."""
    ids = [str(UUID(int=number)) for number in range(STEPS)]
    check = {"kind": "contest", "contest": "ambush", "label": word, "a": {"cards": hand}, "b": {"cards": "9S"}}
    secret = {"audience": audience}
    evening = [
        {"kind": "character", "character": "grog", "sheet": {"name": "Grog", "life": 20}},
        {"kind": "character", "character": "mira", "sheet": {"name": "Mira", "life": 20}},
        {"kind": "note", "title": word, "text": f"The innkeeper is a {word}", "pinned": True, **secret},
        {**check, **secret},
        {"kind": "amend", "target": ids[3], "action": {**check, "a": {"cards": corrected}}},
        {"kind": "move", "deck": "shared", "cards": hidden, "source": "draw", "to": "draw", "at": "top", **secret},
        {"kind": "character", "character": word, "sheet": {"name": word, "life": life}, **secret},
        {"kind": "adjust", "character": "mira", "counter": "life", "amount": -life, "reason": word, **secret},
        {"kind": "deck", "deck": word, "name": word, **secret},
        {"kind": "note", "text": word, "about": ids[3], **secret},
        {"kind": "undo", "target": ids[9]},
        {"kind": "contest", "contest": "pending", "a": {"name": word, "cards": hidden}, "b": {}, **secret},
        {"kind": "note", "text": "The innkeeper smiles"},
    ]
    for entry_id, action in zip(ids, evening, strict=True):
        gm.send(id=entry_id, **action)


def everything_seen(app, seat, query=""):
    """Every answer that a device can get, less the ids and times in which any two tables differ."""
    answers = {}
    for rule in (rule for method, rule in table_routes(app) if method == "GET" and rule != "/stream"):
        for seq in range(STEPS + 1) if "<seq>" in rule else [1]:
            path = filled(rule, seq=seq)
            for asked in QUERIES.get(rule, [""]):
                answers[path, asked] = seat.request("GET", f"{path}?{asked}&{query}")
    assert all(answer.status_code != 422 for answer in answers.values()), "A route needs a line in QUERIES."
    for question in ("odds", "draws"):
        for name, body in {"new": DRAW, "pending": {"contest": "pending"}}.items():
            answers[question, name] = seat.request("POST", f"/questions/{question}?{query}", json=body)
    # The cards that one table or the other drew in secret: a warning about them would give it away.
    drawing = {"kind": "contest", "contest": "open", "a": {"cards": "KH 2C AS RJ"}, "b": {"cards": "JH 4S"}}
    for path in ("/preview", "/entries"):
        answers[path] = seat.request("POST", f"{path}?{query}", json={"id": str(UUID(int=99)), **drawing})
    answers["repeat"] = seat.request("POST", f"/entries?{query}", json={"id": str(UUID(int=2)), **drawing})
    return {key: (answer.status_code, _timeless(answer.text)) for key, answer in answers.items()}


def _timeless(text):
    text = re.sub(r'"(?!0{8}-)[0-9a-f-]{36}"|\b[0-9a-f]{16}\b', "ID", text)
    return re.sub(r"\d{4}-\d\d-\d\d(T[\d:.]+Z)?|\b\d\d:\d\d\b", "TIME", text)


def both_tables(app, open_table, audience, role, characters=(), query=""):
    seen = []
    for secrets in SECRETS:
        gm = open_table()
        seat = gm if role == "gm" else gm.invite(role, characters)
        play(gm, audience, **secrets)
        seen.append(everything_seen(app, seat, query))
    return seen


@pytest.mark.parametrize(
    ("audience", "role", "characters", "query"),
    [
        (["gm"], "player", ["grog"], ""),
        (["gm", "character:mira"], "player", ["grog"], ""),
        (["gm", "player"], "display", [], ""),
        (["gm"], "gm", [], "as=display"),
    ],
)
def test_outside_its_audience_no_route_tells_one_secret_from_another(
    app, open_table, audience, role, characters, query
):
    one, other = both_tables(app, open_table, audience, role, characters, query)
    assert one == other
    assert "innkeeper smiles" in one["/entries", ""][1]


def test_inside_its_audience_the_same_routes_do(app, open_table):
    one, other = both_tables(app, open_table, ["gm", "character:grog"], "player", ["grog"])
    differing = {key for key in one if one[key] != other[key]}
    assert {("", ""), ("/entries", ""), ("/changes", "after=0"), ("/search", "q=traitor"), ("odds", "new")} <= differing


def test_a_players_private_note_reaches_the_gm_only_in_the_export(app, gm):
    gm.send("character", character="grog", sheet={"name": "Grog"})
    gm.invite(characters=["grog"]).send("note", text="I am the traitor", audience=["character:grog"])
    leaks = [key for key, (_, text) in everything_seen(app, gm).items() if "I am the" in text]
    assert leaks == [("/export", "")]


def test_a_private_look_at_a_c22_deck_shapes_only_its_players_state_and_odds(open_table):
    gm = open_table("c22")
    gm.send("character", character="ann", sheet={"name": "Ann", "skills": [{"name": "Stealth", "color": "black"}]})
    ann, other = gm.invite(characters=["ann"]), gm.invite()
    check = {"a": {"character": "ann", "skill": "Stealth"}, "target": 7}
    before = other.ask("odds", **check)
    look = ann.send("look", deck="ann", power="king", cards=["8H", "8S"])
    assert ann.state()["decks"]["ann"]["top"] == ["8H", "8S"]
    assert ann.ask("odds", **check) != before
    for seat in (gm, other):
        assert seat.entry(look["seq"])["kind"] == "secret"
        assert seat.state()["decks"]["ann"]["top"] == []
        assert seat.ask("odds", **check) == before
