"""Experience, and the levels that are won with it or lost."""

from typing import Annotated, Literal, NotRequired

from companion.rules.actions import OnCharacter
from companion.rules.effects import Effect
from companion.rules.games.ormrin import sheets, text
from companion.rules.games.ormrin.life import afflictions, subordinates
from companion.rules.games.ormrin.life import text as life_text
from companion.rules.games.ormrin.resting import OnCharacters
from companion.rules.games.ormrin.sheets import Sheet, adding
from companion.rules.outcomes import ActionError, Line, Outcome, RuleError, Total
from companion.rules.play.sheets import name_of, sheet_inputs, sheet_of, sheets_of
from companion.rules.shapes import Default, Range, Remark
from companion.rules.state import State
from companion.rules.text import count

MOST_FOR_SESSION = 5
POINTS_PER_LEVEL = 5
POINTS_PER_LOST_LEVEL = 9
# What a tenth level gives in place of a perk.
BONUS_POINTS = 10


class Award(OnCharacters):
    source: Literal["session", "quest", "cap", "learning"]
    amount: NotRequired[Annotated[int, Range(1)]]
    mark: NotRequired[sheets.SchoolMark]
    reason: NotRequired[Remark]


class LoseLevel(OnCharacter):
    levels: Annotated[int, Range(1, 100), Default(1)]
    cause: NotRequired[Annotated[Literal["song", "brain_damage"], "Either counts against subordinates for good."]]


def level_cost(state: State) -> int:
    return 12 - sheets.house_rules(state)["difficulty"]


def award(state: State, action: Award) -> Outcome:
    """Give experience, and with it every level that it pays for. The GM's own get none unless they are named."""
    players = [key for key, sheet in sheets_of(state, Sheet).items() if not sheet.get("npc")]
    party, amount = sheets.sheets_for(state, action.get("characters", players)), _amount(action)
    effects: list[Effect] = []
    instructions: list[Line] = []
    risen, most = {}, 0
    for key, sheet in party.items():
        gained = _gains(state, sheet, amount)
        effects += adding(key, gained)
        if gained["level"]:
            risen[key], most = sheet, max(most, gained["level"])
            instructions.append(Total("level", key, "level"))
        if gained["perk_choices"]:
            instructions.append(text.CHOOSES_PERK.format(name=sheet["name"], points=BONUS_POINTS))
        if gained["free_subordinates"] and subordinates.may_lead(state, key):
            instructions.append(text.FREE_SUBORDINATES.format(name=sheet["name"]))
    why = action.get("reason") or text.SOURCES[action["source"]]
    headline = text.AWARD_WITH_LEVELS if risen else text.AWARD
    levels = "new levels" if most > 1 else "a new level"
    headline = headline.format(amount=amount, levels=levels, names=text.names(party), why=why, risen=text.names(risen))
    rules = sheets.house_rules(state).copy()
    totals = [Total("experience", key, "experience", str(level_cost(state))) for key in party]
    inputs = sheet_inputs(state, party, "experience", "level") | {"table": {"house_rules": rules}}
    return Outcome(headline, effects, totals, instructions, inputs=inputs)


def _gains(state: State, sheet: Sheet, amount: int) -> dict[str, int]:
    """What `amount` of experience adds to each of a sheet's counters."""
    cost = level_cost(state)
    levels = max(0, (sheet["experience"] + amount) // cost)
    return dict([("experience", amount - levels * cost), *rise(state, sheet, levels).items()])


def rise(
    state: State, sheet: Sheet, levels: int
) -> dict[Literal["level", "skill_points", "perk_choices", "free_subordinates"], int]:
    """What so many more levels add."""
    free_every = 9 + sheets.house_rules(state)["difficulty"]
    # Levels at or below 0 were lost, and bring nothing but their points when they are won back.
    before, after = max(0, sheet["level"]), max(0, sheet["level"] + levels)
    return {
        "level": levels,
        "skill_points": levels * POINTS_PER_LEVEL,
        "perk_choices": after // 10 - before // 10,
        "free_subordinates": after // free_every - before // free_every,
    }


def _amount(action: Award) -> int:
    source = action["source"]
    if source == "cap":
        return 1
    if source == "quest":
        if "mark" not in action:
            raise ActionError("Give the quest a mark, from 1 for the best to 5.")
        return 7 - action["mark"]
    if "amount" not in action:
        raise ActionError(f"Say how much experience {text.SOURCES[source]} is worth.")
    if source == "session" and action["amount"] > MOST_FOR_SESSION and not action.get("overrule"):
        raise RuleError(f"A session is worth 1 to {MOST_FOR_SESSION} experience: award less.")
    return action["amount"]


def lose_level(state: State, action: LoseLevel) -> Outcome:
    """A song that finds no level to take makes a human childlike, and the next makes them obey."""
    key, levels, cause = action["character"], action["levels"], action.get("cause")
    sheet, name = sheet_of(state, key, Sheet), name_of(state, key)
    if cause == "song" and sheet["being"] != "human" and not action.get("overrule"):
        raise RuleError(f"A song takes a level only from a human, and {name} is none.")
    lost = min(levels, max(0, sheet["level"])) if cause == "song" else levels
    points, (swaying, conditions) = lost * POINTS_PER_LOST_LEVEL, afflictions.sway(key, sheet, levels - lost)
    headline = text.LOSES_LEVELS.format(name=name, levels=count(lost, "level"), points=points)
    return Outcome(
        life_text.sung_to(name, lost, points, conditions) if cause == "song" else headline,
        [*adding(key, {"level": -lost, "skill_points": -points, "levels_lost": lost if cause else 0}), *swaying],
        [Total("skill_points", key, "skill_points")] if lost else [],
        [Total("points_owed", key, "skill_points")] if lost else [],
        inputs=sheet_inputs(state, [key], "level", "being"),
    )
