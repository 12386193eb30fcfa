"""Reading drawn cards: where a draw ends, what its face cards do, and its total against a target."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from companion.rules.cards import BLACK_JOKER, RED_JOKER, Card, Colour
from companion.rules.games.c22.sheets import Steps, Suit, sum_of
from companion.rules.outcomes import RuleError
from companion.rules.text import count, labels

Choice = Literal["use", "jack", "store", "discard"]
Power = Literal["queen", "king"]
Verdict = Literal["critical_success", "success", "tie", "failure", "critical_failure"]

JACK, QUEEN, KING = 11, 12, 13
RED_JOKER_VALUE = 14
CHOICES: tuple[Choice, ...] = get_args(Choice)
POWERS: dict[int, Power] = {QUEEN: "queen", KING: "king"}
CARDS_SEEN: dict[Power, int] = {"queen": 3, "king": 2}
SUITS: tuple[Suit, ...] = get_args(Suit)
SUITS_OF: dict[Colour, str] = {"red": "HD", "black": "SC"}


@dataclass(frozen=True)
class Draw:
    """Face cards, then the number card, Ace or Joker that is their `end`. Only an overruled hand has no end."""

    faces: tuple[Card, ...]
    end: Card | None


@dataclass(frozen=True)
class Choices:
    """What the player does with face cards. By default each is used, and the last one gives the suit."""

    faces: Mapping[Card, Choice] = field(default_factory=dict)
    spend: Sequence[Card] = ()
    suit_from: Card | None = None

    def of(self, face: Card) -> Choice:
        return self.faces.get(face, "use")


@dataclass(frozen=True)
class Play:
    """A draw once its face cards are `used`. `looks` are the Queens and Kings that earned one."""

    end: Card | None
    value: int
    suit: Suit | None
    suit_from: Card | None
    used: tuple[Card, ...]
    jacks: int
    looks: tuple[Card, ...]

    def has_suit(self, suits: str) -> bool:
        """Whether the card counts as one of these suits. The Red Joker is of any suit that the player likes."""
        return self.end == RED_JOKER or (self.suit is not None and self.suit in suits)


def check_drawn(cards: Sequence[Card], needed: int, *, in_order: bool = False) -> None:
    """Raise a RuleError unless the cards hold `needed` ends. A photo has no order, so by default none is asked."""
    ends = [place for place, card in enumerate(cards) if not card.is_face]
    if len(ends) < needed:
        reason = f"{cards[-1].label} is a face card" if cards and cards[-1].is_face else "The draw is not over"
        wanted = "a number card, an Ace or a Joker" if needed == 1 else count(needed, "number card")
        raise RuleError(f"{reason}: keep drawing until you have {wanted}.")
    last = ends[needed - 1]
    if len(ends) > needed or (in_order and cards[last + 1 :]):
        raise RuleError(f"{cards[last].label} ends the draw: put back {labels(cards[last + 1 :])}.")


def split(cards: Sequence[Card], needed: int) -> list[Draw]:
    """Exactly `needed` draws. A face card belongs to the next number card, or if none follows, to the last."""
    faces: list[list[Card]] = [[] for _ in range(needed)]
    ends: list[Card | None] = []
    for card in cards:
        if card.is_face:
            faces[min(len(ends), needed - 1)].append(card)
        else:
            ends.append(card)
    ends += [None] * needed
    return [Draw(tuple(run), end) for run, end in zip(faces, ends, strict=False)]


def play(draw: Draw, choices: Choices, symbols: str, ace_value: int) -> Play:
    """Apply the player's choices, and what the skill's symbols grant, to one draw."""
    used = (*(face for face in draw.faces if choices.of(face) in ("use", "jack")), *choices.spend)
    as_jacks = [face for face in used if choices.of(face) == "jack" or (face.number == JACK and "J" in symbols)]
    looks = [face for face in used if face not in as_jacks and face.number in POWERS and face[0] in symbols]
    end, suit_from = draw.end, None
    keeps_no_suit = end is not None and (end.is_ace or end == RED_JOKER)
    if used and not keeps_no_suit:
        suit_from = choices.suit_from if choices.suit_from in used else used[-1]
    giver = None if keeps_no_suit else suit_from or end
    suit = next((suit for suit in SUITS if giver and giver.suit == suit), None)
    value = 0 if end is None else ace_value if end.is_ace else RED_JOKER_VALUE if end == RED_JOKER else end.number
    return Play(end, value, suit, suit_from, used, len(as_jacks), tuple(looks))


@dataclass(frozen=True)
class UsedSkill:
    """What a check is made with. It has no `colour` until one is chosen; `modifier` is for this check alone."""

    name: str | None = None
    colour: Colour | None = None
    bonus: int = 0
    symbols: str = ""
    modifier: int = 0
    traits: Steps = ()

    @property
    def added(self) -> int:
        return self.bonus + self.modifier + sum_of(self.traits)


def colour_modifier(played: Play, colour: Colour) -> int:
    return 1 if played.has_suit(SUITS_OF[colour]) else -1


def total_of(played: Play, skill: UsedSkill, colour: Colour) -> int:
    return played.value + colour_modifier(played, colour) + skill.added + played.jacks


def critical(played: Play) -> Verdict | None:
    if played.end == RED_JOKER:
        return "critical_success"
    return "critical_failure" if played.end == BLACK_JOKER else None


def compare(total: int | None, against: int | None) -> Verdict | None:
    if total is None or against is None:
        return None
    if total == against:
        return "tie"
    return "success" if total > against else "failure"


def verdict_of(played: Play, total: int | None, target: int | None) -> Verdict | None:
    """A Joker decides whatever the total. Otherwise there is no verdict without a total and a target."""
    return critical(played) or compare(total, target)


def succeeds(verdict: Verdict | None) -> bool | None:
    return None if verdict in (None, "tie") else verdict in ("success", "critical_success")
