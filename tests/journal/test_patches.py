"""A device that applies patches has just the state that it would be sent whole."""

from collections import Counter
from importlib import import_module
from random import Random
from uuid import uuid4

import msgspec
import pytest

from companion.journal.folding import Fold
from companion.rules.games import GAME_KEYS
from companion.service.following import Follower
from companion.service.routing import as_json
from companion.service.states import shown_state


def updated(known, sent):
    """As the page does it."""
    if "since" not in sent:
        return known | sent
    assert sent.pop("since") == known["seq"]
    return known | sent | {part: known[part] | sent[part] for part in ("characters", "decks")}


def replayed(seat):
    """The state from the journal alone, with nothing that the server keeps in memory of earlier ones."""
    with seat.in_journal() as own:
        return msgspec.json.decode(as_json(shown_state(own, Fold.empty(own).finish(own.table.last_seq).state)))


def check_same(known, whole):
    """Undo and Redo are sent only where the entries may have changed them."""
    assert known | {"undo": None, "redo": None} == whole | {"undo": None, "redo": None}
    assert all(list(known[part]) == list(whole[part]) for part in ("characters", "decks"))


class Stream:
    """A device that takes what its stream brings, and otherwise the whole state."""

    def __init__(self, seat):
        with seat.in_journal() as own:
            self.follower, self.patches = Follower(own), 0
        self.catch_up(seat.state())

    def catch_up(self, whole):
        news = msgspec.json.decode(as_json(self.follower.move_to(whole["seq"])))
        self.known = updated(self.known, news["state"]) if news else whole
        self.patches += bool(news)
        check_same(self.known, whole)


def next_action(rng, evening, state, entries):
    luck, character = rng.random(), rng.choice([*state["characters"], "nobody"])
    if entries and luck < 0.12:
        return {"kind": rng.choice(["undo", "undo", "reveal"]), "target": rng.choice(entries[-6:])["id"]}
    if entries and luck < 0.2:
        target = rng.choice(entries[-6:])
        others = (evening.next_action(rng, state) for _ in range(20))
        action = next((other for other in others if other["kind"] == target["kind"]), target["action"])
        return {"kind": "amend", "target": target["id"], "action": action}
    if luck < 0.28:
        return {"kind": "stage", "characters": [character], "to": rng.choice(["on", "on", "off"])}
    if luck < 0.32:
        return {"kind": "character", "character": character, "sheet": {"gm_notes": f"A plot, {luck}"}}
    if luck < 0.36:
        return {"kind": "settings", "veil": not state["table"].get("veil")}
    audience = rng.choice([*[None] * 6, ["gm"], ["gm", f"character:{character}"]])
    return evening.next_action(rng, state) | ({"audience": audience} if audience else {})


@pytest.mark.parametrize("store_kind", ["memory"])
@pytest.mark.parametrize("game", GAME_KEYS)
def test_patches_give_each_seat_its_whole_state_through_secrets_and_corrections(open_table, game):
    gm, rng, evening = open_table(game), Random(0), import_module(f"tests.{game}.evening")
    for action in evening.setup(rng):
        gm.send(**action)
    first, second, *_ = gm.state()["characters"]
    npc = {"name": "Lurker", "dealer" if game == "c22" else "npc": True}
    gm.send("character", character="lurker", sheet=npc)
    seats = [gm, gm.invite(characters=[first]), gm.invite(characters=[second]), gm.invite(), gm.invite("display")]
    known, entries, patches = [seat.state() for seat in seats], [], Counter()
    streams = [Stream(seat) for seat in seats]
    while len(entries) < 70:
        author = rng.choice([0, 0, 0, 1])
        action = {"id": str(uuid4()), **next_action(rng, evening, known[0], entries)}
        receipt = seats[author].request("POST", "/entries?patch=true", json=action)
        if receipt.status_code != 201:
            continue
        entries.append(receipt.json["entry"] | {"action": action})
        for place, seat in enumerate(seats):
            is_answered = place == author and receipt.json["state"]["seq"] == known[place]["seq"] + 1
            answer = receipt if is_answered else seat.request("GET", f"/changes?after={known[place]['seq']}&patch=true")
            sent, whole = answer.json["state"], replayed(seat)
            patches[place] += "since" in sent
            known[place] = updated(known[place], sent)
            check_same(known[place], whole)
            if rng.random() < 0.6:
                streams[place].catch_up(whole)
    assert all(35 < count < 70 for count in patches.values())
    assert all(stream.patches > 0 for stream in streams) and streams[-1].patches > 15


def test_a_patch_holds_only_what_changed_for_its_viewer_and_comes_only_to_who_asks(gm):
    for key in ("grog", "mira"):
        gm.send("character", character=key, sheet={"name": key, "max_life": 10, "life": 10})
    player = gm.invite(characters=["grog"])
    seq = player.state()["seq"]
    gm.send("adjust", character="mira", counter="life", amount=-1, audience=["gm"])

    def sent(seat, query):
        state = seat.request("GET", f"/changes?{query}").json["state"]
        return state.get("since"), list(state["characters"]), list(state["decks"]), "drawers" in state

    assert sent(gm, f"after={seq}&patch=true") == (seq, ["mira"], [], False)
    assert sent(player, f"after={seq}&patch=true") == (seq, [], [], False)
    for query in (f"after={seq}", f"after={seq - 1}&patch=true"):
        assert sent(gm, query) == (None, ["grog", "mira"], ["shared"], True)


def test_a_deck_is_shown_anew_when_only_its_name_changes(gm):
    gm.send("note", text="Before")
    gm.send("deck", deck="shared", name="The old pack")
    assert gm.state()["decks"]["shared"]["name"] == "The old pack"


def test_a_sheet_is_veiled_again_when_it_goes_back_to_the_gm_with_no_new_entry(gm):
    gm.send("settings", veil=True)
    gm.send("character", character="orc", sheet={"name": "Orc", "npc": True, "life": 9})
    player, screen = gm.invite(characters=["orc"]), gm.invite("display")
    assert "life" in player.state()["characters"]["orc"]
    gm.request("POST", "/handover", json={"character": "orc", "device": None})
    assert all("life" not in seat.state()["characters"]["orc"] for seat in (player, screen))
