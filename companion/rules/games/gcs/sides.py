"""One side of a contest: who it is, what it holds, and how many cards it draws."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.rules.games.gcs.scoring import Force, force_of
from companion.rules.outcomes import ActionError, RuleError
from companion.rules.play.deck_actions import deck_of
from companion.rules.play.sheets import sheet_of
from companion.rules.state import State
from companion.rules.text import count, signed


class Side(TypedDict, total=False):
    """A character, a difficulty or just a name. It has no `cards` until it has drawn."""

    character: str
    name: str
    ability: str
    skill: str | None
    difficulty: int
    draws: int
    card_modifier: int
    red_bonus: int
    black_bonus: int
    deck: str
    cards: list[Card]


# A hand's size as named steps, such as [("Power", 3), ("Swim", 1)]. Empty when the size is not known.
Working = list[tuple[str, int]]


def name_of(state: State, side: Side, default: str) -> str:
    if "character" in side:
        return str(sheet_of(state, side["character"])["name"])
    return side.get("name") or (f"Difficulty {side['difficulty']}" if "difficulty" in side else default)


def cards_of(side: Side) -> list[Card]:
    return [Card(code) for code in side.get("cards", ())]


def count_jokers(sides: Iterable[Side]) -> int:
    return sum(card.is_joker for side in sides for card in cards_of(side))


def force_of_side(side: Side) -> Force:
    return force_of(cards_of(side), side.get("red_bonus", 0), side.get("black_bonus", 0))


def deck_for(state: State, side: Side) -> str:
    """The deck that the side names, or else its character's own, or else the table's."""
    if "deck" in side:
        deck_of(state, side["deck"])
        return side["deck"]
    for owner in (side.get("character"), None):
        for deck, label in state.fields["decks"].items():
            if label.get("owner") == owner:
                return str(deck)
    raise ActionError("There is no shared deck to draw from: add one, or say which deck.")


def rank_in(ranks: Json, name: str) -> int:
    """An ability's or a skill's rank, whatever the case of its name. Untrained is 0."""
    return next((int(rank) for known, rank in ranks.items() if known.casefold() == name.casefold()), 0)


def working_for(state: State, side: Side, skill: tuple[str, int] | None = None) -> Working:
    """How the side's hand size comes about. `skill` stands in for the side's own, as in a spell."""
    sheet = sheet_of(state, side["character"]) if "character" in side else {}
    if "draws" in side:
        working = [("stated", side["draws"])]
    elif "difficulty" in side:
        working = [("difficulty", side["difficulty"])]
    elif "ability" in side and side["ability"] in sheet.get("abilities", {}):
        working = [(side["ability"], sheet["abilities"][side["ability"]])]
        if skill is not None:
            working.append(skill)
        elif own := side.get("skill"):
            working.append((own, rank_in(sheet.get("skills", {}), own)))
    else:
        return []
    return with_modifier(working, side)


def with_modifier(working: Working, side: Side) -> Working:
    return [*working, ("modifier", side["card_modifier"])] if side.get("card_modifier") else working


def hand_size(working: Working) -> int | None:
    return max(0, sum(number for _, number in working)) if working else None


def in_words(working: Working) -> str:
    """`Power 3 + Swim 1 − modifier 2`."""
    steps = " ".join(signed(number).replace(" ", f" {name} ") for name, number in working)
    return steps.removeprefix("+ ")


def check_hand(name: str, cards: Sequence[Card], size: int | None) -> None:
    if size is not None and len(cards) != size:
        advice = f"draw {size - len(cards)} more" if len(cards) < size else f"put {len(cards) - size} back"
        raise RuleError(f"{name} draws {count(size, 'card')} but has {len(cards)}: {advice}.")
