"""One side of a check or an initiative, as it is sent: who it is and what it chooses."""

from typing import Annotated

from companion.rules.games.ormrin import sheets
from companion.rules.games.ormrin.draws import Draw, Drawn, cards_of
from companion.rules.games.ormrin.play import text
from companion.rules.games.ormrin.play.scoring import Score
from companion.rules.games.ormrin.sheets import LISTED, Attribute, Kind, Sheet
from companion.rules.games.ormrin.text import condition
from companion.rules.outcomes import Hand
from companion.rules.play.contests import Participant, has_drawn
from companion.rules.play.sheets import Drawer, sheet_of, sheets_of
from companion.rules.shapes import Clearable, Count, Key, Name, Range
from companion.rules.state import State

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
    gear: Annotated[Clearable[list[Name]], LISTED, "Pieces on the sheet that count in this draw, on or off."]
    perks: Annotated[
        Clearable[list[Name]], LISTED, "Those that count only sometimes, as the `setup` question names them."
    ]
    other_gear: Annotated[Clearable[int], "The modifier of gear that is not on the sheet."]
    defence: Annotated[Clearable[Count], "By default, the armour of someone attacked."]
    damage: Annotated[Clearable[Count], "By default, the best of the gear used."]
    tiring: Annotated[Clearable[bool], "The check costs 1 Stamina."]
    easy: Annotated[Clearable[bool], "It is an easy action, which costs no more for want of a short rest."]
    resists: Annotated[Clearable[bool], "False for a b that does not draw."]
    armour: Clearable[Count]


def drawers(state: State) -> list[Drawer]:
    """Nobody has a deck, since every card goes back."""
    characters = [
        Drawer(key, sheet["name"], npc=sheet.get("npc", False), condition=condition(sheet))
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
