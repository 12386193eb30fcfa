"""One side of a check: who it is, what it adds to its draw, and what that costs it."""

from dataclasses import dataclass
from typing import Annotated

from companion.rules.effects import Effect
from companion.rules.games.ormrin import sheets, text
from companion.rules.games.ormrin.draws import Draw, Drawn, Result, Working, cards_of, draw_made, pieces_of
from companion.rules.games.ormrin.scoring import Score
from companion.rules.games.ormrin.sheets import BEINGS, EFFORT, LISTED, SINGING, Attribute, Item, Kind, Sheet
from companion.rules.outcomes import ActionError, Hand, RuleError, Total
from companion.rules.play.contests import Participant, has_drawn
from companion.rules.play.sheets import Drawer, sheet_of, sheets_of
from companion.rules.shapes import Clearable, Count, Key, Name, Range
from companion.rules.state import State
from companion.rules.text import count, listed

MOST_SITUATION = 5
MOST_DEFENCE = 3


class Someone(Drawn, total=False):
    """A character, or a name with no sheet."""

    character: Clearable[Key]
    name: Clearable[Name]
    being: Annotated[Clearable[Kind], "For someone with no sheet. A human by default."]
    bonus: Annotated[Clearable[int], "Any flat amount, such as all that someone with no sheet adds."]


class Side(Someone, total=False):
    skill: Clearable[Name]
    attribute: Clearable[Attribute]
    effort: Clearable[bool]
    songs: Annotated[Clearable[int], Range(0, sheets.USES_A_DAY)]
    situation: Clearable[int]
    gear: Annotated[Clearable[list[Name]], LISTED, "Pieces on the sheet."]
    other_gear: Annotated[Clearable[int], "The modifier of gear that is not on the sheet."]
    defence: Annotated[Clearable[Count], "By default, the armour of someone attacked."]
    damage: Annotated[Clearable[Count], "By default, the best of the gear used."]
    tiring: Annotated[Clearable[bool], "The check costs 1 Stamina."]
    easy: Annotated[Clearable[bool], "It costs no more for want of a short rest."]
    resists: Annotated[Clearable[bool], "False for a b that does not draw."]
    armour: Clearable[Count]


def drawers(state: State) -> list[Drawer]:
    """Nobody has a deck, since every card goes back."""
    characters = [
        Drawer(key, sheet["name"], npc=sheet.get("npc", False), condition=text.condition(sheet))
        for key, sheet in sheets_of(state, Sheet).items()
    ]
    return [*characters, Drawer(None, text.PLAYER)]


def sheet_for(state: State, someone: Someone, unnamed: str, age: int | None = None) -> Sheet:
    """A character's sheet, or a blank one for anyone else."""
    if "character" in someone:
        return sheet_of(state, someone["character"], Sheet)
    return sheets.new_sheet(someone.get("name", unnamed), someone.get("being"), age)


def participant(key: str, name: str, someone: Someone, drawn: Drawn, draw: Draw) -> Participant:
    character, dice = someone.get("character"), drawn.get("dice", ())
    return Participant(key, name, character, not has_drawn(drawn), None, draw.size, cards_of(drawn), dice)


def hand(name: str, character: str | None, drawn: Drawn, skill: str | None = None, score: Score | None = None) -> Hand:
    luck = text.LUCK_NAMES[score.luck] if score and score.luck else None
    return Hand(name, cards_of(drawn), drawn.get("dice", ()), character, skill, score.success if score else None, luck)


@dataclass(frozen=True)
class Party:
    """A side with its sheet. The one who `acts` started the check; a side that is `attacked` may be harmed."""

    side: Side
    sheet: Sheet
    rules: sheets.HouseRules
    acts: bool
    attacked: bool

    def __post_init__(self) -> None:
        carried = {item["name"].casefold() for item in self.sheet["gear"]}
        for item in self.side.get("gear", ()):
            if item.casefold() not in carried:
                raise ActionError(f'{self.name} has no gear called "{item}".')
        if self.side.get("effort") and "attribute" not in self.side:
            raise ActionError(f"Say which attribute {self.name} spends effort on.")

    @property
    def name(self) -> str:
        return self.sheet["name"]

    @property
    def draw(self) -> Draw:
        return draw_made(self.side, self.rules["method"], BEINGS[self.sheet["being"]].width)

    @property
    def result(self) -> Result:
        return self.draw.read(pieces_of(self.side))

    @property
    def skill(self) -> str | None:
        return sheets.known_as(self.sheet, self.side.get("skill", ""))

    @property
    def attribute_is_free(self) -> bool:
        return self.rules["unskilled"] == "free" and self.skill is None

    @property
    def spends_effort(self) -> bool:
        return self.side.get("effort", False) and not self.attribute_is_free

    @property
    def items(self) -> list[Item]:
        used = {name.casefold() for name in self.side.get("gear", ())}
        return [item for item in self.sheet["gear"] if item["name"].casefold() in used]

    @property
    def damage(self) -> int:
        return self.side.get("damage", max((item["damage"] for item in self.items), default=0))

    @property
    def armour(self) -> int:
        return self.side.get("armour", self.sheet["armour"])

    @property
    def working(self) -> Working:
        side, skills, skill = self.side, self.sheet["skills"], self.skill
        defence = side.get("defence", min(self.armour, MOST_DEFENCE) if self.attacked else 0)
        steps = [("situation", side.get("situation", 0)), *self._gear(), ("passive defence", defence)]
        singing = sheets.known_as(self.sheet, SINGING) if side.get("songs") else None
        if skill and skill != singing:
            steps.append((skill, skills[skill]["value"]))
        if "attribute" in side and (self.spends_effort or self.attribute_is_free):
            steps.append((side["attribute"], self.sheet["attributes"].get(side["attribute"], 0)))
        if singing:
            steps += [("singing", skills[singing]["value"])] * side["songs"]
        return [(name, amount) for name, amount in (*steps, ("bonus", side.get("bonus", 0))) if amount]

    @property
    def bonus(self) -> int:
        return sum(amount for _, amount in self.working)

    def _gear(self) -> Working:
        """Gear from the sheet stops at the limit. More than that is stated only with the GM's leave."""
        stated = self.side.get("other_gear", 0)
        used = [*((item["name"], item["modifier"]) for item in self.items), ("gear", stated)]
        limit = max(stated, BEINGS[self.sheet["being"]].gear_limit)
        return [("gear at its limit", limit)] if sum(amount for _, amount in used) > limit else used

    def hand(self, score: Score | None = None) -> Hand:
        skill = self.skill or self.side.get("skill") or self.side.get("attribute")
        return hand(self.name, self.side.get("character"), self.side, skill, score)

    def check(self) -> None:
        """Raise a RuleError for the first thing that the side may not add, or cannot pay for."""
        side, name, sheet = self.side, self.name, self.sheet
        if abs(side.get("situation", 0)) > MOST_SITUATION:
            raise RuleError(f"The situation counts from −{MOST_SITUATION} to +{MOST_SITUATION}: bring it within that.")
        if side.get("other_gear", 0) > (limit := BEINGS[sheet["being"]].gear_limit):
            raise RuleError(f"Gear adds at most {limit} for {name}: lower it.")
        if side.get("defence", 0) > MOST_DEFENCE:
            raise RuleError(f"Passive defence adds at most {MOST_DEFENCE}: lower it.")
        if side.get("songs") and not sheet["canine"]:
            raise RuleError(f"Only Canine People sway others by singing: leave the song out for {name}.")
        if self.spends_effort and sheet[EFFORT[side["attribute"]]] <= 0:
            raise RuleError(f"{name} has no {side['attribute']} effort left today: go without, or start a new day.")
        if side.get("songs", 0) > max(0, sheet["songs"]):
            raise RuleError(f"{name} has {count(sheet['songs'], 'song')} left today: sing less, or start a new day.")
        if self.acts and sheet["stamina"] <= 0:
            raise RuleError(f"{text.exhausted(sheet)}: take a long rest first.")

    def pay(self) -> tuple[list[Effect], list[Total]]:
        """The effort, songs and Stamina that the draw costs."""
        side, character, songs = self.side, self.side.get("character"), self.side.get("songs", 0)
        if character is None:
            return [], []
        effects, totals = [], []
        if self.spends_effort:
            effects += sheets.adding(character, {EFFORT[side["attribute"]]: -1})
            totals.append(Total("effort", character, EFFORT[side["attribute"]], side["attribute"]))
        if songs:
            effects += sheets.adding(character, {"songs": -songs})
            totals.append(Total("songs", character, "songs", text.SINGING_TAKES[min(songs, 3)]))
        reasons = ["a fatal failure"] if self.result.luck == "fatal_failure" else []
        if side.get("tiring"):
            reasons.append("a tiring check")
        strained = bool(reasons)
        # Ruling: resisting is not an action of one's own. A single song takes an easy one.
        if self.sheet["strain"] > 0 and not side.get("easy", not self.acts or songs == 1):
            reasons.append("going on without a short rest")
        if reasons:
            effects += sheets.adding(character, {"stamina": -len(reasons), "strain": strained - self.sheet["strain"]})
            totals.append(Total("stamina", character, "stamina", listed(reasons)))
        return effects, totals
