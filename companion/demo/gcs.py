"""The Salt Road: three carters, a stolen bell and a toll that nobody means to pay."""

from companion.demo.stage import Stage
from companion.journal.models import Entry
from companion.journal.store import Store
from companion.rules.effects import Json
from companion.rules.games import game_for
from companion.rules.games.gcs.sheets import ABILITIES

_SEED = 10
_PARTY = {
    "grog": ("Grog", (3, 2, 1, 2), {"Armed Combat": 2, "Swim": 1, "Cook": 3}, 34),
    "mirela": ("Mirela", (1, 2, 2, 3), {"Fire": 2, "Create": 1, "Read": 2, "Missile Combat": 2}, 21),
    "pip": ("Pip", (1, 3, 3, 1), {"Stealth": 2, "Pick Locks": 2, "Armed Combat": 1, "Fib": 1}, 23),
}
_GEAR = {
    "grog": {"helmet": {"name": "Saucepan helmet", "in_combat": True, "black": 5}},
    "mirela": {"sling": {"name": "Cheese sling", "skills": ["Missile Combat"], "red": 2}},
    "pip": {"slippers": {"name": "Felt slippers", "skills": ["Stealth"], "black": 3}},
}
_COLOURS = {"grog": "orange", "mirela": "violet", "pip": "green"}
_GEESE = ("goose-1", "goose-2", "goose-3")
_MOST_ROUNDS = 4


def play(store: Store) -> Stage:
    stage = Stage(store, "The Salt Road", "gcs", _SEED)
    for key, (name, ranks, skills, life) in _PARTY.items():
        abilities = dict(zip(ABILITIES, ranks, strict=True))
        sheet = {"name": name, "abilities": abilities, "skills": skills, "life": life, "traits": _GEAR[key]}
        stage.send("character", character=key, sheet=sheet | {"colour": _COLOURS[key]})
    _the_job(stage)
    _the_prep(stage)
    stage.next_week()
    _the_ferry(stage)
    _the_tollhouse(stage)
    _the_yard(stage)
    _the_bridge(stage)
    stage.name_session("For Whom the Toll")
    return stage


def _contest(stage: Stage, a: Json, b: Json, **more: object) -> Entry:
    sizes = game_for("gcs").questions["draws"].answer(stage.state, {"a": a, "b": b, **more})
    pile = stage.pile("shared")
    hands = pile[: sizes["a"]], pile[sizes["a"] : sizes["a"] + sizes["b"]]
    return stage.contest("contest", a=a | {"cards": hands[0]}, b=b | {"cards": hands[1]}, **more)


def _side(character: str, ability: str, skill: str) -> Json:
    return {"character": character, "ability": ability, "skill": skill}


def _attempt(stage: Stage, label: str, side: Json, difficulty: int) -> Entry:
    return _contest(stage, side, {"difficulty": difficulty}, label=label)


def _the_job(stage: Stage) -> None:
    stage.scene("The Café Pélican", "The abbess of Saint Orrin wants her bell back, and will pay in cheese.")
    reading = _attempt(stage, "Reading the ransom note", _side("mirela", "Smarts", "Read"), 2)
    stage.tell(reading, "It is written on a toll receipt.", "It is mostly jam.")
    haggling = _attempt(stage, "Haggling", _side("pip", "Charm", "Fib"), 3)
    stage.tell(haggling, "Twice the cheese.", "Somehow Pip now owes the abbess a cheese.", star=True)
    _attempt(stage, "Packing a lunch", _side("grog", "Smarts", "Cook"), 1)
    stage.name_session("A Bell for Cheese")


def _the_prep(stage: Stage) -> None:
    """The GM makes next week's foes, whom no player sees until they come on."""
    hidden = {"npc": True, "offstage": True}
    goose = {"name": "Goose", "abilities": {"Nimbleness": 2}, "life": 6, "group": "Geese", **hidden}
    stage.send("add_characters", batch="goose", characters=[{"sheet": goose, "count": len(_GEESE)}])
    vane = {
        "name": "Captain Vane",
        "abilities": dict.fromkeys(ABILITIES, 2),
        "skills": {"Armed Combat": 2},
        "life": 40,
        "traits": {"halberd": {"name": "Halberd", "skills": ["Armed Combat"], "red": 2}},
        "gm_notes": "She gives up if anyone asks for a receipt.",
    }
    stage.send("character", character="vane", sheet=vane | hidden)


def _the_ferry(stage: Stage) -> None:
    stage.scene("The ferry", "The river is in flood, and the ferry is on the wrong bank.")
    swim = _attempt(stage, "Swimming the rope across", _side("grog", "Power", "Swim"), 4)
    stage.tell(
        swim, "He climbs out with the rope, and a pike.", "He lands a mile downstream, rope in teeth.", star=True
    )
    soaked = {"name": "Soaked", "kind": "condition", "lasts": "rest", "extra_cards": -1}
    stage.send("trait", character="grog", trait="soaked", changes=soaked)
    spell = {"skills": ["Fire", "Create"], "base": 1}
    fire = _contest(stage, {"character": "mirela", "ability": "Smarts"}, {}, spell=spell, label="Drying everyone")
    stage.tell(fire, "Warm socks all round.", "The socks stay wet.")
    _attempt(stage, "Supper", _side("grog", "Smarts", "Cook"), 2)
    stage.send("rest", character="grog")


def _the_tollhouse(stage: Stage) -> None:
    stage.scene("The tollhouse", "The bell hangs in the toll-keeper’s kitchen. She keeps onions in it.")
    secret = stage.send("note", text="Captain Vane is the abbess’s sister.", audience=["gm"])
    _attempt(stage, "Past the geese", _side("pip", "Nimbleness", "Stealth"), 3)
    slip = _attempt(stage, "The wrong door", _side("pip", "Nimbleness", "Pick Locks"), 1)
    stage.send("undo", target=slip.id)
    lock = _attempt(stage, "The kitchen door", _side("pip", "Nimbleness", "Pick Locks"), 4)
    stage.tell(lock, "It takes a spoon and eleven seconds.", "Grog lifts the door off its hinges instead.")
    _attempt(stage, "Reading the ledger", _side("mirela", "Smarts", "Read"), 3)
    stage.send("reveal", target=secret.id)
    fib = _attempt(stage, "“We are the bell inspectors”", _side("pip", "Charm", "Fib"), 6)
    stage.tell(fib, "The guards help carry it to the cart.", "The guards ask for papers. Everyone runs.", star=True)
    _attempt(stage, "Wedging the gate", _side("grog", "Power", "Lifting"), 2)


def _skirmish(stage: Stage, allies: list[Json], opponents: list[Json]) -> Entry:
    """Everyone draws, and whoever has something to divide takes the suggestion."""
    questions, pile = game_for("gcs").questions, stage.pile("shared")
    camps = {"allies": allies, "opponents": opponents}
    fighters = [side | {"key": side["character"], "camp": camp} for camp in camps for side in camps[camp]]
    draws = questions["skirmish"].answer(stage.state, {"fighters": fighters})["sides"]
    for fighter, draw in zip(fighters, draws, strict=True):
        fighter["cards"], pile = pile[: draw["hand_size"]], pile[draw["hand_size"] :]
    entry = stage.contest("skirmish", fighters=fighters)
    if entry.contest not in stage.state.contests:
        return entry
    bands = questions["division"].answer(stage.state, {"contest": entry.contest})["bands"]
    shares = [{"key": band["key"], "shares": band["shares"]} for band in bands if band["chooses"]]
    return stage.send("skirmish", contest=entry.contest, fighters=shares)


def _the_yard(stage: Stage) -> None:
    stage.scene("The yard", "The geese have had time to think.")
    stage.send("start_fight", camps={"grog": "friends"} | dict.fromkeys(_GEESE, "foes"))
    for _ in range(_MOST_ROUNDS):
        sheets = stage.state.characters
        if geese := [{"character": key, "ability": "Nimbleness"} for key in _GEESE if sheets[key]["life"] > 0]:
            last = _skirmish(stage, [_side("grog", "Power", "Armed Combat")], geese)
    stage.tell(last, "Feathers everywhere.", "Grog climbs onto the cart and stays there.")
    stage.send("end_fight")


def _the_bridge(stage: Stage) -> None:
    stage.scene("The bridge", "Captain Vane waits halfway across, with a halberd and a receipt book.")
    stage.send("start_fight", camps=dict.fromkeys(_PARTY, "friends") | {"vane": "foes"})
    vane, grog = _side("vane", "Power", "Armed Combat"), _side("grog", "Power", "Armed Combat")
    first = _contest(stage, grog, vane)
    # The GM remembers only afterwards that Grog has the bell for cover.
    covered = first.action | {"a": first.action["a"] | {"black_bonus": 3}}
    stage.send("amend", target=first.id, action=covered)
    fighters: list[tuple[Json, Json]] = [
        (_side("mirela", "Nimbleness", "Missile Combat"), {"shooting": "a"}),
        (_side("pip", "Nimbleness", "Armed Combat"), {}),
        (grog, {}),
    ]
    last = first
    for side, manner in fighters * 4:
        sheets = stage.state.characters
        if sheets["vane"]["life"] > 0 and sheets[side["character"]]["life"] > 0:
            last = _contest(stage, side, vane, **manner)
    stage.tell(last, "She goes over the rail, still writing the receipt.", "They pay the toll.", star=True)
    stage.send("end_fight")
    stage.send("note", text="The bell is home by dawn. It will smell of onions for years.")
    stage.send("note", text="Next week: Vane was not working alone.", audience=["gm"])
