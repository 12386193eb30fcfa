"""Setting a table up: its parts, and the file that another group loads."""

from collections.abc import Iterable
from typing import Annotated, Literal, NotRequired, TypedDict

from companion.rules.actions import Action, Nothing
from companion.rules.cards import in_order
from companion.rules.effects import Effect, Set
from companion.rules.games.plain import counters
from companion.rules.games.plain.parts import Parts
from companion.rules.games.plain.sheets import Sheet, parts_of
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.deck_actions import decks_by_owner, new_deck
from companion.rules.play.sheets import sheets_of
from companion.rules.prompts.actions import Prompts, check_room, prompts_of
from companion.rules.shapes import Check, DeckOfCards, Default, Key, Length, Mark, Name
from companion.rules.state import State
from companion.rules.text import count, listed

VERSION = 1
_MOST_DECKS = 15


def _check_version(version: int) -> None:
    if version > VERSION:
        raise ValueError("This set-up is from a newer Deckhand. Update this one to load it.")


class SavedDeck(TypedDict):
    name: Name
    cards: Annotated[DeckOfCards, Mark.TAROT]
    prompts: NotRequired[Prompts]


class SetUpFile(TypedDict):
    format: Literal["deckhand-set-up"]
    version: Annotated[int, Check(_check_version)]
    name: Name
    parts: Parts
    decks: Annotated[dict[Key, SavedDeck], Length(_MOST_DECKS), Default({})]


class ChangeSetUp(Action, total=False):
    """Give either. A deck of a file replaces the table's of that id, if their cards differ."""

    parts: Parts
    file: SetUpFile


def set_up(state: State, action: ChangeSetUp) -> Outcome:
    if ("parts" in action) == ("file" in action):
        raise ActionError("Give either parts or a file.")
    file = action.get("file")
    parts, decks = (file["parts"], file["decks"]) if file else (action["parts"], {})
    check_room(state, {key: deck["prompts"] for key, deck in decks.items() if "prompts" in deck})
    effects: list[Effect] = [Set(("table", "parts"), parts), *counters.changed(state, parts.get("counters", {}))]
    instructions = []
    for key, deck in decks.items():
        if key not in state.decks or state.decks[key].cards() != in_order(deck["cards"]):
            effects += [*new_deck(key, deck["name"], deck["cards"]), *_emptied_hands(state, key)]
            instructions.append(f"Shuffle {deck['name']}: {count(len(deck['cards']), 'card')}.")
        if prompts := deck.get("prompts") or (key in state.decks and prompts_of(state, key)):
            effects.append(Set(("decks", key, "prompts"), prompts))
    headline = f"The table is set up as {file['name']}" if file else "The table’s set-up changes"
    if _gm_sees(parts) != _gm_sees(parts_of(state)) and "hands" in parts:
        headline += f", and the GM {'now' if _gm_sees(parts) else 'no longer'} sees the cards that are taken or passed"
    return Outcome(headline, effects, [f"It plays with {listed(parts) or 'just the cards'}."], instructions)


def _gm_sees(parts: Parts) -> bool:
    return "hands" in parts and parts["hands"]["gm_sees"]


def _emptied_hands(state: State, deck: str) -> Iterable[Effect]:
    holders = (key for key, sheet in sheets_of(state, Sheet).items() if sheet.get("holds", {}).get(deck))
    return (Set(("characters", key, field), None) for key in holders for field in ("hand", "holds"))


def set_up_file(state: State, question: Nothing) -> SetUpFile:
    """The parts, and the table's own decks with their prompts."""
    shared = decks_by_owner(state).get(None, [])
    if len(shared) > _MOST_DECKS:
        raise ActionError(f"A set-up holds at most {_MOST_DECKS} shared decks. Put some away first.")
    decks = {
        key: SavedDeck(name=state.deck_name(key), cards=state.decks[key].cards(), prompts=dict(prompts_of(state, key)))
        for key in shared
    }
    return SetUpFile(
        format="deckhand-set-up", version=VERSION, name=state.table["name"], parts=parts_of(state), decks=decks
    )
