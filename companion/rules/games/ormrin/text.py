"""Rests, new characters, growth and running totals in words. A refusal stands beside the rule that it is for."""

from collections.abc import Mapping

from companion.rules.games.ormrin.draws import Working
from companion.rules.games.ormrin.life.lifespan import has_died_of_age
from companion.rules.games.ormrin.perks import GENETIC, SUBORDINATES
from companion.rules.games.ormrin.sheets import BROAD_START, ELDER_AFTER, USES_A_DAY, Sheet
from companion.rules.play.totals import Reading, Wording
from companion.rules.text import count, figure, listed, signed

CONFLICT_OVER = "The conflict is over"
CONFLICT_TIRES = "The conflict is over: 1 Stamina less for {names}"
TAKE_A_REST = "Take a short rest, or the next action that is not easy costs 1 more."
RESTS = {"short": "A short rest for {names}", "long": "A long rest for {names}"}
NEW_DAY, NEW_DAY_RESTED = "A new day", "A new day, after a long rest"
REFRESHED = f"Effort is back to {USES_A_DAY} on each attribute, and songs to {USES_A_DAY}."

JOINS = "{name} joins the table with {health} Health and {money} EE"
ATTRIBUTE_SUM = "Attributes: {drawn}, each + {bonus} for age; {to}."
PERK_SUM = "Perks: {perks}."
SKILL_SUM = "Skill points: {working} = {left} left."
TOO_OFTEN = "{perk} can be taken {often} at the start."
TOO_MANY_PERKS = "That is {perks} too many."
ONLY_GENETIC = f"A lower being takes only {GENETIC}, and a perk for that."
NEEDS_BACKGROUND = f"{GENETIC} at the start needs a background of mark 1."
TOO_DEAR = "The skills cost {points} too many: lower one."
TOO_DEAR_FOR_AGE = (
    f"The years past {ELDER_AFTER} have taken {{lost}} skill points, so the skills cost {{points}} too many. "
    "Lower some, or the rest is owed."
)
TOO_MANY_SKILLS = "A lower being has at most {most} skills."
TOO_LOW = f"A {{tier}} skill starts at {BROAD_START}, and {{skill}} is lower."
TOO_MUCH_GEAR = "That is {pieces} of gear too many."
TOO_GOOD = "Gear adds at most {limit} to a check, and {item} has more."
TOO_MANY_ACTIONS = "At most {actions} can be added here."

SOURCES = {"session": "a session played well", "quest": "a quest", "cap": "a value at its cap", "learning": "learning"}
AWARD = "{amount} experience to {names} for {why}"
AWARD_WITH_LEVELS = "{amount} experience to {names} for {why}: {levels} for {risen}"
CHOOSES_PERK = "{name} chooses a perk or {points} points."
FREE_SUBORDINATES = f"{{name}} may take {SUBORDINATES} for free."
LOSES_LEVELS = "{name} loses {levels}, and {points} skill points"
LEARNS = "{name} learns {skill} at {by}"
RAISES, LOWERS = "{name} raises {skill} by {by}", "{name} lowers {skill} by {by}"
CARRIES = "A full skill carries its attribute: {attribute} {bonus}."
MERGES = "{name}’s {parts} become the full skill {skill} at {value}"
TAKES_PERK = "{name} takes the perk {perk}"
TAKES_POINTS = "{name} takes {points} skill points in place of a perk"


def steps_of(working: Working) -> str:
    """`+ Pilot 12 − situation 2`."""
    return " ".join(signed(amount).replace(" ", f" {name} ") for name, amount in working)


def summed(working: Working) -> str:
    """`Pilot 12 − situation 2`."""
    return steps_of(working).removeprefix("+ ")


def names(sheets: Mapping[str, Sheet]) -> str:
    return listed(sheet["name"] for sheet in sheets.values())


def how_often(most: int) -> str:
    return "only once" if most == 1 else count(most, "time")


def money(steps: Working, factor: int, wealthy: int, total: int) -> str:
    working = f"({summed(steps)}) × {factor}" if factor > 1 else summed(steps)
    return f"Money: {working}{f' + Wealthy {wealthy}' if wealthy else ''} = {total} EE."


def perk_gains(name: str, perk: str, gains: Mapping[str, int]) -> list[str]:
    lines = [f"{what.replace('_', ' ').capitalize()} {signed(n)}." for what, n in gains.items() if what != "max_health"]
    return [*lines, f"{name} may choose one more perk."] if perk == GENETIC else lines


# What a sheet means.


def condition(sheet: Sheet) -> str | None:
    """A word for someone who cannot act."""
    if has_died_of_age(sheet):
        return "Died of age"
    if sheet["health"] <= 0:
        return "Destroyed" if sheet.get("object") else "Down"
    return None if sheet["stamina"] > 0 else "Unconscious" if sheet["stamina"] < 0 else "Free actions only"


def exhausted(sheet: Sheet) -> str:
    return f"{sheet['name']} is unconscious" if sheet["stamina"] < 0 else f"{sheet['name']} has only free actions left"


def _healing(sheet: Sheet) -> str:
    if sheet["canine"]:
        return "Unaided, Canine People heal 2 a day from light harm (up to 2), and 2 a week from more."
    return "With some care, a human heals 1 a day from light harm (up to 2), and 1 a week from more."


# Running totals.


def _wound(health: Reading[Sheet]) -> str:
    if health.after.get("object"):
        return f"{health.name}’s structure: {health.working}.{' It is destroyed.' if health.now <= 0 else ''}"
    line = f"{health.name}’s Health: {health.working}."
    return f"{line} {health.name} has none left." if health.now <= 0 else line


def _hurt(health: Reading[Sheet]) -> str | None:
    return f"{health.name} is hurt. {_healing(health.after)}" if health.now < health.after["max_health"] else None


def _stamina(stamina: Reading[Sheet]) -> str:
    line = f"{stamina.name}’s Stamina: {stamina.working}, for {stamina.reason}."
    return f"{line} {exhausted(stamina.after)}." if stamina.now <= 0 else line


def _short_rest(stamina: Reading[Sheet]) -> str | None:
    if stamina.now != stamina.was:
        return f"{stamina.name}’s Stamina: {stamina.working}."
    stays = f"{stamina.name}’s Stamina stays at {figure(stamina.now)}: at 1 or less, only a long rest helps."
    return stays if stamina.now <= 1 else None


def _experience(experience: Reading[Sheet]) -> str:
    """Its `reason` is what a level cost at the time."""
    cost, levels = int(experience.reason), experience.after["level"] - experience.before["level"]
    paid = f" − {levels * cost} for {count(levels, 'level')}" if levels else ""
    working = f"{figure(experience.was)} {signed(experience.now - experience.was + levels * cost)}{paid}"
    return f"{experience.name}: {working} = {figure(experience.now)}, of {cost} for the next level."


def _level(level: Reading[Sheet]) -> str | None:
    points = level.after["skill_points"] - level.before["skill_points"]
    reaches = f"{level.name} reaches level {figure(level.now)}, with {points} more skill points."
    return reaches if level.now > level.was else None


def _skill(skills: Reading[Sheet]) -> str | None:
    """Its `reason` is the skill."""
    skill = skills.after["skills"].get(skills.reason)
    return f"{skill['value']} now" if skill else None


WORDINGS: dict[str, Wording] = {
    "wound": _wound,
    "hurt": _hurt,
    "effort": lambda effort: f"{effort.name} spends effort on {effort.reason}: {figure(effort.now)} left today.",
    "songs": lambda songs: f"{songs.name} sings for {songs.reason}: {count(songs.now, 'song')} left today.",
    "stamina": _stamina,
    "short_rest": _short_rest,
    "long_rest": lambda rest: f"{rest.name}’s Stamina is back to {rest.now}." if rest.now != rest.was else None,
    "experience": _experience,
    "level": _level,
    "skill": _skill,
    "skill_points": lambda points: f"Skill points: {points.working}.",
    "points_owed": lambda x: f"{x.name} lowers skills by {count(-x.now, 'point')}’ worth." if x.now < 0 else None,
}
