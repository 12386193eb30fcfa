"""One side of a contest: who it is, what it holds, and how many cards it draws."""

from collections.abc import Iterable
from typing import Annotated, TypedDict

from companion.rules.cards import Card
from companion.rules.games.gcs.scoring import Force, force_of
from companion.rules.games.gcs.sheets import Ability, CardCount, Sheet, is_down, rank_in
from companion.rules.outcomes import ActionError, RuleError
from companion.rules.play.contests import Participant
from companion.rules.play.deck_actions import deck_of, decks_by_owner
from companion.rules.play.sheets import Drawer, name_of, sheet_of, sheets_of
from companion.rules.shapes import MOST_IN_HAND, Clearable, Key, Name, Range
from companion.rules.state import State
from companion.rules.text import count, signed

UNNAMED = "Player"


class Bonuses(TypedDict, total=False):
    red_bonus: int
    black_bonus: int


class Side(Bonuses, total=False):
    """A character, a difficulty or just a name."""

    character: Clearable[Key]
    name: Clearable[Name]
    ability: Clearable[Ability]
    skill: Clearable[Name]
    difficulty: Clearable[CardCount]
    draws: Annotated[Clearable[CardCount], "A stated hand size, for someone with no sheet."]
    card_modifier: Annotated[int, Range(-MOST_IN_HAND, MOST_IN_HAND)]
    deck: Clearable[Key]
    cards: Annotated[list[Card], "Left out while the side has not drawn."]


# A hand's size as named steps, such as [("Power", 3), ("Swim", 1)]. Empty when the size is not known.
Working = list[tuple[str, int]]


def participant(state: State, key: str, side: Side, unnamed: str, working: Working) -> Participant:
    character = side.get("character")
    name = side.get("name") or (f"Difficulty {side['difficulty']}" if "difficulty" in side else unnamed)
    return Participant(
        key,
        name_of(state, character) if character else name,
        character,
        awaited="cards" not in side,
        deck=deck_for(state, character, side.get("deck")),
        hand_size=max(0, sum(number for _, number in working)) if working else None,
        cards=cards_of(side),
    )


def drawers(state: State) -> list[Drawer]:
    owned = {owner: decks[0] for owner, decks in decks_by_owner(state).items()}
    shared = owned.get(None)
    characters = [
        Drawer(key, sheet["name"], owned.get(key, shared), sheet.get("npc", False), "Down" if is_down(sheet) else None)
        for key, sheet in sheets_of(state, Sheet).items()
    ]
    return [*characters, Drawer(None, UNNAMED, shared)]


def cards_of(side: Side) -> list[Card]:
    return [Card(code) for code in side.get("cards", ())]


def count_jokers(sides: Iterable[Side]) -> int:
    return sum(card.is_joker for side in sides for card in cards_of(side))


def force_of_side(side: Side) -> Force:
    return force_of(cards_of(side), side.get("red_bonus", 0), side.get("black_bonus", 0))


def deck_for(state: State, character: str | None, named: str | None) -> str:
    """The deck that a side has `named`, or else its character's own, or else the table's."""
    if named is not None:
        deck_of(state, named)
        return named
    owned = decks_by_owner(state)
    if not (decks := owned.get(character) or owned.get(None)):
        raise ActionError("There is no shared deck to draw from: add one, or say which deck.")
    return decks[0]


def working_for(state: State, side: Side, skill: tuple[str, int] | None = None) -> Working:
    """How the side's hand size comes about. `skill` stands in for the side's own, as in a spell."""
    sheet = sheet_of(state, side["character"], Sheet) if "character" in side else None
    if "draws" in side:
        working = [("stated", side["draws"])]
    elif "difficulty" in side:
        working = [("difficulty", side["difficulty"])]
    elif sheet and "ability" in side and side["ability"] in sheet["abilities"]:
        working = [(side["ability"], sheet["abilities"][side["ability"]])]
        if skill is not None:
            working.append(skill)
        elif own := side.get("skill"):
            working.append((own, rank_in(sheet["skills"], own)))
    else:
        return []
    return with_modifier(working, side)


def with_modifier(working: Working, side: Side) -> Working:
    return [*working, ("modifier", side["card_modifier"])] if side.get("card_modifier") else working


def in_words(working: Working) -> str:
    """`Power 3 + Swim 1 − modifier 2`."""
    steps = " ".join(signed(number).replace(" ", f" {name} ") for name, number in working)
    return steps.removeprefix("+ ")


def check_hand(drawn: Participant) -> None:
    held, size = len(drawn.cards), drawn.hand_size
    if size is not None and held != size:
        advice = f"draw {size - held} more" if held < size else f"put {held - size} back"
        raise RuleError(f"{drawn.name} draws {count(size, 'card')} but has {held}: {advice}.")
