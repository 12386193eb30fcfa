"""Random evenings in which one of the GM's characters has names and numbers that must never reach anyone else."""

import json
import re
from importlib import import_module
from random import Random

import pytest

from companion.rules.games import GAME_KEYS, game_for
from companion.rules.shapes import fields_of
from companion.service import ROUTES
from companion.service.routing import TABLE
from tests.routes import filled

NAME, NOTES = "Zorgath", "Xylograph"
SHEETS = {
    "gcs": {"life": 7351, "max_life": 8429, "background": "Quarryman"},
    "c22": {
        **{"health": 7351, "max_health": 8429, "armor": 3119, "avoidance": 4733, "recovery": 5227},
        **{"resistances": [{"name": "Quiddity", "value": 6089}], "notes": "Quarryman"},
    },
    "ormrin": {"health": 7351, "max_health": 8429, "armour": 3119, "money": 4733, "background": "Quarryman"},
    "plain": {"notes": "Quarryman"},
}
SHARED = {"group": "Quagmire", "counters": {"quota": {"name": "Quotient", "value": 2963}}}
NUMBER = r"(?<![\w.-])({})(?![\w-])"
ON_THE_SHEET = "Quarryman|Quiddity|Quagmire|Quotient|Quillmail|" + NUMBER.format("7351|8429|3119|4733|5227|6089|2963")


@pytest.fixture
def store_kind():
    return "memory"


class Evening:
    """The last of the game's cast is the `foe`, and a player has the first."""

    def __init__(self, gm, key, rng, **sheet):
        self.gm, self.game, self.rng = gm, game_for(key), rng
        self.script = import_module(f"tests.{key}.evening")
        setup = self.script.setup(rng)
        own, *_, foe = (action for action in setup if action["kind"] == "character")
        trait = {"name": "Quillmail", "lasts": "uses", "length": 30} | dict.fromkeys(self.game.modifiers, 1)
        trait.pop("extra_cards", None)
        secrets = {"name": NAME, "gm_notes": NOTES, self.game.npc_field: True, "traits": {"quill": trait}}
        foe["sheet"] = foe["sheet"] | SHEETS[key] | SHARED | secrets | sheet
        own["sheet"] = own["sheet"] | {"gm_notes": NOTES}
        for action in setup:
            gm.send(**action)
        self.foe, self.own, self.played = foe["character"], own["character"], []
        self.player, self.display = gm.invite(characters=[self.own]), gm.invite("display")

    def step(self):
        """Play one action or correction. Yields what the player sent and got, if they tried it first."""
        rng, state = self.rng, self.gm.state()
        action = self.script.next_action(rng, state)
        if self.played and rng.random() < 0.2:
            entry = rng.choice(self.played)
            again = {name: value for name, value in entry["action"].items() if name != "id"}
            correction = rng.choice([{"kind": "undo"}, {"kind": "amend", "action": again}, {"kind": "reveal"}])
            action = correction | {"target": entry["id"]}
        for name, question in self.game.questions.items():
            asked = {field: action[field] for field in fields_of(question.shape).keys() & action.keys()}
            if "odds" not in name or rng.random() < 0.1:
                yield asked, self.player.request("POST", f"/questions/{name}", json=asked).text
        yield action, self.player.request("POST", "/preview", json=action).text
        answer = self.player.attempt(**action)
        yield action, answer.text
        if answer.status_code != 201:
            answer = self.gm.attempt(**action)
        if answer.status_code == 201:
            self.played.append(answer.json["entry"])
        yield {}, self.display.request("GET", f"/changes?after={state['seq']}").text

    def all_that_can_be_read(self, seat, *, with_odds=False):
        last = seat.state()["seq"]
        query = {"after": max(0, last - 100), "q": "a", "secrets": "true", "form": "html", "ids": self.own}
        paths = [route.rule.removeprefix(TABLE) for route in ROUTES if route.method == "GET" and TABLE in route.rule]
        for path in paths:
            if with_odds or not path.endswith(("luck", "shared")):
                for seq in self.rng.sample(range(last + 1), 4) if "<seq>" in path else [1]:
                    yield seat.request("GET", filled(path, seq=seq), query_string=query).text
        for seq in self.rng.sample(range(last + 1), 4):
            yield seat.request("GET", f"?amending={seq}").text
        for form in ("md", "csv") if with_odds else ():
            yield seat.request("GET", f"/sessions/1/shared?form={form}").text


def check_none(pattern, text):
    found = re.search(pattern, text)
    assert not found, text[max(0, found.start() - 300) : found.end() + 100]


@pytest.mark.parametrize("game", GAME_KEYS)
def test_nothing_of_a_character_is_sent_while_it_is_offstage(open_table, game):
    evening = Evening(gm := open_table(game), game, Random(0), offstage=True)
    by_id = f'"{evening.foe}"'

    def is_offstage():
        return gm.state()["characters"].get(evening.foe, {}).get("offstage")

    for act in range(5):
        if act and (act % 2 == 0) != bool(is_offstage()):
            gm.send("character", character=evening.foe, sheet={"offstage": act % 2 == 0})
        for _ in range(10):
            was_offstage, answers = is_offstage(), list(evening.step())
            for sent, text in answers:
                check_none(NOTES, text)
                if was_offstage and is_offstage():
                    # A refusal repeats the id that the player made up.
                    check_none(NAME if by_id in json.dumps(sent) else f"{NAME}|{by_id}", text)
        unseen = f"{NOTES}|{NAME}|{by_id}|{ON_THE_SHEET}" if is_offstage() else NOTES
        for seat in (evening.player, evening.display):
            for text in evening.all_that_can_be_read(seat, with_odds=act == 4 and seat is evening.player):
                check_none(unseen, text)


@pytest.mark.parametrize("game", GAME_KEYS)
def test_nothing_on_a_veiled_sheet_is_sent_even_after_it_has_left(open_table, game):
    gm = open_table(game)
    gm.send("settings", veil=True)
    evening, vital = Evening(gm, game, Random(1)), game_for(game).vital
    unseen = f"{NOTES}|{ON_THE_SHEET}"
    for _ in range(60):
        answers = list(evening.step())
        if (life := gm.state()["characters"][evening.foe].get(vital, 0)) > 1000 and str(life) not in unseen:
            unseen += "|" + NUMBER.format(life)
        for _, text in answers:
            check_none(unseen, text)
    assert evening.display.state()["characters"][evening.foe]["name"] == NAME
    assert sum(NAME in json.dumps(entry) for entry in evening.player.entries()) > 5
    for has_left in (False, True):
        for seat in (evening.player, evening.display):
            for text in evening.all_that_can_be_read(seat, with_odds=has_left and seat is evening.player):
                check_none(unseen, text)
        gm.attempt("retire", character=evening.foe)


SKILLED = {
    "gcs": ("contest", {"skills": {"Quibbling": 1}, "life": 30}, {"cards": ["KH"]}, ["2S"], ["3S"]),
    "c22": (
        "check",
        {"skills": [{"name": "Quibbling", "color": "red", "bonus": 3}]},
        {"cards": ["5H"]},
        ["2S"],
        ["3S"],
    ),
    "ormrin": (
        "check",
        {"skills": {"Quibbling": {"value": 6}}},
        {"cards": ["9H", "4H"]},
        ["2S", "5S"],
        ["3S", "5S"],
    ),
}


@pytest.mark.parametrize("game", SKILLED)
@pytest.mark.parametrize("foe_first", [True, False])
def test_a_veiled_foes_skill_is_not_named_but_counts_even_after_a_players_correction(open_table, game, foe_first):
    kind, sheet, hand, cards, mended = SKILLED[game]
    evening = Evening(gm := open_table(game), game, Random(0), **sheet)
    gm.send("settings", veil=True, **({"house_rules": {"method": "cards"}} if game == "ormrin" else {}))
    player, foe = evening.player, {"character": evening.foe, "skill": "Quibbling"}
    foe |= {"gear": ["Quillmail"]} if game == "ormrin" else {}
    own = {"character": evening.own} | ({"color": "red"} if game == "c22" else {})
    gm.send(kind, contest="c", a=foe | (hand if foe_first else {}), b=own)
    texts = list(evening.all_that_can_be_read(player))
    last = player.send(kind, contest="c", b={"cards": cards})
    last = last if foe_first else gm.send(kind, contest="c", a=hand)
    before, seen = gm.entry(last["seq"])["outcome"], player.entry(last["seq"])
    replacement = {"kind": kind, "contest": "c", **seen["outcome"]["result"]["setup"]}
    replacement["b"]["cards"] = mended
    texts.append(json.dumps(player.send("amend", target=last["id"], action=replacement)))
    after = gm.entry(last["seq"])["amended"]["outcome"]
    assert after["result"]["setup"]["a"] == before["result"]["setup"]["a"]
    assert after["hands"][0]["skill"] == "Quibbling"
    for text in (*texts, *evening.all_that_can_be_read(player, with_odds=True)):
        check_none("Quibbling|Quillmail", text)
    assert player.request("GET", "/search?q=quibbling").json["hits"] == []


def test_a_veiled_foes_weapon_is_not_named(open_table):
    evening = Evening(gm := open_table("c22"), "c22", Random(0), items=[{"name": "Quirt", "value": 9}])
    gm.send("settings", veil=True)
    gm.send("turn", a={"character": evening.foe, "cards": "6S 7D"}, opponent=evening.own, attack={"weapon": "Quirt"})
    for text in evening.all_that_can_be_read(evening.player, with_odds=True):
        check_none("Quirt", text)
