"""Random evenings of each game, with mistakes and corrections."""

from collections import Counter
from importlib import import_module
from random import Random

import pytest

from companion.journal.folding import Fold, fold_to
from companion.journal.veil.states import Veil
from companion.rules.effects import Move, Recount, Set, effect_from_json
from companion.rules.games import GAME_KEYS
from companion.rules.state import State
from companion.service.common_parts import shown_decks
from tests.shared_play import shared_action


def play(gm, game, rng, length, shared=0.0):
    """Return a device that hears only some of the secrets. `shared` is the share of actions that all games have."""
    evening = import_module(f"tests.{game}.evening")
    for action in evening.setup(rng):
        gm.send(**action)
    player = gm.invite(characters=list(gm.state()["characters"])[:1])
    state = gm.state()
    entries, seen = [], []
    while len(entries) < length:
        luck = rng.random()
        if entries and luck < 0.12:
            action = {"kind": "undo", "target": rng.choice(entries[-15:])["id"]}
        elif entries and luck < 0.3:
            target, then = rng.choice(list(zip(entries, seen, strict=True)))
            replacements = (evening.next_action(rng, then) for _ in range(20))
            replacement = next((other for other in replacements if other["kind"] == target["kind"]), target["action"])
            keep = rng.sample(["shuffle", "removal", "counters"], rng.randint(0, 2))
            action = {"kind": "amend", "target": target["id"], "action": replacement, "keep": keep}
        elif entries and luck < 0.33:
            action = {"kind": "reveal", "target": rng.choice(entries)["id"]}
        elif luck > 1 - shared:
            action = shared_action(rng, state)
        else:
            action = evening.next_action(rng, state) | ({"audience": ["gm"]} if rng.random() < 0.1 else {})
        answer = gm.attempt(**action)
        assert answer.status_code in (201, 422), answer.json
        if answer.status_code == 201:
            entries.append(answer.json["entry"])
            seen.append(state)
            state = answer.json["state"]
            # What the server keeps in memory for the other devices is what it stored.
            assert gm.request("GET", f"/changes?after={state['seq'] - 1}").json["entries"][-1] == entries[-1]
            assert gm.entry(state["seq"]) == entries[-1]
        if luck > 0.9:
            player.state()
            assert gm.state() == state
    return player


def check_conservation(entries):
    """A deck's cards change only as a move in or out says, or with a flag or a recount."""
    state = State()
    for entry in entries:
        if entry["kind"] == "secret" or entry["undone"] or entry["position"] != entry["seq"]:
            continue
        for effect in map(effect_from_json, (entry["amended"] or entry)["outcome"]["effects"]):
            before = {key: Counter(deck.cards()) for key, deck in state.decks.items()}
            state.strays.clear()
            state.apply([effect], entry["seq"])
            if isinstance(effect, Set) and effect.path[0] == "decks":
                continue
            for key, expected in before.items():
                if isinstance(effect, Recount) and effect.deck == key:
                    expected |= Counter(effect.cards)
                elif isinstance(effect, Move) and effect.deck == key:
                    expected.update(effect.cards if effect.source is None else [])
                    expected.update(stray["card"] for stray in state.strays if stray["found_in"] is None)
                    expected -= Counter(effect.cards if effect.to is None else [])
                assert Counter(state.decks[key].cards()) == expected, (entry["seq"], effect)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAME_KEYS)
def test_no_card_appears_or_vanishes_and_snapshots_equal_a_full_replay(open_table, game, seed):
    gm = open_table(game)
    player = play(gm, game, Random(seed), length=120)
    check_conservation([gm.entry(0), *gm.entries()])
    for seat in (gm, player):
        shown = seat.state()
        with seat.in_journal() as own:
            replay = Fold.empty(own)
            for seq in replay.walk(own.table.last_seq):
                if seq % 7 == 0 or seq == own.table.last_seq:
                    assert fold_to(own, seq).state.to_json() == replay.state.to_json(), seq
            known = Veil.of(own).known(replay.state)
            replayed = known.fields | {"decks": shown_decks(known), "strays": known.strays}
            assert {part: shown[part] for part in replayed} == replayed
