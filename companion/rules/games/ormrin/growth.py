"""Spending what levels bring: skill points and perks."""

from typing import Annotated, Literal, NotRequired

from companion.rules.actions import OnCharacter
from companion.rules.effects import Add, Effect, Set
from companion.rules.games.ormrin import perks, sheets, text
from companion.rules.games.ormrin.experience import BONUS_POINTS
from companion.rules.games.ormrin.life import afflictions, subordinates
from companion.rules.games.ormrin.life import text as life_text
from companion.rules.games.ormrin.perks import GENETIC, SUBORDINATES
from companion.rules.games.ormrin.sheets import BROAD_START, Attribute, Sheet, Skill, TakenPerk, adding, known_as
from companion.rules.outcomes import ActionError, Line, Outcome, RuleError, Total
from companion.rules.play.sheets import sheet_inputs, sheet_of
from companion.rules.shapes import Key, Length, Name
from companion.rules.state import State
from companion.rules.text import count, figure, listed, signed


class Train(OnCharacter):
    skill: Name
    by: NotRequired[int]
    tier: NotRequired[Annotated[Literal["specialised", "concentrated"], "For a new skill."]]


class MergeSkills(OnCharacter):
    skill: Name
    parts: Annotated[list[Name], Length(2, least=2)]
    attribute: Attribute


class TakePerk(OnCharacter, total=False):
    perk: Annotated[TakenPerk, "Left out to take skill points instead."]
    cures: Annotated[Key, "The condition that a Genetic modification ends. By default the first ailment."]


def train(state: State, action: Train) -> Outcome:
    """Spend skill points on a skill, old or new. Lowering one gives them back, to pay for a lost level."""
    key, sheet = action["character"], sheet_of(state, action["character"], Sheet)
    known, name, points = known_as(sheet, action["skill"]), sheet["name"], sheet["skill_points"]
    skill = known or action["skill"]
    old = sheet["skills"][known] if known else Skill(tier=action.get("tier", "specialised"), value=0)
    least = 1 if known or old["tier"] == "specialised" else BROAD_START
    by = action.get("by", least)
    new: Skill = {**old, "value": old["value"] + by}
    cost = sheets.worth(new) - sheets.worth(old)
    if new["value"] < 0 or not cost:
        raise ActionError(f"{skill} is at {old['value']}: change it by 1 or more, and not to below 0.")
    if not known:
        sheets.check_length("skills", len(sheet["skills"]) + 1)
    if not action.get("overrule"):
        if not known and by < least:
            raise RuleError(f"A {old['tier']} skill starts at {least}: buy that much.")
        if cost > max(0, points):
            raise RuleError(f"That costs {count(cost, 'skill point')}, and {name} has {figure(points)}.")
        if cost < 0 <= points:
            raise RuleError(f"Skills are lowered only to pay for lost points, and {name} owes none.")
    path = ("characters", key, "skills", skill)
    effects: list[Effect] = [] if known else [Set(path, old)]
    effects += [Add((*path, "value"), by, at_least=0), *adding(key, {"skill_points": -cost})]
    explanation: list[Line] = [Total("skill_points", key, "skill_points")]
    if bonus := sheets.attribute_bonus(new) - sheets.attribute_bonus(old):
        effects += adding(key, {new["attribute"]: bonus})
        explanation.append(text.CARRIES.format(attribute=new["attribute"], bonus=signed(bonus)))
    headline = (text.RAISES if by > 0 else text.LOWERS) if known else text.LEARNS
    return Outcome(
        headline.format(name=name, skill=skill, by=abs(by)),
        effects,
        explanation,
        inputs=sheet_inputs(state, [key], "skills", "skill_points"),
        headline_total=Total("skill", key, "skills", skill) if known else None,
    )


def merge_skills(state: State, action: MergeSkills) -> Outcome:
    """Two concentrated skills at 5 or more become a full skill at 5."""
    key, sheet, name = action["character"], sheet_of(state, action["character"], Sheet), action["skill"]
    parts = {known: sheet["skills"][known] for part in action["parts"] if (known := known_as(sheet, part))}
    if len(parts) != 2:
        raise ActionError(f"Name two different skills that {sheet['name']} has.")
    if known_as(sheet, name) not in (None, *parts):
        raise ActionError(f'{sheet["name"]} already has a skill called "{name}".')
    for part, skill in parts.items():
        if (skill["tier"] != "concentrated" or skill["value"] < BROAD_START) and not action.get("overrule"):
            raise RuleError(f"{part} is not a concentrated skill at {BROAD_START} or more: choose one that is.")
    full = Skill(tier="full", value=BROAD_START, attribute=action["attribute"])
    bonus = sheets.attribute_bonus(full)
    effects: list[Effect] = [Set(("characters", key, "skills", part), None) for part in parts]
    return Outcome(
        text.MERGES.format(name=sheet["name"], parts=listed(parts), skill=name, value=BROAD_START),
        [*effects, Set(("characters", key, "skills", name), full), *adding(key, {action["attribute"]: bonus})],
        [text.CARRIES.format(attribute=action["attribute"], bonus=signed(bonus))],
        inputs=sheet_inputs(state, [key], "skills"),
    )


def take_perk(state: State, action: TakePerk) -> Outcome:
    """Take a perk that is owed or free, or with none named the skill points that stand in for one."""
    key, sheet = action["character"], sheet_of(state, action["character"], Sheet)
    taken = perks.as_in_the_book(action["perk"]) if "perk" in action else None
    name, price = sheet["name"], _price(sheet, taken["name"] if taken else None)
    if not price and not action.get("overrule"):
        raise RuleError(f"{name} has no perk to choose: one comes with every tenth level.")
    inputs = sheet_inputs(state, [key], "perks", "perk_choices", "free_subordinates", "level")
    if taken is None:
        if not perks.may_take_points(sheet) and not action.get("overrule"):
            raise RuleError(f"Only every tenth level gives points in place of a perk: choose a perk for {name}.")
        effects = adding(key, {"skill_points": BONUS_POINTS, **price})
        return Outcome(text.TAKES_POINTS.format(name=name, points=BONUS_POINTS), effects, inputs=inputs)
    perk, held = taken["name"], [*sheet["perks"], taken]
    sheets.check_length("perks", len(held))
    most = perks.most_times(sheet, perk, sheets.allowance_at(state), at_start=False)
    if not action.get("overrule"):
        if perk == SUBORDINATES:
            subordinates.check_may_lead(state, key)
        if perk == GENETIC and sheet["being"] == "human" and sheet.get("modified_in_play"):
            raise RuleError(f"A human takes {GENETIC} only once in play. Choose another perk.")
        if most is not None and perks.times(held, perk) > most:
            raise RuleError(f"{perk} can be taken {text.how_often(most)}. Choose another perk.")
    gains: dict[str, int] = dict([*perks.perk_of(taken).gains.items(), *perks.boosts(sheet["perks"], taken).items()])
    curing, cured = afflictions.cure(key, sheet, action.get("cures")) if perk == GENETIC else ([], [])
    return Outcome(
        text.TAKES_PERK.format(name=name, perk=perk),
        [Set(("characters", key, "perks"), held), *adding(key, gains | price), *curing],
        [*cured, *text.perk_gains(name, perk, gains)],
        life_text.next_steps(name, [perk]),
        inputs=inputs,
    )


def _price(sheet: Sheet, perk: str | None) -> dict[str, int]:
    """What a choice does to the counters of what is owed. Empty if nothing owed can pay for it."""
    if perk == GENETIC:
        return {"perk_choices": 1, "modified_in_play": 1}
    if perk == SUBORDINATES and sheet["free_subordinates"] > 0:
        return {"free_subordinates": -1}
    return {"perk_choices": -1} if sheet["perk_choices"] > 0 else {}
