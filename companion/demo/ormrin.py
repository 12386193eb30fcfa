"""Far Side Freight: a supply run to the Moon, with a stowaway in the hold."""

from companion.demo.stage import Stage
from companion.journal.models import Entry
from companion.journal.store import Store
from companion.rules.effects import Json
from companion.rules.games.ormrin.play.fights import ConflictFight

_SEED = 12
_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_CREW = {
    "vesna": ("Vesna", "human", "blue", (14, 17, 9, 11), {"Piloting": 14, "Shooting": 9, "Ducking": 8}),
    "bohumil": ("Bohumil", "human", "orange", (16, 8, 12, 18), {"Repairs": 13, "Brawling": 10}),
    "ruff": ("Auntie Ruff", "higher", "violet", (18, 12, 19, 8), {"Sniffing": 12, "Singing": 6, "Medicine": 11}),
}
_GEAR: dict[str, Json] = {
    "vesna": {"name": "Flare pistol", "modifier": 2, "damage": 2, "skills": ["Shooting"], "type": "plasma", "level": 8}
    | {"efficiency": 9, "lasts": "uses"},
    "bohumil": {"name": "Big wrench", "modifier": 3, "damage": 1, "skills": ["Repairs", "Brawling"]},
    "ruff": {"name": "Nose filter", "modifier": 3, "skills": ["Sniffing"], "note": "Tells ginger from engine grease."},
}
# What each fighter attacks and defends with.
_SKILLS = {"vesna": ("Shooting", "Ducking"), "bohumil": ("Brawling", "Brawling"), "drone": ("Drilling", "Hovering")}
_MOST_TURNS = 30


def play(store: Store) -> Stage:
    stage = Stage(store, "Far Side Freight", "ormrin", _SEED)
    stage.send("settings", veil=True)
    for key, (name, being, colour, values, skills) in _CREW.items():
        attributes = dict(zip(("Motivation", "Dexterity", "Socialization", "Strength"), values, strict=True))
        _write(stage, key, skills, name=name, being=being, colour=colour, age=34, attributes=attributes)
        stage.send("trait", character=key, trait="own", changes=_GEAR[key])
    _lift_off(stage)
    stage.next_week()
    _prepare(stage)
    _the_hold(stage)
    _the_stowaway(stage)
    _the_landing(stage)
    stage.name_session("Forty Tonnes of Biscuits")
    return stage


def _write(stage: Stage, key: str, skills: dict[str, int], **fields: object) -> None:
    usual = dict(zip(("attack_skill", "defence_skill"), _SKILLS.get(key, ()), strict=False))
    sheet = {"skills": {skill: {"value": value} for skill, value in skills.items()}, **usual, **fields}
    stage.send("character", character=key, sheet=sheet)


def _prepare(stage: Stage) -> None:
    """The drone is for tonight, and the customs officers for next week."""
    hidden = {"npc": True, "offstage": True}
    notes = "The base’s own quartermaster ordered it. It stops for anyone who shows a receipt."
    drone = {"name": "The drone", "being": "lower", "colour": "red", "max_health": 6, "gm_notes": notes}
    _write(stage, "drone", {"Drilling": 10, "Hovering": 6}, **drone, **hidden)
    stage.send("trait", character="drone", trait="own", changes={"name": "Ore drill", "damage": 1, "in_combat": True})
    for number, colour in enumerate(("teal", "green"), 1):
        officer = {"name": f"Customs officer {number}", "colour": colour, "group": "Lunar customs"}
        _write(stage, f"customs-{number}", {"Paperwork": 15}, **officer, **hidden)


def _drawn(stage: Stage, *, tight: bool = False) -> Json:
    """Two cards of one suit, each put back before the next."""
    return {"cards": [f"{rank}H" for rank in stage.random.choices(_RANKS[:10] if tight else _RANKS, k=2)]}


def _side(stage: Stage, character: str, skill: str, **more: object) -> Json:
    return {"character": character, "skill": skill, **more, **_drawn(stage, tight=character == "ruff")}


def _check(stage: Stage, label: str, character: str, skill: str, target: int, **more: object) -> Entry:
    return stage.contest("check", label=label, a=_side(stage, character, skill, **more), target=target)


def _lift_off(stage: Stage) -> None:
    stage.scene("Launch pad 9", "The Moon base is out of biscuits, and the only ship free is the Patient Badger.")
    _check(stage, "Waking the engine", "bohumil", "Repairs", 24)
    launch = _check(stage, "Lift-off", "vesna", "Piloting", 23)
    stage.tell(launch, "Hardly anything falls off.", "They take the flagpole with them.", star=True)
    _check(stage, "Checking the cargo", "ruff", "Sniffing", 22)
    stage.send("award", source="session", amount=4)
    stage.name_session("The Patient Badger")


def _the_hold(stage: Stage) -> None:
    stage.scene("The hold", "Two days out, the ship is eleven kilos too heavy and a crate has been licked clean.")
    _check(stage, "Correcting the course", "vesna", "Piloting", 24)
    trail = _check(stage, "Following the crumbs", "ruff", "Sniffing", 26)
    stage.tell(trail, "Machine oil, ginger and guilt.", "The trail leads to her own bunk. She says nothing.", star=True)
    _check(stage, "The jammed hatch", "bohumil", "Repairs", 27, tiring=True)
    _check(stage, "The lights", "bohumil", "Repairs", 22)
    _check(stage, "Behind the water tanks", "ruff", "Sniffing", 21)
    stage.send("note", text="If they open the last crate, bring the drone on.", audience=["gm"])


def _the_stowaway(stage: Stage) -> None:
    stage.scene("The stowaway", "It is a mining drone. It has been told that biscuits are ore.")
    stage.send("start_fight", camps={"vesna": "friends", "bohumil": "friends", "drone": "foes"})
    fighters = [{"key": key, "character": key, **_drawn(stage)} for key in _SKILLS]
    blows = [stage.contest("initiative", fighters=fighters)]
    crumbs = {"name": "Crumbs in the eyes", "kind": "condition", "modifier": -2, "lasts": "rounds", "length": 2}
    stage.send("trait", character="vesna", trait="crumbs", changes=crumbs)
    for _ in range(_MOST_TURNS):
        fight = ConflictFight(stage.state)
        actor = fight.fighters[fight.turn or "drone"]
        if not (foes := [key for key, each in fight.fighters.items() if each.camp != actor.camp and not each.out]):
            break
        target = stage.random.choice(foes)
        a, b = _side(stage, actor.key, _SKILLS[actor.key][0]), _side(stage, target, _SKILLS[target][1])
        blows.append(stage.contest("check", a=a, b=b, harm="a", in_turn=True))
    stage.tell(blows[-1], "It prints an apology and powers down.", "Its battery runs out first.", star=True)
    stage.send("end_fight")


def _the_landing(stage: Stage) -> None:
    stage.scene("The landing", "The drone has eaten one of the landing legs.")
    _check(stage, "A leg made of crates", "bohumil", "Repairs", 26)
    landing = _check(stage, "Setting down on three legs", "vesna", "Piloting", 29)
    stage.tell(landing, "Not one biscuit breaks. The whole base howls.", "Forty tonnes of crumbs.", star=True)
    stage.send("adjust", character="vesna", counter="health", amount=-3, reason="A crate of ginger nuts lands on her.")
    healer, patient = _side(stage, "ruff", "Medicine"), {"character": "vesna"}
    stage.contest("treatment", a=healer, patient=patient, canine=True, gear=2, target=22)
    stage.send("earn", character="vesna", amount=6, reason="The freight, less breakages")
    stage.send("pay", character="vesna", amount=2, reason="His share", to={"character": "bohumil"})
    stage.send("pass_time", days=7, work={"bohumil": "base"})
    stage.send("award", source="session", amount=5, reason="Delivered, in a sense.")
