"""Random actions of the kinds that every game shares, to mix with a game's own `evening.py`."""

from companion.rules.games import game_for


def shared_action(rng, state):
    """It is often right, and may be refused."""
    cast, deck = list(state["characters"]) or ["nobody"], rng.choice(list(state["decks"]) or ["none"])
    someone = {"character": rng.choice([cast[0], cast[0], cast[-1]])}
    counter = {"counter": "doom", **rng.choice([{}, someone])}
    trait = {"trait": "lamp", **someone}
    lasting = rng.choice([{}, {"kind": "condition", "lasts": rng.choice(["rounds", "uses"]), "length": 2}])
    foe = {"name": "Goblin", game_for(state["game"]).npc_field: True, "offstage": rng.random() < 0.5}
    camps = {key: rng.choice(["friends", "foes"]) for key in rng.sample(cast, min(3, len(cast)))}
    cards = state["decks"].get(deck, {"places": {"draw": []}})["places"]["draw"][:2]
    return rng.choice(
        [
            {"kind": "counter", **counter, "changes": {"name": "Doom", "value": 2, "most": 6}},
            {"kind": "count", **counter, "amount": rng.randint(-3, 3)},
            {"kind": "drop_counter", **counter},
            {"kind": "trait", **trait, "changes": {"name": "Lamp", **lasting}},
            {"kind": "switch", **trait, "on": rng.random() < 0.5},
            {"kind": "drop_trait", **trait},
            {"kind": "add_characters", "batch": f"b{state['seq']}", "characters": [{"sheet": foe, "count": 2}]},
            {"kind": "stage", "characters": cast[-1:], "to": rng.choice(["on", "off"])},
            {"kind": "character", **someone, "sheet": {"gm_notes": "A spy"}},
            {"kind": "start_fight", "camps": camps},
            {"kind": "change_fight", "camps": {cast[-1]: rng.choice(["friends", "foes", "gone"])}},
            {"kind": rng.choice(["end_turn", "end_round", "end_fight"])},
            {"kind": "note", "title": "Map", "text": "North", "pinned": True, "on_screen": rng.random() < 0.5},
            {"kind": "log_draw", "hands": [{"name": "Late", "deck": deck, "cards": cards}]},
            {"kind": "deck", "deck": "spare", "name": "Spare"},
            {"kind": "drop_deck", "deck": "spare"},
            {"kind": "scene", "name": "The gate"},
        ]
    )
