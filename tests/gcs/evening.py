"""Random play, for the journal's property test."""

NAMES = ("grog", "mira")


def setup(rng):
    sheet = {"abilities": {"Power": 2, "Smarts": 2}, "skills": {"Fire": 1, "Create": 1}, "life": 30}
    characters = [{"kind": "character", "character": key, "sheet": {"name": key.title(), **sheet}} for key in NAMES]
    rule = rng.choice(["when_empty", "when_empty", "after_joker", "every_contest"])
    return [*characters, {"kind": "settings", "house_rules": {"reshuffle": rule}}]


def next_action(rng, state):
    places = state["decks"]["shared"]["places"]
    pile = rng.sample(places["draw"], len(places["draw"])) + rng.sample(places["discard"], len(places["discard"]))
    if rng.random() < 0.1:
        rng.shuffle(pile)

    def side(**more):
        return {"character": rng.choice(NAMES), "cards": [pile.pop(0) for _ in range(rng.randint(0, 5))], **more}

    contest = {"kind": "contest", "contest": f"c{rng.getrandbits(32)}"}
    spell = {"skills": ["Fire", "Create"], "base": 1}
    plays = [
        lambda: {**contest, "a": side(), "b": side(black_bonus=5)},
        lambda: {**contest, "a": side(), "b": side(), "shooting": "a"},
        lambda: {**contest, "a": side(), "b": side(), "spell": spell, "overrule": True},
        lambda: {**contest, "a": side()},
        lambda: {"kind": "melee", "allies": [side(), side()], "pairings": [{"opponents": [side()]}]},
        lambda: {"kind": "rest", "character": rng.choice(NAMES)},
    ]
    for key in state["contests"]:
        plays += [lambda key=key: {"kind": "contest", "contest": key, "b": side()}] * 3
        plays += [lambda key=key: {"kind": "abandon", "contest": key}]
    return rng.choice(plays)()
