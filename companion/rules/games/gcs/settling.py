"""What a draw does to the table: cards are laid and cleared, and damage comes off life points."""

from collections.abc import Iterable

from companion.rules.cards import Card
from companion.rules.effects import Add, Effect, Move, Shuffle
from companion.rules.games.gcs.sides import Side, cards_of, deck_for
from companion.rules.play.deck_actions import draw_to_table
from companion.rules.play.sheets import sheet_of
from companion.rules.state import State
from companion.rules.text import figure


def by_deck(state: State, sides: Iterable[Side]) -> dict[str, list[Card]]:
    laid: dict[str, list[Card]] = {}
    for side in sides:
        if side.get("cards"):
            laid.setdefault(deck_for(state, side), []).extend(cards_of(side))
    return laid


def lay(state: State, sides: Iterable[Side]) -> tuple[list[Effect], list[str]]:
    """Draw the sides' hands onto the table. Return the effects, and a line for each pile that ran out."""
    effects = [effect for deck, cards in by_deck(state, sides).items() for effect in draw_to_table(state, deck, cards)]
    emptied = [state.deck_name(effect.deck) for effect in effects if isinstance(effect, Shuffle)]
    return effects, [f"{name} ran out, so its discards were shuffled back." for name in emptied]


def clear(state: State, sides: Iterable[Side]) -> tuple[list[Effect], list[str]]:
    """Discard the sides' hands and shuffle as the house rule says. Return the effects and the instructions."""
    rule = state.table["house_rules"]["reshuffle"]
    laid = by_deck(state, sides)
    effects: list[Effect] = []
    instructions = ["Discard the cards."] if laid else []
    for deck, cards in laid.items():
        effects.append(Move(deck, cards, "table", "discard"))
        if rule == "every_contest" or (rule == "after_joker" and any(card.is_joker for card in cards)):
            effects.append(Shuffle(deck))
            which = f" of {state.deck_name(deck)}" if len(state.decks) > 1 else ""
            instructions.append(f"Shuffle the discards{which} back into the draw pile.")
    return effects, instructions


def wound(state: State, blows: Iterable[tuple[Side, int]]) -> tuple[list[Effect], list[str]]:
    """Take each blow's damage off the side's life points, where it has any. Return the effects and their lines."""
    taken: dict[str, int] = {}
    for side, damage in blows:
        if damage and "character" in side and "life" in sheet_of(state, side["character"]):
            taken[side["character"]] = taken.get(side["character"], 0) + damage
    lines = []
    for character, damage in taken.items():
        sheet = state.characters[character]
        left = sheet["life"] - damage
        down = f" {sheet['name']} is down." if left <= 0 else ""
        lines.append(f"{sheet['name']}’s life points: {figure(sheet['life'])} − {damage} = {figure(left)}.{down}")
    return [Add(("characters", character, "life"), -damage) for character, damage in taken.items()], lines
