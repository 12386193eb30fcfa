"""Spells: which skills they need, and how many cards each side draws."""

from typing import TypedDict

from companion.rules.effects import Json, Set
from companion.rules.games.gcs.sides import Side, Working, rank_in, with_modifier, working_for
from companion.rules.outcomes import Outcome, RuleError
from companion.rules.play.sheets import sheet_of
from companion.rules.play.table_actions import OnCharacter
from companion.rules.state import State
from companion.rules.text import listed

AREA_SKILLS = ("Earth", "Wind", "Fire", "Water", "Religious", "People")
ABILITY_SKILLS = ("Create", "Control", "Protection", "Summon", "Understand")


class Spell(TypedDict):
    skills: list[str]
    base: int


def check_spell(state: State, caster: Side, spell: Spell) -> None:
    for kind, skills in (("area", AREA_SKILLS), ("ability", ABILITY_SKILLS)):
        if not set(skills) & set(spell["skills"]):
            raise RuleError(f"A spell needs an {kind} skill: add one of {', '.join(skills)}.")
    sheet = _sheet(state, caster)
    if sheet and (untrained := [skill for skill in spell["skills"] if rank_in(sheet.get("skills", {}), skill) < 1]):
        raise RuleError(f"{sheet['name']} has no rank in {listed(untrained)}: choose other skills.")


def caster_working(state: State, caster: Side, spell: Spell) -> Working:
    ranks = [rank_in(_sheet(state, caster).get("skills", {}), skill) for skill in spell["skills"]] or [0]
    skills = {
        "sum": ("skills", sum(ranks)),
        "lowest": ("lowest skill", min(ranks)),
        "highest": ("highest skill", max(ranks)),
    }
    return working_for(state, caster, skills[state.table["house_rules"]["spell_skills"]])


def difficulty_working(state: State, caster: Side, difficulty: Side, spell: Spell) -> Working:
    used = len(spell["skills"])
    working = [("base", spell["base"]), ("combined skills", used * (used - 1) // 2)]
    if castings := _sheet(state, caster).get("castings", 0):
        working.append(("earlier castings", max(0, castings)))
    return with_modifier(working, difficulty)


def rest(state: State, action: OnCharacter) -> Outcome:
    name = sheet_of(state, action["character"])["name"]
    return Outcome(f"{name} rests: spells are easy again", [Set(("characters", action["character"], "castings"), 0)])


def _sheet(state: State, caster: Side) -> Json:
    return sheet_of(state, caster["character"]) if "character" in caster else {}
