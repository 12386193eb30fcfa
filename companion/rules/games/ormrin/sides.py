"""One side of a check: who it is, and what it adds to its draw."""

from dataclasses import dataclass

from companion.rules.effects import Json
from companion.rules.games.ormrin import skills
from companion.rules.games.ormrin.beings import EFFORT, SINGING, Person, person_of
from companion.rules.games.ormrin.draws import Draw, Drawn, Result, draw_made, pieces_of
from companion.rules.games.ormrin.house_rules import method_at, unskilled_is_free
from companion.rules.outcomes import ActionError, RuleError
from companion.rules.play.sheets import sheet_of
from companion.rules.state import State

MOST_SITUATION = 5
MOST_DEFENCE = 3
# The fields of a sheet that a check reads.
SHEET_FIELDS = (
    *("being", "canine", "age", "attributes", "skills", "gear", "armour"),
    *("health", "stamina", "strain", "songs", *EFFORT.values()),
)


class Someone(Drawn, total=False):
    """A character, or a name with no sheet. `bonus` is any flat amount, such as all that such a person adds."""

    character: str
    name: str
    being: str
    bonus: int


class Side(Someone, total=False):
    """`gear` names pieces on the sheet, and `other_gear` is the modifier of anything else."""

    skill: str
    attribute: str
    effort: bool
    songs: int
    situation: int
    gear: list[str]
    other_gear: int
    defence: int
    damage: int
    tiring: bool
    easy: bool
    resists: bool
    armour: int


# What is added to a draw, as named steps such as [("Pilot", 12), ("situation", -2)].
Working = list[tuple[str, int]]


def identify(state: State, someone: Someone, default: str) -> tuple[str, Json, Person]:
    """Their name, their sheet (empty if they have none) and what they are."""
    if "character" not in someone:
        return someone.get("name", default), {}, person_of(dict(someone))
    sheet = sheet_of(state, someone["character"])
    return sheet["name"], sheet, person_of(sheet)


@dataclass(frozen=True)
class Party:
    """A side with its sheet. The one who `acts` started the check; a side that is `attacked` may be harmed."""

    side: Side
    name: str
    sheet: Json
    person: Person
    draw: Draw
    acts: bool
    attacked: bool
    unskilled_is_free: bool

    @property
    def result(self) -> Result:
        return self.draw.read(pieces_of(self.side))

    @property
    def skill(self) -> str | None:
        return skills.known_as(self.sheet, self.side.get("skill", ""))

    @property
    def attribute_is_free(self) -> bool:
        return self.unskilled_is_free and self.skill is None

    @property
    def spends_effort(self) -> bool:
        return self.side.get("effort", False) and "attribute" in self.side and not self.attribute_is_free

    @property
    def items(self) -> list[Json]:
        used = {name.casefold() for name in self.side.get("gear", ())}
        return [item for item in self.sheet.get("gear", ()) if item["name"].casefold() in used]

    @property
    def damage(self) -> int:
        return self.side.get("damage", max((int(item["damage"]) for item in self.items), default=0))

    @property
    def armour(self) -> int:
        return self.side.get("armour", int(self.sheet.get("armour", 0)))

    @property
    def working(self) -> Working:
        side = self.side
        defence = side.get("defence", min(self.armour, MOST_DEFENCE) if self.attacked else 0)
        steps = [("situation", side.get("situation", 0)), *self._gear(), ("passive defence", defence)]
        if self.skill is not None and not (self.skill.casefold() == SINGING.casefold() and side.get("songs")):
            steps.append((self.skill, skills.value_of(self.sheet, self.skill)))
        if "attribute" in side and (self.spends_effort or self.attribute_is_free):
            steps.append((side["attribute"], self.sheet.get("attributes", {}).get(side["attribute"], 0)))
        steps += [("singing", skills.value_of(self.sheet, SINGING))] * side.get("songs", 0)
        return [(name, amount) for name, amount in (*steps, ("bonus", side.get("bonus", 0))) if amount]

    @property
    def bonus(self) -> int:
        return sum(amount for _, amount in self.working)

    def _gear(self) -> Working:
        """Gear from the sheet stops at the limit. More than that is stated only with the GM's leave."""
        stated = self.side.get("other_gear", 0)
        used = [*((item["name"], item["modifier"]) for item in self.items), ("gear", stated)]
        limit = max(stated, self.person.being.gear_limit)
        return [("gear at its limit", limit)] if sum(amount for _, amount in used) > limit else used


def party_of(state: State, side: Side, *, acts: bool, attacked: bool) -> Party:
    name, sheet, person = identify(state, side, "Player" if acts else "Opponent")
    carried = {item["name"].casefold() for item in sheet.get("gear", ())}
    for item in side.get("gear", ()):
        if item.casefold() not in carried:
            raise ActionError(f'{name} has no gear called "{item}".')
    if side.get("effort") and "attribute" not in side:
        raise ActionError(f"Say which attribute {name} spends effort on.")
    draw = draw_made(side, method_at(state), person.being.width)
    return Party(side, name, sheet, person, draw, acts, attacked, unskilled_is_free(state))


def check_modifiers(party: Party) -> None:
    """Raise a RuleError for the first thing that the side may not add."""
    side, name = party.side, party.name
    if abs(side.get("situation", 0)) > MOST_SITUATION:
        raise RuleError(f"The situation counts from −{MOST_SITUATION} to +{MOST_SITUATION}: bring it within that.")
    if side.get("other_gear", 0) > (limit := party.person.being.gear_limit):
        raise RuleError(f"Gear adds at most {limit} for {name}: lower it.")
    if side.get("defence", 0) > MOST_DEFENCE:
        raise RuleError(f"Passive defence adds at most {MOST_DEFENCE}: lower it.")
    if side.get("songs") and not party.person.is_canine:
        raise RuleError(f"Only Canine People sway others by singing: leave the song out for {name}.")
