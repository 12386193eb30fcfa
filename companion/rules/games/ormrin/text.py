"""The game in words: outcomes, running totals and reminders. A refusal stands beside the rule that it is for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from companion.rules.games.ormrin.draws import TOWER, Draw, Piece, Working
from companion.rules.games.ormrin.life.lifespan import has_died_of_age
from companion.rules.games.ormrin.perks import GENETIC, SUBORDINATES
from companion.rules.games.ormrin.play.scoring import Score
from companion.rules.games.ormrin.sheets import BROAD_START, ELDER_AFTER, USES_A_DAY, Placed, Sheet
from companion.rules.headlines import Headline, figures, highlight, sentence
from companion.rules.play.totals import Reading, Wording
from companion.rules.text import count, figure, listed, signed

# Checks and initiative.

PLAYER, OPPONENT = "Player", "Opponent"
LUCK_NAMES = {"fatal_failure": "fatal failure", "total_success": "total success"}
SINGING_TAKES = {1: "an easy action", 2: "a full action", 3: "a full action and an easy one"}
LABEL = "The check: {label}."
HIGHER_FIRST = "On a tie, a higher being goes first."
FOR_THE_TIE = "For the tie, {sum}"


@dataclass(frozen=True)
class Told:
    """A scored side. `harm` is what it does to the other, or None if it does not attack or did not win."""

    name: str
    score: Score
    harm: int | None = None


def called(sides: Sequence[str], target: int | None, label: str | None, *, first_has_drawn: bool) -> str:
    if len(sides) > 1:
        call = f"{sides[0]} has drawn against {sides[1]}" if first_has_drawn else f"{sides[0]} faces {sides[1]}"
    else:
        call = f"{sides[0]} must make a check" + ("" if target is None else f" against {figure(target)}")
    return f"{call}: {label}" if label else call


def to_draw(name: str, draw: Draw) -> str:
    return f"{name} draws {draw.width}: {draw.recipe}."


def unopposed(side: Told, target: int | None, victim: str | None = None) -> Headline:
    """`Rex succeeds by 3: total 23 against 20`."""
    score = side.score
    totals = figures(f"total {figure(score.total)}" + ("" if target is None else f" against {figure(target)}"))
    if score.luck == "fatal_failure":
        return sentence(highlight(f"Fatal failure! {side.name} fails"), totals)
    if score.success is None:
        return sentence(f"{side.name} gets {figure(score.total)}")
    if not score.success:
        return sentence(f"{side.name} fails by {(target or 0) - score.total}", totals)
    return sentence(highlight("Total success! ") if score.luck else "", _wins(side, victim, "succeeds"), totals)


def against_unknown_armour(side: Told, victim: str) -> Headline:
    """`Rex hits Guard for 2: total 23`. A margin would give the armour away."""
    score = side.score
    luck = f"{LUCK_NAMES[score.luck].capitalize()}! " if score.luck else ""
    verdict = f"{side.name} {'succeeds' if score.success else 'fails'}"
    news = verdict if side.harm is None else _wins(side, victim, "succeeds")
    return sentence(luck and highlight(luck), news, figures(f"total {figure(score.total)}"))


def opposed(a: Told, b: Told) -> Headline:
    """`Rex hits Guard for 2: total 31 against 18`."""
    winner, loser = (b, a) if b.score.success else (a, b)
    totals = figures(f"total {figure(winner.score.total)} against {figure(loser.score.total)}")
    if winner.score.tied:
        return sentence("A tie, and nothing changes", totals)
    if not winner.score.success:
        return sentence(f"Two fatal failures! {a.name} and {b.name} both fail")
    luck = "Total success! " if winner.score.luck else ""
    if loser.score.luck == "fatal_failure":
        luck += f"Fatal failure for {loser.name}! "
    return sentence(luck and highlight(luck), _wins(winner, loser.name, "wins"), totals)


def _wins(side: Told, victim: str | None, verb: str) -> str:
    if side.harm is not None:
        hits = f"{side.name} hits {victim}" if victim else f"{side.name} hits"
        return f"{hits} for {side.harm}" if side.harm else f"{hits} but does no harm"
    return f"{side.name} {verb} by {side.score.margin}" if side.score.margin else f"{side.name} {verb}"


def _steps(working: Working) -> str:
    """`+ Pilot 12 − situation 2`."""
    return " ".join(signed(amount).replace(" ", f" {name} ") for name, amount in working)


def summed(working: Working) -> str:
    """`Pilot 12 − situation 2`."""
    return _steps(working).removeprefix("+ ")


def sum_of(name: str, draw: Draw, pieces: Sequence[Piece], working: Working) -> str:
    """`Rex draws wide: K♠ (13) + 7♠ − 2 = 18; 18 + Pilot 12 = 30.`"""
    natural = draw.read(pieces).natural
    total = natural + sum(amount for _, amount in working)
    added = f"; {figure(natural)} {_steps(working)} = {figure(total)}" if working else ""
    return f"{name} {'rolls' if draw.method == 'dice' else 'draws'} {draw.width}: {draw.in_words(pieces)}{added}."


def arithmetic(name: str, draw: Draw, pieces: Sequence[Piece], working: Working) -> list[str]:
    """A side's sum, and what made its draw special."""
    line, luck = sum_of(name, draw, pieces, working), draw.read(pieces).luck
    if luck is None:
        return [line]
    what = "The Tower" if TOWER in pieces else "The lowest draw" if luck == "fatal_failure" else "The highest draw"
    return [line, f"{what} is a {LUCK_NAMES[luck]}, whatever is added."]


def unresisted(name: str, armour: int, situation: int) -> str:
    working = [("armour", armour), ("situation", situation)] if situation else [("armour", armour)]
    return f"{name} does not resist, so the margin is over {summed(working)}."


def harm_done(weapon: int, margin: int, harm: int) -> str:
    return f"Harm: weapon {weapon} + {harm - weapon} (for a margin of {margin}) = {harm}."


def songs_cost(sung_at: Sequence[tuple[str, int]]) -> list[str]:
    losses = listed(f"{count(levels, 'level')} from {name}" for name, levels in sung_at)
    return [f"Singing takes {losses}: the GM applies it."] if sung_at else []


def initiative_called(awaited: Sequence[str], *, tie: bool) -> str:
    return f"A tie for initiative: {listed(awaited)} to draw again" if tie else f"Initiative: {listed(awaited)} to draw"


def order_of_play(order: Sequence[Placed]) -> tuple[str, list[str]]:
    """The headline and the instructions."""
    groups = [[each["name"] for each in group] for _, group in groupby(order, key=lambda each: each["acts"])]
    places, first = [f"{listed(group)} at once" if len(group) > 1 else group[0] for group in groups], order[0]
    may_change = f"{first['name']} may change their action on hearing the others."
    acts = "acts" if len(groups[0]) == 1 else "act"
    return f"{listed(groups[0])} {acts} first, with initiative {figure(first['total'])}", [
        f"Declare in this order: {', then '.join(reversed(places))}.",
        may_change if first["may_change"] else "It took a second draw, so nobody may change their action.",
        f"Act in this order: {', then '.join(places)}.",
    ]


# Rests, making a character and growth.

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
AWARD_WITH_LEVELS = "{amount} experience to {names} for {why}: a new level for {risen}"
CHOOSES_PERK = "{name} chooses a perk or {points} points."
FREE_SUBORDINATES = f"{{name}} may take {SUBORDINATES} for free."
LOSES_LEVELS = "{name} loses {levels}, and {points} skill points"
LEARNS = "{name} learns {skill} at {by}"
RAISES, LOWERS = "{name} raises {skill} by {by}", "{name} lowers {skill} by {by}"
CARRIES = "A full skill carries its attribute: {attribute} {bonus}."
MERGES = "{name}’s {parts} become the full skill {skill} at {value}"
TAKES_PERK = "{name} takes the perk {perk}"
TAKES_POINTS = "{name} takes {points} skill points in place of a perk"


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
        return "Destroyed" if sheet.get("object") else "No Health"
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
