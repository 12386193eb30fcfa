"""Experience, levels, and what they buy."""

from typing import Literal, NotRequired, TypedDict

from companion.rules.effects import Add, Effect, Json, Set
from companion.rules.ormrin import perks, reminders, skills
from companion.rules.ormrin.beings import ATTRIBUTES, allowance_at, difficulty_at, person_of
from companion.rules.ormrin.perks import GENETIC, SUBORDINATES, Taken
from companion.rules.ormrin.resting import OnCharacters, sheets_for
from companion.rules.outcomes import ActionError, Outcome, RuleError
from companion.rules.sheets import sheet_inputs, sheet_of
from companion.rules.state import State
from companion.rules.words import count, figure, listed, signed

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


class Deed(TypedDict):
    character: str
    overrule: NotRequired[bool]


class Losing(Deed):
    levels: int


class Training(Deed):
    skill: str
    by: NotRequired[int]
    tier: NotRequired[str]


class Merging(Deed):
    skill: str
    parts: list[str]
    attribute: str


class Choosing(Deed):
    perk: NotRequired[Taken]


def level_cost(state: State) -> int:
    return 12 - difficulty_at(state)


def _adding(character: str, amounts: dict[str, int]) -> list[Effect]:
    """Add to a sheet's counters and attributes, by name."""
    return [
        Add(("characters", character, *(("attributes", name) if name in ATTRIBUTES else (name,))), amount)
        for name, amount in amounts.items()
        if amount
    ]


def award(state: State, action: Awarding) -> Outcome:
    """Give experience, and with it every level that it pays for."""
    sheets, amount = sheets_for(state, action), _amount(action)
    cost, subordinates_every = level_cost(state), 9 + difficulty_at(state)
    effects: list[Effect] = []
    explanation, instructions, risen = [], [], []
    for key, sheet in sheets.items():
        name, levels = sheet["name"], max(0, (sheet["experience"] + amount) // cost)
        reached = [level for level in range(sheet["level"] + 1, sheet["level"] + levels + 1) if level > 0]
        gained = {
            "experience": amount - levels * cost,
            "level": levels,
            "skill_points": levels * POINTS_PER_LEVEL,
            "perk_choices": sum(level % 10 == 0 for level in reached),
            "free_subordinates": sum(level % subordinates_every == 0 for level in reached),
        }
        effects += _adding(key, gained)
        paid = f" − {levels * cost} for {count(levels, 'level')}" if levels else ""
        left = sheet["experience"] + gained["experience"]
        explanation.append(f"{name}: {sheet['experience']} + {amount}{paid} = {left}, of {cost} for the next level.")
        if levels:
            risen.append(name)
            level = figure(sheet["level"] + levels)
            instructions.append(f"{name} reaches level {level}, with {gained['skill_points']} more skill points.")
        instructions += [f"{name} chooses a perk or {BONUS_POINTS} points."] * bool(gained["perk_choices"])
        instructions += [f"{name} may take {SUBORDINATES} for free."] * bool(gained["free_subordinates"])
    names = listed(sheet["name"] for sheet in sheets.values())
    why = action.get("reason") or SOURCES[action["source"]]
    inputs = sheet_inputs(state, sheets, "experience", "level") | {
        "table": {"house_rules": dict(state.table["house_rules"])}
    }
    headline = f"{amount} experience to {names} for {why}" + (f": a new level for {listed(risen)}" if risen else "")
    return Outcome(headline, effects, explanation, instructions, inputs=inputs)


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
        _adding(key, {"level": -levels, "skill_points": -points}),
        [f"Skill points: {figure(sheet['skill_points'])} − {points} = {figure(left)}."],
        [f"{sheet['name']} lowers skills by {count(-left, 'point')}’ worth."] if left < 0 else [],
        inputs=sheet_inputs(state, [key], "skill_points"),
    )


def train(state: State, action: Training) -> Outcome:
    """Spend skill points on a skill, old or new. Lowering one gives them back, to pay for a lost level."""
    key, sheet = action["character"], sheet_of(state, action["character"])
    known = skills.known_as(sheet, action["skill"])
    name = known or action["skill"]
    old: Json = sheet["skills"][known] if known else {"tier": action.get("tier", "specialised"), "value": 0}
    least = 1 if known or old["tier"] == "specialised" else skills.BROAD_START
    new = old | {"value": old["value"] + action.get("by", least)}
    cost = skills.worth(new) - skills.worth(old)
    if new["value"] < 0 or not cost:
        raise ActionError(f"{name} is at {old['value']}: change it by 1 or more, and not to below 0.")
    if not action.get("overrule"):
        if not known and new["value"] < least:
            raise RuleError(f"A {old['tier']} skill starts at {least}: buy that much.")
        if cost > 0 and cost > sheet["skill_points"]:
            raise RuleError(
                f"That costs {count(cost, 'skill point')}, and {sheet['name']} has {sheet['skill_points']}."
            )
        if cost < 0 <= sheet["skill_points"]:
            raise RuleError(f"Skills are lowered only to pay for lost points, and {sheet['name']} owes none.")
    path = ("characters", key, "skills", name)
    effects: list[Effect] = [] if known else [Set(path, old)]
    effects += [Add((*path, "value"), new["value"] - old["value"]), *_adding(key, {"skill_points": -cost})]
    points = sheet["skill_points"]
    explanation = [f"Skill points: {figure(points)} {signed(-cost)} = {figure(points - cost)}."]
    if bonus := skills.attribute_bonus(new) - skills.attribute_bonus(old):
        effects += _adding(key, {new["attribute"]: bonus})
        explanation.append(f"A full skill carries its attribute: {new['attribute']} {signed(bonus)}.")
    change = f"{'raises' if cost > 0 else 'lowers'} {name} to" if known else f"learns {name} at"
    inputs = sheet_inputs(state, [key], "skills", "skill_points")
    return Outcome(f"{sheet['name']} {change} {new['value']}", effects, explanation, inputs=inputs)


def merge_skills(state: State, action: Merging) -> Outcome:
    """Two concentrated skills at 5 or more become a full skill at 5."""
    key, sheet, name = action["character"], sheet_of(state, action["character"]), action["skill"]
    parts = {known: sheet["skills"][known] for part in action["parts"] if (known := skills.known_as(sheet, part))}
    if len(parts) != 2:
        raise ActionError(f"Name two different skills that {sheet['name']} has.")
    if skills.known_as(sheet, name) not in (None, *parts):
        raise ActionError(f'{sheet["name"]} already has a skill called "{name}".')
    for part, skill in parts.items():
        if (skill["tier"] != "concentrated" or skill["value"] < skills.BROAD_START) and not action.get("overrule"):
            raise RuleError(f"{part} is not a concentrated skill at {skills.BROAD_START} or more: choose one that is.")
    full = {"tier": "full", "value": skills.BROAD_START, "attribute": action["attribute"]}
    bonus = skills.attribute_bonus(full)
    effects: list[Effect] = [Set(("characters", key, "skills", part), None) for part in parts]
    return Outcome(
        f"{sheet['name']}’s {listed(parts)} become the full skill {name} at {full['value']}",
        [*effects, Set(("characters", key, "skills", name), full), *_adding(key, {action["attribute"]: bonus})],
        [f"A full skill carries its attribute: {action['attribute']} {signed(bonus)}."],
        inputs=sheet_inputs(state, [key], "skills"),
    )


def choose_perk(state: State, action: Choosing) -> Outcome:
    """Take a perk that is owed or free, or with none named the skill points that stand in for one."""
    key, sheet = action["character"], sheet_of(state, action["character"])
    name, person = sheet["name"], person_of(sheet)
    taken = perks.as_in_the_book(action["perk"]) if "perk" in action else None
    price = _price(sheet, taken)
    if price is None and not action.get("overrule"):
        raise RuleError(f"{name} has no perk to choose: one comes with every tenth level.")
    inputs = sheet_inputs(state, [key], "perks", "perk_choices", "free_subordinates")
    if taken is None:
        effects = _adding(key, {"skill_points": BONUS_POINTS, **(price or {})})
        return Outcome(f"{name} takes {BONUS_POINTS} skill points in place of a perk", effects, inputs=inputs)
    held = [*sheet["perks"], taken]
    objection = perks.too_often(person, held, allowance_at(state), at_start=False).get(taken["name"])
    if taken["name"] == GENETIC and person.kind == "human" and sheet.get("modified_in_play"):
        objection = f"A human takes {GENETIC} only once in play."
    if objection and not action.get("overrule"):
        raise RuleError(f"{objection} Choose another perk.")
    gains = perks.gains(sheet["perks"], taken)
    told = [f"{what.replace('_', ' ').capitalize()} {signed(n)}." for what, n in gains.items() if what != "max_health"]
    return Outcome(
        f"{name} takes the perk {taken['name']}",
        [Set(("characters", key, "perks"), held), *_adding(key, {**gains, **(price or {})})],
        told + [f"{name} may choose one more perk."] * (taken["name"] == GENETIC),
        [line for line in reminders.of_perks(person, held) if line.startswith(taken["name"])],
        inputs=inputs,
    )


def _price(sheet: Json, taken: Taken | None) -> dict[str, int] | None:
    """What a choice does to the counters of what is owed, or None if nothing owed can pay for it."""
    name = taken and taken["name"]
    if name == GENETIC:
        return {"perk_choices": 1, "modified_in_play": 1}
    if name == SUBORDINATES and sheet["free_subordinates"] > 0:
        return {"free_subordinates": -1}
    return {"perk_choices": -1} if sheet["perk_choices"] > 0 else None
