"""Spending what levels bring: skill points and perks."""

from typing import NotRequired, TypedDict

from companion.rules.effects import Add, Effect, Json, Set
from companion.rules.games.ormrin import perks, reminders, skills
from companion.rules.games.ormrin.beings import person_of
from companion.rules.games.ormrin.experience import BONUS_POINTS
from companion.rules.games.ormrin.house_rules import allowance_at
from companion.rules.games.ormrin.perks import GENETIC, SUBORDINATES, Taken
from companion.rules.games.ormrin.sheets import adding, check_length
from companion.rules.outcomes import ActionError, Outcome, RuleError
from companion.rules.play.sheets import sheet_inputs, sheet_of
from companion.rules.state import State
from companion.rules.text import count, figure, listed, signed


class Spending(TypedDict):
    character: str
    overrule: NotRequired[bool]


class Training(Spending):
    skill: str
    by: NotRequired[int]
    tier: NotRequired[str]


class Merging(Spending):
    skill: str
    parts: list[str]
    attribute: str


class Taking(Spending):
    perk: NotRequired[Taken]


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
    if not known:
        check_length("skills", len(sheet["skills"]) + 1)
    if not action.get("overrule"):
        if not known and new["value"] < least:
            raise RuleError(f"A {old['tier']} skill starts at {least}: buy that much.")
        _check_cost(sheet, cost)
    path = ("characters", key, "skills", name)
    effects: list[Effect] = [] if known else [Set(path, old)]
    effects += [Add((*path, "value"), new["value"] - old["value"]), *adding(key, {"skill_points": -cost})]
    points = sheet["skill_points"]
    explanation = [f"Skill points: {figure(points)} {signed(-cost)} = {figure(points - cost)}."]
    if bonus := skills.attribute_bonus(new) - skills.attribute_bonus(old):
        effects += adding(key, {new["attribute"]: bonus})
        explanation.append(f"A full skill carries its attribute: {new['attribute']} {signed(bonus)}.")
    change = f"{'raises' if cost > 0 else 'lowers'} {name} to" if known else f"learns {name} at"
    inputs = sheet_inputs(state, [key], "skills", "skill_points")
    return Outcome(f"{sheet['name']} {change} {new['value']}", effects, explanation, inputs=inputs)


def _check_cost(sheet: Json, cost: int) -> None:
    name, points = sheet["name"], sheet["skill_points"]
    if cost > 0 and cost > points:
        raise RuleError(f"That costs {count(cost, 'skill point')}, and {name} has {figure(points)}.")
    if cost < 0 <= points:
        raise RuleError(f"Skills are lowered only to pay for lost points, and {name} owes none.")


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
        [*effects, Set(("characters", key, "skills", name), full), *adding(key, {action["attribute"]: bonus})],
        [f"A full skill carries its attribute: {action['attribute']} {signed(bonus)}."],
        inputs=sheet_inputs(state, [key], "skills"),
    )


def take_perk(state: State, action: Taking) -> Outcome:
    """Take a perk that is owed or free, or with none named the skill points that stand in for one."""
    key, sheet = action["character"], sheet_of(state, action["character"])
    name, person = sheet["name"], person_of(sheet)
    taken = perks.as_in_the_book(action["perk"]) if "perk" in action else None
    price = _price(sheet, taken)
    if price is None and not action.get("overrule"):
        raise RuleError(f"{name} has no perk to choose: one comes with every tenth level.")
    inputs = sheet_inputs(state, [key], "perks", "perk_choices", "free_subordinates")
    if taken is None:
        effects = adding(key, {"skill_points": BONUS_POINTS, **(price or {})})
        return Outcome(f"{name} takes {BONUS_POINTS} skill points in place of a perk", effects, inputs=inputs)
    held = [*sheet["perks"], taken]
    check_length("perks", len(held))
    objection = perks.too_often(person, held, allowance_at(state), at_start=False).get(taken["name"])
    if taken["name"] == GENETIC and person.kind == "human" and sheet.get("modified_in_play"):
        objection = f"A human takes {GENETIC} only once in play."
    if objection and not action.get("overrule"):
        raise RuleError(f"{objection} Choose another perk.")
    gains = perks.gains(sheet["perks"], taken)
    told = [f"{what.replace('_', ' ').capitalize()} {signed(n)}." for what, n in gains.items() if what != "max_health"]
    if taken["name"] == GENETIC:
        told.append(f"{name} may choose one more perk.")
    return Outcome(
        f"{name} takes the perk {taken['name']}",
        [Set(("characters", key, "perks"), held), *adding(key, {**gains, **(price or {})})],
        told,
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
