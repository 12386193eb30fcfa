"""Random play, for the journal's property test."""

from companion.rules.cards import Card

NAMES = ("grog", "mira")
FIGHTERS = (("grog", "allies"), ("mira", "opponents"), ("wolf", "opponents"))


def setup(rng):
    sheet = {"abilities": {"Power": 2, "Smarts": 2}, "skills": {"Fire": 1, "Create": 1}, "life": 30}
    characters = [{"kind": "character", "character": key, "sheet": {"name": key.title(), **sheet}} for key in NAMES]
    rule = rng.choice(["when_empty", "when_empty", "after_joker", "every_contest"])
    venom = {"name": "Venom", "kind": "condition", "lasts": "rounds", "length": 2, "extra_cards": -1}
    return [
        *characters,
        {"kind": "trait", "character": "grog", "trait": "venom", "changes": venom},
        {"kind": "settings", "house_rules": {"reshuffle": rule}},
    ]


def next_action(rng, state):
    places = state["decks"]["shared"]["places"]
    pile = rng.sample(places["draw"], len(places["draw"])) + rng.sample(places["discard"], len(places["discard"]))
    if rng.random() < 0.1:
        rng.shuffle(pile)

    def side(**more):
        return {"character": rng.choice(NAMES), "cards": [pile.pop(0) for _ in range(rng.randint(0, 5))], **more}

    def fighter(key, camp):
        who = {"character": key} if key in NAMES else {}
        hand = {"cards": side()["cards"]} if rng.random() < 0.8 else {}
        return {"key": key, "camp": camp, "pooled": rng.random() < 0.3, **who, **hand}

    def answer(call):
        """A hand, or a sharing that is often right. Pooling may leave nothing to divide."""
        awaited = [each for each in call["sides"] if each["awaited"]] or call["sides"]
        if call["kind"] == "contest":
            return {"portions": {"grog": rng.randint(1, 9)}} if awaited[0]["cards"] else {"b": side()}
        if not awaited[0]["cards"]:
            return {"fighters": [{"key": awaited[0]["key"], "cards": side()["cards"]}]}
        red = sum(Card(code).number for code in awaited[0]["cards"] if code[-1] in "HD" and code[0] != "A")
        pooled = [{"key": key, "pooled": True} for key, _ in FIGHTERS[1:]]
        black = sum(Card(code).number for code in awaited[0]["cards"] if code[-1] in "SC" and code[0] != "A")
        share = {"red": red, "black": black, "aces": [code for code in awaited[0]["cards"] if code[0] == "A"]}
        return {"fighters": [*pooled, {"key": "grog", "shares": {"mira": share}}]}

    aimed = {
        "targets": [{"character": key} for key in rng.sample(NAMES, rng.randint(1, 2))],
        "heals": rng.random() < 0.5,
    }
    contest = {"kind": "contest", "contest": f"c{rng.getrandbits(32)}"}
    spell = {"skills": ["Fire", "Create"], "base": 1}
    plays = [
        lambda: {**contest, "a": side(), "b": side(black_bonus=5)},
        lambda: {**contest, "a": side(), "b": side(), "shooting": "a"},
        lambda: {**contest, "a": side(), "b": side(), "spell": spell, "overrule": True},
        lambda: {**contest, "a": side()},
        lambda: {"kind": "melee", "allies": [side(), side()], "pairings": [{"opponents": [side()]}]},
        lambda: {"kind": "rest", "character": rng.choice(NAMES)},
        lambda: {**contest, "a": side(), "b": side(), "spell": spell | aimed, "overrule": True},
        lambda: {**contest, "kind": "skirmish", "fighters": [fighter(*each) for each in FIGHTERS]},
        lambda: {"kind": "switch", "character": "grog", "trait": "venom", "on": True},
        lambda: {"kind": "start_fight", "camps": {"grog": "friends", "mira": "foes"}},
    ]
    for key, call in state["calls"].items():
        plays += [lambda key=key, call=call: {"kind": call["kind"], "contest": key, **answer(call)}] * 3
        plays += [lambda key=key: {"kind": "abandon", "contest": key}]
    return rng.choice(plays)()
