"""Who an open contest waits for, and what becomes of a hand that arrives when it waits no longer."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypedDict

from companion.rules.actions import Action
from companion.rules.cards import Card
from companion.rules.effects import Effect, Move
from companion.rules.game import Game
from companion.rules.outcomes import ActionError, Hand, Outcome
from companion.rules.play.contests import Contest, Fields, Participant
from companion.rules.play.deck_actions import draw_to_table
from companion.rules.play.sheets import name_of, sheet_inputs
from companion.rules.shapes import Default, Key, Length, Mark, Name, Range
from companion.rules.state import State
from companion.rules.text import listed

_MOST_HANDS = 50
_ENDINGS = {
    "finished": "This contest is no longer open: it was already finished by {by} (entry {seq}).",
    "called_off": "This contest is no longer open: it was called off by {by} (entry {seq}).",
    "undone": "This contest is no longer open: its call was undone by {by} (entry {seq}).",
    "in_secret": "This contest is no longer open.",
}


@dataclass(frozen=True)
class Call:
    """An open contest: the kind of action that answers it, those who draw in it, and who sees it if it is a secret."""

    kind: str
    sides: list[Participant]
    audience: list[str] | None = None


@dataclass(frozen=True)
class Ending:
    """How a contest ended, in which entry and `by` whom. `setup` is the last that the viewer knows of it."""

    how: Literal["finished", "called_off", "in_secret", "undone"]
    seq: int
    by: str | None
    setup: Fields
    was_open: bool = True


class LateHand(TypedDict):
    name: Name
    character: Annotated[Key | None, Default(None)]
    deck: Annotated[Key | None, Default(None)]
    cards: Annotated[list[Card], Mark.TAROT, Default([])]
    dice: Annotated[list[Annotated[int, Range(1, 6)]], Length(100), Default([])]


class LogDraw(Action):
    hands: Annotated[list[LateHand], Length(_MOST_HANDS, least=1)]


class LateHandError(ActionError):
    """An action is for a contest that is over. Its `hands` can still be recorded with `log_draw`."""

    def __init__(self, message: str, hands: list[LateHand]) -> None:
        super().__init__(message)
        self.hands = hands


def call_of(kind: type[Contest[Any]], state: State, stored: Fields) -> Call:
    return Call(kind.kind, _participants(kind, state, stored, {}))


def refuse_if_late(kind: type[Contest[Any]], state: State, action: Fields, ending: Ending) -> None:
    """Raise a LateHandError unless the action starts a whole new contest under the id of the one that has ended."""
    thought_it_open = ending.was_open and action.get("seen", ending.seq) < ending.seq
    if not thought_it_open and kind.is_whole(action, ending.setup if ending.was_open else None):
        return
    hands = _hands_brought(kind, state, ending.setup, action)
    ended = _ENDINGS[ending.how].format(by=ending.by, seq=ending.seq)
    raise LateHandError(f"{ended} {'This hand was not scored' if hands else 'Nothing was changed'}.", hands)


def refuse_if_deserted(game: Game, kind: type[Contest[Any]], state: State, action: Fields) -> None:
    """Raise a LateHandError for a hand in a contest that has a side who has left the table.

    A new contest with no `seen` is a script's, whose unknown id is more likely a slip. The rules report that.
    """
    setup = state.contests.get(action.get("contest", ""), {})
    if not (setup or "seen" in action):
        return
    sides = {key: side for each in (setup, action) for key, side in kind.sides_in(each).items() if "character" in side}
    is_deserted = any(side["character"] not in (None, *state.characters) for side in sides.values())
    if is_deserted and (hands := _hands_brought(kind, state, setup, action)):
        usual = {each.character: each.deck for each in game.drawers(state)}
        for hand in hands:
            hand["deck"] = hand["deck"] or usual.get(hand["character"])
        raise LateHandError("Somebody in this contest is no longer at the table. This hand was not scored.", hands)


def _hands_brought(kind: type[Contest[Any]], state: State, setup: Fields, action: Fields) -> list[LateHand]:
    brought = kind.hands_in(action)
    return [
        LateHand(
            name=each.name,
            character=each.character,
            deck=each.deck,
            cards=list(brought[each.key].get("cards", ())),
            dice=list(brought[each.key].get("dice", ())),
        )
        for each in _participants(kind, state, setup, action)
        if each.key in brought
    ]


def _participants(kind: type[Contest[Any]], state: State, setup: Fields, action: Fields) -> list[Participant]:
    with suppress(ActionError):
        return kind(state, kind.merge(state, setup, action)).participants
    # One of its characters or decks has left the table, so only what the sides themselves say is known.
    sides, hands = kind.sides_in(action) | kind.sides_in(setup), kind.hands_in(setup)
    participants = []
    for key, side in sides.items():
        character = side["character"] if side.get("character") in state.characters else None
        name = name_of(state, character) if character else side.get("name") or "Someone"
        deck, hand = side["deck"] if side.get("deck") in state.decks else None, hands.get(key, {})
        drawn = {"cards": hand.get("cards", ()), "dice": hand.get("dice", ())}
        participants.append(Participant(key, name, character, key not in hands, deck, None, **drawn))
    return participants


def log_draw(state: State, action: LogDraw) -> Outcome:
    """Record cards that were really drawn, and score nothing."""
    effects: list[Effect] = []
    hands, told = [], []
    for hand in action["hands"]:
        character, deck, cards = hand["character"], hand["deck"], hand["cards"]
        name = name_of(state, character) if character else hand["name"]
        if deck and cards:
            effects += [*draw_to_table(state.after(effects), deck, cards), Move(deck, cards, "table", "discard")]
        hands.append(Hand(name, cards, hand["dice"], character))
        told.append(name)
    return Outcome(
        f"{listed(told)} drew, and nothing was scored",
        effects,
        instructions=["Discard the cards."] if effects else [],
        hands=hands,
        inputs=sheet_inputs(state, (hand.character for hand in hands)),
    )
