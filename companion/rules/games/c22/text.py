"""This game's results in words."""

from collections import Counter
from collections.abc import Sequence

from companion.rules.cards import BLACK_JOKER, PACK, RED_JOKER, SUIT_NAMES, Card, Colour, in_order, suit_colour
from companion.rules.games.c22 import scoring
from companion.rules.games.c22.decks import JOKERS
from companion.rules.games.c22.fight.attacks import Blow, Plan, PlannedManeuver, Rating
from companion.rules.games.c22.scoring import Play, UsedSkill, Verdict, total_of
from companion.rules.games.c22.sheets import Fighter, Sheet, Steps, condition
from companion.rules.games.c22.sides import Actor
from companion.rules.headlines import Headline, aside, figures, highlight, sentence
from companion.rules.outcomes import FromSheet, Hand
from companion.rules.play.totals import Reading, Wording
from companion.rules.text import count, figure, labels, listed, signed

UPGRADE_NOW = "Make a Card Upgrade now, or leave it owed."
_VERDICTS: dict[Verdict, str] = {
    "critical_success": "Critical success for {}",
    "success": "{} succeeds",
    "tie": "{} ties",
    "failure": "{} fails",
    "critical_failure": "Critical failure for {}",
}
_CRITICAL = ("critical_success", "critical_failure")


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


def _sum(played: Play, steps: Steps, total: int) -> str:
    """`5 + 2 for Stealth = 7`, leaving out the steps that add nothing."""
    jacks = (played.jacks, f"for {count(played.jacks, 'Jack')}" if played.jacks > 1 else "for a Jack")
    named = played.end and (played.end.is_joker or played.end.is_ace)
    start = f"{figure(played.value)} for {played.end.label}" if played.end and named else figure(played.value)
    return _added_up(start, [*steps, jacks], total)


def _added_up(start: str, steps: Steps, total: int) -> str:
    added = [f"{signed(amount)} {reason}" for amount, reason in steps if amount]
    return " ".join([start, *added, "=", figure(total)]) if added else start


def _skill_steps(skill: UsedSkill) -> Steps:
    return [(skill.bonus, f"for {skill.name or 'the skill'}"), *_named(skill.traits), (skill.modifier, "modifier")]


def _named(steps: Steps) -> Steps:
    return [(amount, f"for {name}") for amount, name in steps]


def _rating(rating: Rating) -> str:
    """`6 + 1 for Shield = 7`."""
    return _added_up(figure(rating.base), _named(rating.steps), rating.total)


def hand(actor: Actor, verdict: Verdict | None, skill: str | None = None) -> Hand:
    special = next((joker.label for joker in (RED_JOKER, BLACK_JOKER) if joker in actor.cards), None)
    if verdict and verdict in _CRITICAL:
        special = verdict.replace("_", " ")
    skill = skill or actor.skill.name
    return Hand(actor.name, actor.cards, (), actor.character, skill, scoring.succeeds(verdict), special)


def look(face: Card) -> str:
    if face.number == scoring.QUEEN:
        return f"For {face.label}, look in private at the next three cards, and put them back in any order."
    return f"For {face.label}, look in private at the next two cards; keep each on top or send it under the pile."


def shuffle(jokers: Sequence[Card], *, underneath: bool) -> str:
    names = [f"the {joker.label}" for joker in jokers]
    if underneath:
        return f"Shuffle the discards into the draw pile; put {', then '.join(names)} underneath."
    return f"Shuffle {' and '.join([*names, 'the discards'])} into the draw pile."


def pull_list(cards: Sequence[Card]) -> str:
    """The cards to pull from a pack: `the 2, 4 and 5 of each suit, J♠ and both Jokers`."""
    rest = Counter(cards)
    parts = []
    ranks = [card[:-1] for card in PACK if card.suit == "S" and all(rest[Card(card[:-1] + s)] for s in SUIT_NAMES)]
    if ranks:
        parts.append(f"the {listed(ranks)} of each suit")
        rest -= Counter(Card(rank + suit) for rank in ranks for suit in SUIT_NAMES)
    both_jokers = all(rest[joker] for joker in JOKERS)
    if both_jokers:
        rest -= Counter(JOKERS)
    if rest:
        parts.append(labels(in_order(rest.elements())))
    return ", and ".join([*parts, "both Jokers"] if both_jokers else parts)


# Checks.


def call(waiting: Sequence[str], skill: str | None, target: int | None) -> Headline:
    """`A check at Stealth for Ann against 8`."""
    at = f" at {skill}" if skill else ""
    against = "" if target is None else f" against {figure(target)}"
    return sentence(f"{'An opposed' if len(waiting) > 1 else 'A'} check{at} for {listed(waiting)}{against}")


def check(actor: Actor, verdict: Verdict | None, target: int | None, *, waiting: str = "") -> Headline:
    """`Ann succeeds at Stealth: 9 against 8`. `waiting` names an opponent who has yet to draw."""
    name, played, skill = actor.name, actor.play(), actor.skill
    at = f" at {actor.public_skill}" if actor.public_skill else ""
    against = "" if target is None else f" against {figure(target)}"
    then = waiting and f"; {waiting} is next"
    black, red = (figure(total_of(played, skill, skill.colour or colour)) for colour in ("black", "red"))
    totals = black if black == red else f"{black} with a black skill, {red} with a red one"
    if verdict is not None:
        news = f"{_VERDICTS[verdict].format(name)}{at}"
        return sentence(highlight(news) if verdict in _CRITICAL else news, figures(f"{totals}{against}"))
    if skill.colour is None:
        return sentence(f"{name} draws {card_of(played)}{at}", figures(f"{totals}{against and ','}{against}"), then)
    return sentence(f"{name} gets {totals}{at}", then)


def opposed_check(a: Actor, b: Actor, verdict: Verdict | None) -> Headline:
    first, second = (b, a) if verdict == "failure" else (a, b)
    if first.total is None or second.total is None:
        return sentence(f"{first.name} against {second.name}", figures("choose each skill’s colour to see who wins"))
    totals = figures(f"{figure(first.total)} against {figure(second.total)}")
    return sentence(f"{first.name} {'ties with' if verdict == 'tie' else 'beats'} {second.name}", totals)


def check_lines(actor: Actor, *, with_name: bool = False) -> list[str]:
    played, skill, whose = actor.play(), actor.skill, f"{actor.name}: " if with_name else ""
    suits = [whose + line for line in suit_lines(played)]
    if actor.total is None:
        steps = " ".join(f"{signed(amount)} {reason}" for amount, reason in _skill_steps(skill) if amount)
        added = [FromSheet(actor.character, f"{whose}Either way, {steps}.")] if steps else []
        return [*suits, f"{whose}A card of the skill’s colour gets one more, and any other one less.", *added]
    colour: Colour = skill.colour or "black"
    modifier = scoring.colour_modifier(played, colour)
    if modifier > 0:
        reason = "for any suit" if played.end == RED_JOKER else f"for {colour} on a {colour} skill"
    else:
        reason = f"for {suit_colour(played.suit)} on a {colour} skill" if played.suit else "for no suit"
    working = _sum(played, [(modifier, reason), *_skill_steps(skill)], actor.total)
    return [*suits, FromSheet(actor.character, f"{whose}{working}.")]


# Encounters.


def initiative(fighter: Fighter) -> str:
    """The card as it counts: `5♠` for a 5♥ that took a spade's suit."""
    if not fighter["card"]:
        return ""
    card, suit = Card(fighter["card"]), fighter["suit"]
    if card.is_joker and suit:
        return f"{card.label} as {SUIT_NAMES[suit]}"
    return Card(card[:-1] + suit).label if suit else card.label


def turn(plan: Plan, blow: Blow) -> Headline:
    """`Orc hits Ann for 5 (Accuracy 7 against 6); Trip lands`. The Avoidance of one of the Dealer's is left out."""
    name, defence, accuracy = plan.actor.name, plan.defence, f"Accuracy {figure(blow['accuracy'])}"
    maneuver = _and_maneuver(plan.maneuver, blow)
    whom = f" {defence.name}" if defence.name else ""
    if defence.avoidance is None:
        return sentence(f"{name} attacks{whom} with {accuracy}", maneuver)
    verb, share = ("hits", "full damage") if blow["hits"] else ("grazes", "half damage")
    amount = share if blow["damage"] is None else blow["damage"]
    against = aside(accuracy if defence.is_dealers else f"{accuracy} against {figure(defence.avoidance.total)}")
    return sentence(f"{name} {verb}{whom} for {amount}", against, maneuver)


def summary(plan: Plan, blow: Blow) -> str:
    """What one assignment of the cards would come to."""
    attack = f"Accuracy {figure(blow['accuracy'])}" if blow["damage"] is None else f"{blow['damage']} damage"
    return attack + _and_maneuver(plan.maneuver, blow)


def _and_maneuver(maneuver: PlannedManeuver, blow: Blow) -> str:
    name = maneuver.get("name") or "the maneuver"
    if blow["lands"] is False:
        return f"; {name} is resisted"
    if blow["lands"]:
        return f"; {name} lands with its better effect" if blow["is_better"] else f"; {name} lands"
    if blow["is_better"] is None:
        return ""
    unless = " unless resisted" if "resisted_by" in maneuver else ""
    return f"; {name} has its {'better' if blow['is_better'] else 'plain'} effect{unless}"


def attack_lines(plan: Plan, card: Play, blow: Blow) -> list[str]:
    """No line quotes both sheets, since a viewer may be allowed only one."""
    attacker, defence = plan.actor.character, plan.defence
    accuracy = _sum(card, [(plan.weapon_accuracy, "for the weapon"), *_skill_steps(plan.actor.skill)], blow["accuracy"])
    value = f" Attack value {_rating(plan.value)}." if plan.value else ""
    label = card.end.label if card.end else "No card"
    lines: list[str] = [FromSheet(attacker, f"{label} to {plan.weapon or 'the weapon'}: Accuracy {accuracy}.{value}")]
    if ratings := "; ".join(f"{name} {_rating(rating)}" for name, rating in defence.ratings.items()):
        lines.append(FromSheet(defence.character, f"{defence.name or 'The target'}: {ratings}."))
    if plan.value:
        full, half = plan.damage(in_full=True), plan.damage(in_full=False)
        if blow["hits"] is None:
            lines.append(f"Full damage, if Accuracy is above their Avoidance: {full}. Otherwise {half}.")
        elif blow["hits"]:
            lines.append(f"Above Avoidance, so full damage: the value less any Armor is {full}.")
        else:
            lines.append(f"Not above Avoidance, so half damage: the value less any Armor, halved, is {half}.")
    if defence.name and blow["damage"] is None:
        missing = "the attack has a value" if plan.value is None else "their Avoidance is given"
        lines.append(f"{defence.name}’s Health stays as it is until {missing}.")
    return lines


def maneuver_lines(plan: Plan, card: Play, blow: Blow) -> list[str]:
    maneuver = plan.maneuver
    line = f"{card_of(card)} to {maneuver['name']}" if "name" in maneuver else f"{card_of(card)} for a maneuver"
    accuracy = f"Accuracy {_sum(card, [], blow['effect_accuracy'])}"
    if blow["lands"] is not None:
        line += f": {accuracy}, {'above' if blow['lands'] else 'not above'} their Resistance"
    elif "resisted_by" in maneuver:
        line += f": {accuracy}, which must be above their Resistance"
    effects = [] if blow["lands"] is False else _effect_lines(maneuver, blow)
    return [*suit_lines(card), f"{line}.", *(FromSheet(plan.actor.character, effect) for effect in effects)]


def needs_of(maneuver: PlannedManeuver) -> str:
    """`spades, 5 or more`."""
    suit = SUIT_NAMES[maneuver["suit"]] if "suit" in maneuver else "any suit"
    return f"{suit}, {maneuver['least']} or more" if "least" in maneuver else suit


def _effect_lines(maneuver: PlannedManeuver, blow: Blow) -> list[str]:
    effect = (blow["is_better"] and maneuver.get("better_effect")) or maneuver.get("effect")
    if blow["is_better"] is None:
        return [f"Effect: {effect}"] if effect else []
    needs = needs_of(maneuver)
    which = f"Better effect, for {needs}" if blow["is_better"] else f"Plain effect, as the better needs {needs}"
    return [f"{which}: {effect}" if effect else f"{which}."]


# Running totals. Players read these too, and are not told how much Health the Dealer's characters have left.

# A blow's author did not know that its target was at 0 Health: a secret hid it, or a later correction made it so.
_NOT_KILLED = "This blow was recorded as a wound: if it kills, the Dealer gives 1 more damage."


def _wound(health: Reading[Sheet]) -> str | None:
    name, was = health.name, condition(health.before)
    if was == "dead":
        return f"{name} is already dead."
    if condition(health.after) == "dead":
        return f"{name} was at 0 Health, and dies." if was else f"{name} dies."
    if health.now == health.was:
        return f"{name} is already unconscious. {_NOT_KILLED}" if was else None
    falls = f" {name} is unconscious, and any more damage kills." if condition(health.after) else ""
    if health.after["dealer"]:
        return f"{name} loses {health.was - health.now} Health.{falls}"
    return f"{name}’s Health goes from {figure(health.was)} to {figure(health.now)}.{falls}"


def _healing(health: Reading[Sheet]) -> Headline:
    heals = f"{health.name} heals {max(0, health.now - max(0, health.was))}"
    return sentence(heals) if health.after["dealer"] else sentence(heals, figures(f"{figure(health.now)} Health now"))


WORDINGS: dict[str, Wording] = {
    "wound": _wound,
    "healing": _healing,
    "recovery": lambda recovery: f"{recovery.reason}: {max(0, recovery.now)} left.",
    "level": lambda level: sentence(f"{level.name} reaches level {level.now}"),
    "upgrades": lambda owed: f"{count(owed.now, 'more upgrade')} owed." if owed.now > 0 else None,
}
