"""One side of a contest: who it is, what it holds, and all that goes into its draw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, TypedDict

from companion.rules.cards import Card, Colour
from companion.rules.games.gcs.decks import deck_for
from companion.rules.games.gcs.scoring import Force, force_of
from companion.rules.games.gcs.sheets import Ability, CardCount, Sheet, Trait, is_down, rank_in
from companion.rules.outcomes import RuleError
from companion.rules.play.contests import Participant
from companion.rules.play.deck_actions import decks_by_owner
from companion.rules.play.factors import Factor
from companion.rules.play.sheets import Drawer, name_of, sheet_of, sheets_of
from companion.rules.play.traits import Occasion
from companion.rules.shapes import MOST_IN_HAND, Clearable, Key, Name, Range
from companion.rules.state import State
from companion.rules.text import count, figure, signed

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


@dataclass(frozen=True)
class Draw:
    """A side, with the `steps` of its hand size apart from the `traits` that count in it."""

    side: Side
    steps: Working
    traits: Sequence[Trait] = ()

    @property
    def working(self) -> Working:
        more = [(trait["name"], trait.get("extra_cards", 0)) for trait in self.traits if trait.get("extra_cards")]
        return [*self.steps, *more] if self.steps else []

    @property
    def hand_size(self) -> int | None:
        return max(0, sum(number for _, number in self.working)) if self.steps else None

    def flat(self, colour: Colour) -> Working:
        """What goes on a total besides the cards."""
        own = self.side.get("red_bonus", 0) if colour == "red" else self.side.get("black_bonus", 0)
        worn = [(trait["name"], trait.get(colour, 0)) for trait in self.traits]
        return [step for step in (("flat", own), *worn) if step[1]]

    def bonus(self, colour: Colour) -> int:
        return sum(amount for _, amount in self.flat(colour))

    @property
    def force(self) -> Force:
        return force_of(cards_of(self.side), self.bonus("red"), self.bonus("black"))

    def factors(self) -> list[Factor]:
        """All but the traits. A difficulty's number is in its name."""
        own = (self.side.get("ability"), self.side.get("skill"))
        steps = [
            Factor(
                name[0].upper() + name[1:],
                _plus(number) if place else count(number, "card"),
                "sheet" if name in own else "choice",
            )
            for place, (name, number) in enumerate(self.steps)
            if name != "difficulty"
        ]
        flats = (("Red", self.side.get("red_bonus")), ("Black", self.side.get("black_bonus")))
        return [*steps, *(Factor(name, _plus(amount), "choice") for name, amount in flats if amount)]


def _plus(number: int) -> str:
    return figure(number) if number < 0 else f"+{number}"


def occasion_of(side: Side, *, in_combat: bool, begins_round: bool = False) -> Occasion:
    skills = [used for used in (side.get("ability"), side.get("skill")) if used]
    return Occasion(in_combat, skills, begins_round=begins_round)


def participant(state: State, key: str, draw: Draw, unnamed: str) -> Participant:
    side, character = draw.side, draw.side.get("character")
    name = side.get("name") or (f"Difficulty {side['difficulty']}" if "difficulty" in side else unnamed)
    return Participant(
        key,
        name_of(state, character) if character else name,
        character,
        awaited="cards" not in side,
        deck=deck_for(state, character, side.get("deck")),
        hand_size=draw.hand_size,
        cards=cards_of(side),
    )


def awaited_again(drawn: Participant) -> Participant:
    """Someone who has drawn, and has yet to share what came of it."""
    return replace(drawn, awaited=True)


def sheet_for(state: State, side: Side) -> Sheet | None:
    return sheet_of(state, side["character"], Sheet) if "character" in side else None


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


def working_for(state: State, side: Side, skill: tuple[str, int] | None = None) -> Working:
    """How the side's hand size comes about. `skill` stands in for the side's own, as in a spell."""
    sheet = sheet_for(state, side)
    if "draws" in side:
        working = [("stated", side["draws"])]
    elif "difficulty" in side:
        working = [("difficulty", side["difficulty"])]
    elif sheet and "ability" in side and side["ability"] in sheet.get("abilities", {}):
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
