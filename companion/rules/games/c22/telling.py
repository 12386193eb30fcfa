"""A draw in words."""

from companion.rules.cards import BLACK_JOKER, RED_JOKER, SUIT_NAMES, Colour, suit_colour
from companion.rules.games.c22.draws import Play
from companion.rules.games.c22.scoring import Skill, Verdict, colour_modifier, succeeds, total_of
from companion.rules.games.c22.sides import Drawer
from companion.rules.outcomes import Hand
from companion.rules.text import count, figure, signed

_VERDICTS: dict[Verdict, str] = {
    "critical_success": "Critical success for {}",
    "success": "{} succeeds",
    "tie": "{} ties",
    "failure": "{} fails",
    "critical_failure": "Critical failure for {}",
}


def card_of(played: Play) -> str:
    """`5♥`, or `5♥ as spades` once a face card has changed its suit."""
    label = played.end.label if played.end else "no number card"
    changed = played.suit and (played.end is None or played.suit != played.end.suit)
    return f"{label} as {SUIT_NAMES[played.suit]}" if played.suit and changed else label


def suit_lines(played: Play) -> list[str]:
    if played.suit_from and played.end and played.suit and played.suit != played.end.suit:
        return [f"{played.suit_from.label} turns {played.end.label} into {SUIT_NAMES[played.suit]}."]
    if played.used and played.end and played.end.is_ace:
        return ["An Ace never takes a suit."]
    return []


def sum_of(played: Play, steps: list[tuple[int, str]], total: int) -> str:
    """`5 + 2 for Stealth = 7`, leaving out the steps that add nothing."""
    jacks = (played.jacks, f"for {count(played.jacks, 'Jack')}" if played.jacks > 1 else "for a Jack")
    named = played.end and (played.end.is_joker or played.end.is_ace)
    start = f"{figure(played.value)} for {played.end.label}" if played.end and named else figure(played.value)
    added = [f"{signed(amount)} {reason}" for amount, reason in (*steps, jacks) if amount]
    return " ".join([start, *added, "=", figure(total)]) if added else start


def skill_steps(skill: Skill) -> list[tuple[int, str]]:
    return [(skill.bonus, f"for {skill.name or 'the skill'}"), (skill.modifier, "modifier")]


def arithmetic(played: Play, skill: Skill, colour: Colour) -> str:
    modifier = colour_modifier(played, colour)
    if modifier > 0:
        reason = "for any suit" if played.end == RED_JOKER else f"for {colour} on a {colour} skill"
    else:
        reason = f"for {suit_colour(played.suit)} on a {colour} skill" if played.suit else "for no suit"
    return sum_of(played, [(modifier, reason), *skill_steps(skill)], total_of(played, skill, colour)) + "."


def headline(name: str, played: Play, skill: Skill, verdict: Verdict | None, target: int | None) -> str:
    at = f" at {skill.name}" if skill.name else ""
    against = "" if target is None else f" against {figure(target)}"
    if skill.colour is not None:
        totals = figure(total_of(played, skill, skill.colour))
    else:
        black, red = (figure(total_of(played, skill, colour)) for colour in ("black", "red"))
        totals = black if black == red else f"{black} with a black skill, {red} with a red one"
    if verdict is not None:
        return f"{_VERDICTS[verdict].format(name)}{at}: {totals}{against}"
    if skill.colour is None:
        return f"{name} draws {card_of(played)}{at}: {totals}{against and ','}{against}"
    return f"{name} gets {totals}{at}"


def highlight(drawer: Drawer) -> str | None:
    if RED_JOKER in drawer.cards:
        return "Red Joker"
    return "Black Joker" if BLACK_JOKER in drawer.cards else None


def hand(drawer: Drawer, verdict: Verdict | None, skill: str | None = None) -> Hand:
    is_critical = verdict is not None and verdict.startswith("critical")
    special = verdict.replace("_", " ") if verdict and is_critical else highlight(drawer)
    return Hand(
        drawer.name,
        drawer.cards,
        character=drawer.character,
        skill=skill or drawer.skill.name,
        success=succeeds(verdict),
        highlight=special,
    )
