"""Random evenings with a GM, three players and a shared screen, checked after every step.

They have secrets, late and repeated sends, handovers and corrections. Each is played at two tables at once, which
differ only in what some of the secrets say.
"""

import csv
import re
from importlib import import_module
from io import BytesIO, StringIO
from random import Random
from uuid import UUID

import pytest

from companion.rules.cards import Card
from companion.rules.games import GAME_KEYS, game_for
from companion.service import ROUTES
from companion.storage.memory import MemoryStore
from companion.transfer.exporting import export_table
from companion.transfer.importing import import_table

STEPS = 45
QUERIES = {"/changes": "after=0", "/search": "q=traitor", "/sessions/<number>/shared": "secrets=true&form=md"}
READS = [route.rule.partition("<table_id>")[2] for route in ROUTES if route.method == "GET" and "seat" in route.hints]


@pytest.fixture
def store_kind():
    return "memory"


class Evening:
    def __init__(self, open_table, game, seed):
        self.rng, self.game, self.script = Random(seed), game_for(game), import_module(f"tests.{game}.evening")
        setup = self.script.setup(self.rng)
        self.cast = [action["character"] for action in setup if action["kind"] == "character"]
        self.tables = []
        for gm in (open_table(game), open_table(game)):
            players = [gm.invite(characters=self.cast[number : number + 1], name=f"P{number}") for number in range(3)]
            self.tables.append([gm, *players, gm.invite("display")])
        self.seats, self.sent, self.held_back = self.tables[0], [], []
        for action in setup:
            self.send(0, action)
        self.sent.clear()

    def send(self, sender, *versions):
        """One action for both tables, or one for each."""
        entry_id = str(UUID(int=self.rng.getrandbits(128)))
        answers = [
            seats[sender].request("POST", "/entries", json={"id": entry_id, **action})
            for seats, action in zip(self.tables, versions * 2, strict=False)
        ]
        assert answers[0].status_code == answers[1].status_code
        assert answers[0].status_code in (200, 201, 403, 422), answers[0].json
        if answers[0].status_code == 201:
            self.sent.append((sender, answers[0].json["entry"]))
        return answers[0]

    def step(self):
        rng, luck, sender = self.rng, self.rng.random(), self.rng.choice([0, 0, 0, 1, 2, 3])
        state = self.seats[sender].state()
        if luck < 0.06:
            self.hand_over(rng.choice(self.cast), rng.choice([1, 2, 3]))
        elif luck < 0.18:
            self.send(0, *self.differing_secret(state))
        elif luck < 0.24 and self.sent:
            sender, entry = rng.choice(self.sent[-5:])
            before = self.seats[0].state()
            self.seats[sender].request("POST", "/entries", json=entry["action"])
            assert self.seats[0].state() == before
        elif luck < 0.3 and self.held_back:
            self.play(*self.held_back.pop(0))
        elif luck < 0.36:
            self.held_back.append((sender, self.script.next_action(rng, state) | {"seen": state["seq"]}))
        elif luck < 0.5 and self.sent:
            author, entry = rng.choice(self.sent[-6:])
            others = (self.script.next_action(rng, state) for _ in range(10))
            if luck < 0.43:
                self.play(rng.choice([0, author]), {"kind": "undo", "target": entry["id"]})
            elif other := next((each for each in others if each["kind"] == entry["kind"]), None):
                self.play(rng.choice([0, author]), {"kind": "amend", "target": entry["id"], "action": other})
        else:
            # Most random actions are for somebody else's character, so a refused player tries a few.
            for _ in range(4):
                secret = {"audience": ["gm"]} if rng.random() < 0.15 else {}
                if self.play(sender, self.script.next_action(rng, state) | secret).status_code == 201:
                    break

    def hand_over(self, character, taker):
        for seats in self.tables:
            handover = {"character": character, "device": seats[taker].state()["you"]["device"]}
            assert seats[0].request("POST", "/handover", json=handover).status_code == 204

    def differing_secret(self, state):
        """The GM's, in two versions. None is of the kind that a public result must rest on, such as armour."""
        notes = [{"kind": "note", "text": text} for text in ("The traitor is Pip", "Nothing here")]
        spies = [{"kind": "character", "character": f"spy{state['seq']}", "sheet": {"name": name}} for name in "XY"]
        kinds = [notes] if self.game.name == "C22" else [notes, spies]
        if "shared" in state["decks"] and len(pile := state["decks"]["shared"]["places"]["draw"]) > 1:
            peek = {"kind": "move", "deck": "shared", "source": "draw", "to": "draw", "at": "top"}
            kinds.append([peek | {"cards": [card]} for card in self.rng.sample(pile, 2)])
        if "life" in state["characters"].get(victim := self.rng.choice(self.cast), {}):
            kinds.append([{"kind": "adjust", "character": victim, "counter": "life", "amount": x} for x in (-2, -40)])
        return [action | {"audience": ["gm"]} for action in self.rng.choice(kinds)]

    def play(self, sender, action):
        before, you = self.seats[0].state(), self.seats[sender].state()["you"]
        answer = self.send(sender, action)
        if sender and answer.status_code == 201:
            self.check_only_their_own_is_touched(you, before, answer.json["entry"])
        return answer

    def check_only_their_own_is_touched(self, you, before, entry):
        """But for what a draw does: it wounds, and it charges and clears away the hands of those who drew in it."""
        after, about = self.seats[0].state(), self.seats[0].entry(entry["position"])
        versions = [about, about.get("amended") or about, entry]
        hands = [hand for each in versions for hand in each.get("outcome", {}).get("hands", ())]
        call = before["calls"].get(about.get("contest"), {"sides": []})
        drew = {hand["character"] for hand in hands} | {side["character"] for side in call["sides"]}
        for key in before["characters"].keys() - you["characters"]:
            old, new = before["characters"][key], after["characters"][key]
            changed = {name for name in old | new if old.get(name) != new.get(name)}
            if about["kind"] == "pass":
                # At the plain table, a card may be passed into anyone's hand.
                changed -= {"hand", "holds"}
            allowed = () if not hands else old.keys() | new.keys() if key in drew else self.game.wounds
            assert changed <= {name for name in allowed if isinstance(new.get(name, 0), int)}, (key, entry)
        for key in before["decks"].keys() - you["decks"]:
            owner = before["decks"][key].get("owner")
            if not (owner in drew if owner else drew):
                assert after["decks"][key] == before["decks"][key], (key, entry)

    def check_secrets(self, outsider):
        assert everything(self.tables[0][outsider]) == everything(self.tables[1][outsider])

    def check_totals(self, seat):
        state, review = seat.state(), seat.request("GET", "/sessions/1").json
        vitals = {key: sheet[self.game.vital] for key, sheet in state["characters"].items() if self.game.vital in sheet}
        for fortune in review["recap"]["fortunes"]:
            if fortune["vital"] and fortune["character"] in vitals:
                assert fortune["vital"]["after"] == vitals[fortune["character"]]
        entries = {entry["seq"]: entry for entry in seat.entries()}
        for moment in (each for each in review["moments"] if each["kind"] != "secret" and not each["undone"]):
            outcome = (entries[moment["seq"]]["amended"] or entries[moment["seq"]])["outcome"]
            assert set(moment["explanation"]) <= set(outcome["explanation"])
            if totals := [found for line in outcome["explanation"] for found in TOTAL.findall(line)]:
                then = seat.request("GET", f"/states/{moment['seq']}").json["characters"].values()
                known = {(sheet["name"], str(sheet.get(self.game.vital)).replace("-", "−")) for sheet in then}
                assert set(totals) <= known, outcome
        for row in csv.DictReader(StringIO(seat.request("GET", "/sessions/1/shared?secrets=true&form=csv").text[1:])):
            entry = entries[int(row["Entry"])]
            outcome = (entry["amended"] or entry)["outcome"]
            assert (entry["undone"], row["What happened"]) == (False, outcome["headline"])
            assert list(map(Card, row["Codes"].split())) in [hand["cards"] for hand in outcome["hands"]]


TOTAL = re.compile(r"^(\w+)’s (?:life points|Health)[^.]*(?:=|to) (−?\d+)\.")


def everything(seat):
    """Every answer that a device can get, less the ids and times in which any two tables differ."""
    last = seat.state()["seq"]
    paths = [re.sub("<.*>", "1", rule.replace("<seq>", str(last))) + f"?{QUERIES.get(rule, '')}" for rule in READS]
    # Sharing works out the odds, which the other answers then have.
    paths.sort(key=lambda path: "shared" not in path)
    texts = (seat.request("GET", path).text for path in paths if "luck" not in path)
    varying = r'"(?=[^"]{14}4)[0-9a-f-]{36}"|\b[0-9a-f]{16}\b|\d{4}-\d\d-\d\dT[\d:.]+Z|\b\d\d:\d\d\b'
    return [re.sub(varying, "…", text) for text in texts]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAME_KEYS)
def test_secrets_stay_in_seats_act_for_their_own_and_totals_are_true(open_table, game, seed):
    evening = Evening(open_table, game, seed)
    for step in range(STEPS):
        evening.step()
        evening.check_secrets(1 + step % 4)
        evening.check_totals(evening.seats[step % 5])
    exported = evening.seats[0].request("GET", "/export").data
    imported, _ = import_table(MemoryStore(), BytesIO(exported))
    assert b"".join(export_table(imported)) == exported
    assert sum(sender > 0 for sender, _ in evening.sent) >= 2
