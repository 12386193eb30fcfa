"""Far Side Freight: a supply run to the Moon, with a stowaway in the hold."""

from companion.demo.stage import Stage
from companion.journal.models import Entry
from companion.journal.store import Store
from companion.rules.effects import Json

_SEED = 12
_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_CREW = {
    "vesna": ("Vesna", "human", (14, 17, 9, 11), {"Piloting": 14, "Shooting": 9}, ("Flare pistol", 2, 1)),
    "bohumil": ("Bohumil", "human", (16, 8, 12, 18), {"Repairs": 13, "Brawling": 10}, ("Big wrench", 3, 1)),
    "ruff": ("Auntie Ruff", "higher", (18, 12, 19, 8), {"Sniffing": 12, "Singing": 6}, ("Medical kit", 5, 0)),
}


def play(store: Store) -> Stage:
    stage = Stage(store, "Far Side Freight", "ormrin", _SEED)
    for key, (name, being, values, skills, item) in _CREW.items():
        sheet = {
            "name": name,
            "being": being,
            "age": 34,
            "attributes": dict(zip(("Motivation", "Dexterity", "Socialization", "Strength"), values, strict=True)),
            "skills": {skill: {"value": value} for skill, value in skills.items()},
            "gear": [dict(zip(("name", "modifier", "damage"), item, strict=True))],
        }
        stage.send("character", character=key, sheet=sheet)
    _lift_off(stage)
    stage.next_week()
    _the_hold(stage)
    _the_stowaway(stage)
    _the_landing(stage)
    stage.name_session("Forty Tonnes of Biscuits")
    return stage


def _drawn(stage: Stage, *, tight: bool = False) -> Json:
    """Two cards of one suit, each put back before the next."""
    return {"cards": [f"{rank}H" for rank in stage.random.choices(_RANKS[:10] if tight else _RANKS, k=2)]}


def _side(stage: Stage, character: str, skill: str, **more: object) -> Json:
    return {"character": character, "skill": skill, **more, **_drawn(stage, tight=character == "ruff")}


def _check(stage: Stage, label: str, character: str, skill: str, target: int, **more: object) -> Entry:
    return stage.contest("check", label=label, a=_side(stage, character, skill, **more), target=target)


def _lift_off(stage: Stage) -> None:
    stage.scene("Launch pad 9", "The Moon base is out of biscuits, and the only ship free is the Patient Badger.")
    _check(stage, "Waking the engine", "bohumil", "Repairs", 24, gear=["Big wrench"])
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
    _check(stage, "The jammed hatch", "bohumil", "Repairs", 27, gear=["Big wrench"], tiring=True)
    _check(stage, "The lights", "bohumil", "Repairs", 22)
    _check(stage, "Behind the water tanks", "ruff", "Sniffing", 21)
    stage.send("note", text="The drone was ordered by the base’s own quartermaster.", audience=["gm"])


def _the_stowaway(stage: Stage) -> None:
    stage.scene("The stowaway", "It is a mining drone. It has been told that biscuits are ore.")
    sheet = {"name": "The drone", "being": "lower", "npc": True, "health": 6, "skills": {"Drilling": {"value": 12}}}
    stage.send("character", character="drone", sheet=sheet)
    fighters = [{"key": key, "character": key, **_drawn(stage)} for key in ("vesna", "bohumil", "drone")]
    blows = [stage.contest("initiative", fighters=fighters)]
    for character, skill, item in [("vesna", "Shooting", "Flare pistol"), ("bohumil", "Brawling", "Big wrench")] * 6:
        sheets = stage.state.characters
        if sheets["drone"]["health"] > 0 and sheets[character]["health"] > 0:
            a, b = _side(stage, character, skill, gear=[item]), _side(stage, "drone", "Drilling", damage=1)
            blows.append(stage.contest("check", a=a, b=b, harm="both"))
    stage.tell(blows[-1], "It prints an apology and powers down.", "Its battery runs out first.", star=True)
    stage.send("end_conflict")


def _the_landing(stage: Stage) -> None:
    stage.scene("The landing", "The drone has eaten one of the landing legs.")
    _check(stage, "A leg made of crates", "bohumil", "Repairs", 26, gear=["Big wrench"])
    landing = _check(stage, "Setting down on three legs", "vesna", "Piloting", 29)
    stage.tell(landing, "Not one biscuit breaks. The whole base howls.", "Forty tonnes of crumbs.", star=True)
    stage.send("rest", length="short")
    stage.send("award", source="session", amount=5, reason="Delivered, in a sense.")
