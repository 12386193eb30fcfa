"""The Drowned Library: three borrowers go down after a book that is a century overdue."""

from companion.demo.stage import Stage
from companion.journal.models import Entry
from companion.journal.store import Store
from companion.rules.effects import Json
from companion.rules.games.c22.fight.encounters import EncounterFight

_SEED = 13
_PARTY = {
    "ines": ("Inès", 16, {"name": "Boathook", "value": 5}, [("Climb", "red", 2, "J"), ("Brawl", "red", 1, "")]),
    "tamsin": ("Tamsin", 12, {"name": "Sling", "value": 4}, [("Sneak", "black", 2, "fJ"), ("Charm", "red", 1, "")]),
    "oru": ("Oru", 13, {"name": "Lantern", "value": 4}, [("Lore", "black", 3, "JQ"), ("Mend", "black", 1, "")]),
}
_FOES = {
    "librarian": ("The Librarian", 16, {"name": "Date stamp", "value": 6}, "Wants only to be thanked."),
    "eel": ("Stray eel", 4, {"name": "Bite", "value": 3}, "Used to be the Librarian’s left arm."),
}
_COLOURS = {"ines": "orange", "tamsin": "violet", "oru": "blue", "librarian": "red", "eel": "green"}


def play(store: Store) -> Stage:
    stage = Stage(store, "The Drowned Library", "c22", _SEED)
    for key, (name, health, item, known) in _PARTY.items():
        skills = [dict(zip(("name", "color", "bonus", "symbols"), skill, strict=True)) for skill in known]
        sheet = {"name": name, "colour": _COLOURS[key], "max_health": health, "armor": 1, "avoidance": 5, "recovery": 2}
        stage.send("character", character=key, sheet=sheet | {"skills": skills, "items": [item]})
    _prepare(stage)
    _the_way_in(stage)
    stage.next_week()
    _the_stacks(stage)
    _the_reading_room(stage)
    _the_desk(stage)
    stage.name_session("Silence, Please")
    return stage


def _prepare(stage: Stage) -> None:
    """The party's gear, and what the Dealer keeps offstage until the reading room."""
    _trait(stage, "ines", "Grapnel", skills=["Climb"], bonus=1)
    _trait(stage, "ines", "Oilskins", in_combat=True, armor=1)
    _trait(stage, "tamsin", "Lead type", skills=["Sling"], damage=2, lasts="uses", length=2)
    stage.send("counter", counter="tide", changes={"name": "The tide", "least": 0, "most": 6})
    waiting = {"dealer": True, "offstage": True, "group": "The reading room"}
    for key, (name, health, item, notes) in _FOES.items():
        sheet = {"name": name, "max_health": health, "avoidance": 4, "items": [item], "gm_notes": notes}
        stage.send("character", character=key, sheet=sheet | waiting | {"colour": _COLOURS[key]})
    _trait(stage, "librarian", "Cardigan", in_combat=True, armor=1)


def _trait(stage: Stage, character: str, name: str, **fields: object) -> None:
    stage.send("trait", character=character, trait=name.lower().replace(" ", "-"), changes={"name": name, **fields})


def _side(stage: Stage, character: str, numbers: int = 1) -> Json:
    """Draw until enough cards that are not faces have come up."""
    pile = stage.pile(character if character in _PARTY else "adventure")
    ends = [place for place, card in enumerate(pile, 1) if not card.is_face]
    return {"character": character, "cards": pile[: ends[numbers - 1]]}


def _check(stage: Stage, label: str, character: str, skill: str, target: int) -> Entry:
    return stage.send("check", label=label, a=_side(stage, character) | {"skill": skill}, target=target, tie="success")


def _upgrade(stage: Stage, character: str, new: str, old: str | None = None) -> None:
    stage.send("upgrade", deck=character, new=new, **({"old": old} if old else {}))


def _the_way_in(stage: Stage) -> None:
    stage.scene("Low tide", "Twice a year the sea draws back from the dome. There are six hours.")
    climb = _check(stage, "Up the dome", "ines", "Climb", 7)
    stage.tell(climb, "She has the skylight open before the others find their boots.", "Seaweed. Twice.", star=True)
    _check(stage, "The motto over the door", "oru", "Lore", 7)
    _check(stage, "Past the gulls", "tamsin", "Sneak", 6)
    for character in _PARTY:
        stage.send("level_up", character=character)
        stage.send("adjust", character=character, counter="skill_points", amount=-4, reason="Spent.")
    _upgrade(stage, "ines", "9H", "8H")
    _upgrade(stage, "tamsin", "JS")
    _upgrade(stage, "oru", "3C", "2C")
    stage.name_session("Six Hours")


def _the_stacks(stage: Stage) -> None:
    stage.scene("The stacks", "Nine floors of shelves go down into green water. Something is still reshelving.")
    _check(stage, "Down the ladders", "ines", "Climb", 6)
    catalogue = _check(stage, "The card catalogue", "oru", "Lore", 9)
    stage.tell(catalogue, "Filed under “Tides, grudges against”.", "Every card says “see other card”.")
    _check(stage, "Around the reshelver", "tamsin", "Sneak", 7)
    _check(stage, "The flooded pump", "oru", "Mend", 6)
    leap = _check(stage, "Leaping the stairwell", "ines", "Climb", 10)
    stage.tell(leap, "She lands on Poetry, which is soft.", "She finds out how deep Theology goes.", star=True)
    _trait(stage, "oru", "Soaked", kind="condition", lasts="rest", bonus=-1)
    stage.send("count", counter="tide", amount=3)
    _check(stage, "Following her", "tamsin", "Sneak", 5)
    _check(stage, "The warning on the door", "oru", "Lore", 6)


def _the_reading_room(stage: Stage) -> None:
    stage.scene("The reading room", "Oru sneezes. The Librarian, who is mostly eels, looks up.")
    weapons = {key: item["name"] for key, (_, _, item, _) in {**_PARTY, **_FOES}.items()}
    stage.send("start_fight", camps={key: "friends" if key in _PARTY else "foes" for key in weapons})
    _trait(stage, "librarian", "Startled", kind="condition", lasts="rounds", avoidance=-1)
    blows = [stage.send("initiative", a=_side(stage, character)) for character in weapons]
    while character := (fight := EncounterFight(stage.state)).turn:
        foes = [key for key, x in fight.fighters.items() if not x.out and x.camp != fight.fighters[character].camp]
        if not foes:
            break
        means = {"opponent": stage.random.choice(foes), "attack": {"weapon": weapons[character]}}
        blows.append(stage.send("turn", a=_side(stage, character, 2), **means))
    stage.send("note", about=blows[-1].id, text="The eels go their separate ways, shushing.")
    stage.send("star", about=blows[-1].id)
    stage.send("end_fight")
    stage.send("remove_cards", deck="ines", cards="6D")


def _the_desk(stage: Stage) -> None:
    stage.scene("The returns desk", "The book is there. So is the fine: 36,512 days at a penny a day.")
    stage.send("count", counter="tide", amount=2)
    stage.send("rest")
    weakest = min(_PARTY, key=lambda character: stage.state.characters[character]["health"])
    stage.send("heal", character=weakest, amount=5, recovery=1)
    plea = _check(stage, "Pleading with the desk", "tamsin", "Charm", 8)
    stage.tell(plea, "The fine is waived. She is given a library card.", "They owe £152 2s 8d, to a desk.", star=True)
    for character in _PARTY:
        stage.send("level_up", character=character)
    _upgrade(stage, "tamsin", "QS", "JS")
    _upgrade(stage, "oru", "JC")
