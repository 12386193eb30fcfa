"""Sheets: every number on one can be written by hand, and what one is owed."""

from typing import TypedDict

from companion.rules.effects import Json
from companion.rules.games.ormrin import perks, reminders
from companion.rules.games.ormrin.beings import person_of
from companion.rules.games.ormrin.experience import BONUS_POINTS, level_cost
from companion.rules.games.ormrin.house_rules import allowance_at
from companion.rules.games.ormrin.sheets import blank_sheet
from companion.rules.outcomes import Outcome
from companion.rules.play.sheets import sheet_news, sheet_of, write_sheet
from companion.rules.play.table_actions import OnCharacter
from companion.rules.state import State
from companion.rules.text import count


class Writing(TypedDict):
    character: str
    sheet: Json


def write_character(state: State, action: Writing) -> Outcome:
    """Copy a sheet from paper or change one. The numbers are taken as they are: a perk written here adds nothing."""
    key, changes = action["character"], dict(action["sheet"])
    old = state.characters.get(key)
    same_being = old is not None and changes.get("being", old["being"]) == old["being"]
    person = person_of({**old, **changes} if old and same_being else changes)
    if "being" in changes or "canine" in changes:
        changes["canine"] = person.is_canine
    blank = blank_sheet(person)
    for now, full in (("health", "max_health"), ("stamina", "max_stamina")):
        blank[now] = blank[full] = changes.get(full, max(changes.get(now, 0), blank[full]))
    if "attributes" in changes:
        changes["attributes"] = (old or blank)["attributes"] | changes["attributes"]
    if "perks" in changes:
        changes["perks"] = [perks.as_in_the_book(taken) for taken in changes["perks"]]
    effects = write_sheet(state, key, changes, blank)
    most = allowance_at(state)
    too_many = changes.get("extra_actions", 0) > most
    warnings = [f"At most {count(most, 'easy action')} can be added here."] if too_many else []
    return Outcome(sheet_news(state, key, changes, effects), effects, warnings)


def read_sheet(state: State, question: OnCharacter) -> Json:
    """What a sheet's numbers mean at this table: its reminders, what it is owed, and the cost of a level."""
    sheet = sheet_of(state, question["character"])
    return {
        "reminders": reminders.of_sheet(sheet, allowance_at(state)),
        "owed": _owed(sheet),
        "level_cost": level_cost(state),
    }


def owed(state: State, question: Json) -> Json:
    """What the players have yet to choose or give up."""
    return {"lines": [line for sheet in state.characters.values() if not sheet.get("npc") for line in _owed(sheet)]}


def _owed(sheet: Json) -> list[str]:
    name, points = sheet["name"], sheet["skill_points"]
    lines = []
    if points > 0:
        lines.append(f"{name} has {count(points, 'skill point')} to spend.")
    if points < 0:
        lines.append(f"{name} must give up {count(-points, 'skill point')}.")
    if sheet["perk_choices"] > 0:
        lines.append(f"{name} has {count(sheet['perk_choices'], 'perk')} to choose, or {BONUS_POINTS} points for one.")
    if sheet["free_subordinates"] > 0:
        lines.append(f"{name} may take {perks.SUBORDINATES} for free.")
    return lines
