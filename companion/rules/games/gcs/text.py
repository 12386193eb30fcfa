"""A contest in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.rules.cards import Card, Colour
from companion.rules.games.gcs.scoring import Score, counted, points
from companion.rules.games.gcs.sheets import Sheet, is_down
from companion.rules.games.gcs.sides import Draw, Side, cards_of, in_words
from companion.rules.headlines import Headline, aside, figures, sentence
from companion.rules.outcomes import FromSheet, Hand
from companion.rules.play.contests import Participant
from companion.rules.play.totals import Reading
from companion.rules.text import count, labels, signed


@dataclass(frozen=True)
class Told:
    """A scored side. `harms` says that its margin is damage; a difficulty's success is told as something bad.

    `target` names whom it is against, where it faces several.
    """

    name: str
    score: Score
    harms: bool = False
    is_difficulty: bool = False
    target: str = ""

    @property
    def damage(self) -> int:
        return self.score["margin"] if self.harms else 0


def headline(a: Told, b: Told) -> Headline:
    """`Grog hits for 4: red 13 against black 9`."""
    a_succeeds, b_succeeds = a.score["success"], b.score["success"]
    if b_succeeds and (a_succeeds or b.is_difficulty):
        first = _success(a) if a_succeeds else f"{a.name} fails"
        return sentence(first, aside(_why(a, b)), f" and {_success(b, opening=False)}", aside(_why(b, a)))
    if a_succeeds:
        return sentence(_success(a), figures(_why(a, b), highlight=a.score["live_ace"]))
    if b_succeeds:
        return sentence(_success(b), figures(_why(b, a), highlight=b.score["live_ace"]))
    if b.is_difficulty:
        return sentence(f"{a.name} fails", figures(_why(a, b)))
    if a.harms and not b.harms:
        return sentence(f"{a.name} misses", figures(_why(a, b)))
    who = f"against {a.target}" if a.target else f"between {a.name} and {b.name}"
    return sentence(f"Nothing happens {who}", figures(f"{_why(a, b)}, and {_why(b, a)}"))


def wound(life: Reading[Sheet]) -> str | None:
    if life.now == life.was or "life" not in life.before:
        return None
    return f"{life.name}’s life points: {life.working}." + (f" {life.name} is down." if is_down(life.after) else "")


def _success(side: Told, *, opening: bool = True) -> str:
    if side.is_difficulty and not side.harms:
        return "Something bad happens" if opening else "something bad happens"
    margin = side.score["margin"]
    if side.harms and margin:
        return f"{side.name} hits {side.target} for {margin}" if side.target else f"{side.name} hits for {margin}"
    succeeds = f"{side.name} succeeds against {side.target}" if side.target else f"{side.name} succeeds"
    if margin:
        return f"{succeeds} by {margin}"
    # Only a live Ace succeeds with no margin.
    return f"{succeeds} but does no damage" if side.harms else succeeds


def _why(side: Told, other: Told) -> str:
    if other.score["live_ace"] and not side.score["live_ace"]:
        return "stopped by an Ace"
    return f"{'a live Ace, ' * side.score['live_ace']}red {side.score['red']} against black {other.score['black']}"


def exchange(a: Told, b: Told) -> str:
    """`Grog on Orc: red 13 against black 9. Back: red 7 against black 5.`"""
    return f"{a.name} on {b.name}: {_why(a, b)}. Back: {_why(b, a)}."


def to_draw(awaited: Participant) -> str:
    size = awaited.hand_size
    return FromSheet(awaited.character, f"{awaited.name} draws {'now' if size is None else count(size, 'card')}.")


def hand_size(name: str, draw: Draw, whose: str | None) -> str:
    """`Grog draws Power 3 + Swim 1 = 4.` It rests on the sheet of the character `whose`."""
    return FromSheet(whose, f"{name} draws {in_words(draw.working)} = {draw.hand_size}.")


def arithmetic(name: str, draw: Draw) -> str:
    """`Grog: red K♥ (13) + 4♦ = 17; black 5♣ + 5 Good armour = 10.`"""
    line = f"{name}: red {_sum(draw, 'red')}; black {_sum(draw, 'black')}."
    is_equipped = any(trait.get("red") or trait.get("black") for trait in draw.traits)
    return FromSheet(draw.side.get("character"), line) if is_equipped else line


def _sum(draw: Draw, colour: Colour) -> str:
    cards, flat = cards_of(draw.side), draw.flat(colour)
    terms = [f"{card.label} ({card.number})" if card.is_face else card.label for card in counted(cards, colour)]
    working = (" + ".join(terms) or "0") + "".join(f" {signed(amount)} {name}" for name, amount in flat)
    total = points(cards, colour) + draw.bonus(colour)
    if len(terms) < 2 and not flat:
        return working
    return f"{working} = {total}" if total >= 0 else f"{working}, which stops at 0"


def aces(a: Told, b: Told, held: Sequence[Card]) -> list[str]:
    lines = [
        f"With a live Ace for {side.name}, the cards of {other.name} count as 0."
        for side, other in ((a, b), (b, a))
        if side.score["live_ace"]
    ]
    return [f"The Aces cancel: {labels(held)}."] if held and not lines else lines


def unexpected(jokers: int) -> list[str]:
    """The instruction for a contest's Jokers."""
    if not jokers:
        return []
    what = "something unexpected happens" if jokers == 1 else f"{count(jokers, 'unexpected thing')} happen"
    return [f"{'A Joker' if jokers == 1 else 'Jokers'}: {what}, as the GM chooses."]


def hand(name: str, side: Side, score: Score | None, skill: str | None = None) -> Hand:
    cards = cards_of(side)
    highlight = "Joker" if any(card.is_joker for card in cards) else None
    if score is not None and score["live_ace"] and any(card.is_ace for card in cards):
        highlight = "live Ace"
    return Hand(
        name,
        cards,
        character=side.get("character"),
        skill=skill or side.get("skill") or side.get("ability"),
        success=None if score is None else score["success"],
        highlight=highlight,
    )
