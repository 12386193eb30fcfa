"""Spells: which skills they need, and how many cards each side draws."""

from collections import Counter
from typing import Annotated, Literal, TypedDict, get_args

from companion.rules.actions import OnCharacter
from companion.rules.effects import Set
from companion.rules.games.gcs.sheets import CardCount, Sheet, house_rules, rank_in
from companion.rules.games.gcs.sides import Side, Working, with_modifier, working_for
from companion.rules.outcomes import Outcome, RuleError
from companion.rules.play.sheets import name_of, sheet_of
from companion.rules.shapes import Check
from companion.rules.state import State
from companion.rules.text import listed

AreaSkill = Literal["Earth", "Wind", "Fire", "Water", "Religious", "People"]
AbilitySkill = Literal["Create", "Control", "Protection", "Summon", "Understand"]
AREA_SKILLS, ABILITY_SKILLS = get_args(AreaSkill), get_args(AbilitySkill)


def _check_each_once(skills: list[str]) -> None:
    for skill, times in Counter(skills).items():
        if times > 1:
            raise ValueError(f'"{skill}" is named more than once.')


class Spell(TypedDict):
    skills: Annotated[list[Literal[AreaSkill, AbilitySkill]], Check(_check_each_once)]
    base: CardCount


def check_spell(state: State, caster: Side, spell: Spell) -> None:
    for kind, skills in (("area", AREA_SKILLS), ("ability", ABILITY_SKILLS)):
        if not set(skills) & set(spell["skills"]):
            raise RuleError(f"A spell needs an {kind} skill: add one of {', '.join(skills)}.")
    sheet = _sheet(state, caster)
    if sheet and (untrained := [skill for skill in spell["skills"] if rank_in(sheet["skills"], skill) < 1]):
        raise RuleError(f"{sheet['name']} has no rank in {listed(untrained)}: choose other skills.")


def caster_working(state: State, caster: Side, spell: Spell) -> Working:
    sheet = _sheet(state, caster)
    ranks = [rank_in(sheet["skills"], skill) if sheet else 0 for skill in spell["skills"]] or [0]
    skills = {
        "sum": ("skills", sum(ranks)),
        "lowest": ("lowest skill", min(ranks)),
        "highest": ("highest skill", max(ranks)),
    }
    return working_for(state, caster, skills[house_rules(state)["spell_skills"]])


def difficulty_working(state: State, caster: Side, difficulty: Side, spell: Spell) -> Working:
    used = len(spell["skills"])
    working = [("base", spell["base"]), ("combined skills", used * (used - 1) // 2)]
    if (sheet := _sheet(state, caster)) and (castings := sheet.get("castings", 0)):
        working.append(("earlier castings", max(0, castings)))
    return with_modifier(working, difficulty)


def rest(state: State, action: OnCharacter) -> Outcome:
    name = name_of(state, action["character"])
    return Outcome(f"{name} rests: spells are easy again", [Set(("characters", action["character"], "castings"), 0)])


def _sheet(state: State, caster: Side) -> Sheet | None:
    return sheet_of(state, caster["character"], Sheet) if "character" in caster else None
