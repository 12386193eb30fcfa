"""Random play, for the journal's property test."""

from companion.rules.cards import TAROT_PACK

_PARTS = {"hands": {"gm_sees": True}, "initiative": {}, "flips": {"favoured": "adds"}, "prompts": {"set_aside": "KH"}}


def setup(rng):
    return [
        {"kind": "set_up", "parts": _PARTS | {"counters": {"luck": {"name": "Luck", "value": 3}}}},
        # Nobody draws from it, since the state that a device knows has no prompts.
        {"kind": "deck", "deck": "oracle", "name": "Oracle", "cards": "KH"},
        {"kind": "prompts", "deck": "oracle", "text": "Hearts: Who?\nKings: Why?"},
        {"kind": "character", "character": "ada", "sheet": {"name": "Ada"}},
        {"kind": "character", "character": "bo", "sheet": {"name": "Bo", "npc": True}},
        {"kind": "deck", "deck": "omens", "name": "Omens", "cards": rng.choices(TAROT_PACK, k=20)},
    ]


def next_action(rng, state):
    deck = rng.choice(["shared", "omens"])
    places = state["decks"][deck]["places"]

    def some(*names):
        cards = [card for name in names for card in places[name]]
        return rng.sample(cards, min(len(cards), rng.randint(1, 6)))

    def move(source, to, **more):
        return {"kind": "move", "cards": some(source), "source": source, "to": to, **more}

    plays = [
        *[{"kind": "draw", "cards": some("draw"), "character": "ada"}] * 3,
        {"kind": "draw", "cards": some("draw", "discard")},
        *[move("table", "discard")] * 2,
        move("table", rng.choice(["removed", "stored"])),
        move("table", "draw", at=rng.choice(["top", "bottom"])),
        move("removed", rng.choice(["discard", None])),
        {"kind": "move", "source": "draw", "to": "discard", "unseen": 1},
        {"kind": "shuffle", "places": rng.choice([["discard"], ["discard", "table", "stored"]])},
        {"kind": "recount", "place": "discard", "cards": some("discard", "draw")},
    ]
    if rng.random() < 0.1:
        return _prep(rng, state)
    return {"deck": deck, **rng.choice(plays)} if rng.random() < 0.4 else _with_the_parts(rng, state)


def _prep(rng, state):
    rats = [key for key in state["characters"] if key.startswith("rats")]
    more = {"sheet": {"name": "Rat", "npc": True, "offstage": rng.random() < 0.5}, "count": 2}
    plays = [
        {"kind": "add_characters", "batch": f"rats{state['seq']}", "characters": [more]},
        {"kind": "note", "title": "A clue", "text": "Cheese", "pinned": True},
        *({"kind": "pin", "note": key, "pinned": False} for key in list(state["table"].get("pinned", ()))[:1]),
        *([{"kind": "stage", "characters": rats[-2:], "to": rng.choice(["on", "off", "gone"])}] if rats else []),
    ]
    return rng.choice(plays)


def _with_the_parts(rng, state):
    places, fight = state["decks"]["shared"]["places"], state["fight"]
    who, other = rng.sample(["ada", "bo"], 2)
    pile = rng.sample(cards := places["draw"] + places["discard"][:2] + ["AS", "2S", "3S"], len(cards))
    hand = [key.partition(":")[2] for key, copies in state["characters"][who].get("hand", {}).items() if copies]
    held, a = (hand or pile)[:1], {"character": who, "cards": pile[:1]}
    waiting = [key for key, call in state["calls"].items() if call["sides"][-1]["awaited"]]
    flip = {"kind": "flip", "contest": f"c{state['seq']}"}
    plays = [
        {"kind": "take", "character": who, "cards": pile[:2], "whole": rng.random() < 0.2},
        {"kind": "play", "character": who, "cards": held, "to": rng.choice(["table", "discard"])},
        {"kind": "pass", "character": who, "cards": held, "to": other},
        {"kind": "day", "deck": "shared", "cards": pile[:2]},
        {"kind": "count", "character": "ada", "counter": "luck", "amount": rng.choice([-1, 1])},
        {**flip, "a": a | {"cards": pile[:2], "extra": rng.choice([-1, 1])}, "target": 8, "needs": "H"},
        {**flip, "a": a | {"replacement": {"card": held[0]}}, "target": 8, "favours": "S"},
        {**flip, "a": a, "b": {"character": other}},
        *({"kind": "flip", "contest": key, "b": {"cards": pile[:1]}} for key in waiting),
    ]
    if not fight:
        return rng.choice([*plays, {"kind": "start_fight", "camps": {"ada": "friends", "bo": "foes"}}])
    deal = {"kind": "deal", "hands": [a, {"character": other, "cards": pile[1:2]}]}
    turn = {"kind": rng.choice(["end_turn", "end_turn", "hold"]), "character": fight["turn"] or who}
    return rng.choice([*plays, deal, deal, turn, turn, {"kind": rng.choice(["end_round", "end_fight"])}])
