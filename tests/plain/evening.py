"""Random play, for the journal's property test."""

from companion.rules.cards import TAROT_PACK


def setup(rng):
    return [
        {"kind": "character", "character": "ada", "sheet": {"name": "Ada"}},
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
    return {"deck": deck, **rng.choice(plays)}
