"""Treatments, the calendar, money, subordinates, age and songs in words."""

from collections.abc import Sequence

from companion.rules.games.ormrin.draws import Luck
from companion.rules.games.ormrin.life.lifespan import lifespan
from companion.rules.games.ormrin.perks import GEARED, PERKS, SUBORDINATES, may_take_points
from companion.rules.games.ormrin.play.text import luck_cry
from companion.rules.games.ormrin.sheets import BEINGS, MONTH, WEEK, YEAR, Kind, Post, Sheet
from companion.rules.games.ormrin.text import FREE_SUBORDINATES
from companion.rules.headlines import Headline, figures, sentence
from companion.rules.play.totals import Reading, Wording
from companion.rules.text import count, figure, listed, signed

# Treatments.

TO_TREAT = "{name} is to treat {patient}, with {means}"
TO_DRAW_AMOUNT = "{name} draws for the amount: {recipe}."
SECOND_ATTEMPT = "a second attempt, like a kit,"
NEAR_MISS = "Missing the target by less than 10 takes nothing off."
CAPPED = "The healer counts as {cap} ({by}), and heals no more than that."
UNSKILLED, UNSKILLED_WITH_KIT = "no skill", "an unskilled adult with a kit"
CURED = "It cures {name}: {condition} ends."


def means(name: str, *, canine: bool) -> str:
    thing = "first-aid kit" if name == "kit" else name
    return f"a Canine {thing}" if canine else f"{'an' if name == 'infirmary' else 'a'} {thing}"


def treated(healer: str, patient: str, heals: int, total: int, target: int, luck: Luck | None) -> Headline:
    """`Rex heals Anna by 2: total 37 against 23`."""
    news = f"{healer} heals {patient} by {heals}" if heals else f"{healer} fails to heal {patient}"
    totals = figures(f"total {figure(total)} against {figure(target)}")
    return sentence(luck_cry(luck), news, totals)


def amount_healed(source: str, drawn: int | None, base: int, adjustment: int) -> str:
    """`A Canine infirmary heals 6 (a draw of 3, doubled) + 1 for 10 over the target = 7.`"""
    draw = "" if drawn is None else f" (a draw of {drawn}{', doubled' if base != drawn else ''})"
    why = f"{10 * adjustment} over the target" if adjustment > 0 else "10 or more under the target"
    adjusted = f" {signed(adjustment)} for {why} = {base + adjustment}" if adjustment else ""
    return f"{source[0].upper()}{source[1:]} heals {base}{draw}{adjusted}."


# The calendar and money.

EARNS = "{name} earns {amount} EE: {reason}"
PAYS = "{name} pays {amount} EE: {reason}"
HANDS_OVER = "{name} hands {to} {amount} EE: {reason}"


def time_passes(days: int) -> str:
    length, unit = next(x for x in ((YEAR, "year"), (MONTH, "month"), (WEEK, "week"), (1, "day")) if days % x[0] == 0)
    return f"A {unit} passes" if days == length else f"{days // length} {unit}s pass"


def wages(earned: int, spent: int) -> str:
    """`+ 4 for work − 1 for living`."""
    return " ".join(f"{signed(amount)} for {why}" for why, amount in (("work", earned), ("living", -spent)) if amount)


# Subordinates.

RECRUITS = "{name} has posts for {subordinates}"
FILL_POSTS = "Make each one from the leader’s sheet, when they are wanted."
SERVES = "{name} serves {leader}"
TRADES = "{name} gives {posts} to {kinds}"
EXCHANGES = "{name} exchanges {whom} for {kinds}"
TOO_DEEP = "{name} serves a subordinate, and so may have no subordinates."


def kinds(number: int, being: Kind) -> str:
    name = BEINGS[being].name.lower()
    return f"a {name}" if number == 1 else count(number, name)


def kinds_of(posts: Sequence[Post]) -> str:
    return kinds(len(posts), posts[0]["being"])


def counts_added(counts: Sequence[int]) -> list[str]:
    return [f"The draws: {' + '.join(map(str, counts))} = {sum(counts)}."] if len(counts) > 1 else []


def subordinates_level(leader: int, lost: int, level: int) -> str:
    working = f"the leader’s {figure(leader)}{f' − {lost} ever lost' if lost else ''} − 1"
    return f"Each is of level {level}: {working}{', but never below 0' if leader - lost < 1 else ''}."


# Age and songs.

DRAWS_FOR_AGE = "{name} draws for age"
TO_DRAW_FOR_AGE = "{name} draws tight for age."
TIGHT = "A tight draw: {sum}."


def lives_left(sheet: Sheet) -> str:
    span = lifespan(sheet)
    if span is None:
        return ""
    if not span["lives"]:
        return f"{sheet['name']} dies of age."
    lives = "1 life" if span["lives"] == 1 else f"{span['lives']} lives"
    then = f"loses one at {span['next_loss']}" if span["next_loss"] else "draws tight for when the next goes"
    return f"{sheet['name']} has {lives} left, and {then}."


def sung_to(name: str, levels: int, points: int, conditions: Sequence[str]) -> str:
    losses = [f"loses {count(levels, 'level')} and {points} skill points"] if levels else []
    became = [{"childlike": "becomes childlike", "obeying": "obeys"}[each] for each in conditions]
    return f"Swayed by song, {name} {listed([*losses, *became]) or 'obeys already'}"


# What is still to be done on a sheet.

TO_RECRUIT = "{name} draws for subordinates."
TO_EQUIP = f"{{name}} takes {PERKS[GEARED].effect}."


def next_steps(name: str, perks: Sequence[str]) -> list[str]:
    """What the hands must do once these perks are taken."""
    return [line.format(name=name) for perk, line in ((GEARED, TO_EQUIP), (SUBORDINATES, TO_RECRUIT)) if perk in perks]


def owed(sheet: Sheet, points_for_perk: int, *, may_lead: bool) -> list[str]:
    name, points, choices = sheet["name"], sheet["skill_points"], sheet["perk_choices"]
    short = -sheet["experience"]
    instead = f", or {points_for_perk} points for one" if may_take_points(sheet) else ""
    lines = [
        (points > 0, f"{name} has {count(points, 'skill point')} to spend."),
        (points < 0, f"{name} must give up {count(-points, 'skill point')}."),
        (short > 0, f"{name} is {short} experience short of their level, since an earlier award was undone."),
        (choices > 0, f"{name} has {count(choices, 'perk')} to choose{instead}."),
        (may_lead and sheet["free_subordinates"] > 0, FREE_SUBORDINATES.format(name=name)),
    ]
    return [line for applies, line in lines if applies]


# Running totals.


def _money(money: Reading[Sheet]) -> str:
    """Its `reason` has the steps of the sum, where there is more to say than the amount."""
    working = f"{figure(money.was)} {money.reason} = {figure(money.now)}" if money.reason else money.working
    return f"{money.name}: {working} EE{', and so in debt' if money.now < 0 else ''}."


def _treated(health: Reading[Sheet]) -> str | None:
    """It may have healed less than the headline says."""
    full = ", which is full" if health.now >= health.after["max_health"] else ""
    return f"{health.name}’s Health: {health.working}{full}." if health.now > health.was else None


def _birthday(age: Reading[Sheet]) -> str:
    points = age.before["skill_points"] - age.after["skill_points"]
    loses = f", and loses {points} skill points" if points else ""
    return f"{age.name} turns {age.now}{loses}. {lives_left(age.after)}".strip()


WORDINGS: dict[str, Wording] = {
    "healed": lambda health: f"{health.name}’s Health: {health.working}." if health.now > health.was else None,
    "treated": _treated,
    "money": _money,
    "birthday": _birthday,
    "lifespan": lambda age: lives_left(age.after),
}
