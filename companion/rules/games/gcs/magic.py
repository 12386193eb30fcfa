"""Spells: which skills they need, and how many cards each side draws."""

from collections import Counter
from typing import Annotated, Literal, NamedTuple, NotRequired, TypedDict, get_args

from companion.rules.actions import OnCharacter
from companion.rules.effects import Set
from companion.rules.games.gcs.several.portions import MOST_IN_CAMP
from companion.rules.games.gcs.sheets import CardCount, house_rules, rank_in
from companion.rules.games.gcs.sides import Side, Working, sheet_for, with_modifier, working_for
from companion.rules.outcomes import Outcome
from companion.rules.play.sheets import name_of
from companion.rules.play.traits import wear_off
from companion.rules.shapes import Check, Key, Length
from companion.rules.state import State
from companion.rules.text import listed

AreaSkill = Literal["Earth", "Wind", "Fire", "Water", "Religious", "People"]
AbilitySkill = Literal["Create", "Control", "Protection", "Summon", "Understand"]
AREA_SKILLS, ABILITY_SKILLS = get_args(AreaSkill), get_args(AbilitySkill)
# The skill that every spell uses, for the review and for a trait's scope.
MAGIC = "Magic"


def _check_each_once(names: list[str]) -> None:
    for name, times in Counter(names).items():
        if times > 1:
            raise ValueError(f'"{name}" is named more than once.')


class Target(TypedDict):
    character: Key


def _check_targets(targets: list[Target]) -> None:
    _check_each_once([target["character"] for target in targets])


class Spell(TypedDict):
    skills: Annotated[list[Literal[AreaSkill, AbilitySkill]], Check(_check_each_once)]
    base: CardCount
    targets: NotRequired[
        Annotated[list[Target], Length(MOST_IN_CAMP), Check(_check_targets), "They share the caster's margin."]
    ]
    heals: NotRequired[Annotated[bool, "The targets' shares are healing, and not damage."]]


class Fault(NamedTuple):
    """Why a spell cannot be cast: `in_brief` for the pad, and as a `refusal`."""

    in_brief: str
    refusal: str


def fault_in(state: State, caster: Side, spell: Spell) -> Fault | None:
    for kind, skills in (("area", AREA_SKILLS), ("ability", ABILITY_SKILLS)):
        if not set(skills) & set(spell["skills"]):
            return Fault(f"needs an {kind} skill", f"A spell needs an {kind} skill: add one of {', '.join(skills)}.")
    sheet = sheet_for(state, caster)
    if sheet and (untrained := listed([skill for skill in spell["skills"] if rank_in(sheet["skills"], skill) < 1])):
        return Fault(f"no rank in {untrained}", f"{sheet['name']} has no rank in {untrained}: choose other skills.")
    return None


def caster_working(state: State, caster: Side, spell: Spell) -> Working:
    sheet = sheet_for(state, caster)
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
    if (sheet := sheet_for(state, caster)) and (castings := sheet.get("castings", 0)):
        working.append(("earlier castings", max(0, castings)))
    return with_modifier(working, difficulty)


def rest(state: State, action: OnCharacter) -> Outcome:
    """Spells are easy again, and whatever lasts until a rest ends."""
    key = action["character"]
    name, (ending, ended) = name_of(state, key), wear_off(state, ["rest"], [key])
    eased = ": spells are easy again" if state.characters[key].get("castings") else ""
    return Outcome(f"{name} rests{eased}", [Set(("characters", key, "castings"), 0), *ending], ended)
