"""Random play, for the journal's property test."""

PLAYERS = ("ann", "bo")
SHEET = {
    "max_health": 20,
    "armor": 1,
    "avoidance": 5,
    "recovery": 3,
    "skills": [{"name": "Stealth", "color": "black", "bonus": 2, "symbols": "fJQK"}],
    "resistances": [{"name": "Body", "value": 4}],
    "items": [{"name": "Sword", "value": 4}],
    "maneuvers": [{"name": "Trip", "suit": "S", "least": 4, "resisted_by": 0}],
}
CARDS = "2S 4H 5C 6D 8S 8H JS JH QD KC AS AH RJ BJ"


def setup(rng):
    sheets = [{"character": key, "sheet": {"name": key.title(), **SHEET}, "cards": CARDS} for key in PLAYERS]
    sheets.append({"character": "orc", "sheet": {"name": "Orc", "dealer": True, **SHEET}})
    rules = {"joker": rng.choice(["bottom", "shuffled"]), "ace_value": rng.choice([0, 1])}
    return [*({"kind": "character", **sheet} for sheet in sheets), {"kind": "settings", "house_rules": rules}]


def shuffled_pile(rng, deck):
    """Mostly an order that the record allows, and now and then with the discards mixed in."""
    middle = [card for card in deck["places"]["draw"] if card not in deck["top"] + deck["bottom"]]
    pile = deck["top"] + rng.sample(middle, len(middle)) + deck["bottom"] + deck["places"]["discard"]
    return rng.sample(pile, len(pile)) if rng.random() < 0.1 else pile


def next_action(rng, state):
    piles = {key: shuffled_pile(rng, deck) for key, deck in state["decks"].items()}
    who, other = rng.sample([*PLAYERS, "orc"], 2)
    deck = rng.choice(PLAYERS)
    own = state["decks"][deck]["places"]

    def side(character, ends=1):
        key = "adventure" if character == "orc" else character
        pile, cards = piles[key], []
        while pile and sum(card[0] not in "JQK" for card in cards) < ends:
            cards.append(pile.pop(0))
        faces = {card: rng.choice(["use", "jack", "store", "store", "discard"]) for card in cards if card[0] in "JQK"}
        spend = state["decks"][key]["places"]["stored"][: rng.randint(0, 1)]
        return {"character": character, "skill": "Stealth", "cards": cards, "faces": faces, "spend": spend}

    def look():
        kept = rng.randint(0, 2)
        seen = piles[deck][:2]
        return {"kind": "look", "deck": deck, "power": "king", "cards": seen[:kept], "under_cards": seen[kept:]}

    def turn():
        means = {"attack": {"weapon": "Sword"}, "maneuver": {"name": "Trip"}}
        return {"kind": "turn", "a": side(who, 2), "opponent": other, **means}

    def trait():
        changes = {"name": "Charm", "lasts": rng.choice(["rounds", "uses", "rest", "good"]), "length": 2}
        modifier = rng.choice(["bonus", "damage", "armor", "avoidance", "resistance"])
        changes |= {modifier: rng.randint(-2, 2), "in_combat": rng.random() < 0.3}
        return {"kind": "trait", "character": who, "trait": rng.choice("tu"), "changes": changes}

    contest = {"kind": "check", "contest": f"c{rng.getrandbits(32)}"}
    some = rng.choice(["AC", "AD", "3H", "QS", "8S"])
    plays = [
        *[lambda: {"kind": "check", "a": side(who), "target": rng.randint(4, 10)}] * 4,
        *[turn] * 3,
        lambda: {"kind": "check", "a": side(who), "b": side(other)},
        lambda: {**contest, "a": {"character": who}, "target": 7},
        lambda: {**contest, "a": side(who), "b": {"character": other}},
        lambda: {"kind": "initiative", "a": side(who)},
        lambda: {"kind": "initiative", "a": {"name": "A wolf", "deck": "adventure", "cards": side("orc")["cards"]}},
        lambda: rng.choice([{"kind": "start_encounter", "characters": [who, other]}, {"kind": "end_encounter"}]),
        lambda: {"kind": "pass", "a": {"character": who}},
        *[trait] * 2,
        lambda: {"kind": "switch", "character": who, "trait": "t", "on": rng.random() < 0.7},
        lambda: {"kind": rng.choice(["rest", "end_round", "end_fight"])},
        lambda: {"kind": "start_fight", "camps": {who: "friends", other: "foes"}},
        lambda: {"kind": "change_fight", "camps": {who: rng.choice(["friends", "foes", "gone"])}},
        lambda: {"kind": "end_turn", "character": who},
        look,
        lambda: {"kind": "look", "deck": deck, "power": "queen", "cards": piles[deck][:3][::-1]},
        lambda: {"kind": "upgrade", "deck": deck, **rng.choice([{"new": "JC"}, {"old": "4H", "new": "5S"}])},
        lambda: {"kind": "level_up", "character": who},
        lambda: {"kind": "harm", "character": who, "amount": 3},
        lambda: {"kind": "heal", "character": who, "amount": 5, "recovery": rng.randint(0, 1)},
        lambda: {"kind": "add_cards", "deck": deck, "cards": [some], "until_used": rng.random() < 0.5},
        lambda: {"kind": "remove_cards", "deck": deck, "cards": (own["draw"] + own["discard"])[:1]},
        lambda: {"kind": "return_cards", "deck": deck},
        lambda: {"kind": "edit_deck", "deck": deck, "cards": f"{CARDS} {some}"},
        lambda: {"kind": "event", "cards": piles["event"][:1]},
    ]
    for key, contest_so_far in state["contests"].items():
        waiting = {x: contest_so_far[x] for x in "ab" if x in contest_so_far and "cards" not in contest_so_far[x]}
        for letter, called in waiting.items():
            plays += [lambda k=key, x=letter, c=called: {"kind": "check", "contest": k, x: side(c["character"])}] * 2
        plays.append(lambda key=key: {"kind": "abandon", "contest": key})
    return rng.choice(plays)()
