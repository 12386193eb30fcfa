"""Setting a table up: its parts, its characters' counters, and the file that another group loads."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, NotRequired, TypedDict

from companion.rules.actions import Action, Nothing, OnCharacter
from companion.rules.cards import in_order
from companion.rules.effects import Effect, Set
from companion.rules.games.plain.parts import CounterRule, Parts
from companion.rules.games.plain.sheets import Sheet, Table, Trait, parts_of
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.deck_actions import decks_by_owner, new_deck
from companion.rules.play.sheets import MOST_COUNTERS, NamedCounter, sheet_news, sheets_of, table_of, write_sheet
from companion.rules.play.traits import OnTrait
from companion.rules.prompts.actions import Prompts, check_room, prompts_of
from companion.rules.shapes import Changes, Check, DeckOfCards, Default, Key, Length, Mark, Name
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


class WriteCharacter(OnCharacter):
    sheet: Changes[Sheet]


class WriteTrait(OnTrait):
    changes: Changes[Trait]


def set_up(state: State, action: ChangeSetUp) -> Outcome:
    if ("parts" in action) == ("file" in action):
        raise ActionError("Give either parts or a file.")
    file = action.get("file")
    parts, decks = (file["parts"], file["decks"]) if file else (action["parts"], {})
    check_room(state, {key: deck["prompts"] for key, deck in decks.items() if "prompts" in deck})
    old, new = parts_of(state).get("counters", {}), parts.get("counters", {})
    rules = {key: rule for key, rule in new.items() if rule != old.get(key)}
    gone = {key: rule["on"] for key, rule in old.items() if key not in new or new[key]["on"] != rule["on"]}
    holders: dict[tuple[str, ...], Mapping[str, NamedCounter]] = {
        ("table",): table_of(state, Table).get("counters", {}),
        **{
            ("characters", key): x.get("counters", {}) for key, x in sheets_of(state, Sheet).items() if not x.get("npc")
        },
    }
    effects: list[Effect] = [Set(("table", "parts"), parts)]
    for path, has in holders.items():
        kept = {key: counter for key, counter in has.items() if gone.get(key) != path[0]}
        effects += [
            *(Set((*path, "counters", key), None) for key in has if key not in kept),
            *_counters(path, kept, rules),
        ]
    instructions = []
    for key, deck in decks.items():
        if key not in state.decks or state.decks[key].cards() != in_order(deck["cards"]):
            effects += [*new_deck(key, deck["name"], deck["cards"]), *_emptied_hands(state, key)]
            instructions.append(f"Shuffle {deck['name']}: {count(len(deck['cards']), 'card')}.")
        if prompts := deck.get("prompts") or (key in state.decks and prompts_of(state, key)):
            effects.append(Set(("decks", key, "prompts"), prompts))
    headline = f"The table is set up as {file['name']}" if file else "The table’s set-up changes"
    return Outcome(headline, effects, [f"It plays with {listed(parts) or 'just the cards'}."], instructions)


def _emptied_hands(state: State, deck: str) -> Iterable[Effect]:
    holders = (key for key, sheet in sheets_of(state, Sheet).items() if sheet.get("holds", {}).get(deck))
    return (Set(("characters", key, field), None) for key in holders for field in ("hand", "holds"))


def _counters(path: tuple[str, ...], has: Mapping[str, NamedCounter], rules: Mapping[str, CounterRule]) -> list[Effect]:
    """Give the table or a character these counters. One that it has already keeps its value, within the new limits."""
    effects: list[Effect] = []
    own = {key: rule for key, rule in rules.items() if rule["on"] == path[0]}
    if len({*has, *own}) > MOST_COUNTERS:
        raise ActionError(f"A sheet or a table holds at most {MOST_COUNTERS} counters: take one off first.")
    for key, rule in own.items():
        start, value = rule["value"], has.get(key, rule)["value"]
        least, most = (limit if isinstance(limit, int) else None for limit in (rule.get("least"), rule.get("most")))
        if (least is not None and start < least) or (most is not None and start > most):
            raise ActionError(f"{rule['name']} must start between its least and its most.")
        value = max(value, value if least is None else least)
        counter = {
            "name": rule["name"],
            "value": min(value, value if most is None else most),
            "least": least,
            "most": most,
        }
        effects.append(Set((*path, "counters", key), {name: x for name, x in counter.items() if x is not None}))
    return effects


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


def write_character(state: State, action: WriteCharacter) -> Outcome:
    """A player's new character gets the set-up's counters."""
    key, changes = action["character"], action["sheet"]
    effects = write_sheet(state, key, changes, Sheet)
    if key not in state.characters and not changes.get("npc"):
        effects += _counters(("characters", key), changes.get("counters", {}), parts_of(state).get("counters", {}))
    return Outcome(sheet_news(state, key, changes, effects), effects)
