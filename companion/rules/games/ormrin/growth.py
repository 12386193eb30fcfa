"""Experience, the levels that it pays for, and spending what they bring: skill points and perks."""

from typing import Annotated, Literal, NotRequired

from companion.rules.actions import OnCharacter
from companion.rules.effects import Add, Effect, Set
from companion.rules.games.ormrin import perks, sheets, text
from companion.rules.games.ormrin.life import afflictions, subordinates
from companion.rules.games.ormrin.life import text as life_text
from companion.rules.games.ormrin.perks import GENETIC, SUBORDINATES
from companion.rules.games.ormrin.resting import OnCharacters
from companion.rules.games.ormrin.sheets import BROAD_START, Attribute, Sheet, Skill, TakenPerk, adding, known_as
from companion.rules.outcomes import ActionError, Line, Outcome, RuleError, Total
from companion.rules.play.sheets import name_of, sheet_inputs, sheet_of, sheets_of
from companion.rules.shapes import Default, Key, Length, Name, Range, Remark
from companion.rules.state import State
from companion.rules.text import count, figure, listed, signed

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


def level_cost(state: State) -> int:
    return 12 - sheets.house_rules(state)["difficulty"]


def award(state: State, action: Award) -> Outcome:
    """Give experience, and with it every level that it pays for. The GM's own get none unless they are named."""
    players = [key for key, sheet in sheets_of(state, Sheet).items() if not sheet.get("npc")]
    party, amount = sheets.sheets_for(state, action.get("characters", players)), _amount(action)
    effects: list[Effect] = []
    instructions: list[Line] = []
    risen = {}
    for key, sheet in party.items():
        gained = _gains(state, sheet, amount)
        effects += adding(key, gained)
        if gained["level"]:
            risen[key] = sheet
            instructions.append(Total("level", key, "level"))
        if gained["perk_choices"]:
            instructions.append(text.CHOOSES_PERK.format(name=sheet["name"], points=BONUS_POINTS))
        if gained["free_subordinates"] and subordinates.may_lead(state, key):
            instructions.append(text.FREE_SUBORDINATES.format(name=sheet["name"]))
    why = action.get("reason") or text.SOURCES[action["source"]]
    headline = text.AWARD_WITH_LEVELS if risen else text.AWARD
    headline = headline.format(amount=amount, names=text.names(party), why=why, risen=text.names(risen))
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
    inputs = sheet_inputs(state, [key], "perks", "perk_choices", "free_subordinates")
    if taken is None:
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
