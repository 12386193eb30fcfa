"""Experience, and the levels that it pays for."""

from typing import Literal, NotRequired, TypedDict

from companion.rules.effects import Effect, Json
from companion.rules.games.ormrin.house_rules import difficulty_at
from companion.rules.games.ormrin.perks import SUBORDINATES
from companion.rules.games.ormrin.sheets import OnCharacters, adding, sheets_for
from companion.rules.outcomes import ActionError, Outcome, RuleError
from companion.rules.play.sheets import sheet_inputs, sheet_of
from companion.rules.state import State
from companion.rules.text import count, figure, listed

Source = Literal["session", "quest", "cap", "learning"]
SOURCES: dict[Source, str] = {
    "session": "a session played well",
    "quest": "a quest",
    "cap": "a value at its cap",
    "learning": "learning",
}
MOST_FOR_SESSION = 5
POINTS_PER_LEVEL = 5
POINTS_PER_LOST_LEVEL = 9
# What a tenth level gives in place of a perk.
BONUS_POINTS = 10


class Awarding(OnCharacters):
    source: Source
    amount: NotRequired[int]
    mark: NotRequired[int]
    reason: NotRequired[str]
    overrule: NotRequired[bool]


class Losing(TypedDict):
    character: str
    levels: int


def level_cost(state: State) -> int:
    return 12 - difficulty_at(state)


def award(state: State, action: Awarding) -> Outcome:
    """Give experience, and with it every level that it pays for. The GM's own get none unless they are named."""
    party = [key for key, sheet in state.characters.items() if not sheet.get("npc")]
    sheets, amount = sheets_for(state, {"characters": action.get("characters", party)}), _amount(action)
    cost = level_cost(state)
    effects: list[Effect] = []
    explanation, instructions, risen = [], [], []
    for key, sheet in sheets.items():
        gained = _gains(state, sheet, amount)
        effects += adding(key, gained)
        name, levels, had = sheet["name"], gained["level"], sheet["experience"]
        paid = f" − {levels * cost} for {count(levels, 'level')}" if levels else ""
        left = had + gained["experience"]
        explanation.append(f"{name}: {figure(had)} + {amount}{paid} = {figure(left)}, of {cost} for the next level.")
        if levels:
            risen.append(name)
            instructions += _rise_in_words(sheet, gained)
    names = listed(sheet["name"] for sheet in sheets.values())
    why = action.get("reason") or SOURCES[action["source"]]
    headline = f"{amount} experience to {names} for {why}" + (f": a new level for {listed(risen)}" if risen else "")
    table = {"house_rules": dict(state.table["house_rules"])}
    inputs = sheet_inputs(state, sheets, "experience", "level") | {"table": table}
    return Outcome(headline, effects, explanation, instructions, inputs=inputs)


def _gains(state: State, sheet: Json, amount: int) -> dict[str, int]:
    """What `amount` of experience adds to each of a sheet's counters."""
    cost = level_cost(state)
    levels = max(0, (sheet["experience"] + amount) // cost)
    # Levels at or below 0 were lost, and bring nothing but their points when they are won back.
    before, after = max(0, sheet["level"]), max(0, sheet["level"] + levels)

    def reached(every: int) -> int:
        return int(after // every - before // every)

    return {
        "experience": amount - levels * cost,
        "level": levels,
        "skill_points": levels * POINTS_PER_LEVEL,
        "perk_choices": reached(every=10),
        "free_subordinates": reached(every=9 + difficulty_at(state)),
    }


def _rise_in_words(sheet: Json, gained: dict[str, int]) -> list[str]:
    name, level = sheet["name"], figure(sheet["level"] + gained["level"])
    lines = [f"{name} reaches level {level}, with {gained['skill_points']} more skill points."]
    if gained["perk_choices"]:
        lines.append(f"{name} chooses a perk or {BONUS_POINTS} points.")
    if gained["free_subordinates"]:
        lines.append(f"{name} may take {SUBORDINATES} for free.")
    return lines


def _amount(action: Awarding) -> int:
    source = action["source"]
    if source == "cap":
        return 1
    if source == "quest":
        if "mark" not in action:
            raise ActionError("Give the quest a mark, from 1 for the best to 5.")
        return 7 - action["mark"]
    if "amount" not in action:
        raise ActionError(f"Say how much experience {SOURCES[source]} is worth.")
    if source == "session" and action["amount"] > MOST_FOR_SESSION and not action.get("overrule"):
        raise RuleError(f"A session is worth 1 to {MOST_FOR_SESSION} experience: award less.")
    return action["amount"]


def lose_level(state: State, action: Losing) -> Outcome:
    key, levels = action["character"], action["levels"]
    sheet, points = sheet_of(state, key), levels * POINTS_PER_LOST_LEVEL
    left = sheet["skill_points"] - points
    return Outcome(
        f"{sheet['name']} loses {count(levels, 'level')}, and {points} skill points",
        adding(key, {"level": -levels, "skill_points": -points}),
        [f"Skill points: {figure(sheet['skill_points'])} − {points} = {figure(left)}."],
        [f"{sheet['name']} lowers skills by {count(-left, 'point')}’ worth."] if left < 0 else [],
        inputs=sheet_inputs(state, [key], "skill_points"),
    )
